format: 2
solver: relbase
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, decay: true, validate_every: 0, compile: true}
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
  accuracy: 43.44
  accuracy_ci: [42.62, 44.26]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 41.3
  center_ci: [39.16, 43.47]
  grid2x2: 52.4
  grid2x2_ci: [50.21, 54.58]
  grid3x3: 49.3
  grid3x3_ci: [47.11, 51.49]
  left_right: 50.65
  left_right_ci: [48.46, 52.84]
  up_down: 48.4
  up_down_ci: [46.21, 50.59]
  out_in_center: 35.25
  out_in_center_ci: [33.19, 37.37]
  out_in_grid: 26.75
  out_in_grid_ci: [24.86, 28.73]
  by_rule:
    constant/layout: [51.68, 48.51, 54.84]
    constant/size: [48.78, 47.39, 50.16]
    constant/colour: [45.64, 44.04, 47.26]
    progression/number: [39.1, 35.33, 43.0]
    progression/position: [38.82, 35.08, 42.69]
    progression/type: [45.58, 44.55, 46.61]
    progression/size: [44.85, 43.42, 46.29]
    progression/colour: [45.24, 43.73, 46.75]
    arithmetic/number: [38.37, 35.35, 41.47]
    arithmetic/position: [38.01, 34.91, 41.22]
    arithmetic/size: [41.26, 39.81, 42.74]
    arithmetic/colour: [43.92, 42.41, 45.43]
    distribute_three/number: [42.08, 39.0, 45.23]
    distribute_three/position: [48.71, 45.57, 51.86]
    distribute_three/type: [40.07, 39.07, 41.08]
    distribute_three/size: [35.67, 34.41, 36.94]
    distribute_three/colour: [44.74, 43.27, 46.22]
    noise/size: [37.64, 33.93, 41.5]
    noise/colour: [35.11, 31.45, 38.96]
  in_distribution: 80.31
  in_distribution_ci: [79.37, 81.23]
  drop: 36.87
  drop_ci: [35.62, 38.1]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 149.1
  cpu_seconds: 153.5
  steps: 1200
  flops: 8020998091200
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 26.3
  parameters: 78429
  peak_memory_mb: 3255
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    type, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 048d835d99aa, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
