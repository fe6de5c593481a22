format: 3
solver: prd
network: light
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 1
config: {network: light, steps: 3000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, attributes: 6, compile: true}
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
  accuracy: 41.24
  accuracy_ci: [40.42, 42.05]
  ties: 0.16
  ties_ci: [0.11, 0.25]
  center: 43.65
  center_ci: [41.49, 45.83]
  grid2x2: 34.95
  grid2x2_ci: [32.89, 37.07]
  grid3x3: 29.05
  grid3x3_ci: [27.1, 31.08]
  left_right: 52.25
  left_right_ci: [50.06, 54.43]
  up_down: 52.35
  up_down_ci: [50.16, 54.53]
  out_in_center: 44.3
  out_in_center_ci: [42.14, 46.49]
  out_in_grid: 32.1
  out_in_grid_ci: [30.09, 34.18]
  by_rule:
    constant/layout: [38.33, 35.29, 41.47]
    constant/type: [42.63, 41.33, 43.94]
    constant/colour: [48.1, 46.49, 49.71]
    progression/number: [35.09, 31.4, 38.97]
    progression/position: [24.17, 20.98, 27.66]
    progression/type: [44.76, 43.56, 45.97]
    progression/size: [46.03, 44.8, 47.27]
    progression/colour: [45.7, 44.19, 47.21]
    arithmetic/number: [26.76, 24.08, 29.62]
    arithmetic/position: [31.72, 28.77, 34.82]
    arithmetic/size: [39.32, 38.06, 40.59]
    arithmetic/colour: [37.59, 36.13, 39.07]
    distribute_three/number: [31.8, 28.96, 34.78]
    distribute_three/position: [34.98, 32.02, 38.06]
    distribute_three/type: [40.72, 39.54, 41.92]
    distribute_three/size: [41.3, 40.18, 42.44]
    distribute_three/colour: [43.22, 41.75, 44.7]
    noise/type: [34.13, 31.0, 37.41]
    noise/colour: [34.84, 31.19, 38.67]
  in_distribution: 53.37
  in_distribution_ci: [52.2, 54.54]
  drop: 12.13
  drop_ci: [10.71, 13.56]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 175.6
  cpu_seconds: 175.0
  steps: 3000
  flops: 5497734144000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 35.3
  parameters: 96510
  peak_memory_mb: 4224
provenance: {command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1 --test-size all --regime size,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 79065c1a3c5b, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd,
  date: '2026-12-31'}
problems: eb45473de816c2f4
precision: float32
