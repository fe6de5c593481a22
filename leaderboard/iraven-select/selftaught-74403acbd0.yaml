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
  fingerprint: 0afc2492d69cb146
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: e733d55c8ac36862
  labels: cc94720a1723
  train_labels: cf7476387f69
  task_settings: {regime: color}
  regime: color
  in_distribution: 7000
  in_distribution_fingerprint: 9c9a61ac207a009a
metrics:
  accuracy: 66.46
  accuracy_ci: [65.68, 67.24]
  ties: 0.13
  ties_ci: [0.08, 0.2]
  center: 74.75
  center_ci: [72.8, 76.61]
  grid2x2: 69.75
  grid2x2_ci: [67.7, 71.72]
  grid3x3: 60.1
  grid3x3_ci: [57.94, 62.22]
  left_right: 56.9
  left_right_ci: [54.72, 59.06]
  up_down: 59.45
  up_down_ci: [57.28, 61.58]
  out_in_center: 78.45
  out_in_center_ci: [76.59, 80.2]
  out_in_grid: 65.85
  out_in_grid_ci: [63.74, 67.9]
  by_rule:
    constant/layout: [67.61, 64.58, 70.5]
    constant/type: [65.67, 64.4, 66.91]
    constant/size: [66.46, 65.14, 67.76]
    progression/number: [64.3, 60.45, 67.97]
    progression/position: [56.07, 52.16, 59.91]
    progression/type: [66.75, 65.6, 67.88]
    progression/size: [66.14, 64.76, 67.49]
    progression/colour: [61.55, 60.26, 62.82]
    arithmetic/number: [66.7, 63.67, 69.6]
    arithmetic/position: [62.98, 59.79, 66.07]
    arithmetic/size: [65.66, 64.23, 67.06]
    arithmetic/colour: [57.53, 56.21, 58.84]
    distribute_three/number: [66.25, 63.2, 69.17]
    distribute_three/position: [69.04, 66.06, 71.87]
    distribute_three/type: [65.97, 64.81, 67.12]
    distribute_three/size: [66.17, 64.91, 67.41]
    distribute_three/colour: [75.62, 74.48, 76.72]
    noise/type: [63.78, 60.47, 66.95]
    noise/size: [70.65, 66.97, 74.08]
  in_distribution: 87.24
  in_distribution_ci: [86.44, 88.0]
  drop: 20.78
  drop_ci: [19.66, 21.87]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 214.1
  cpu_seconds: 213.5
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 62.3
  parameters: 174906
  peak_memory_mb: 3191
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    color, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 63c228528815735a
precision: float32
