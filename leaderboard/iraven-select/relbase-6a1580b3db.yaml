format: 2
solver: relbase
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, decay: true, validate_every: 0, compile: true}
data:
  source: generated
  fingerprint: 4779ff2dbf5967d7
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 8f259897116a98c5
  labels: 487a1b39d0ca
  train_labels: bd17e4b3c9c8
  task_settings: {regime: size}
  regime: size
  in_distribution: 7000
  in_distribution_fingerprint: 5b73dda2088cd656
metrics:
  accuracy: 49.39
  accuracy_ci: [48.56, 50.22]
  ties: 0.14
  ties_ci: [0.09, 0.21]
  center: 54.75
  center_ci: [52.56, 56.92]
  grid2x2: 51.9
  grid2x2_ci: [49.71, 54.08]
  grid3x3: 52.45
  grid3x3_ci: [50.26, 54.63]
  left_right: 53.1
  left_right_ci: [50.91, 55.28]
  up_down: 54.9
  up_down_ci: [52.71, 57.07]
  out_in_center: 47.95
  out_in_center_ci: [45.77, 50.14]
  out_in_grid: 30.7
  out_in_grid_ci: [28.72, 32.76]
  by_rule:
    constant/layout: [54.17, 50.99, 57.32]
    constant/type: [59.22, 57.92, 60.51]
    constant/colour: [52.15, 50.53, 53.76]
    progression/number: [46.62, 42.69, 50.6]
    progression/position: [41.34, 37.55, 45.23]
    progression/type: [45.65, 44.44, 46.86]
    progression/size: [54.03, 52.8, 55.27]
    progression/colour: [51.65, 50.13, 53.16]
    arithmetic/number: [41.37, 38.32, 44.48]
    arithmetic/position: [40.53, 37.38, 43.76]
    arithmetic/size: [44.37, 43.09, 45.66]
    arithmetic/colour: [48.25, 46.74, 49.77]
    distribute_three/number: [41.72, 38.67, 44.83]
    distribute_three/position: [48.74, 45.58, 51.91]
    distribute_three/type: [41.86, 40.67, 43.06]
    distribute_three/size: [47.33, 46.19, 48.48]
    distribute_three/colour: [50.24, 48.75, 51.73]
    noise/type: [53.82, 50.43, 57.17]
    noise/colour: [40.48, 36.69, 44.39]
  in_distribution: 79.99
  in_distribution_ci: [79.03, 80.91]
  drop: 30.6
  drop_ci: [29.33, 31.84]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 155.0
  cpu_seconds: 152.8
  steps: 1200
  flops: 8020998091200
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 24.4
  parameters: 78429
  peak_memory_mb: 3256
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --regime
    size, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 048d835d99aa, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
