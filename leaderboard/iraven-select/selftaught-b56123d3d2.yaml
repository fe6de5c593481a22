format: 2
solver: selftaught
task: iraven-select
supervision: none
preset: quick
seed: 1
config:
  steps: 4000
  batch: 32
  size: 80
  strides: [4, 3, 2]
  widths: [16, 32, 64]
  pooled: true
  free: true
  width: 96
  blocks: 2
  values: 32
  blend: true
  attributes: 8
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 1.0
  backwards: true
  groups: 16
  self_training: 0.3
  compile: true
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
  accuracy: 65.49
  accuracy_ci: [64.69, 66.27]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 85.45
  center_ci: [83.84, 86.93]
  grid2x2: 74.75
  grid2x2_ci: [72.8, 76.61]
  grid3x3: 58.1
  grid3x3_ci: [55.92, 60.24]
  left_right: 71.7
  left_right_ci: [69.69, 73.63]
  up_down: 72.75
  up_down_ci: [70.76, 74.66]
  out_in_center: 54.9
  out_in_center_ci: [52.71, 57.07]
  out_in_grid: 40.75
  out_in_grid_ci: [38.62, 42.92]
  by_rule:
    constant/layout: [62.26, 59.14, 65.29]
    constant/type: [64.49, 63.22, 65.74]
    constant/size: [63.33, 61.98, 64.66]
    progression/number: [58.32, 54.4, 62.14]
    progression/position: [50.16, 46.25, 54.06]
    progression/type: [64.23, 63.07, 65.38]
    progression/size: [66.29, 64.91, 67.64]
    progression/colour: [68.39, 67.16, 69.6]
    arithmetic/number: [58.63, 55.5, 61.7]
    arithmetic/position: [54.48, 51.22, 57.69]
    arithmetic/size: [63.65, 62.21, 65.07]
    arithmetic/colour: [59.77, 58.46, 61.06]
    distribute_three/number: [60.0, 56.87, 63.05]
    distribute_three/position: [58.51, 55.38, 61.58]
    distribute_three/type: [62.51, 61.33, 63.68]
    distribute_three/size: [61.91, 60.62, 63.19]
    distribute_three/colour: [70.87, 69.67, 72.04]
    noise/type: [66.63, 63.37, 69.73]
    noise/size: [60.29, 56.41, 64.04]
  in_distribution: 75.91
  in_distribution_ci: [74.9, 76.9]
  drop: 10.42
  drop_ci: [9.14, 11.69]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 474.6
  cpu_seconds: 347.3
  steps: 4000
  flops: 14717131857600
  precision: bfloat16
  paths: {eager: 4000}
  eval_seconds: 35.6
  parameters: 156248
  peak_memory_mb: 4175
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    color, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: dbb9f515e447, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
