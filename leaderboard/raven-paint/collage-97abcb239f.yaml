format: 3
solver: collage
task: raven-paint
kind: judged
supervision: none
preset: quick
seed: 1
config: {steps: 3000, batch: 128, problems: 14000, width: 64, attributes: 6, lr: 0.004, weight_decay: 0.03, muon: true, compile: true}
data:
  source: generated
  fingerprint: 804820cb718781c2
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 578e3b196312bf4f
  labels: 321413d55deb
  train_labels: 13100c972355
  trained_on: {task: iraven-paint, source: generated, run: collage-eb19480093, fingerprint: ce8df3b03a19a123}
metrics:
  valid: 87.37
  valid_ci: [86.81, 87.91]
  choice_pixels: 64.04
  choice_pixels_ci: [63.24, 64.83]
  choice_latent: 94.99
  choice_latent_ci: [94.61, 95.34]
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
  out_in_grid: 73.15
  out_in_grid_ci: [71.16, 75.05]
  by_rule:
    constant/layout: [99.78, 99.68, 99.86]
    constant/type: [99.84, 99.69, 99.91]
    constant/size: [96.85, 96.33, 97.3]
    constant/colour: [98.69, 98.39, 98.93]
    progression/number: [94.67, 92.61, 96.18]
    progression/position: [89.14, 86.46, 91.34]
    progression/type: [99.66, 99.49, 99.78]
    progression/size: [98.35, 97.94, 98.68]
    progression/colour: [98.18, 97.73, 98.55]
    arithmetic/number: [89.04, 86.91, 90.86]
    arithmetic/position: [90.17, 88.05, 91.94]
    arithmetic/size: [94.92, 94.23, 95.54]
    arithmetic/colour: [79.95, 78.7, 81.14]
    distribute_three/number: [95.42, 93.9, 96.57]
    distribute_three/position: [98.86, 97.98, 99.36]
    distribute_three/type: [99.72, 99.56, 99.82]
    distribute_three/size: [98.25, 97.87, 98.57]
    distribute_three/colour: [99.22, 98.91, 99.44]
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
  eval_seconds: 368.0
  parameters: 107037
  peak_memory_mb: 3251
provenance: {command: ravenbench run --solver collage --task raven-paint --from-run collage-eb19480093 --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 61ab731bd2c2, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31',
  trained_command: ravenbench run --solver collage --task iraven-paint --preset quick --seed 1 --test-size all}
problems: 6040b23dec3782dc
painted: mean
precision: float32
task_metrics: {legible: percent}
