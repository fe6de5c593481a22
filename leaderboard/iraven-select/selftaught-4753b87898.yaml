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
  windows: 18
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
  parts: true
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 94.37
  accuracy_ci: [93.98, 94.74]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.3
  center_ci: [98.83, 99.58]
  grid2x2: 95.6
  grid2x2_ci: [94.61, 96.41]
  grid3x3: 86.95
  grid3x3_ci: [85.4, 88.36]
  left_right: 98.65
  left_right_ci: [98.04, 99.07]
  up_down: 98.5
  up_down_ci: [97.87, 98.95]
  out_in_center: 97.05
  out_in_center_ci: [96.21, 97.71]
  out_in_grid: 84.55
  out_in_grid_ci: [82.9, 86.07]
  by_rule:
    constant/layout: [90.67, 88.66, 92.36]
    constant/type: [95.08, 94.47, 95.62]
    constant/size: [94.7, 94.04, 95.29]
    constant/colour: [96.73, 96.11, 97.26]
    progression/number: [90.15, 87.54, 92.25]
    progression/position: [78.43, 75.04, 81.48]
    progression/type: [94.27, 93.68, 94.81]
    progression/size: [95.19, 94.53, 95.77]
    progression/colour: [95.58, 94.92, 96.16]
    arithmetic/number: [88.73, 86.58, 90.57]
    arithmetic/position: [89.17, 86.98, 91.03]
    arithmetic/size: [95.43, 94.77, 96.01]
    arithmetic/colour: [93.73, 92.95, 94.42]
    distribute_three/number: [91.98, 90.09, 93.53]
    distribute_three/position: [90.82, 88.83, 92.48]
    distribute_three/type: [94.45, 93.86, 94.98]
    distribute_three/size: [93.18, 92.49, 93.82]
    distribute_three/colour: [95.43, 94.77, 96.01]
    noise/type: [88.84, 86.53, 90.79]
    noise/size: [94.26, 92.15, 95.82]
    noise/colour: [90.13, 87.52, 92.24]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 1241.3
  cpu_seconds: 1211.1
  steps: 12000
  flops: 19347128808000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 62.4
  parameters: 174906
  peak_memory_mb: 3672
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 23792225bd, date: '2026-12-29'}
precision: float32
