format: 2
solver: scl
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0, compile: true}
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
  accuracy: 47.78
  accuracy_ci: [46.95, 48.61]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 49.9
  center_ci: [47.71, 52.09]
  grid2x2: 55.05
  grid2x2_ci: [52.86, 57.22]
  grid3x3: 50.55
  grid3x3_ci: [48.36, 52.74]
  left_right: 51.75
  left_right_ci: [49.56, 53.93]
  up_down: 49.45
  up_down_ci: [47.26, 51.64]
  out_in_center: 48.05
  out_in_center_ci: [45.87, 50.24]
  out_in_grid: 29.7
  out_in_grid_ci: [27.74, 31.74]
  by_rule:
    constant/layout: [50.05, 46.87, 53.23]
    constant/type: [56.54, 55.22, 57.84]
    constant/colour: [49.38, 47.76, 50.99]
    progression/number: [46.29, 42.36, 50.27]
    progression/position: [34.18, 30.58, 37.97]
    progression/type: [44.07, 42.87, 45.28]
    progression/size: [52.64, 51.4, 53.88]
    progression/colour: [49.74, 48.22, 51.25]
    arithmetic/number: [43.11, 40.04, 46.23]
    arithmetic/position: [39.87, 36.73, 43.09]
    arithmetic/size: [41.8, 40.53, 43.08]
    arithmetic/colour: [45.93, 44.42, 47.44]
    distribute_three/number: [45.09, 42.0, 48.22]
    distribute_three/position: [53.68, 50.5, 56.82]
    distribute_three/type: [40.53, 39.34, 41.72]
    distribute_three/size: [45.82, 44.68, 46.96]
    distribute_three/colour: [49.11, 47.62, 50.6]
    noise/type: [55.85, 52.47, 59.18]
    noise/colour: [43.06, 39.22, 46.99]
  in_distribution: 78.29
  in_distribution_ci: [77.3, 79.24]
  drop: 30.51
  drop_ci: [29.22, 31.77]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 144.5
  cpu_seconds: 141.5
  steps: 1200
  flops: 7964144949600
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 26.0
  parameters: 77145
  peak_memory_mb: 3257
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime size,
  ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 23c4dfa61dc7, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
