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
  accuracy: 58.29
  accuracy_ci: [57.47, 59.1]
  ties: 0.14
  ties_ci: [0.09, 0.21]
  center: 61.45
  center_ci: [59.3, 63.56]
  grid2x2: 52.55
  grid2x2_ci: [50.36, 54.73]
  grid3x3: 50.6
  grid3x3_ci: [48.41, 52.79]
  left_right: 59.6
  left_right_ci: [57.43, 61.73]
  up_down: 60.6
  up_down_ci: [58.44, 62.72]
  out_in_center: 68.15
  out_in_center_ci: [66.08, 70.16]
  out_in_grid: 55.05
  out_in_grid_ci: [52.86, 57.22]
  by_rule:
    constant/layout: [66.25, 63.19, 69.18]
    constant/type: [62.82, 61.54, 64.09]
    constant/size: [62.61, 61.25, 63.94]
    progression/number: [53.47, 49.53, 57.37]
    progression/position: [48.24, 44.35, 52.16]
    progression/type: [59.05, 57.86, 60.24]
    progression/size: [61.65, 60.24, 63.04]
    progression/colour: [53.92, 52.61, 55.22]
    arithmetic/number: [47.57, 44.44, 50.72]
    arithmetic/position: [39.12, 35.99, 42.34]
    arithmetic/size: [53.45, 51.96, 54.93]
    arithmetic/colour: [53.64, 52.32, 54.96]
    distribute_three/number: [52.4, 49.23, 55.54]
    distribute_three/position: [60.06, 56.94, 63.1]
    distribute_three/type: [57.84, 56.63, 59.03]
    distribute_three/size: [58.3, 56.99, 59.6]
    distribute_three/colour: [67.84, 66.61, 69.04]
    noise/type: [40.97, 37.7, 44.33]
    noise/size: [51.83, 47.92, 55.72]
  in_distribution: 83.37
  in_distribution_ci: [82.48, 84.23]
  drop: 25.08
  drop_ci: [23.88, 26.27]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 192.3
  cpu_seconds: 189.9
  steps: 1200
  flops: 2728142155200
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 50.6
  parameters: 37579
  peak_memory_mb: 3142
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    color, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: a38c91e53647, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 63c228528815735a
precision: float32
