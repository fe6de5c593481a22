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
  valid: 25.63
  valid_ci: [24.91, 26.36]
  choice_pixels: 48.36
  choice_pixels_ci: [47.53, 49.19]
  choice_latent: 67.89
  choice_latent_ci: [67.11, 68.66]
  center: 59.05
  center_ci: [56.88, 61.19]
  grid2x2: 3.5
  grid2x2_ci: [2.78, 4.4]
  grid3x3: 2.8
  grid3x3_ci: [2.16, 3.62]
  left_right: 32.7
  left_right_ci: [30.68, 34.79]
  up_down: 32.6
  up_down_ci: [30.58, 34.69]
  out_in_center: 46.45
  out_in_center_ci: [44.27, 48.64]
  out_in_grid: 2.3
  out_in_grid_ci: [1.73, 3.05]
  by_rule:
    constant/layout: [99.84, 99.74, 99.9]
    constant/size: [95.89, 95.3, 96.4]
    constant/colour: [98.24, 97.9, 98.53]
    progression/number: [94.67, 92.61, 96.18]
    progression/position: [88.18, 85.41, 90.48]
    progression/type: [19.95, 19.13, 20.79]
    progression/size: [98.4, 97.99, 98.72]
    progression/colour: [97.95, 97.47, 98.33]
    arithmetic/number: [89.14, 87.02, 90.95]
    arithmetic/position: [91.16, 89.13, 92.84]
    arithmetic/size: [98.04, 97.58, 98.41]
    arithmetic/colour: [90.11, 89.16, 90.98]
    distribute_three/number: [97.08, 95.82, 97.97]
    distribute_three/position: [97.21, 95.98, 98.08]
    distribute_three/type: [63.9, 62.91, 64.88]
    distribute_three/size: [99.11, 98.82, 99.32]
    distribute_three/colour: [98.78, 98.41, 99.07]
  in_distribution: 91.63
  in_distribution_ci: [90.96, 92.25]
  drop: 66.0
  drop_ci: [65.01, 66.95]
  legible: 99.92
  legible_ci: [99.86, 99.96]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 110.9
  cpu_seconds: 109.6
  steps: 3000
  flops: 1744969308000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 548.3
  parameters: 107037
  peak_memory_mb: 2856
provenance: {command: ravenbench run --solver collage --task iraven-paint --preset quick --seed 1 --test-size all --regime
    type, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 61ab731bd2c2, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 950b68a605b7f36c
painted: mean
precision: float32
task_metrics: {legible: percent}
