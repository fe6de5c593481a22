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
  windows: 16
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 2de7a81eae89, train_labels: 13100c972355}
metrics:
  accuracy: 87.8
  accuracy_ci: [86.29, 89.16]
  ties: 0.05
  ties_ci: [0.01, 0.28]
  center: 97.78
  center_ci: [95.24, 98.98]
  grid2x2: 90.46
  grid2x2_ci: [86.64, 93.28]
  grid3x3: 69.93
  grid3x3_ci: [64.38, 74.95]
  left_right: 96.34
  left_right_ci: [93.39, 98.0]
  up_down: 96.44
  up_down_ci: [93.57, 98.06]
  out_in_center: 94.39
  out_in_center_ci: [91.2, 96.47]
  out_in_grid: 69.61
  out_in_grid_ci: [64.02, 74.68]
  by_rule:
    constant/layout: [81.06, 73.53, 86.83]
    constant/type: [88.29, 85.86, 90.34]
    constant/size: [88.73, 86.16, 90.87]
    constant/colour: [92.5, 89.91, 94.47]
    progression/number: [80.41, 71.42, 87.09]
    progression/position: [63.41, 52.61, 73.02]
    progression/type: [89.9, 87.79, 91.69]
    progression/size: [90.18, 87.71, 92.19]
    progression/colour: [89.69, 87.02, 91.86]
    arithmetic/number: [79.59, 72.36, 85.31]
    arithmetic/position: [71.32, 62.99, 78.42]
    arithmetic/size: [88.41, 85.71, 90.65]
    arithmetic/colour: [88.7, 85.93, 90.99]
    distribute_three/number: [82.48, 75.26, 87.94]
    distribute_three/position: [75.84, 68.37, 82.01]
    distribute_three/type: [87.67, 85.42, 89.62]
    distribute_three/size: [86.29, 83.72, 88.52]
    distribute_three/colour: [88.87, 86.08, 91.16]
    noise/type: [77.21, 69.47, 83.45]
    noise/size: [89.02, 80.44, 94.12]
    noise/colour: [75.56, 65.75, 83.27]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 250.9
  cpu_seconds: 249.1
  steps: 3000
  flops: 4373435130000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 4.8
  parameters: 138774
  peak_memory_mb: 3803
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: c3598bd556ca, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
