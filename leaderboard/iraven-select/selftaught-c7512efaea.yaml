format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: cpu
seed: 3
config:
  steps: 16000
  batch: 64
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
  accuracy: 95.86
  accuracy_ci: [95.51, 96.17]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.75
  center_ci: [99.42, 99.89]
  grid2x2: 97.75
  grid2x2_ci: [97.0, 98.31]
  grid3x3: 89.95
  grid3x3_ci: [88.55, 91.19]
  left_right: 99.45
  left_right_ci: [99.02, 99.69]
  up_down: 98.85
  up_down_ci: [98.28, 99.23]
  out_in_center: 98.95
  out_in_center_ci: [98.4, 99.31]
  out_in_grid: 86.3
  out_in_grid_ci: [84.72, 87.74]
  by_rule:
    constant/layout: [91.3, 89.34, 92.93]
    constant/type: [96.31, 95.78, 96.77]
    constant/size: [95.56, 94.96, 96.1]
    constant/colour: [97.63, 97.09, 98.08]
    progression/number: [91.28, 88.79, 93.25]
    progression/position: [86.58, 83.69, 89.03]
    progression/type: [95.93, 95.43, 96.38]
    progression/size: [96.18, 95.59, 96.7]
    progression/colour: [96.11, 95.48, 96.65]
    arithmetic/number: [92.55, 90.73, 94.05]
    arithmetic/position: [92.93, 91.07, 94.42]
    arithmetic/size: [96.84, 96.27, 97.32]
    arithmetic/colour: [96.21, 95.59, 96.75]
    distribute_three/number: [92.4, 90.54, 93.91]
    distribute_three/position: [90.71, 88.72, 92.38]
    distribute_three/type: [95.88, 95.37, 96.33]
    distribute_three/size: [95.32, 94.72, 95.84]
    distribute_three/colour: [96.67, 96.09, 97.16]
    noise/type: [90.14, 87.94, 91.98]
    noise/size: [96.81, 95.12, 97.93]
    noise/colour: [91.26, 88.77, 93.24]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1901.3
  cpu_seconds: 1880.5
  steps: 16000
  flops: 49430419424000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 32.8
  parameters: 174906
  peak_memory_mb: 3849
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 3, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 077507c93fb9, torch: 2.14.1+cu130, backend: cpu, commit: 530fce9fb3, date: '2026-12-29'}
precision: float32
