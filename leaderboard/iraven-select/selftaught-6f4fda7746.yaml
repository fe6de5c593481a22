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
  trained_on: {task: raven-select, source: generated, run: selftaught-164afb59a0, fingerprint: 804820cb718781c2}
metrics:
  accuracy: 96.31
  accuracy_ci: [95.98, 96.61]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.6
  center_ci: [99.21, 99.8]
  grid2x2: 97.65
  grid2x2_ci: [96.89, 98.23]
  grid3x3: 92.4
  grid3x3_ci: [91.16, 93.48]
  left_right: 99.0
  left_right_ci: [98.46, 99.35]
  up_down: 98.85
  up_down_ci: [98.28, 99.23]
  out_in_center: 99.15
  out_in_center_ci: [98.64, 99.47]
  out_in_grid: 87.5
  out_in_grid_ci: [85.98, 88.88]
  by_rule:
    constant/layout: [93.71, 91.99, 95.08]
    constant/type: [96.74, 96.24, 97.18]
    constant/size: [95.97, 95.38, 96.48]
    constant/colour: [97.85, 97.33, 98.27]
    progression/number: [93.86, 91.69, 95.5]
    progression/position: [86.1, 83.17, 88.59]
    progression/type: [96.17, 95.68, 96.61]
    progression/size: [96.79, 96.24, 97.26]
    progression/colour: [96.94, 96.38, 97.42]
    arithmetic/number: [93.49, 91.75, 94.87]
    arithmetic/position: [92.04, 90.1, 93.63]
    arithmetic/size: [97.02, 96.47, 97.49]
    arithmetic/colour: [95.73, 95.07, 96.3]
    distribute_three/number: [94.58, 92.97, 95.85]
    distribute_three/position: [92.05, 90.18, 93.6]
    distribute_three/type: [96.15, 95.66, 96.6]
    distribute_three/size: [95.55, 94.98, 96.07]
    distribute_three/colour: [97.18, 96.64, 97.63]
    noise/type: [92.04, 90.02, 93.69]
    noise/size: [96.65, 94.93, 97.8]
    noise/colour: [93.2, 90.94, 94.93]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1890.0
  cpu_seconds: 1868.6
  steps: 16000
  flops: 49430419424000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 36.1
  parameters: 174906
  peak_memory_mb: 3840
provenance: {command: ravenbench run --solver selftaught --task iraven-select --from-run selftaught-164afb59a0, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 077507c93fb9, torch: 2.14.1+cu130, backend: cpu, commit: 530fce9fb3, date: '2026-12-29',
  trained_command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1}
precision: float32
