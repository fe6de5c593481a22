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
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 2de7a81eae89, train_labels: 13100c972355}
metrics:
  accuracy: 91.15
  accuracy_ci: [89.83, 92.32]
  ties: 0.05
  ties_ci: [0.01, 0.28]
  center: 98.52
  center_ci: [96.25, 99.42]
  grid2x2: 91.12
  grid2x2_ci: [87.39, 93.82]
  grid3x3: 82.17
  grid3x3_ci: [77.31, 86.17]
  left_right: 96.34
  left_right_ci: [93.39, 98.0]
  up_down: 96.44
  up_down_ci: [93.57, 98.06]
  out_in_center: 93.4
  out_in_center_ci: [90.03, 95.69]
  out_in_grid: 80.57
  out_in_grid_ci: [75.56, 84.75]
  by_rule:
    constant/layout: [91.67, 85.69, 95.28]
    constant/type: [92.82, 90.81, 94.42]
    constant/size: [91.62, 89.32, 93.46]
    constant/colour: [94.81, 92.55, 96.41]
    progression/number: [86.6, 78.41, 92.0]
    progression/position: [68.29, 57.6, 77.35]
    progression/type: [92.29, 90.39, 93.84]
    progression/size: [92.23, 89.97, 94.01]
    progression/colour: [91.65, 89.19, 93.59]
    arithmetic/number: [78.91, 71.62, 84.73]
    arithmetic/position: [81.4, 73.81, 87.17]
    arithmetic/size: [91.5, 89.1, 93.41]
    arithmetic/colour: [92.03, 89.59, 93.93]
    distribute_three/number: [90.51, 84.44, 94.37]
    distribute_three/position: [89.93, 84.05, 93.8]
    distribute_three/type: [89.59, 87.47, 91.38]
    distribute_three/size: [90.74, 88.51, 92.57]
    distribute_three/colour: [91.57, 89.06, 93.55]
    noise/type: [82.35, 75.08, 87.84]
    noise/size: [96.34, 89.79, 98.75]
    noise/colour: [83.33, 74.31, 89.63]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 528.0
  cpu_seconds: 383.3
  steps: 3000
  flops: 4836782202000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 11.7
  parameters: 174906
  peak_memory_mb: 3535
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 23792225bd, date: '2026-12-29'}
precision: float32
