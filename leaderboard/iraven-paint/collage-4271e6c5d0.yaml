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
  valid: 42.49
  valid_ci: [41.68, 43.31]
  choice_pixels: 64.03
  choice_pixels_ci: [63.23, 64.82]
  choice_latent: 84.81
  choice_latent_ci: [84.21, 85.4]
  center: 54.8
  center_ci: [52.61, 56.97]
  grid2x2: 52.6
  grid2x2_ci: [50.41, 54.78]
  grid3x3: 38.25
  grid3x3_ci: [36.14, 40.4]
  left_right: 30.7
  left_right_ci: [28.72, 32.76]
  up_down: 28.25
  up_down_ci: [26.32, 30.26]
  out_in_center: 52.35
  out_in_center_ci: [50.16, 54.53]
  out_in_grid: 40.5
  out_in_grid_ci: [38.37, 42.67]
  by_rule:
    constant/layout: [99.83, 99.73, 99.89]
    constant/type: [99.49, 99.27, 99.65]
    constant/size: [97.21, 96.72, 97.63]
    constant/colour: [99.75, 99.54, 99.86]
    progression/number: [94.83, 92.79, 96.31]
    progression/position: [91.69, 89.27, 93.61]
    progression/type: [99.28, 99.05, 99.46]
    progression/size: [98.74, 98.38, 99.03]
    progression/colour: [50.69, 49.38, 52.0]
    arithmetic/number: [88.31, 86.14, 90.19]
    arithmetic/position: [90.61, 88.53, 92.34]
    arithmetic/size: [98.08, 97.63, 98.45]
    arithmetic/colour: [20.09, 19.05, 21.17]
    distribute_three/number: [96.88, 95.57, 97.8]
    distribute_three/position: [98.25, 97.21, 98.9]
    distribute_three/type: [99.75, 99.6, 99.85]
    distribute_three/size: [99.27, 99.01, 99.46]
    distribute_three/colour: [79.54, 78.47, 80.57]
  in_distribution: 94.97
  in_distribution_ci: [94.43, 95.46]
  drop: 52.48
  drop_ci: [51.5, 53.43]
  legible: 99.86
  legible_ci: [99.78, 99.91]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 116.3
  cpu_seconds: 114.1
  steps: 3000
  flops: 1744969308000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 564.0
  parameters: 107037
  peak_memory_mb: 3641
provenance: {command: ravenbench run --solver collage --task iraven-paint --preset quick --seed 1 --test-size all --regime
    color, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 61ab731bd2c2, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 63c228528815735a
painted: mean
precision: float32
task_metrics: {legible: percent}
