format: 3
solver: relbase
network: light
task: raven-select
kind: select
supervision: answers
preset: quick
seed: 1
config: {network: light, steps: 1200, batch: 48, size: 80, lr: 0.006, weight_decay: 0.1, decay: true, compile: true, encoder: windows,
  validate_every: 0}
data:
  source: generated
  fingerprint: 804820cb718781c2
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 578e3b196312bf4f
  labels: 321413d55deb
  train_labels: 13100c972355
  trained_on: {task: iraven-select, source: generated, run: relbase-af5d60b436, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 74.06
  accuracy_ci: [73.32, 74.78]
  ties: 0.11
  ties_ci: [0.07, 0.19]
  center: 89.2
  center_ci: [87.76, 90.49]
  grid2x2: 70.3
  grid2x2_ci: [68.26, 72.26]
  grid3x3: 61.55
  grid3x3_ci: [59.4, 63.66]
  left_right: 84.15
  left_right_ci: [82.48, 85.68]
  up_down: 86.0
  up_down_ci: [84.41, 87.45]
  out_in_center: 78.45
  out_in_center_ci: [76.59, 80.2]
  out_in_grid: 48.75
  out_in_grid_ci: [46.56, 50.94]
  by_rule:
    constant/layout: [70.96, 68.0, 73.76]
    constant/type: [77.68, 76.57, 78.76]
    constant/size: [75.91, 74.71, 77.08]
    constant/colour: [82.0, 80.72, 83.21]
    progression/number: [67.85, 64.07, 71.41]
    progression/position: [39.3, 35.55, 43.18]
    progression/type: [73.88, 72.8, 74.93]
    progression/size: [77.19, 75.96, 78.38]
    progression/colour: [79.87, 78.62, 81.05]
    arithmetic/number: [60.19, 57.07, 63.23]
    arithmetic/position: [47.73, 44.5, 50.99]
    arithmetic/size: [70.9, 69.53, 72.23]
    arithmetic/colour: [67.3, 65.86, 68.71]
    distribute_three/number: [67.71, 64.68, 70.59]
    distribute_three/position: [62.44, 59.34, 65.43]
    distribute_three/type: [72.4, 71.3, 73.48]
    distribute_three/size: [72.86, 71.67, 74.02]
    distribute_three/colour: [77.97, 76.72, 79.18]
    noise/type: [64.01, 60.72, 67.19]
    noise/size: [66.67, 62.89, 70.25]
    noise/colour: [58.09, 54.16, 61.92]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 284.3
  cpu_seconds: 204.0
  steps: 1200
  flops: 2728142155200
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 33.5
  parameters: 37579
  peak_memory_mb: 3151
provenance: {command: ravenbench run --solver relbase --task raven-select --from-run relbase-af5d60b436 --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: a38c91e53647, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31',
  trained_command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --test-style
    halftone jpeg photo sketch stars thin}
problems: 6040b23dec3782dc
precision: float32
