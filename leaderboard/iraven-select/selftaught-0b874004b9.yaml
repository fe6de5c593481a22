format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: cpu
seed: 2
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
  accuracy: 96.9
  accuracy_ci: [96.6, 97.17]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.85
  center_ci: [99.56, 99.95]
  grid2x2: 98.1
  grid2x2_ci: [97.4, 98.61]
  grid3x3: 92.2
  grid3x3_ci: [90.94, 93.3]
  left_right: 99.45
  left_right_ci: [99.02, 99.69]
  up_down: 99.25
  up_down_ci: [98.77, 99.54]
  out_in_center: 98.45
  out_in_center_ci: [97.81, 98.91]
  out_in_grid: 91.0
  out_in_grid_ci: [89.67, 92.18]
  by_rule:
    constant/layout: [95.81, 94.34, 96.91]
    constant/type: [97.29, 96.82, 97.68]
    constant/size: [96.61, 96.07, 97.08]
    constant/colour: [98.2, 97.72, 98.58]
    progression/number: [94.02, 91.87, 95.63]
    progression/position: [81.79, 78.58, 84.62]
    progression/type: [96.68, 96.22, 97.08]
    progression/size: [97.38, 96.87, 97.8]
    progression/colour: [97.56, 97.05, 97.99]
    arithmetic/number: [95.04, 93.48, 96.24]
    arithmetic/position: [95.14, 93.54, 96.36]
    arithmetic/size: [97.28, 96.75, 97.72]
    arithmetic/colour: [96.69, 96.1, 97.2]
    distribute_three/number: [95.83, 94.38, 96.93]
    distribute_three/position: [94.74, 93.15, 95.97]
    distribute_three/type: [97.25, 96.82, 97.62]
    distribute_three/size: [96.81, 96.31, 97.24]
    distribute_three/colour: [97.38, 96.86, 97.82]
    noise/type: [93.71, 91.86, 95.16]
    noise/size: [96.49, 94.74, 97.67]
    noise/colour: [94.66, 92.6, 96.17]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1910.3
  cpu_seconds: 1870.9
  steps: 16000
  flops: 49430419424000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 33.1
  parameters: 174906
  peak_memory_mb: 3846
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 2, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 077507c93fb9, torch: 2.14.1+cu130, backend: cpu, commit: 530fce9fb3, date: '2026-12-29'}
precision: float32
