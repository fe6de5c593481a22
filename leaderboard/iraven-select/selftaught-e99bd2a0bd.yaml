format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: quick
seed: 1
config:
  steps: 3000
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
  fingerprint: 8a04f71c679d135c
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 2aa865eee0719f85
  labels: 64696f36863a
  train_labels: '428774574749'
  task_settings: {regime: type}
  regime: type
  in_distribution: 7000
  in_distribution_fingerprint: 51628b927c04b1c9
metrics:
  accuracy: 55.26
  accuracy_ci: [54.43, 56.08]
  ties: 0.16
  ties_ci: [0.11, 0.25]
  center: 72.4
  center_ci: [70.4, 74.31]
  grid2x2: 67.7
  grid2x2_ci: [65.62, 69.71]
  grid3x3: 57.85
  grid3x3_ci: [55.67, 60.0]
  left_right: 50.35
  left_right_ci: [48.16, 52.54]
  up_down: 51.6
  up_down_ci: [49.41, 53.79]
  out_in_center: 44.3
  out_in_center_ci: [42.14, 46.49]
  out_in_grid: 42.6
  out_in_grid_ci: [40.45, 44.78]
  by_rule:
    constant/layout: [59.64, 56.5, 62.71]
    constant/size: [51.63, 50.24, 53.01]
    constant/colour: [55.91, 54.3, 57.51]
    progression/number: [55.57, 51.64, 59.44]
    progression/position: [52.08, 48.16, 55.97]
    progression/type: [51.53, 50.49, 52.56]
    progression/size: [53.87, 52.43, 55.3]
    progression/colour: [54.22, 52.7, 55.72]
    arithmetic/number: [53.46, 50.31, 56.59]
    arithmetic/position: [54.7, 51.44, 57.91]
    arithmetic/size: [54.65, 53.16, 56.13]
    arithmetic/colour: [53.11, 51.59, 54.63]
    distribute_three/number: [53.12, 49.96, 56.26]
    distribute_three/position: [62.13, 59.03, 65.13]
    distribute_three/type: [55.43, 54.41, 56.45]
    distribute_three/size: [51.52, 50.2, 52.84]
    distribute_three/colour: [55.28, 53.8, 56.75]
    noise/size: [53.27, 49.36, 57.14]
    noise/colour: [46.6, 42.7, 50.54]
  in_distribution: 86.53
  in_distribution_ci: [85.71, 87.31]
  drop: 31.27
  drop_ci: [30.11, 32.41]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 280.1
  cpu_seconds: 276.0
  steps: 3000
  flops: 4836782202000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 51.2
  parameters: 174906
  peak_memory_mb: 3752
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    type, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 129b51f93c,
  date: '2026-12-29'}
precision: float32
