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
data:
  source: generated
  fingerprint: ce8df3b03a19a123
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 27c67799395cb5bd
  labels: 8b9d978b836a
  train_labels: 61714826f120
  trained_on: {task: raven-select, source: generated, run: selftaught-44b243e3ae, fingerprint: 804820cb718781c2}
metrics:
  accuracy: 94.08
  accuracy_ci: [93.68, 94.46]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.25
  center_ci: [98.77, 99.54]
  grid2x2: 95.55
  grid2x2_ci: [94.56, 96.37]
  grid3x3: 86.3
  grid3x3_ci: [84.72, 87.74]
  left_right: 98.95
  left_right_ci: [98.4, 99.31]
  up_down: 98.4
  up_down_ci: [97.75, 98.86]
  out_in_center: 97.0
  out_in_center_ci: [96.16, 97.66]
  out_in_grid: 83.1
  out_in_grid_ci: [81.39, 84.68]
  by_rule:
    constant/layout: [90.57, 88.55, 92.26]
    constant/type: [94.95, 94.34, 95.5]
    constant/size: [94.34, 93.66, 94.95]
    constant/colour: [96.76, 96.14, 97.28]
    progression/number: [87.4, 84.55, 89.78]
    progression/position: [76.52, 73.04, 79.67]
    progression/type: [93.84, 93.24, 94.4]
    progression/size: [94.93, 94.26, 95.52]
    progression/colour: [95.27, 94.59, 95.87]
    arithmetic/number: [89.66, 87.58, 91.42]
    arithmetic/position: [88.95, 86.74, 90.83]
    arithmetic/size: [95.45, 94.79, 96.03]
    arithmetic/colour: [93.87, 93.1, 94.56]
    distribute_three/number: [90.73, 88.73, 92.4]
    distribute_three/position: [89.99, 87.94, 91.72]
    distribute_three/type: [94.39, 93.8, 94.92]
    distribute_three/size: [93.02, 92.32, 93.66]
    distribute_three/colour: [94.83, 94.13, 95.45]
    noise/type: [87.65, 85.25, 89.7]
    noise/size: [92.66, 90.35, 94.45]
    noise/colour: [89.16, 86.46, 91.37]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 1163.0
  cpu_seconds: 1148.4
  steps: 12000
  flops: 19347128808000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 71.1
  parameters: 174906
  peak_memory_mb: 3785
provenance: {command: ravenbench run --solver selftaught --task iraven-select --from-run selftaught-44b243e3ae, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 23792225bd, date: '2026-12-29',
  trained_command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1}
precision: float32
