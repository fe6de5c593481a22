format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: cpu
seed: 2
config:
  steps: 12000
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
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 93.26
  accuracy_ci: [92.83, 93.66]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.5
  center_ci: [99.08, 99.73]
  grid2x2: 95.85
  grid2x2_ci: [94.88, 96.64]
  grid3x3: 88.55
  grid3x3_ci: [87.08, 89.87]
  left_right: 99.45
  left_right_ci: [99.02, 99.69]
  up_down: 98.75
  up_down_ci: [98.16, 99.15]
  out_in_center: 97.6
  out_in_center_ci: [96.83, 98.19]
  out_in_grid: 73.1
  out_in_grid_ci: [71.11, 75.0]
  by_rule:
    constant/layout: [87.0, 84.72, 88.99]
    constant/type: [93.45, 92.76, 94.07]
    constant/size: [92.79, 92.04, 93.48]
    constant/colour: [95.45, 94.73, 96.08]
    progression/number: [90.31, 87.72, 92.4]
    progression/position: [74.12, 70.55, 77.4]
    progression/type: [92.91, 92.27, 93.51]
    progression/size: [94.45, 93.75, 95.07]
    progression/colour: [94.65, 93.93, 95.29]
    arithmetic/number: [89.76, 87.69, 91.52]
    arithmetic/position: [83.43, 80.86, 85.71]
    arithmetic/size: [94.21, 93.47, 94.86]
    arithmetic/colour: [93.51, 92.72, 94.22]
    distribute_three/number: [91.25, 89.29, 92.88]
    distribute_three/position: [82.35, 79.83, 84.62]
    distribute_three/type: [92.97, 92.32, 93.57]
    distribute_three/size: [91.22, 90.44, 91.94]
    distribute_three/colour: [94.74, 94.04, 95.36]
    noise/type: [86.34, 83.86, 88.5]
    noise/size: [90.75, 88.23, 92.78]
    noise/colour: [86.89, 84.0, 89.33]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 775.3
  cpu_seconds: 739.6
  steps: 12000
  flops: 17493740520000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 33.6
  parameters: 138774
  peak_memory_mb: 4711
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 2, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c3598bd556ca, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
