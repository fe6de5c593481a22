format: 1
solver: predrnet
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 32, size: 32, width: 8, dropout: 0.0, lr: 0.004, weight_decay: 1.0e-05, decay: true, validate_every: 0,
  compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 21.05
  accuracy_ci: [19.32, 22.89]
  center: 28.52
  center_ci: [23.46, 34.18]
  grid2x2: 22.04
  grid2x2_ci: [17.74, 27.03]
  grid3x3: 19.93
  grid3x3_ci: [15.71, 24.94]
  left_right: 22.34
  left_right_ci: [17.81, 27.65]
  up_down: 20.64
  up_down_ci: [16.32, 25.75]
  out_in_center: 19.8
  out_in_center_ci: [15.71, 24.65]
  out_in_grid: 14.49
  out_in_grid_ci: [10.86, 19.06]
  by_rule:
    constant/layout: [24.24, 17.73, 32.21]
    constant/type: [23.43, 20.61, 26.5]
    constant/size: [20.81, 17.95, 23.99]
    constant/colour: [24.81, 21.29, 28.7]
    progression/number: [14.43, 8.8, 22.78]
    progression/position: [18.29, 11.41, 28.01]
    progression/type: [20.52, 18.04, 23.25]
    progression/size: [20.53, 17.67, 23.72]
    progression/colour: [25.86, 22.55, 29.47]
    arithmetic/number: [21.09, 15.27, 28.38]
    arithmetic/position: [14.73, 9.64, 21.86]
    arithmetic/size: [21.02, 18.06, 24.33]
    arithmetic/colour: [19.1, 16.16, 22.44]
    distribute_three/number: [18.25, 12.68, 25.55]
    distribute_three/position: [19.46, 13.91, 26.55]
    distribute_three/type: [18.81, 16.44, 21.43]
    distribute_three/size: [18.78, 16.21, 21.66]
    distribute_three/colour: [16.69, 13.91, 19.91]
    noise/type: [16.91, 11.54, 24.1]
    noise/size: [19.51, 12.38, 29.37]
    noise/colour: [12.22, 6.96, 20.57]
cost: {device: 'CPU, 1 thread', train_seconds: 191.5, eval_seconds: 4.6, steps: 1200, parameters: 327153, peak_memory_mb: 1588}
provenance: {command: ravenbench run --solver predrnet --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 9bfd2a8bd5fc, torch: 2.14.1+cu130, backend: cpu, commit: ea8bae0b3e, date: '2026-12-26'}
