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
  task_settings: {style: halftone}
  drawing: e0f51ca0ee73
metrics:
  accuracy: 93.99
  accuracy_ci: [93.59, 94.37]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.8
  center_ci: [99.49, 99.92]
  grid2x2: 96.85
  grid2x2_ci: [95.99, 97.53]
  grid3x3: 85.5
  grid3x3_ci: [83.89, 86.98]
  left_right: 98.7
  left_right_ci: [98.1, 99.11]
  up_down: 98.55
  up_down_ci: [97.93, 98.99]
  out_in_center: 95.65
  out_in_center_ci: [94.67, 96.46]
  out_in_grid: 82.9
  out_in_grid_ci: [81.19, 84.49]
  by_rule:
    constant/layout: [91.51, 89.57, 93.12]
    constant/type: [94.23, 93.58, 94.81]
    constant/size: [94.28, 93.6, 94.89]
    constant/colour: [96.57, 95.93, 97.11]
    progression/number: [87.4, 84.55, 89.78]
    progression/position: [83.87, 80.78, 86.54]
    progression/type: [94.19, 93.6, 94.73]
    progression/size: [94.99, 94.32, 95.59]
    progression/colour: [95.37, 94.69, 95.96]
    arithmetic/number: [88.31, 86.14, 90.19]
    arithmetic/position: [88.4, 86.15, 90.32]
    arithmetic/size: [94.44, 93.72, 95.08]
    arithmetic/colour: [93.56, 92.77, 94.26]
    distribute_three/number: [90.0, 87.94, 91.74]
    distribute_three/position: [87.51, 85.28, 89.45]
    distribute_three/type: [94.42, 93.83, 94.95]
    distribute_three/size: [92.71, 91.99, 93.37]
    distribute_three/colour: [94.99, 94.3, 95.6]
    noise/type: [85.87, 83.35, 88.06]
    noise/size: [93.78, 91.61, 95.42]
    noise/colour: [87.38, 84.53, 89.77]
cost:
  device: Intel Xeon 2.60GHz, 1 thread
  train_seconds: 2830.3
  cpu_seconds: 2808.7
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 101.7
  parameters: 174906
  peak_memory_mb: 4425
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --style halftone, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 8fdf51e1e9, date: '2026-12-30'}
problems: 79e6a3b98d2b1d8e
precision: float32
