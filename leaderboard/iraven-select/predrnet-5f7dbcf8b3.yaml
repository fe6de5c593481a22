format: 2
solver: predrnet
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 32, size: 32, width: 8, dropout: 0.0, lr: 0.004, weight_decay: 1.0e-05, decay: true, validate_every: 0,
  compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 2de7a81eae89, train_labels: 13100c972355}
metrics:
  accuracy: 23.95
  accuracy_ci: [22.13, 25.87]
  center: 33.7
  center_ci: [28.33, 39.54]
  grid2x2: 23.03
  grid2x2_ci: [18.65, 28.08]
  grid3x3: 23.78
  grid3x3_ci: [19.21, 29.04]
  left_right: 21.98
  left_right_ci: [17.47, 27.26]
  up_down: 18.51
  up_down_ci: [14.4, 23.46]
  out_in_center: 25.08
  out_in_center_ci: [20.53, 30.25]
  out_in_grid: 21.91
  out_in_grid_ci: [17.48, 27.09]
  by_rule:
    constant/layout: [21.97, 15.75, 29.77]
    constant/type: [24.69, 21.81, 27.8]
    constant/size: [26.88, 23.71, 30.3]
    constant/colour: [24.23, 20.75, 28.09]
    progression/number: [30.93, 22.6, 40.7]
    progression/position: [21.95, 14.36, 32.05]
    progression/type: [24.76, 22.08, 27.64]
    progression/size: [25.07, 21.97, 28.46]
    progression/colour: [20.95, 17.91, 24.35]
    arithmetic/number: [21.77, 15.86, 29.11]
    arithmetic/position: [21.71, 15.47, 29.58]
    arithmetic/size: [17.16, 14.45, 20.25]
    arithmetic/colour: [24.09, 20.84, 27.66]
    distribute_three/number: [23.36, 17.06, 31.11]
    distribute_three/position: [20.81, 15.06, 28.02]
    distribute_three/type: [20.19, 17.75, 22.87]
    distribute_three/size: [21.19, 18.48, 24.18]
    distribute_three/colour: [21.92, 18.78, 25.43]
    noise/type: [30.88, 23.73, 39.08]
    noise/size: [28.05, 19.48, 38.59]
    noise/colour: [33.33, 24.45, 43.58]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 332.2
  cpu_seconds: 322.4
  steps: 1200
  flops: 5216246169600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 6.9
  parameters: 327153
  peak_memory_mb: 1851
provenance: {command: ravenbench run --solver predrnet --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 2a133bad97bd, torch: 2.14.1+cu130, backend: cpu, commit: a7cd6d9f55, date: '2026-12-27'}
precision: float32
