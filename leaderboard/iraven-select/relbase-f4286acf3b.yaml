format: 2
solver: relbase
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, decay: true, validate_every: 0, compile: true}
data:
  source: generated
  fingerprint: e35afb89f27b0449
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 9fc4866195631b20
  labels: fa4416373d7c
  train_labels: d3c476a6ac63
  task_settings: {regime: position}
  regime: position
  in_distribution: 7000
  in_distribution_fingerprint: 915e38febce1108d
metrics:
  accuracy: 60.88
  accuracy_ci: [60.07, 61.68]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 88.45
  center_ci: [86.97, 89.78]
  grid2x2: 28.25
  grid2x2_ci: [26.32, 30.26]
  grid3x3: 26.55
  grid3x3_ci: [24.66, 28.53]
  left_right: 76.15
  left_right_ci: [74.23, 77.97]
  up_down: 76.8
  up_down_ci: [74.9, 78.6]
  out_in_center: 78.9
  out_in_center_ci: [77.06, 80.63]
  out_in_grid: 51.05
  out_in_grid_ci: [48.86, 53.24]
  by_rule:
    constant/type: [72.37, 71.16, 73.55]
    constant/size: [72.36, 71.09, 73.6]
    constant/colour: [72.75, 71.26, 74.18]
    progression/number: [30.69, 27.48, 34.09]
    progression/position: [20.03, 17.28, 23.09]
    progression/type: [64.04, 62.87, 65.19]
    progression/size: [67.21, 65.84, 68.55]
    progression/colour: [65.44, 63.98, 66.86]
    arithmetic/number: [29.66, 27.1, 32.35]
    arithmetic/position: [33.76, 31.02, 36.62]
    arithmetic/size: [53.91, 52.43, 55.39]
    arithmetic/colour: [60.56, 59.06, 62.04]
    distribute_three/number: [29.06, 26.46, 31.8]
    distribute_three/position: [60.67, 57.84, 63.43]
    distribute_three/type: [60.63, 59.43, 61.81]
    distribute_three/size: [64.85, 63.57, 66.1]
    distribute_three/colour: [63.9, 62.46, 65.32]
    noise/type: [32.64, 29.81, 35.59]
    noise/size: [30.93, 27.78, 34.27]
    noise/colour: [26.96, 23.89, 30.28]
  grids: 35.28
  grids_ci: [34.08, 36.5]
  in_distribution: 79.9
  in_distribution_ci: [78.94, 80.82]
  drop: 19.02
  drop_ci: [17.77, 20.25]
  grids_in_distribution: 78.97
  grids_in_distribution_ci: [77.47, 80.39]
  grids_drop: 43.69
  grids_drop_ci: [41.76, 45.55]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 147.6
  cpu_seconds: 145.9
  steps: 1200
  flops: 8020998091200
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 26.5
  parameters: 78429
  peak_memory_mb: 3264
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    position, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 048d835d99aa, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
