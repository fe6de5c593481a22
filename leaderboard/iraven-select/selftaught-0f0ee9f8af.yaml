format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: cpu
seed: 1
config:
  steps: 16000
  batch: 64
  size: 80
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 0.3
  backwards: true
  groups: 12
  self_training: 0.25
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
data:
  source: generated
  fingerprint: ce8df3b03a19a123
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 578e3b196312bf4f
  labels: 8b9d978b836a
  train_labels: 13100c972355
  task_settings: {style: stars}
  drawing: ecf1462cbe7a
metrics:
  accuracy: 93.5
  accuracy_ci: [93.08, 93.9]
  ties: 0.01
  ties_ci: [0.0, 0.04]
  center: 99.8
  center_ci: [99.49, 99.92]
  grid2x2: 96.1
  grid2x2_ci: [95.16, 96.86]
  grid3x3: 88.3
  grid3x3_ci: [86.82, 89.64]
  left_right: 98.7
  left_right_ci: [98.1, 99.11]
  up_down: 98.85
  up_down_ci: [98.28, 99.23]
  out_in_center: 94.8
  out_in_center_ci: [93.74, 95.69]
  out_in_grid: 77.95
  out_in_grid_ci: [76.08, 79.71]
  by_rule:
    constant/layout: [88.78, 86.62, 90.63]
    constant/type: [93.45, 92.76, 94.07]
    constant/size: [93.24, 92.5, 93.9]
    constant/colour: [95.67, 94.96, 96.28]
    progression/number: [88.53, 85.78, 90.81]
    progression/position: [78.59, 75.21, 81.63]
    progression/type: [93.46, 92.84, 94.04]
    progression/size: [94.19, 93.48, 94.83]
    progression/colour: [94.84, 94.13, 95.47]
    arithmetic/number: [86.97, 84.7, 88.95]
    arithmetic/position: [87.62, 85.32, 89.61]
    arithmetic/size: [94.37, 93.64, 95.02]
    arithmetic/colour: [93.44, 92.64, 94.15]
    distribute_three/number: [89.58, 87.49, 91.36]
    distribute_three/position: [89.37, 87.27, 91.16]
    distribute_three/type: [93.22, 92.58, 93.8]
    distribute_three/size: [91.85, 91.1, 92.55]
    distribute_three/colour: [94.92, 94.23, 95.54]
    noise/type: [88.6, 86.27, 90.57]
    noise/size: [92.82, 90.53, 94.59]
    noise/colour: [86.73, 83.83, 89.18]
cost:
  device: Intel Xeon 2.60GHz, 1 thread
  train_seconds: 2807.1
  cpu_seconds: 2787.1
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 95.4
  parameters: 174906
  peak_memory_mb: 4186
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --style stars, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 8fdf51e1e9, date: '2026-12-30'}
problems: 79e6a3b98d2b1d8e
precision: float32
