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
  accuracy: 64.79
  accuracy_ci: [64.0, 65.58]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 72.2
  center_ci: [70.2, 74.12]
  grid2x2: 75.45
  grid2x2_ci: [73.52, 77.29]
  grid3x3: 70.0
  grid3x3_ci: [67.95, 71.97]
  left_right: 64.9
  left_right_ci: [62.78, 66.96]
  up_down: 64.95
  up_down_ci: [62.83, 67.01]
  out_in_center: 51.5
  out_in_center_ci: [49.31, 53.69]
  out_in_grid: 54.55
  out_in_grid_ci: [52.36, 56.72]
  by_rule:
    constant/layout: [70.12, 67.12, 72.95]
    constant/type: [63.5, 62.22, 64.76]
    constant/colour: [65.13, 63.57, 66.65]
    progression/number: [62.93, 59.02, 66.68]
    progression/position: [70.43, 66.75, 73.86]
    progression/type: [63.63, 62.45, 64.78]
    progression/size: [68.92, 67.76, 70.05]
    progression/colour: [65.99, 64.54, 67.41]
    arithmetic/number: [62.72, 59.64, 65.69]
    arithmetic/position: [66.19, 63.05, 69.19]
    arithmetic/size: [57.27, 55.99, 58.55]
    arithmetic/colour: [64.14, 62.67, 65.58]
    distribute_three/number: [62.78, 59.71, 65.76]
    distribute_three/position: [71.64, 68.69, 74.41]
    distribute_three/type: [63.27, 62.09, 64.43]
    distribute_three/size: [61.87, 60.75, 62.97]
    distribute_three/colour: [65.42, 63.99, 66.83]
    noise/type: [59.43, 56.07, 62.7]
    noise/colour: [55.0, 51.07, 58.87]
  in_distribution: 96.93
  in_distribution_ci: [96.5, 97.31]
  drop: 32.14
  drop_ci: [31.24, 33.02]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1871.2
  cpu_seconds: 1799.9
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 64.3
  parameters: 174906
  peak_memory_mb: 4796
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --test-size all --regime
    size, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd,
  date: '2026-12-31'}
problems: eb45473de816c2f4
precision: float32
