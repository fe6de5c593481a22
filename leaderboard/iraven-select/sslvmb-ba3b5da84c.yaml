format: 1
solver: sslvmb
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {steps: 4000, batch: 16, size: 24, width: 8, dropout: 0.0, lr: 0.004, weight_decay: 1.0e-05, decay: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 21.3
  accuracy_ci: [19.56, 23.15]
  center: 24.44
  center_ci: [19.7, 29.91]
  grid2x2: 16.78
  grid2x2_ci: [13.0, 21.39]
  grid3x3: 20.63
  grid3x3_ci: [16.34, 25.69]
  left_right: 23.44
  left_right_ci: [18.81, 28.82]
  up_down: 28.47
  up_down_ci: [23.51, 34.01]
  out_in_center: 21.45
  out_in_center_ci: [17.2, 26.42]
  out_in_grid: 14.49
  out_in_grid_ci: [10.86, 19.06]
  by_rule:
    constant/layout: [24.24, 17.73, 32.21]
    constant/type: [22.92, 20.13, 25.97]
    constant/size: [23.55, 20.54, 26.86]
    constant/colour: [27.69, 24.02, 31.69]
    progression/number: [20.62, 13.76, 29.71]
    progression/position: [18.29, 11.41, 28.01]
    progression/type: [21.61, 19.07, 24.38]
    progression/size: [21.85, 18.91, 25.1]
    progression/colour: [22.91, 19.76, 26.41]
    arithmetic/number: [16.33, 11.22, 23.14]
    arithmetic/position: [13.18, 8.39, 20.09]
    arithmetic/size: [19.47, 16.61, 22.7]
    arithmetic/colour: [17.28, 14.47, 20.5]
    distribute_three/number: [13.87, 9.06, 20.65]
    distribute_three/position: [16.11, 11.07, 22.85]
    distribute_three/type: [20.19, 17.75, 22.87]
    distribute_three/size: [20.69, 18.0, 23.65]
    distribute_three/colour: [23.27, 20.05, 26.84]
    noise/type: [18.38, 12.77, 25.73]
    noise/size: [21.95, 14.36, 32.05]
    noise/colour: [13.33, 7.79, 21.87]
cost: {device: 'CPU, 1 thread', train_seconds: 287.2, eval_seconds: 4.8, steps: 4000, parameters: 326417, peak_memory_mb: 1572}
provenance: {command: ravenbench run --solver sslvmb --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 0ac78b475a87, torch: 2.14.1+cu130, backend: cpu, commit: 80897887ae, date: '2026-12-26'}
