format: 3
solver: scl
network: light
task: iraven-select
kind: select
supervision: answers
preset: quick
seed: 1
config: {network: light, steps: 1200, batch: 48, size: 80, lr: 0.006, weight_decay: 0.1, decay: true, compile: true, encoder: windows,
  validate_every: 0}
data:
  source: generated
  fingerprint: e35afb89f27b0449
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 9fc4866195631b20
  labels: fa4416373d7c
  train_labels: d3c476a6ac63
  task_settings: {regime: position}
  regime: position
  in_distribution: 7000
  in_distribution_fingerprint: 915e38febce1108d
metrics:
  accuracy: 70.72
  accuracy_ci: [69.96, 71.47]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 92.7
  center_ci: [91.48, 93.76]
  grid2x2: 42.2
  grid2x2_ci: [40.05, 44.38]
  grid3x3: 41.3
  grid3x3_ci: [39.16, 43.47]
  left_right: 86.2
  left_right_ci: [84.62, 87.64]
  up_down: 89.15
  up_down_ci: [87.71, 90.44]
  out_in_center: 87.75
  out_in_center_ci: [86.24, 89.11]
  out_in_grid: 55.75
  out_in_grid_ci: [53.56, 57.91]
  by_rule:
    constant/type: [79.81, 78.72, 80.86]
    constant/size: [79.7, 78.54, 80.8]
    constant/colour: [82.6, 81.32, 83.81]
    progression/number: [45.9, 42.34, 49.49]
    progression/position: [32.65, 29.34, 36.13]
    progression/type: [74.09, 73.01, 75.13]
    progression/size: [75.15, 73.88, 76.38]
    progression/colour: [75.94, 74.62, 77.21]
    arithmetic/number: [42.5, 39.68, 45.36]
    arithmetic/position: [43.46, 40.55, 46.41]
    arithmetic/size: [70.29, 68.92, 71.63]
    arithmetic/colour: [69.65, 68.23, 71.03]
    distribute_three/number: [40.7, 37.85, 43.62]
    distribute_three/position: [67.44, 64.7, 70.07]
    distribute_three/type: [72.09, 70.98, 73.16]
    distribute_three/size: [72.46, 71.26, 73.63]
    distribute_three/colour: [74.59, 73.27, 75.86]
    noise/type: [36.31, 33.4, 39.33]
    noise/size: [44.46, 41.0, 47.97]
    noise/colour: [36.99, 33.58, 40.53]
  grids: 46.42
  grids_ci: [45.16, 47.68]
  in_distribution: 88.69
  in_distribution_ci: [87.92, 89.41]
  drop: 17.97
  drop_ci: [16.9, 19.02]
  grids_in_distribution: 87.87
  grids_in_distribution_ci: [86.65, 88.99]
  grids_drop: 41.45
  grids_drop_ci: [39.7, 43.14]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 168.3
  cpu_seconds: 168.7
  steps: 1200
  flops: 2671289013600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 50.2
  parameters: 36295
  peak_memory_mb: 3143
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime position,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 5ef4430dd92f, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 38d2f140b0456fba
precision: float32
