format: 1
solver: blind
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 13.3
  accuracy_ci: [11.88, 14.86]
  center: 14.81
  center_ci: [11.07, 19.54]
  grid2x2: 11.51
  grid2x2_ci: [8.4, 15.59]
  grid3x3: 18.88
  grid3x3_ci: [14.77, 23.82]
  left_right: 13.55
  left_right_ci: [10.0, 18.12]
  up_down: 13.52
  up_down_ci: [10.01, 18.02]
  out_in_center: 12.54
  out_in_center_ci: [9.28, 16.75]
  out_in_grid: 8.48
  out_in_grid_ci: [5.76, 12.31]
  by_rule:
    constant/layout: [8.33, 4.72, 14.31]
    constant/type: [13.6, 11.39, 16.16]
    constant/size: [13.29, 10.97, 16.03]
    constant/colour: [12.69, 10.1, 15.83]
    progression/number: [13.4, 8.0, 21.59]
    progression/position: [13.41, 7.66, 22.45]
    progression/type: [13.57, 11.51, 15.94]
    progression/size: [13.05, 10.73, 15.79]
    progression/colour: [12.11, 9.76, 14.94]
    arithmetic/number: [16.33, 11.22, 23.14]
    arithmetic/position: [10.85, 6.58, 17.39]
    arithmetic/size: [13.6, 11.17, 16.46]
    arithmetic/colour: [13.95, 11.41, 16.95]
    distribute_three/number: [13.14, 8.48, 19.81]
    distribute_three/position: [14.77, 9.96, 21.34]
    distribute_three/type: [11.48, 9.6, 13.67]
    distribute_three/size: [11.55, 9.5, 13.97]
    distribute_three/colour: [14.17, 11.59, 17.2]
    noise/type: [14.71, 9.73, 21.62]
    noise/size: [15.85, 9.51, 25.26]
    noise/colour: [15.56, 9.5, 24.43]
cost: {device: 'CPU, 1 thread', train_seconds: 63.1, eval_seconds: 1.8, steps: 800, parameters: 88913, peak_memory_mb: 1627}
provenance: {command: ravenbench run --solver blind --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b5e86b2d56a8, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
