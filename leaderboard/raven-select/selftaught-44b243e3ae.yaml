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
  windows: 18
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
  parts: true
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 27c67799395cb5bd,
  labels: 321413d55deb, train_labels: 61714826f120}
metrics:
  accuracy: 90.71
  accuracy_ci: [90.21, 91.18]
  ties: 0.08
  ties_ci: [0.04, 0.14]
  center: 98.55
  center_ci: [97.93, 98.99]
  grid2x2: 93.05
  grid2x2_ci: [91.85, 94.08]
  grid3x3: 85.0
  grid3x3_ci: [83.37, 86.5]
  left_right: 96.25
  left_right_ci: [95.32, 97.0]
  up_down: 96.85
  up_down_ci: [95.99, 97.53]
  out_in_center: 94.05
  out_in_center_ci: [92.93, 95.0]
  out_in_grid: 71.2
  out_in_grid_ci: [69.18, 73.14]
  by_rule:
    constant/layout: [87.21, 84.94, 89.18]
    constant/type: [90.84, 90.05, 91.57]
    constant/size: [89.68, 88.81, 90.5]
    constant/colour: [93.55, 92.7, 94.3]
    progression/number: [87.88, 85.08, 90.22]
    progression/position: [59.27, 55.37, 63.05]
    progression/type: [90.55, 89.82, 91.24]
    progression/size: [91.68, 90.84, 92.44]
    progression/colour: [92.31, 91.46, 93.08]
    arithmetic/number: [85.21, 82.84, 87.31]
    arithmetic/position: [85.75, 83.32, 87.87]
    arithmetic/size: [92.36, 91.53, 93.11]
    arithmetic/colour: [90.13, 89.18, 91.0]
    distribute_three/number: [86.88, 84.59, 88.86]
    distribute_three/position: [82.97, 80.48, 85.21]
    distribute_three/type: [90.6, 89.87, 91.29]
    distribute_three/size: [88.26, 87.38, 89.09]
    distribute_three/colour: [92.17, 91.33, 92.93]
    noise/type: [85.63, 83.1, 87.84]
    noise/size: [94.42, 92.34, 95.96]
    noise/colour: [85.44, 82.44, 88.0]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 1163.0
  cpu_seconds: 1148.4
  steps: 12000
  flops: 19347128808000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 50.0
  parameters: 174906
  peak_memory_mb: 3785
provenance: {command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 23792225bd, date: '2026-12-29'}
precision: float32
