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
  windows: 18
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
  parts: true
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 94.29
  accuracy_ci: [93.89, 94.66]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.65
  center_ci: [99.28, 99.83]
  grid2x2: 96.15
  grid2x2_ci: [95.21, 96.91]
  grid3x3: 89.35
  grid3x3_ci: [87.92, 90.63]
  left_right: 98.5
  left_right_ci: [97.87, 98.95]
  up_down: 97.85
  up_down_ci: [97.12, 98.4]
  out_in_center: 97.4
  out_in_center_ci: [96.61, 98.01]
  out_in_grid: 81.1
  out_in_grid_ci: [79.33, 82.76]
  by_rule:
    constant/layout: [90.36, 88.32, 92.07]
    constant/type: [94.39, 93.75, 94.97]
    constant/size: [93.92, 93.22, 94.55]
    constant/colour: [96.46, 95.81, 97.01]
    progression/number: [90.47, 87.9, 92.54]
    progression/position: [78.12, 74.71, 81.18]
    progression/type: [94.27, 93.68, 94.81]
    progression/size: [95.04, 94.37, 95.63]
    progression/colour: [95.13, 94.43, 95.74]
    arithmetic/number: [90.28, 88.25, 91.99]
    arithmetic/position: [88.95, 86.74, 90.83]
    arithmetic/size: [95.43, 94.77, 96.01]
    arithmetic/colour: [94.14, 93.38, 94.81]
    distribute_three/number: [91.04, 89.07, 92.69]
    distribute_three/position: [89.68, 87.61, 91.44]
    distribute_three/type: [94.06, 93.46, 94.61]
    distribute_three/size: [92.66, 91.93, 93.32]
    distribute_three/colour: [95.34, 94.67, 95.92]
    noise/type: [89.31, 87.04, 91.22]
    noise/size: [97.13, 95.51, 98.18]
    noise/colour: [89.32, 86.64, 91.52]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 1165.2
  cpu_seconds: 1148.1
  steps: 12000
  flops: 19347128808000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 58.3
  parameters: 174906
  peak_memory_mb: 3758
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 3, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 23792225bd, date: '2026-12-29'}
precision: float32
