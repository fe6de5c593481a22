format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: quick
seed: 1
config:
  steps: 3000
  batch: 32
  size: 80
  strides: [4, 3, 2]
  widths: [16, 32, 64]
  pooled: true
  free: false
  width: 64
  blocks: 1
  values: 16
  blend: true
  attributes: 8
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 0.3
  backwards: true
  groups: 12
  self_training: 0.5
  compile: true
  encoder: windows
  windows: 18
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
  parts: true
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
  accuracy: 79.79
  accuracy_ci: [79.11, 80.44]
  ties: 0.19
  ties_ci: [0.13, 0.27]
  center: 98.0
  center_ci: [97.29, 98.53]
  grid2x2: 55.5
  grid2x2_ci: [53.31, 57.67]
  grid3x3: 50.8
  grid3x3_ci: [48.61, 52.99]
  left_right: 96.7
  left_right_ci: [95.82, 97.4]
  up_down: 96.65
  up_down_ci: [95.77, 97.35]
  out_in_center: 96.05
  out_in_center_ci: [95.1, 96.82]
  out_in_grid: 64.8
  out_in_grid_ci: [62.68, 66.86]
  by_rule:
    constant/type: [87.02, 86.1, 87.9]
    constant/size: [86.74, 85.76, 87.66]
    constant/colour: [89.48, 88.42, 90.44]
    progression/number: [53.16, 49.57, 56.73]
    progression/position: [45.68, 42.1, 49.31]
    progression/type: [82.59, 81.66, 83.49]
    progression/size: [83.12, 82.01, 84.17]
    progression/colour: [83.9, 82.75, 84.98]
    arithmetic/number: [55.86, 52.99, 58.7]
    arithmetic/position: [54.16, 51.2, 57.1]
    arithmetic/size: [82.63, 81.47, 83.73]
    arithmetic/colour: [82.25, 81.05, 83.38]
    distribute_three/number: [53.88, 50.94, 56.8]
    distribute_three/position: [73.44, 70.83, 75.89]
    distribute_three/type: [82.68, 81.74, 83.58]
    distribute_three/size: [81.3, 80.25, 82.31]
    distribute_three/colour: [82.56, 81.4, 83.66]
    noise/type: [49.7, 46.62, 52.78]
    noise/size: [58.12, 54.62, 61.54]
    noise/colour: [47.43, 43.85, 51.03]
  grids: 57.03
  grids_ci: [55.78, 58.28]
  in_distribution: 92.9
  in_distribution_ci: [92.27, 93.48]
  drop: 13.11
  drop_ci: [12.2, 14.0]
  grids_in_distribution: 88.53
  grids_in_distribution_ci: [87.34, 89.62]
  grids_drop: 31.5
  grids_drop_ci: [29.77, 33.16]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 275.5
  cpu_seconds: 271.5
  steps: 3000
  flops: 4836782202000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 56.0
  parameters: 174906
  peak_memory_mb: 3749
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    position, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 129b51f93c,
  date: '2026-12-29'}
precision: float32
