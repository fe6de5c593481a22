format: 3
solver: collage
task: iraven-paint
kind: judged
supervision: none
preset: quick
seed: 1
config: {steps: 3000, batch: 128, problems: 14000, width: 64, attributes: 6, lr: 0.004, weight_decay: 0.03, muon: true, compile: true}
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
  valid: 25.59
  valid_ci: [24.88, 26.32]
  choice_pixels: 46.69
  choice_pixels_ci: [45.87, 47.52]
  choice_latent: 73.66
  choice_latent_ci: [72.92, 74.38]
  center: 44.85
  center_ci: [42.68, 47.04]
  grid2x2: 15.95
  grid2x2_ci: [14.41, 17.62]
  grid3x3: 11.2
  grid3x3_ci: [9.89, 12.66]
  left_right: 25.55
  left_right_ci: [23.69, 27.51]
  up_down: 30.8
  up_down_ci: [28.82, 32.86]
  out_in_center: 33.8
  out_in_center_ci: [31.76, 35.9]
  out_in_grid: 17.0
  out_in_grid_ci: [15.42, 18.71]
  by_rule:
    constant/layout: [99.49, 99.34, 99.61]
    constant/type: [99.58, 99.37, 99.72]
    constant/colour: [98.69, 98.39, 98.93]
    progression/number: [96.21, 94.38, 97.46]
    progression/position: [90.78, 88.26, 92.8]
    progression/type: [99.19, 98.94, 99.38]
    progression/size: [49.63, 48.39, 50.87]
    progression/colour: [98.26, 97.81, 98.61]
    arithmetic/number: [87.95, 85.76, 89.84]
    arithmetic/position: [92.07, 90.13, 93.66]
    arithmetic/size: [28.95, 27.79, 30.14]
    arithmetic/colour: [76.95, 75.65, 78.21]
    distribute_three/number: [96.83, 95.54, 97.76]
    distribute_three/position: [98.63, 97.68, 99.2]
    distribute_three/type: [99.51, 99.31, 99.65]
    distribute_three/size: [49.88, 48.73, 51.02]
    distribute_three/colour: [98.66, 98.27, 98.96]
  in_distribution: 87.46
  in_distribution_ci: [86.66, 88.21]
  drop: 61.87
  drop_ci: [60.79, 62.9]
  legible: 99.66
  legible_ci: [99.55, 99.74]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 117.1
  cpu_seconds: 114.8
  steps: 3000
  flops: 1744969308000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 558.1
  parameters: 107037
  peak_memory_mb: 3623
provenance: {command: ravenbench run --solver collage --task iraven-paint --preset quick --seed 1 --test-size all --regime
    size, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 61ab731bd2c2, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: eb45473de816c2f4
painted: mean
precision: float32
task_metrics: {legible: percent}
