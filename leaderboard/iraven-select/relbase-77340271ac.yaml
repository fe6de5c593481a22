format: 3
solver: relbase
network: light
task: iraven-select
kind: select
supervision: answers
preset: quick
seed: 1
config: {network: light, steps: 1200, batch: 48, size: 80, lr: 0.006, weight_decay: 0.1, decay: true, compile: true, encoder: windows,
  validate_every: 0}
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
  accuracy: 65.71
  accuracy_ci: [64.92, 66.5]
  ties: 0.14
  ties_ci: [0.09, 0.22]
  center: 75.2
  center_ci: [73.26, 77.04]
  grid2x2: 68.25
  grid2x2_ci: [66.18, 70.25]
  grid3x3: 60.4
  grid3x3_ci: [58.24, 62.52]
  left_right: 69.4
  left_right_ci: [67.34, 71.38]
  up_down: 70.3
  up_down_ci: [68.26, 72.26]
  out_in_center: 68.05
  out_in_center_ci: [65.97, 70.06]
  out_in_grid: 48.4
  out_in_grid_ci: [46.21, 50.59]
  by_rule:
    constant/layout: [71.28, 68.31, 74.07]
    constant/type: [74.03, 72.86, 75.17]
    constant/colour: [70.86, 69.37, 72.3]
    progression/number: [58.15, 54.19, 62.02]
    progression/position: [57.07, 53.18, 60.89]
    progression/type: [63.34, 62.16, 64.5]
    progression/size: [70.42, 69.28, 71.54]
    progression/colour: [68.07, 66.64, 69.46]
    arithmetic/number: [53.93, 50.8, 57.03]
    arithmetic/position: [49.89, 46.65, 53.14]
    arithmetic/size: [60.85, 59.58, 62.11]
    arithmetic/colour: [63.61, 62.14, 65.05]
    distribute_three/number: [53.17, 50.04, 56.28]
    distribute_three/position: [68.59, 65.57, 71.46]
    distribute_three/type: [61.5, 60.31, 62.68]
    distribute_three/size: [63.93, 62.82, 65.03]
    distribute_three/colour: [66.0, 64.58, 67.4]
    noise/type: [54.65, 51.27, 58.0]
    noise/colour: [50.16, 46.24, 54.08]
  in_distribution: 88.9
  in_distribution_ci: [88.14, 89.61]
  drop: 23.19
  drop_ci: [22.09, 24.25]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 194.6
  cpu_seconds: 195.1
  steps: 1200
  flops: 2728142155200
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 50.2
  parameters: 37579
  peak_memory_mb: 3141
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    size, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: a38c91e53647, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: eb45473de816c2f4
precision: float32
