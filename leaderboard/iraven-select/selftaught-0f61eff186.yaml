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
  accuracy: 59.55
  accuracy_ci: [58.73, 60.36]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 63.1
  center_ci: [60.96, 65.19]
  grid2x2: 67.0
  grid2x2_ci: [64.91, 69.03]
  grid3x3: 59.85
  grid3x3_ci: [57.68, 61.98]
  left_right: 61.35
  left_right_ci: [59.2, 63.46]
  up_down: 63.25
  up_down_ci: [61.11, 65.34]
  out_in_center: 47.15
  out_in_center_ci: [44.97, 49.34]
  out_in_grid: 55.15
  out_in_grid_ci: [52.96, 57.32]
  by_rule:
    constant/layout: [63.94, 60.84, 66.93]
    constant/size: [60.82, 59.46, 62.17]
    constant/colour: [59.97, 58.37, 61.54]
    progression/number: [57.03, 53.1, 60.87]
    progression/position: [54.15, 50.24, 58.02]
    progression/type: [57.75, 56.73, 58.77]
    progression/size: [58.47, 57.04, 59.88]
    progression/colour: [58.99, 57.49, 60.47]
    arithmetic/number: [60.81, 57.69, 63.83]
    arithmetic/position: [63.98, 60.8, 67.04]
    arithmetic/size: [59.75, 58.28, 61.2]
    arithmetic/colour: [60.64, 59.15, 62.12]
    distribute_three/number: [55.83, 52.67, 58.95]
    distribute_three/position: [65.53, 62.48, 68.46]
    distribute_three/type: [59.78, 58.76, 60.78]
    distribute_three/size: [56.7, 55.38, 58.0]
    distribute_three/colour: [61.28, 59.82, 62.71]
    noise/size: [55.02, 51.11, 58.88]
    noise/colour: [53.56, 49.62, 57.46]
  in_distribution: 94.77
  in_distribution_ci: [94.22, 95.27]
  drop: 35.22
  drop_ci: [34.24, 36.18]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1807.6
  cpu_seconds: 1775.8
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 68.5
  parameters: 174906
  peak_memory_mb: 4811
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --test-size all --regime
    type, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd,
  date: '2026-12-31'}
problems: 950b68a605b7f36c
precision: float32
