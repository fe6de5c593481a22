format: 2
solver: relbase
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, decay: true, validate_every: 0, compile: true}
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
  accuracy: 57.13
  accuracy_ci: [56.31, 57.95]
  ties: 0.14
  ties_ci: [0.09, 0.21]
  center: 60.35
  center_ci: [58.19, 62.47]
  grid2x2: 51.95
  grid2x2_ci: [49.76, 54.13]
  grid3x3: 48.65
  grid3x3_ci: [46.46, 50.84]
  left_right: 60.8
  left_right_ci: [58.64, 62.92]
  up_down: 58.95
  up_down_ci: [56.78, 61.09]
  out_in_center: 69.0
  out_in_center_ci: [66.94, 70.99]
  out_in_grid: 50.2
  out_in_grid_ci: [48.01, 52.39]
  by_rule:
    constant/layout: [59.01, 55.86, 62.09]
    constant/type: [62.46, 61.18, 63.73]
    constant/size: [65.01, 63.68, 66.33]
    progression/number: [52.83, 48.89, 56.73]
    progression/position: [41.85, 38.05, 45.76]
    progression/type: [58.91, 57.72, 60.1]
    progression/size: [61.57, 60.15, 62.96]
    progression/colour: [64.45, 63.19, 65.7]
    arithmetic/number: [43.85, 40.75, 46.99]
    arithmetic/position: [41.99, 38.81, 45.23]
    arithmetic/size: [45.63, 44.15, 47.11]
    arithmetic/colour: [48.39, 47.07, 49.72]
    distribute_three/number: [49.9, 46.74, 53.05]
    distribute_three/position: [59.96, 56.84, 63.0]
    distribute_three/type: [54.01, 52.79, 55.22]
    distribute_three/size: [58.65, 57.34, 59.94]
    distribute_three/colour: [59.36, 58.07, 60.64]
    noise/type: [50.83, 47.46, 54.2]
    noise/size: [44.98, 41.12, 48.89]
  in_distribution: 71.59
  in_distribution_ci: [70.52, 72.63]
  drop: 14.46
  drop_ci: [13.11, 15.78]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 146.6
  cpu_seconds: 145.0
  steps: 1200
  flops: 8020998091200
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 26.5
  parameters: 78429
  peak_memory_mb: 3257
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    color, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 048d835d99aa, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
