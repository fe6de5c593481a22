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
  fingerprint: 0afc2492d69cb146
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: e733d55c8ac36862
  labels: cc94720a1723
  train_labels: cf7476387f69
  task_settings: {regime: color}
  regime: color
  in_distribution: 7000
  in_distribution_fingerprint: 9c9a61ac207a009a
metrics:
  accuracy: 66.82
  accuracy_ci: [66.04, 67.6]
  ties: 0.13
  ties_ci: [0.08, 0.2]
  center: 70.45
  center_ci: [68.41, 72.41]
  grid2x2: 72.4
  grid2x2_ci: [70.4, 74.31]
  grid3x3: 59.3
  grid3x3_ci: [57.13, 61.43]
  left_right: 59.95
  left_right_ci: [57.79, 62.08]
  up_down: 61.35
  up_down_ci: [59.2, 63.46]
  out_in_center: 77.75
  out_in_center_ci: [75.87, 79.52]
  out_in_grid: 66.55
  out_in_grid_ci: [64.45, 68.58]
  by_rule:
    constant/layout: [67.82, 64.79, 70.71]
    constant/type: [66.41, 65.15, 67.64]
    constant/size: [67.24, 65.93, 68.53]
    progression/number: [63.97, 60.12, 67.66]
    progression/position: [56.71, 52.8, 60.54]
    progression/type: [66.47, 65.32, 67.61]
    progression/size: [68.16, 66.8, 69.48]
    progression/colour: [60.9, 59.62, 62.18]
    arithmetic/number: [66.39, 63.35, 69.3]
    arithmetic/position: [68.4, 65.3, 71.34]
    arithmetic/size: [64.44, 63.0, 65.85]
    arithmetic/colour: [58.65, 57.34, 59.95]
    distribute_three/number: [68.54, 65.54, 71.4]
    distribute_three/position: [66.87, 63.85, 69.76]
    distribute_three/type: [67.11, 65.96, 68.24]
    distribute_three/size: [66.83, 65.57, 68.06]
    distribute_three/colour: [77.3, 76.19, 78.38]
    noise/type: [66.03, 62.77, 69.15]
    noise/size: [70.02, 66.32, 73.47]
  in_distribution: 88.21
  in_distribution_ci: [87.44, 88.95]
  drop: 21.39
  drop_ci: [20.29, 22.47]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 415.8
  cpu_seconds: 274.5
  steps: 3000
  flops: 4836782202000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 84.4
  parameters: 174906
  peak_memory_mb: 3750
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    color, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 129b51f93c,
  date: '2026-12-29'}
precision: float32
