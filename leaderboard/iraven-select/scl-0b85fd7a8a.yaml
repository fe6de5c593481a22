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
  accuracy: 54.75
  accuracy_ci: [53.92, 55.57]
  ties: 0.14
  ties_ci: [0.09, 0.22]
  center: 56.0
  center_ci: [53.82, 58.16]
  grid2x2: 51.9
  grid2x2_ci: [49.71, 54.08]
  grid3x3: 46.75
  grid3x3_ci: [44.57, 48.94]
  left_right: 51.1
  left_right_ci: [48.91, 53.29]
  up_down: 56.0
  up_down_ci: [53.82, 58.16]
  out_in_center: 65.55
  out_in_center_ci: [63.44, 67.6]
  out_in_grid: 55.95
  out_in_grid_ci: [53.76, 58.11]
  by_rule:
    constant/layout: [62.79, 59.68, 65.8]
    constant/type: [61.19, 59.9, 62.47]
    constant/size: [58.81, 57.44, 60.17]
    progression/number: [49.11, 45.19, 53.04]
    progression/position: [43.61, 39.78, 47.52]
    progression/type: [54.65, 53.44, 55.85]
    progression/size: [58.47, 57.04, 59.88]
    progression/colour: [51.82, 50.51, 53.13]
    arithmetic/number: [48.19, 45.05, 51.34]
    arithmetic/position: [41.99, 38.81, 45.23]
    arithmetic/size: [50.08, 48.59, 51.57]
    arithmetic/colour: [51.92, 50.59, 53.24]
    distribute_three/number: [50.62, 47.47, 53.78]
    distribute_three/position: [60.27, 57.15, 63.3]
    distribute_three/type: [53.44, 52.22, 54.65]
    distribute_three/size: [54.64, 53.32, 55.95]
    distribute_three/colour: [59.7, 58.41, 60.97]
    noise/type: [41.45, 38.17, 44.81]
    noise/size: [46.73, 42.86, 50.64]
  in_distribution: 83.14
  in_distribution_ci: [82.25, 84.0]
  drop: 28.39
  drop_ci: [27.18, 29.59]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 164.6
  cpu_seconds: 164.5
  steps: 1200
  flops: 2671289013600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 51.0
  parameters: 36295
  peak_memory_mb: 3147
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime color,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 5ef4430dd92f, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 63c228528815735a
precision: float32
