format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: cpu
seed: 3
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
  accuracy: 93.14
  accuracy_ci: [92.7, 93.54]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.65
  center_ci: [99.28, 99.83]
  grid2x2: 94.5
  grid2x2_ci: [93.41, 95.42]
  grid3x3: 83.75
  grid3x3_ci: [82.07, 85.3]
  left_right: 99.4
  left_right_ci: [98.95, 99.66]
  up_down: 99.05
  up_down_ci: [98.52, 99.39]
  out_in_center: 97.4
  out_in_center_ci: [96.61, 98.01]
  out_in_grid: 78.2
  out_in_grid_ci: [76.34, 79.95]
  by_rule:
    constant/layout: [88.57, 86.4, 90.44]
    constant/type: [93.86, 93.2, 94.47]
    constant/size: [92.77, 92.02, 93.46]
    constant/colour: [95.89, 95.2, 96.48]
    progression/number: [86.43, 83.51, 88.9]
    progression/position: [71.73, 68.07, 75.11]
    progression/type: [93.34, 92.71, 93.92]
    progression/size: [94.13, 93.41, 94.77]
    progression/colour: [94.36, 93.62, 95.02]
    arithmetic/number: [86.45, 84.15, 88.47]
    arithmetic/position: [83.09, 80.51, 85.39]
    arithmetic/size: [94.67, 93.96, 95.3]
    arithmetic/colour: [93.77, 93.0, 94.47]
    distribute_three/number: [89.48, 87.38, 91.27]
    distribute_three/position: [88.03, 85.83, 89.92]
    distribute_three/type: [93.31, 92.68, 93.89]
    distribute_three/size: [92.38, 91.65, 93.05]
    distribute_three/colour: [93.96, 93.21, 94.63]
    noise/type: [85.63, 83.1, 87.84]
    noise/size: [92.34, 90.0, 94.18]
    noise/colour: [86.89, 84.0, 89.33]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 757.4
  cpu_seconds: 747.3
  steps: 12000
  flops: 17493740520000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 32.8
  parameters: 138774
  peak_memory_mb: 4711
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 3, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c3598bd556ca, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
