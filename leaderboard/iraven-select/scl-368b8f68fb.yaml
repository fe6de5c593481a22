format: 3
solver: scl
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
  accuracy: 44.47
  accuracy_ci: [43.65, 45.3]
  ties: 0.16
  ties_ci: [0.11, 0.25]
  center: 49.65
  center_ci: [47.46, 51.84]
  grid2x2: 51.8
  grid2x2_ci: [49.61, 53.98]
  grid3x3: 46.65
  grid3x3_ci: [44.47, 48.84]
  left_right: 43.0
  left_right_ci: [40.85, 45.18]
  up_down: 44.55
  up_down_ci: [42.38, 46.74]
  out_in_center: 44.0
  out_in_center_ci: [41.84, 46.18]
  out_in_grid: 31.65
  out_in_grid_ci: [29.65, 33.72]
  by_rule:
    constant/layout: [48.74, 45.58, 51.91]
    constant/size: [49.7, 48.31, 51.09]
    constant/colour: [46.24, 44.63, 47.86]
    progression/number: [40.23, 36.44, 44.14]
    progression/position: [44.73, 40.88, 48.64]
    progression/type: [45.2, 44.17, 46.23]
    progression/size: [45.07, 43.64, 46.51]
    progression/colour: [45.26, 43.76, 46.77]
    arithmetic/number: [40.12, 37.08, 43.25]
    arithmetic/position: [37.68, 34.58, 40.88]
    arithmetic/size: [40.87, 39.42, 42.34]
    arithmetic/colour: [42.08, 40.59, 43.59]
    distribute_three/number: [39.17, 36.13, 42.29]
    distribute_three/position: [51.91, 48.76, 55.04]
    distribute_three/type: [42.56, 41.54, 43.57]
    distribute_three/size: [38.56, 37.28, 39.86]
    distribute_three/colour: [45.43, 43.96, 46.91]
    noise/size: [42.11, 38.3, 46.01]
    noise/colour: [33.17, 29.57, 36.98]
  in_distribution: 85.63
  in_distribution_ci: [84.79, 86.43]
  drop: 41.16
  drop_ci: [39.98, 42.31]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 166.2
  cpu_seconds: 166.2
  steps: 1200
  flops: 2671289013600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 47.7
  parameters: 36295
  peak_memory_mb: 3138
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime type,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 5ef4430dd92f, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 950b68a605b7f36c
precision: float32
