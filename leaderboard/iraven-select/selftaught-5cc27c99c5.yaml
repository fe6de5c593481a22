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
  accuracy: 31.44
  accuracy_ci: [30.67, 32.21]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 23.8
  center_ci: [21.98, 25.72]
  grid2x2: 49.2
  grid2x2_ci: [47.01, 51.39]
  grid3x3: 43.45
  grid3x3_ci: [41.29, 45.63]
  left_right: 29.7
  left_right_ci: [27.74, 31.74]
  up_down: 32.15
  up_down_ci: [30.14, 34.23]
  out_in_center: 23.0
  out_in_center_ci: [21.21, 24.9]
  out_in_grid: 18.75
  out_in_grid_ci: [17.1, 20.52]
  by_rule:
    constant/layout: [39.07, 36.01, 42.22]
    constant/type: [29.52, 28.33, 30.74]
    constant/colour: [31.69, 30.21, 33.22]
    progression/number: [40.2, 36.37, 44.15]
    progression/position: [36.41, 32.74, 40.24]
    progression/type: [29.68, 28.59, 30.8]
    progression/size: [30.39, 29.27, 31.55]
    progression/colour: [31.62, 30.23, 33.05]
    arithmetic/number: [34.73, 31.81, 37.77]
    arithmetic/position: [37.89, 34.79, 41.09]
    arithmetic/size: [27.73, 26.58, 28.9]
    arithmetic/colour: [30.74, 29.36, 32.15]
    distribute_three/number: [35.17, 32.24, 38.22]
    distribute_three/position: [37.5, 34.48, 40.62]
    distribute_three/type: [29.94, 28.84, 31.07]
    distribute_three/size: [30.64, 29.59, 31.71]
    distribute_three/colour: [30.22, 28.87, 31.61]
    noise/type: [33.53, 30.42, 36.8]
    noise/colour: [42.26, 38.43, 46.18]
  in_distribution: 57.73
  in_distribution_ci: [56.57, 58.88]
  drop: 26.29
  drop_ci: [24.9, 27.67]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 326.5
  cpu_seconds: 319.7
  steps: 4000
  flops: 14717131857600
  precision: bfloat16
  paths: {eager: 4000}
  eval_seconds: 30.8
  parameters: 156248
  peak_memory_mb: 4154
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    size, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: dbb9f515e447, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
