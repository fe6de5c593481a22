format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: cpu
seed: 1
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
  accuracy: 96.33
  accuracy_ci: [96.0, 96.63]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.65
  center_ci: [99.28, 99.83]
  grid2x2: 97.85
  grid2x2_ci: [97.12, 98.4]
  grid3x3: 92.5
  grid3x3_ci: [91.26, 93.57]
  left_right: 98.65
  left_right_ci: [98.04, 99.07]
  up_down: 99.1
  up_down_ci: [98.58, 99.43]
  out_in_center: 98.85
  out_in_center_ci: [98.28, 99.23]
  out_in_grid: 87.7
  out_in_grid_ci: [86.19, 89.07]
  by_rule:
    constant/layout: [94.65, 93.04, 95.91]
    constant/type: [96.38, 95.85, 96.84]
    constant/size: [96.33, 95.77, 96.81]
    constant/colour: [98.26, 97.78, 98.63]
    progression/number: [92.89, 90.59, 94.66]
    progression/position: [87.86, 85.07, 90.19]
    progression/type: [96.34, 95.86, 96.77]
    progression/size: [96.66, 96.1, 97.14]
    progression/colour: [96.8, 96.22, 97.29]
    arithmetic/number: [93.07, 91.29, 94.51]
    arithmetic/position: [92.6, 90.7, 94.13]
    arithmetic/size: [97.09, 96.55, 97.55]
    arithmetic/colour: [95.78, 95.12, 96.35]
    distribute_three/number: [93.96, 92.27, 95.3]
    distribute_three/position: [92.16, 90.29, 93.69]
    distribute_three/type: [96.37, 95.89, 96.8]
    distribute_three/size: [95.48, 94.9, 96.0]
    distribute_three/colour: [97.18, 96.64, 97.63]
    noise/type: [91.21, 89.11, 92.94]
    noise/size: [96.01, 94.18, 97.28]
    noise/colour: [92.07, 89.67, 93.95]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1921.8
  cpu_seconds: 1879.5
  steps: 16000
  flops: 49430419424000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 34.2
  parameters: 174906
  peak_memory_mb: 3843
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 077507c93fb9, torch: 2.14.1+cu130, backend: cpu, commit: 530fce9fb3, date: '2026-12-29'}
precision: float32
