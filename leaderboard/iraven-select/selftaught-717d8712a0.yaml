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
  fingerprint: 8a04f71c679d135c
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 2aa865eee0719f85
  labels: 64696f36863a
  train_labels: '428774574749'
  task_settings: {regime: type}
  regime: type
  in_distribution: 7000
  in_distribution_fingerprint: 51628b927c04b1c9
metrics:
  accuracy: 55.09
  accuracy_ci: [54.27, 55.92]
  ties: 0.19
  ties_ci: [0.13, 0.28]
  center: 66.3
  center_ci: [64.2, 68.34]
  grid2x2: 61.45
  grid2x2_ci: [59.3, 63.56]
  grid3x3: 53.6
  grid3x3_ci: [51.41, 55.78]
  left_right: 52.95
  left_right_ci: [50.76, 55.13]
  up_down: 54.7
  up_down_ci: [52.51, 56.87]
  out_in_center: 49.3
  out_in_center_ci: [47.11, 51.49]
  out_in_grid: 47.35
  out_in_grid_ci: [45.17, 49.54]
  by_rule:
    constant/layout: [53.67, 50.5, 56.81]
    constant/size: [54.13, 52.75, 55.51]
    constant/colour: [56.51, 54.9, 58.1]
    progression/number: [55.09, 51.15, 58.96]
    progression/position: [49.52, 45.62, 53.43]
    progression/type: [51.73, 50.69, 52.76]
    progression/size: [55.5, 54.06, 56.92]
    progression/colour: [54.48, 52.97, 55.98]
    arithmetic/number: [53.57, 50.42, 56.69]
    arithmetic/position: [54.25, 51.0, 57.48]
    arithmetic/size: [54.33, 52.84, 55.81]
    arithmetic/colour: [53.93, 52.41, 55.45]
    distribute_three/number: [51.46, 48.3, 54.61]
    distribute_three/position: [60.06, 56.94, 63.1]
    distribute_three/type: [56.66, 55.64, 57.68]
    distribute_three/size: [52.36, 51.04, 53.68]
    distribute_three/colour: [55.56, 54.08, 57.03]
    noise/size: [53.59, 49.67, 57.46]
    noise/colour: [45.79, 41.9, 49.73]
  in_distribution: 86.19
  in_distribution_ci: [85.36, 86.97]
  drop: 31.1
  drop_ci: [29.93, 32.23]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 204.7
  cpu_seconds: 203.8
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 58.4
  parameters: 174906
  peak_memory_mb: 3180
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --regime
    type, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 950b68a605b7f36c
precision: float32
