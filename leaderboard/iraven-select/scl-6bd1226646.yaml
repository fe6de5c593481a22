format: 2
solver: scl
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0, compile: true}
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
  accuracy: 58.09
  accuracy_ci: [57.27, 58.91]
  ties: 0.14
  ties_ci: [0.09, 0.22]
  center: 86.9
  center_ci: [85.35, 88.31]
  grid2x2: 26.4
  grid2x2_ci: [24.51, 28.38]
  grid3x3: 29.5
  grid3x3_ci: [27.54, 31.54]
  left_right: 70.45
  left_right_ci: [68.41, 72.41]
  up_down: 71.95
  up_down_ci: [69.94, 73.88]
  out_in_center: 74.5
  out_in_center_ci: [72.54, 76.36]
  out_in_grid: 46.95
  out_in_grid_ci: [44.77, 49.14]
  by_rule:
    constant/type: [68.73, 67.48, 69.96]
    constant/size: [67.85, 66.53, 69.15]
    constant/colour: [68.12, 66.57, 69.63]
    progression/number: [30.55, 27.35, 33.96]
    progression/position: [18.93, 16.25, 21.93]
    progression/type: [61.52, 60.34, 62.69]
    progression/size: [63.64, 62.24, 65.01]
    progression/colour: [62.08, 60.6, 63.53]
    arithmetic/number: [30.09, 27.52, 32.79]
    arithmetic/position: [33.58, 30.84, 36.43]
    arithmetic/size: [52.62, 51.14, 54.1]
    arithmetic/colour: [57.75, 56.24, 59.25]
    distribute_three/number: [31.14, 28.48, 33.92]
    distribute_three/position: [54.07, 51.2, 56.91]
    distribute_three/type: [56.46, 55.25, 57.66]
    distribute_three/size: [60.41, 59.11, 61.7]
    distribute_three/colour: [60.56, 59.1, 62.01]
    noise/type: [31.15, 28.37, 34.08]
    noise/size: [31.06, 27.9, 34.4]
    noise/colour: [27.37, 24.28, 30.7]
  grids: 34.28
  grids_ci: [33.09, 35.49]
  in_distribution: 76.1
  in_distribution_ci: [75.09, 77.08]
  drop: 18.01
  drop_ci: [16.71, 19.29]
  grids_in_distribution: 74.8
  grids_in_distribution_ci: [73.22, 76.32]
  grids_drop: 40.52
  grids_drop_ci: [38.53, 42.45]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 138.4
  cpu_seconds: 136.5
  steps: 1200
  flops: 7964144949600
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 25.1
  parameters: 77145
  peak_memory_mb: 3250
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime position,
  ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 23c4dfa61dc7, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
