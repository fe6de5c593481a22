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
  accuracy: 22.97
  accuracy_ci: [22.28, 23.68]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 19.5
  center_ci: [17.82, 21.29]
  grid2x2: 35.7
  grid2x2_ci: [33.63, 37.83]
  grid3x3: 32.85
  grid3x3_ci: [30.83, 34.94]
  left_right: 20.3
  left_right_ci: [18.59, 22.12]
  up_down: 18.95
  up_down_ci: [17.29, 20.73]
  out_in_center: 15.95
  out_in_center_ci: [14.41, 17.62]
  out_in_grid: 17.55
  out_in_grid_ci: [15.95, 19.28]
  by_rule:
    constant/layout: [29.56, 26.75, 32.53]
    constant/size: [20.35, 19.26, 21.49]
    constant/colour: [20.97, 19.68, 22.32]
    progression/number: [24.39, 21.18, 27.93]
    progression/position: [27.64, 24.28, 31.27]
    progression/type: [21.34, 20.5, 22.2]
    progression/size: [23.15, 21.96, 24.39]
    progression/colour: [21.4, 20.18, 22.67]
    arithmetic/number: [28.44, 25.68, 31.36]
    arithmetic/position: [29.17, 26.3, 32.22]
    arithmetic/size: [21.49, 20.29, 22.73]
    arithmetic/colour: [22.9, 21.65, 24.2]
    distribute_three/number: [27.81, 25.07, 30.73]
    distribute_three/position: [31.99, 29.13, 34.99]
    distribute_three/type: [22.26, 21.41, 23.12]
    distribute_three/size: [21.27, 20.21, 22.37]
    distribute_three/colour: [22.05, 20.84, 23.3]
    noise/size: [20.41, 17.44, 23.75]
    noise/colour: [34.3, 30.67, 38.13]
  in_distribution: 58.57
  in_distribution_ci: [57.41, 59.72]
  drop: 35.6
  drop_ci: [34.24, 36.94]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 325.2
  cpu_seconds: 318.7
  steps: 4000
  flops: 14717131857600
  precision: bfloat16
  paths: {eager: 4000}
  eval_seconds: 27.9
  parameters: 156248
  peak_memory_mb: 4250
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    type, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: dbb9f515e447, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
