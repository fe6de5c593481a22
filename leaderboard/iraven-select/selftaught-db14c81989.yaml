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
  accuracy: 69.99
  accuracy_ci: [69.23, 70.75]
  ties: 0.13
  ties_ci: [0.08, 0.2]
  center: 68.25
  center_ci: [66.18, 70.25]
  grid2x2: 74.85
  grid2x2_ci: [72.9, 76.7]
  grid3x3: 68.9
  grid3x3_ci: [66.84, 70.89]
  left_right: 64.7
  left_right_ci: [62.58, 66.76]
  up_down: 62.0
  up_down_ci: [59.85, 64.1]
  out_in_center: 78.6
  out_in_center_ci: [76.75, 80.34]
  out_in_grid: 72.65
  out_in_grid_ci: [70.65, 74.56]
  by_rule:
    constant/layout: [76.73, 73.94, 79.3]
    constant/type: [69.09, 67.85, 70.29]
    constant/size: [70.35, 69.07, 71.61]
    progression/number: [64.46, 60.61, 68.13]
    progression/position: [62.62, 58.76, 66.32]
    progression/type: [69.7, 68.58, 70.8]
    progression/size: [69.15, 67.8, 70.47]
    progression/colour: [63.55, 62.28, 64.81]
    arithmetic/number: [73.11, 70.23, 75.81]
    arithmetic/position: [73.15, 70.17, 75.93]
    arithmetic/size: [68.73, 67.33, 70.09]
    arithmetic/colour: [64.06, 62.78, 65.33]
    distribute_three/number: [72.19, 69.27, 74.93]
    distribute_three/position: [76.68, 73.91, 79.23]
    distribute_three/type: [70.82, 69.7, 71.91]
    distribute_three/size: [70.22, 69.0, 71.42]
    distribute_three/colour: [78.6, 77.51, 79.65]
    noise/type: [67.22, 63.98, 70.31]
    noise/size: [71.77, 68.12, 75.15]
  in_distribution: 96.2
  in_distribution_ci: [95.73, 96.62]
  drop: 26.21
  drop_ci: [25.32, 27.08]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1792.1
  cpu_seconds: 1736.9
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 63.4
  parameters: 174906
  peak_memory_mb: 4847
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --test-size all --regime
    color, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 63c228528815735a
precision: float32
