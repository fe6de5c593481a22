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
  fingerprint: e35afb89f27b0449
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 9fc4866195631b20
  labels: fa4416373d7c
  train_labels: d3c476a6ac63
  task_settings: {regime: position}
  regime: position
  in_distribution: 7000
  in_distribution_fingerprint: 915e38febce1108d
metrics:
  valid: 59.25
  valid_ci: [58.43, 60.06]
  choice_pixels: 60.11
  choice_pixels_ci: [59.29, 60.92]
  choice_latent: 80.11
  choice_latent_ci: [79.44, 80.77]
  center: 95.75
  center_ci: [94.77, 96.55]
  grid2x2: 9.2
  grid2x2_ci: [8.01, 10.55]
  grid3x3: 12.35
  grid3x3_ci: [10.98, 13.86]
  left_right: 96.0
  left_right_ci: [95.05, 96.77]
  up_down: 95.1
  up_down_ci: [94.06, 95.96]
  out_in_center: 97.55
  out_in_center_ci: [96.78, 98.14]
  out_in_grid: 8.8
  out_in_grid_ci: [7.64, 10.12]
  by_rule:
    constant/layout: [99.94, 99.87, 99.97]
    constant/type: [96.99, 96.5, 97.41]
    constant/size: [96.64, 96.1, 97.11]
    constant/colour: [97.99, 97.63, 98.3]
    progression/number: [16.55, 14.06, 19.4]
    progression/position: [0.27, 0.08, 0.99]
    progression/type: [99.57, 99.38, 99.7]
    progression/size: [98.42, 98.02, 98.74]
    progression/colour: [97.45, 96.93, 97.89]
    arithmetic/number: [12.84, 11.04, 14.89]
    arithmetic/position: [30.47, 27.81, 33.26]
    arithmetic/size: [97.08, 96.53, 97.54]
    arithmetic/colour: [89.92, 88.96, 90.8]
    distribute_three/number: [3.97, 2.97, 5.29]
    distribute_three/position: [1.63, 1.04, 2.53]
    distribute_three/type: [99.68, 99.51, 99.79]
    distribute_three/size: [98.76, 98.43, 99.02]
    distribute_three/colour: [98.89, 98.54, 99.16]
  grids: 10.12
  grids_ci: [9.38, 10.91]
  in_distribution: 89.73
  in_distribution_ci: [89.0, 90.42]
  drop: 30.48
  drop_ci: [29.39, 31.55]
  grids_in_distribution: 82.87
  grids_in_distribution_ci: [81.48, 84.17]
  grids_drop: 72.75
  grids_drop_ci: [71.15, 74.25]
  legible: 99.64
  legible_ci: [99.53, 99.73]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 114.0
  cpu_seconds: 113.4
  steps: 3000
  flops: 1744969308000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 558.6
  parameters: 107037
  peak_memory_mb: 2706
provenance: {command: ravenbench run --solver collage --task iraven-paint --preset quick --seed 1 --test-size all --regime
    position, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 61ab731bd2c2, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 38d2f140b0456fba
painted: mean
precision: float32
task_metrics: {legible: percent}
