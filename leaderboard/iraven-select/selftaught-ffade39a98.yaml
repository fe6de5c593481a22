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
  windows: 18
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
  parts: true
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 95.09
  accuracy_ci: [94.72, 95.44]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.7
  center_ci: [99.35, 99.86]
  grid2x2: 96.3
  grid2x2_ci: [95.38, 97.04]
  grid3x3: 87.5
  grid3x3_ci: [85.98, 88.88]
  left_right: 98.95
  left_right_ci: [98.4, 99.31]
  up_down: 98.65
  up_down_ci: [98.04, 99.07]
  out_in_center: 96.95
  out_in_center_ci: [96.1, 97.62]
  out_in_grid: 87.6
  out_in_grid_ci: [86.08, 88.97]
  by_rule:
    constant/layout: [92.45, 90.6, 93.96]
    constant/type: [95.78, 95.22, 96.28]
    constant/size: [95.62, 95.02, 96.16]
    constant/colour: [96.9, 96.28, 97.41]
    progression/number: [90.95, 88.43, 92.97]
    progression/position: [79.39, 76.05, 82.38]
    progression/type: [95.31, 94.77, 95.79]
    progression/size: [95.82, 95.2, 96.36]
    progression/colour: [96.25, 95.63, 96.78]
    arithmetic/number: [90.38, 88.36, 92.08]
    arithmetic/position: [91.38, 89.37, 93.04]
    arithmetic/size: [95.59, 94.94, 96.16]
    arithmetic/colour: [94.76, 94.04, 95.4]
    distribute_three/number: [92.92, 91.12, 94.37]
    distribute_three/position: [92.16, 90.29, 93.69]
    distribute_three/type: [95.23, 94.69, 95.72]
    distribute_three/size: [94.31, 93.67, 94.9]
    distribute_three/colour: [96.03, 95.4, 96.57]
    noise/type: [89.67, 87.43, 91.55]
    noise/size: [94.26, 92.15, 95.82]
    noise/colour: [90.61, 88.06, 92.67]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 1260.4
  cpu_seconds: 1230.6
  steps: 12000
  flops: 19347128808000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 58.5
  parameters: 174906
  peak_memory_mb: 3671
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 2, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 23792225bd, date: '2026-12-29'}
precision: float32
