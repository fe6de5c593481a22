format: 2
solver: selftaught
task: raven-select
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
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 27c67799395cb5bd,
  labels: 321413d55deb, train_labels: 61714826f120}
metrics:
  accuracy: 87.96
  accuracy_ci: [87.41, 88.49]
  ties: 0.06
  ties_ci: [0.03, 0.12]
  center: 98.7
  center_ci: [98.1, 99.11]
  grid2x2: 92.35
  grid2x2_ci: [91.1, 93.44]
  grid3x3: 82.2
  grid3x3_ci: [80.46, 83.81]
  left_right: 96.95
  left_right_ci: [96.1, 97.62]
  up_down: 97.6
  up_down_ci: [96.83, 98.19]
  out_in_center: 92.6
  out_in_center_ci: [91.37, 93.67]
  out_in_grid: 55.35
  out_in_grid_ci: [53.16, 57.52]
  by_rule:
    constant/layout: [77.15, 74.38, 79.7]
    constant/type: [87.89, 87.0, 88.73]
    constant/size: [85.27, 84.26, 86.22]
    constant/colour: [91.64, 90.7, 92.49]
    progression/number: [86.27, 83.33, 88.76]
    progression/position: [54.15, 50.24, 58.02]
    progression/type: [87.67, 86.85, 88.44]
    progression/size: [89.1, 88.16, 89.96]
    progression/colour: [90.57, 89.64, 91.41]
    arithmetic/number: [84.18, 81.74, 86.34]
    arithmetic/position: [71.93, 68.92, 74.76]
    arithmetic/size: [90.35, 89.44, 91.2]
    arithmetic/colour: [87.91, 86.88, 88.87]
    distribute_three/number: [85.73, 83.37, 87.8]
    distribute_three/position: [72.34, 69.44, 75.07]
    distribute_three/type: [87.34, 86.51, 88.13]
    distribute_three/size: [85.11, 84.14, 86.03]
    distribute_three/colour: [90.03, 89.11, 90.89]
    noise/type: [81.83, 79.08, 84.29]
    noise/size: [89.31, 86.65, 91.5]
    noise/colour: [80.26, 76.94, 83.21]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 732.0
  cpu_seconds: 723.8
  steps: 12000
  flops: 17493740520000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 32.2
  parameters: 138774
  peak_memory_mb: 3730
provenance: {command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c3598bd556ca, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
