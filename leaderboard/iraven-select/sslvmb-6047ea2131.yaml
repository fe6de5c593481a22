format: 1
solver: sslvmb
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {steps: 1600, batch: 16, size: 24, width: 8, dropout: 0.0, lr: 0.004, weight_decay: 1.0e-05, decay: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 16.05
  accuracy_ci: [14.51, 17.72]
  center: 17.78
  center_ci: [13.68, 22.78]
  grid2x2: 16.78
  grid2x2_ci: [13.0, 21.39]
  grid3x3: 15.03
  grid3x3_ci: [11.36, 19.64]
  left_right: 18.68
  left_right_ci: [14.5, 23.73]
  up_down: 16.73
  up_down_ci: [12.82, 21.53]
  out_in_center: 13.86
  out_in_center_ci: [10.42, 18.21]
  out_in_grid: 13.78
  out_in_grid_ci: [10.25, 18.28]
  by_rule:
    constant/layout: [21.21, 15.1, 28.95]
    constant/type: [15.24, 12.91, 17.91]
    constant/size: [15.46, 12.96, 18.35]
    constant/colour: [18.46, 15.36, 22.02]
    progression/number: [15.46, 9.6, 23.96]
    progression/position: [10.98, 5.88, 19.56]
    progression/type: [17.7, 15.37, 20.3]
    progression/size: [15.54, 13.02, 18.45]
    progression/colour: [17.51, 14.7, 20.73]
    arithmetic/number: [19.73, 14.1, 26.9]
    arithmetic/position: [18.6, 12.83, 26.19]
    arithmetic/size: [17.16, 14.45, 20.25]
    arithmetic/colour: [14.12, 11.56, 17.13]
    distribute_three/number: [9.49, 5.63, 15.56]
    distribute_three/position: [10.07, 6.2, 15.95]
    distribute_three/type: [14.98, 12.85, 17.41]
    distribute_three/size: [14.97, 12.65, 17.64]
    distribute_three/colour: [14.5, 11.9, 17.57]
    noise/type: [17.65, 12.16, 24.92]
    noise/size: [20.73, 13.37, 30.72]
    noise/colour: [16.67, 10.37, 25.69]
cost: {device: 'CPU, 1 thread', train_seconds: 133.4, eval_seconds: 5.4, steps: 1600, parameters: 326417, peak_memory_mb: 1423}
provenance: {command: ravenbench run --solver sslvmb --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 74f4e087066b, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
