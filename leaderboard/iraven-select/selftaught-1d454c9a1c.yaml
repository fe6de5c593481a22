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
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 92.1
  accuracy_ci: [91.64, 92.54]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.2
  center_ci: [98.7, 99.51]
  grid2x2: 93.7
  grid2x2_ci: [92.55, 94.68]
  grid3x3: 84.5
  grid3x3_ci: [82.85, 86.02]
  left_right: 99.05
  left_right_ci: [98.52, 99.39]
  up_down: 98.75
  up_down_ci: [98.16, 99.15]
  out_in_center: 96.0
  out_in_center_ci: [95.05, 96.77]
  out_in_grid: 73.5
  out_in_grid_ci: [71.52, 75.39]
  by_rule:
    constant/layout: [85.53, 83.16, 87.62]
    constant/type: [92.63, 91.91, 93.29]
    constant/size: [91.73, 90.93, 92.46]
    constant/colour: [94.96, 94.21, 95.62]
    progression/number: [88.53, 85.78, 90.81]
    progression/position: [72.04, 68.4, 75.42]
    progression/type: [92.06, 91.38, 92.69]
    progression/size: [93.45, 92.7, 94.13]
    progression/colour: [93.36, 92.57, 94.08]
    arithmetic/number: [87.28, 85.03, 89.23]
    arithmetic/position: [79.01, 76.23, 81.53]
    arithmetic/size: [93.05, 92.26, 93.77]
    arithmetic/colour: [92.62, 91.78, 93.37]
    distribute_three/number: [89.58, 87.49, 91.36]
    distribute_three/position: [82.56, 80.04, 84.82]
    distribute_three/type: [92.0, 91.32, 92.64]
    distribute_three/size: [90.67, 89.87, 91.41]
    distribute_three/colour: [93.5, 92.73, 94.19]
    noise/type: [84.56, 81.96, 86.84]
    noise/size: [90.91, 88.4, 92.92]
    noise/colour: [85.28, 82.26, 87.85]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 746.8
  cpu_seconds: 740.1
  steps: 12000
  flops: 17493740520000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 32.7
  parameters: 138774
  peak_memory_mb: 3840
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c3598bd556ca, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
