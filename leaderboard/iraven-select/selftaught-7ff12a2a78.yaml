format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 1
config:
  steps: 3000
  batch: 32
  size: 80
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 0.3
  backwards: true
  groups: 12
  self_training: 0.0
  compile: true
  encoder: windows
  widths: [16, 32, 64]
  normalise: true
  augment: 0.4
  windows: 18
  alone: 0.5
  parts: true
  dwell: 0.7
  blend: true
  attributes: 8
  depth: 2
  whole: true
  free: false
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 2de7a81eae89, train_labels: 13100c972355}
metrics:
  accuracy: 86.05
  accuracy_ci: [84.46, 87.5]
  ties: 0.05
  ties_ci: [0.01, 0.28]
  center: 97.04
  center_ci: [94.26, 98.49]
  grid2x2: 88.82
  grid2x2_ci: [84.78, 91.89]
  grid3x3: 54.9
  grid3x3_ci: [49.1, 60.56]
  left_right: 92.31
  left_right_ci: [88.53, 94.91]
  up_down: 97.15
  up_down_ci: [94.48, 98.55]
  out_in_center: 94.72
  out_in_center_ci: [91.6, 96.72]
  out_in_grid: 77.74
  out_in_grid_ci: [72.54, 82.2]
  by_rule:
    constant/layout: [81.06, 73.53, 86.83]
    constant/type: [89.92, 87.63, 91.83]
    constant/size: [87.86, 85.22, 90.09]
    constant/colour: [90.77, 87.97, 92.97]
    progression/number: [71.13, 61.45, 79.21]
    progression/position: [63.41, 52.61, 73.02]
    progression/type: [87.73, 85.45, 89.69]
    progression/size: [88.86, 86.27, 91.0]
    progression/colour: [88.87, 86.13, 91.13]
    arithmetic/number: [72.79, 65.08, 79.33]
    arithmetic/position: [68.99, 60.56, 76.33]
    arithmetic/size: [87.02, 84.21, 89.39]
    arithmetic/colour: [86.05, 83.05, 88.59]
    distribute_three/number: [75.18, 67.33, 81.66]
    distribute_three/position: [80.54, 73.45, 86.09]
    distribute_three/type: [86.18, 83.83, 88.24]
    distribute_three/size: [86.29, 83.72, 88.52]
    distribute_three/colour: [87.02, 84.07, 89.48]
    noise/type: [70.59, 62.45, 77.6]
    noise/size: [89.02, 80.44, 94.12]
    noise/colour: [72.22, 62.2, 80.42]
cost:
  device: Intel Xeon 2.60GHz, 1 thread
  train_seconds: 374.7
  cpu_seconds: 375.2
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 12.5
  parameters: 174906
  peak_memory_mb: 3190
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 8fdf51e1e9, date: '2026-12-30'}
problems: bcc0a9e92cb6018d
precision: float32
