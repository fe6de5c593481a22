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
  accuracy: 79.5
  accuracy_ci: [78.82, 80.16]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 99.15
  center_ci: [98.64, 99.47]
  grid2x2: 55.4
  grid2x2_ci: [53.21, 57.57]
  grid3x3: 51.25
  grid3x3_ci: [49.06, 53.44]
  left_right: 96.7
  left_right_ci: [95.82, 97.4]
  up_down: 97.0
  up_down_ci: [96.16, 97.66]
  out_in_center: 94.75
  out_in_center_ci: [93.68, 95.64]
  out_in_grid: 62.25
  out_in_grid_ci: [60.1, 64.35]
  by_rule:
    constant/type: [86.74, 85.81, 87.62]
    constant/size: [85.48, 84.46, 86.44]
    constant/colour: [89.98, 88.95, 90.92]
    progression/number: [56.12, 52.53, 59.65]
    progression/position: [41.02, 37.5, 44.62]
    progression/type: [82.39, 81.45, 83.3]
    progression/size: [83.01, 81.9, 84.06]
    progression/colour: [83.54, 82.39, 84.63]
    arithmetic/number: [50.78, 47.9, 53.65]
    arithmetic/position: [53.89, 50.92, 56.82]
    arithmetic/size: [82.12, 80.95, 83.23]
    arithmetic/colour: [81.33, 80.11, 82.49]
    distribute_three/number: [53.7, 50.76, 56.62]
    distribute_three/position: [76.18, 73.65, 78.53]
    distribute_three/type: [81.9, 80.94, 82.81]
    distribute_three/size: [81.32, 80.26, 82.33]
    distribute_three/colour: [82.54, 81.38, 83.64]
    noise/type: [46.43, 43.37, 49.52]
    noise/size: [54.12, 50.61, 57.6]
    noise/colour: [48.37, 44.79, 51.98]
  grids: 56.3
  grids_ci: [55.04, 57.55]
  in_distribution: 93.51
  in_distribution_ci: [92.91, 94.07]
  drop: 14.01
  drop_ci: [13.12, 14.89]
  grids_in_distribution: 89.2
  grids_in_distribution_ci: [88.04, 90.26]
  grids_drop: 32.9
  grids_drop_ci: [31.19, 34.55]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 212.5
  cpu_seconds: 211.1
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 63.8
  parameters: 174906
  peak_memory_mb: 3186
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    position, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 38d2f140b0456fba
precision: float32
