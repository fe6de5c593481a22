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
  accuracy: 65.71
  accuracy_ci: [64.92, 66.5]
  ties: 0.14
  ties_ci: [0.09, 0.22]
  center: 74.95
  center_ci: [73.0, 76.8]
  grid2x2: 66.55
  grid2x2_ci: [64.45, 68.58]
  grid3x3: 61.35
  grid3x3_ci: [59.2, 63.46]
  left_right: 68.75
  left_right_ci: [66.68, 70.74]
  up_down: 68.45
  up_down_ci: [66.38, 70.45]
  out_in_center: 71.4
  out_in_center_ci: [69.38, 73.34]
  out_in_grid: 48.55
  out_in_grid_ci: [46.36, 50.74]
  by_rule:
    constant/layout: [70.43, 67.45, 73.25]
    constant/type: [73.78, 72.6, 74.92]
    constant/colour: [70.18, 68.68, 71.64]
    progression/number: [59.47, 55.52, 63.31]
    progression/position: [58.03, 54.13, 61.83]
    progression/type: [63.2, 62.02, 64.36]
    progression/size: [71.38, 70.25, 72.49]
    progression/colour: [68.38, 66.95, 69.77]
    arithmetic/number: [54.75, 51.62, 57.84]
    arithmetic/position: [47.36, 44.13, 50.61]
    arithmetic/size: [58.77, 57.49, 60.04]
    arithmetic/colour: [63.1, 61.63, 64.56]
    distribute_three/number: [57.36, 54.24, 60.43]
    distribute_three/position: [63.97, 60.87, 66.96]
    distribute_three/type: [62.42, 61.24, 63.59]
    distribute_three/size: [64.55, 63.44, 65.64]
    distribute_three/colour: [66.88, 65.46, 68.27]
    noise/type: [55.49, 52.11, 58.82]
    noise/colour: [48.87, 44.96, 52.8]
  in_distribution: 88.74
  in_distribution_ci: [87.98, 89.46]
  drop: 23.03
  drop_ci: [21.93, 24.1]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 167.4
  cpu_seconds: 167.4
  steps: 1200
  flops: 2671289013600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 52.1
  parameters: 36295
  peak_memory_mb: 3138
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime size,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 5ef4430dd92f, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: eb45473de816c2f4
precision: float32
