format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: cpu
seed: 1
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
data:
  source: generated
  fingerprint: ce8df3b03a19a123
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 27c67799395cb5bd
  labels: 8b9d978b836a
  train_labels: 61714826f120
  trained_on: {task: raven-select, source: generated, run: selftaught-fad5303811, fingerprint: 804820cb718781c2}
metrics:
  accuracy: 91.99
  accuracy_ci: [91.52, 92.42]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.5
  center_ci: [99.08, 99.73]
  grid2x2: 94.05
  grid2x2_ci: [92.93, 95.0]
  grid3x3: 83.05
  grid3x3_ci: [81.34, 84.63]
  left_right: 99.0
  left_right_ci: [98.46, 99.35]
  up_down: 98.75
  up_down_ci: [98.16, 99.15]
  out_in_center: 96.75
  out_in_center_ci: [95.88, 97.44]
  out_in_grid: 72.8
  out_in_grid_ci: [70.81, 74.71]
  by_rule:
    constant/layout: [86.48, 84.16, 88.5]
    constant/type: [92.6, 91.88, 93.26]
    constant/size: [91.31, 90.49, 92.06]
    constant/colour: [95.48, 94.76, 96.11]
    progression/number: [86.27, 83.33, 88.76]
    progression/position: [72.52, 68.9, 75.88]
    progression/type: [92.09, 91.41, 92.72]
    progression/size: [93.37, 92.61, 94.05]
    progression/colour: [93.79, 93.02, 94.48]
    arithmetic/number: [85.42, 83.05, 87.5]
    arithmetic/position: [78.01, 75.2, 80.59]
    arithmetic/size: [93.45, 92.67, 94.14]
    arithmetic/colour: [91.94, 91.07, 92.73]
    distribute_three/number: [88.85, 86.71, 90.69]
    distribute_three/position: [82.56, 80.04, 84.82]
    distribute_three/type: [91.92, 91.24, 92.56]
    distribute_three/size: [90.71, 89.91, 91.45]
    distribute_three/colour: [93.29, 92.51, 94.0]
    noise/type: [83.14, 80.46, 85.51]
    noise/size: [89.15, 86.48, 91.35]
    noise/colour: [83.33, 80.19, 86.06]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 732.0
  cpu_seconds: 723.8
  steps: 12000
  flops: 17493740520000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 33.6
  parameters: 138774
  peak_memory_mb: 3730
provenance: {command: ravenbench run --solver selftaught --task iraven-select --from-run selftaught-fad5303811, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: c3598bd556ca, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29',
  trained_command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1}
precision: float32
