format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: quick
seed: 1
config:
  steps: 4000
  batch: 32
  size: 80
  strides: [4, 3, 2]
  widths: [16, 32, 64]
  pooled: true
  free: true
  width: 96
  blocks: 2
  values: 32
  blend: true
  attributes: 8
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 1.0
  backwards: true
  groups: 16
  self_training: 0.3
  compile: true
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
  accuracy: 71.7
  accuracy_ci: [70.95, 72.44]
  ties: 0.14
  ties_ci: [0.09, 0.21]
  center: 98.3
  center_ci: [97.63, 98.78]
  grid2x2: 51.8
  grid2x2_ci: [49.61, 53.98]
  grid3x3: 48.75
  grid3x3_ci: [46.56, 50.94]
  left_right: 95.7
  left_right_ci: [94.72, 96.5]
  up_down: 95.6
  up_down_ci: [94.61, 96.41]
  out_in_center: 67.95
  out_in_center_ci: [65.87, 69.96]
  out_in_grid: 43.8
  out_in_grid_ci: [41.64, 45.98]
  by_rule:
    constant/type: [77.99, 76.86, 79.08]
    constant/size: [75.0, 73.76, 76.2]
    constant/colour: [83.75, 82.5, 84.92]
    progression/number: [43.34, 39.82, 46.93]
    progression/position: [34.84, 31.47, 38.37]
    progression/type: [72.88, 71.79, 73.94]
    progression/size: [75.13, 73.86, 76.36]
    progression/colour: [75.99, 74.67, 77.26]
    arithmetic/number: [44.48, 41.65, 47.36]
    arithmetic/position: [47.58, 44.63, 50.54]
    arithmetic/size: [74.48, 73.16, 75.76]
    arithmetic/colour: [74.75, 73.41, 76.05]
    distribute_three/number: [45.4, 42.49, 48.34]
    distribute_three/position: [66.15, 63.39, 68.81]
    distribute_three/type: [71.85, 70.75, 72.93]
    distribute_three/size: [71.51, 70.3, 72.69]
    distribute_three/colour: [76.94, 75.66, 78.17]
    noise/type: [43.75, 40.72, 46.83]
    noise/size: [43.43, 39.98, 46.94]
    noise/colour: [38.35, 34.91, 41.91]
  grids: 48.12
  grids_ci: [46.85, 49.38]
  in_distribution: 86.3
  in_distribution_ci: [85.47, 87.09]
  drop: 14.6
  drop_ci: [13.49, 15.69]
  grids_in_distribution: 81.23
  grids_in_distribution_ci: [79.8, 82.59]
  grids_drop: 33.11
  grids_drop_ci: [31.2, 34.97]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 322.0
  cpu_seconds: 317.5
  steps: 4000
  flops: 14717131857600
  precision: bfloat16
  paths: {eager: 4000}
  eval_seconds: 29.0
  parameters: 156248
  peak_memory_mb: 4155
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    position, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: dbb9f515e447, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
