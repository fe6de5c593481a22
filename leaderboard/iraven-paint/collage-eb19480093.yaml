format: 3
solver: collage
task: iraven-paint
kind: judged
supervision: none
preset: quick
seed: 1
config: {steps: 3000, batch: 128, problems: 14000, width: 64, attributes: 6, lr: 0.004, weight_decay: 0.03, muon: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  valid: 87.36
  valid_ci: [86.8, 87.9]
  choice_pixels: 72.45
  choice_pixels_ci: [71.7, 73.18]
  choice_latent: 96.86
  choice_latent_ci: [96.56, 97.14]
  center: 93.05
  center_ci: [91.85, 94.08]
  grid2x2: 88.95
  grid2x2_ci: [87.5, 90.25]
  grid3x3: 73.6
  grid3x3_ci: [71.62, 75.49]
  left_right: 93.9
  left_right_ci: [92.76, 94.87]
  up_down: 92.8
  up_down_ci: [91.58, 93.85]
  out_in_center: 96.15
  out_in_center_ci: [95.21, 96.91]
  out_in_grid: 73.05
  out_in_grid_ci: [71.06, 74.95]
  by_rule:
    constant/layout: [99.78, 99.68, 99.86]
    constant/type: [99.84, 99.69, 99.91]
    constant/size: [96.85, 96.33, 97.3]
    constant/colour: [98.69, 98.39, 98.93]
    progression/number: [94.67, 92.61, 96.18]
    progression/position: [89.14, 86.46, 91.34]
    progression/type: [99.65, 99.47, 99.77]
    progression/size: [98.37, 97.97, 98.7]
    progression/colour: [98.16, 97.71, 98.53]
    arithmetic/number: [89.04, 86.91, 90.86]
    arithmetic/position: [90.17, 88.05, 91.94]
    arithmetic/size: [94.9, 94.2, 95.52]
    arithmetic/colour: [79.95, 78.7, 81.14]
    distribute_three/number: [95.42, 93.9, 96.57]
    distribute_three/position: [98.86, 97.98, 99.36]
    distribute_three/type: [99.71, 99.54, 99.81]
    distribute_three/size: [98.23, 97.85, 98.55]
    distribute_three/colour: [99.2, 98.88, 99.42]
  legible: 99.89
  legible_ci: [99.82, 99.94]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 114.5
  cpu_seconds: 109.6
  steps: 3000
  flops: 1744969308000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 369.2
  parameters: 107037
  peak_memory_mb: 3251
provenance: {command: ravenbench run --solver collage --task iraven-paint --preset quick --seed 1 --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 61ab731bd2c2, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
painted: mean
precision: float32
task_metrics: {legible: percent}
