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
  fingerprint: 4779ff2dbf5967d7
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 8f259897116a98c5
  labels: 487a1b39d0ca
  train_labels: bd17e4b3c9c8
  task_settings: {regime: size}
  regime: size
  in_distribution: 7000
  in_distribution_fingerprint: 5b73dda2088cd656
metrics:
  accuracy: 67.33
  accuracy_ci: [66.55, 68.1]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 75.95
  center_ci: [74.03, 77.77]
  grid2x2: 69.05
  grid2x2_ci: [66.99, 71.04]
  grid3x3: 65.55
  grid3x3_ci: [63.44, 67.6]
  left_right: 79.55
  left_right_ci: [77.73, 81.26]
  up_down: 79.9
  up_down_ci: [78.09, 81.6]
  out_in_center: 53.95
  out_in_center_ci: [51.76, 56.12]
  out_in_grid: 47.35
  out_in_grid_ci: [45.17, 49.54]
  by_rule:
    constant/layout: [65.89, 62.81, 68.84]
    constant/type: [66.09, 64.83, 67.33]
    constant/colour: [71.73, 70.25, 73.16]
    progression/number: [61.12, 57.18, 64.92]
    progression/position: [57.87, 53.97, 61.67]
    progression/type: [68.06, 66.92, 69.18]
    progression/size: [70.9, 69.76, 72.02]
    progression/colour: [71.03, 69.64, 72.39]
    arithmetic/number: [55.57, 52.44, 58.65]
    arithmetic/position: [59.47, 56.24, 62.62]
    arithmetic/size: [67.66, 66.44, 68.86]
    arithmetic/colour: [68.16, 66.73, 69.56]
    distribute_three/number: [58.28, 55.17, 61.33]
    distribute_three/position: [65.76, 62.68, 68.7]
    distribute_three/type: [67.71, 66.56, 68.83]
    distribute_three/size: [62.46, 61.34, 63.56]
    distribute_three/colour: [70.43, 69.05, 71.77]
    noise/type: [53.22, 49.84, 56.58]
    noise/colour: [50.0, 46.08, 53.92]
  in_distribution: 94.43
  in_distribution_ci: [93.87, 94.94]
  drop: 27.1
  drop_ci: [26.15, 28.03]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 277.0
  cpu_seconds: 273.8
  steps: 3000
  flops: 4836782202000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 52.1
  parameters: 174906
  peak_memory_mb: 3751
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    size, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 129b51f93c,
  date: '2026-12-29'}
precision: float32
