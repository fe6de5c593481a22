format: 3
solver: relbase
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
  accuracy: 45.71
  accuracy_ci: [44.89, 46.54]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 49.0
  center_ci: [46.81, 51.19]
  grid2x2: 51.1
  grid2x2_ci: [48.91, 53.29]
  grid3x3: 42.6
  grid3x3_ci: [40.45, 44.78]
  left_right: 49.9
  left_right_ci: [47.71, 52.09]
  up_down: 49.75
  up_down_ci: [47.56, 51.94]
  out_in_center: 45.35
  out_in_center_ci: [43.18, 47.54]
  out_in_grid: 32.3
  out_in_grid_ci: [30.29, 34.38]
  by_rule:
    constant/layout: [50.1, 46.94, 53.27]
    constant/size: [50.54, 49.15, 51.93]
    constant/colour: [49.48, 47.87, 51.1]
    progression/number: [39.9, 36.12, 43.81]
    progression/position: [41.69, 37.89, 45.59]
    progression/type: [44.94, 43.91, 45.97]
    progression/size: [46.98, 45.54, 48.42]
    progression/colour: [46.69, 45.18, 48.21]
    arithmetic/number: [38.37, 35.35, 41.47]
    arithmetic/position: [34.81, 31.77, 37.97]
    arithmetic/size: [43.64, 42.17, 45.12]
    arithmetic/colour: [44.88, 43.38, 46.4]
    distribute_three/number: [37.81, 34.8, 40.92]
    distribute_three/position: [50.05, 46.91, 53.19]
    distribute_three/type: [46.12, 45.1, 47.14]
    distribute_three/size: [41.35, 40.06, 42.66]
    distribute_three/colour: [47.5, 46.02, 48.98]
    noise/size: [37.96, 34.24, 41.82]
    noise/colour: [29.45, 25.99, 33.16]
  in_distribution: 84.61
  in_distribution_ci: [83.75, 85.44]
  drop: 38.9
  drop_ci: [37.7, 40.07]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 196.7
  cpu_seconds: 191.2
  steps: 1200
  flops: 2728142155200
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 48.8
  parameters: 37579
  peak_memory_mb: 3142
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    type, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: a38c91e53647, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 950b68a605b7f36c
precision: float32
