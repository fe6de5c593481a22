format: 2
solver: scl
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0, compile: true}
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
  accuracy: 44.74
  accuracy_ci: [43.92, 45.57]
  ties: 0.14
  ties_ci: [0.09, 0.22]
  center: 42.7
  center_ci: [40.55, 44.88]
  grid2x2: 53.5
  grid2x2_ci: [51.31, 55.68]
  grid3x3: 53.1
  grid3x3_ci: [50.91, 55.28]
  left_right: 49.75
  left_right_ci: [47.56, 51.94]
  up_down: 47.85
  up_down_ci: [45.67, 50.04]
  out_in_center: 37.55
  out_in_center_ci: [35.45, 39.69]
  out_in_grid: 28.75
  out_in_grid_ci: [26.81, 30.77]
  by_rule:
    constant/layout: [51.36, 48.19, 54.52]
    constant/size: [50.06, 48.67, 51.45]
    constant/colour: [45.32, 43.71, 46.93]
    progression/number: [44.91, 41.04, 48.85]
    progression/position: [39.94, 36.17, 43.82]
    progression/type: [46.71, 45.67, 47.74]
    progression/size: [45.89, 44.46, 47.33]
    progression/colour: [46.72, 45.21, 48.23]
    arithmetic/number: [41.88, 38.81, 45.02]
    arithmetic/position: [44.09, 40.89, 47.34]
    arithmetic/size: [42.14, 40.68, 43.62]
    arithmetic/colour: [44.69, 43.18, 46.21]
    distribute_three/number: [42.81, 39.72, 45.97]
    distribute_three/position: [48.92, 45.78, 52.06]
    distribute_three/type: [41.16, 40.15, 42.17]
    distribute_three/size: [37.27, 36.0, 38.56]
    distribute_three/colour: [45.73, 44.25, 47.21]
    noise/size: [40.51, 36.74, 44.4]
    noise/colour: [40.61, 36.81, 44.53]
  in_distribution: 81.81
  in_distribution_ci: [80.89, 82.7]
  drop: 37.07
  drop_ci: [35.83, 38.28]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 152.8
  cpu_seconds: 150.2
  steps: 1200
  flops: 7964144949600
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 25.1
  parameters: 77145
  peak_memory_mb: 3247
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime type,
  ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 23c4dfa61dc7, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
