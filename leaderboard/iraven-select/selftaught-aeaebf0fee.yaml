format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 1
config:
  steps: 3000
  batch: 32
  size: 80
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 0.3
  backwards: true
  groups: 12
  self_training: 0.0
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
  accuracy: 66.84
  accuracy_ci: [66.05, 67.61]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 78.15
  center_ci: [76.29, 79.91]
  grid2x2: 65.05
  grid2x2_ci: [62.93, 67.11]
  grid3x3: 58.0
  grid3x3_ci: [55.82, 60.15]
  left_right: 77.95
  left_right_ci: [76.08, 79.71]
  up_down: 78.25
  up_down_ci: [76.39, 80.0]
  out_in_center: 60.75
  out_in_center_ci: [58.59, 62.87]
  out_in_grid: 49.7
  out_in_grid_ci: [47.51, 51.89]
  by_rule:
    constant/layout: [64.41, 61.31, 67.4]
    constant/type: [67.91, 66.66, 69.12]
    constant/colour: [72.38, 70.91, 73.8]
    progression/number: [55.85, 51.87, 59.75]
    progression/position: [56.92, 53.02, 60.73]
    progression/type: [67.57, 66.42, 68.69]
    progression/size: [72.97, 71.85, 74.05]
    progression/colour: [70.1, 68.7, 71.47]
    arithmetic/number: [53.22, 50.09, 56.32]
    arithmetic/position: [51.1, 47.85, 54.34]
    arithmetic/size: [63.0, 61.74, 64.24]
    arithmetic/colour: [66.91, 65.47, 68.33]
    distribute_three/number: [55.21, 52.08, 58.3]
    distribute_three/position: [65.44, 62.36, 68.39]
    distribute_three/type: [67.57, 66.42, 68.69]
    distribute_three/size: [64.25, 63.14, 65.34]
    distribute_three/colour: [68.92, 67.53, 70.29]
    noise/type: [49.52, 46.15, 52.9]
    noise/colour: [49.03, 45.12, 52.96]
  in_distribution: 92.11
  in_distribution_ci: [91.46, 92.72]
  drop: 25.27
  drop_ci: [24.26, 26.27]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 221.8
  cpu_seconds: 220.5
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 61.3
  parameters: 174906
  peak_memory_mb: 3186
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    size, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: eb45473de816c2f4
precision: float32
