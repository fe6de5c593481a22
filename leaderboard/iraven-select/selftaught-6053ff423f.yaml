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
  accuracy: 85.04
  accuracy_ci: [84.44, 85.62]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 99.75
  center_ci: [99.42, 99.89]
  grid2x2: 67.25
  grid2x2_ci: [65.16, 69.27]
  grid3x3: 61.0
  grid3x3_ci: [58.84, 63.11]
  left_right: 99.6
  left_right_ci: [99.21, 99.8]
  up_down: 99.65
  up_down_ci: [99.28, 99.83]
  out_in_center: 99.0
  out_in_center_ci: [98.46, 99.35]
  out_in_grid: 69.0
  out_in_grid_ci: [66.94, 70.99]
  by_rule:
    constant/type: [90.7, 89.9, 91.45]
    constant/size: [90.16, 89.29, 90.96]
    constant/colour: [93.32, 92.45, 94.09]
    progression/number: [62.72, 59.18, 66.12]
    progression/position: [52.26, 48.64, 55.87]
    progression/type: [87.54, 86.72, 88.32]
    progression/size: [88.31, 87.35, 89.21]
    progression/colour: [88.14, 87.12, 89.08]
    arithmetic/number: [62.93, 60.11, 65.66]
    arithmetic/position: [54.62, 51.66, 57.55]
    arithmetic/size: [88.01, 87.01, 88.94]
    arithmetic/colour: [87.4, 86.35, 88.38]
    distribute_three/number: [72.38, 69.68, 74.93]
    distribute_three/position: [83.03, 80.77, 85.08]
    distribute_three/type: [87.63, 86.81, 88.41]
    distribute_three/size: [86.3, 85.37, 87.19]
    distribute_three/colour: [87.88, 86.88, 88.82]
    noise/type: [55.65, 52.57, 58.69]
    noise/size: [57.86, 54.36, 61.29]
    noise/colour: [56.37, 52.77, 59.9]
  grids: 65.75
  grids_ci: [64.54, 66.94]
  in_distribution: 97.57
  in_distribution_ci: [97.18, 97.91]
  drop: 12.53
  drop_ci: [11.83, 13.22]
  grids_in_distribution: 95.37
  grids_in_distribution_ci: [94.55, 96.06]
  grids_drop: 29.62
  grids_drop_ci: [28.17, 31.01]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1882.4
  cpu_seconds: 1807.5
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 65.2
  parameters: 174906
  peak_memory_mb: 4427
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --test-size all --regime
    position, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd,
  date: '2026-12-31'}
problems: 38d2f140b0456fba
precision: float32
