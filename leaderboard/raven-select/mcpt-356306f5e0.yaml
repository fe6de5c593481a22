format: 2
solver: mcpt
task: raven-select
supervision: none
preset: quick
seed: 1
config: {steps: 600, batch: 32, size: 32, lr: 0.001, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: false, compile: true}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 7.95
  accuracy_ci: [6.84, 9.22]
  center: 10.47
  center_ci: [7.39, 14.63]
  grid2x2: 13.87
  grid2x2_ci: [10.46, 18.16]
  grid3x3: 10.81
  grid3x3_ci: [7.59, 15.18]
  left_right: 3.83
  left_right_ci: [2.09, 6.91]
  up_down: 4.05
  up_down_ci: [2.33, 6.95]
  out_in_center: 9.49
  out_in_center_ci: [6.65, 13.38]
  out_in_grid: 2.98
  out_in_grid_ci: [1.58, 5.57]
  by_rule:
    constant/layout: [17.76, 12.5, 24.61]
    constant/type: [9.11, 7.31, 11.31]
    constant/size: [7.31, 5.63, 9.44]
    constant/colour: [6.24, 4.45, 8.67]
    progression/number: [6.17, 2.67, 13.65]
    progression/position: [8.08, 4.15, 15.14]
    progression/type: [6.33, 4.94, 8.08]
    progression/size: [5.98, 4.41, 8.07]
    progression/colour: [8.09, 6.17, 10.53]
    arithmetic/number: [6.21, 3.3, 11.37]
    arithmetic/position: [8.55, 4.71, 15.02]
    arithmetic/size: [8.99, 6.99, 11.49]
    arithmetic/colour: [6.95, 5.2, 9.23]
    distribute_three/number: [6.8, 3.74, 12.07]
    distribute_three/position: [8.46, 4.79, 14.52]
    distribute_three/type: [6.01, 4.66, 7.72]
    distribute_three/size: [5.45, 4.06, 7.29]
    distribute_three/colour: [8.58, 6.57, 11.13]
    noise/type: [6.87, 3.66, 12.54]
    noise/size: [8.89, 4.57, 16.57]
    noise/colour: [4.04, 1.58, 9.93]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 663.5
  cpu_seconds: 568.0
  steps: 600
  flops: 28784001024000
  precision: float32
  paths: {eager: 600}
  eval_seconds: 13.5
  parameters: 11177025
  peak_memory_mb: 2343
provenance: {command: ravenbench run --solver mcpt --task raven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 94d3a6970a48, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
