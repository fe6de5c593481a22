format: 3
solver: relbase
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
  accuracy: 70.06
  accuracy_ci: [69.3, 70.82]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 89.15
  center_ci: [87.71, 90.44]
  grid2x2: 45.1
  grid2x2_ci: [42.93, 47.29]
  grid3x3: 40.45
  grid3x3_ci: [38.32, 42.62]
  left_right: 84.85
  left_right_ci: [83.21, 86.35]
  up_down: 86.6
  up_down_ci: [85.04, 88.02]
  out_in_center: 87.0
  out_in_center_ci: [85.45, 88.4]
  out_in_grid: 57.3
  out_in_grid_ci: [55.12, 59.45]
  by_rule:
    constant/type: [79.12, 78.02, 80.19]
    constant/size: [79.1, 77.93, 80.22]
    constant/colour: [82.51, 81.23, 83.73]
    progression/number: [45.49, 41.94, 49.09]
    progression/position: [33.88, 30.54, 37.39]
    progression/type: [73.98, 72.9, 75.03]
    progression/size: [74.76, 73.49, 75.99]
    progression/colour: [74.51, 73.17, 75.81]
    arithmetic/number: [42.76, 39.94, 45.62]
    arithmetic/position: [41.08, 38.2, 44.02]
    arithmetic/size: [67.81, 66.41, 69.18]
    arithmetic/colour: [68.39, 66.96, 69.79]
    distribute_three/number: [43.95, 41.06, 46.89]
    distribute_three/position: [71.98, 69.33, 74.48]
    distribute_three/type: [70.42, 69.3, 71.52]
    distribute_three/size: [72.46, 71.26, 73.63]
    distribute_three/colour: [73.65, 72.32, 74.94]
    noise/type: [38.49, 35.54, 41.53]
    noise/size: [48.71, 45.21, 52.23]
    noise/colour: [38.35, 34.91, 41.91]
  grids: 47.62
  grids_ci: [46.35, 48.88]
  in_distribution: 86.46
  in_distribution_ci: [85.64, 87.24]
  drop: 16.4
  drop_ci: [15.28, 17.49]
  grids_in_distribution: 85.47
  grids_in_distribution_ci: [84.16, 86.68]
  grids_drop: 37.85
  grids_drop_ci: [36.03, 39.6]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 190.0
  cpu_seconds: 188.2
  steps: 1200
  flops: 2728142155200
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 54.9
  parameters: 37579
  peak_memory_mb: 3146
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    position, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: a38c91e53647, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 38d2f140b0456fba
precision: float32
