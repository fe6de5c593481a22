format: 3
solver: cellcast
task: iraven-paint
kind: judged
supervision: answers
preset: quick
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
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
  valid: 0.0
  valid_ci: [0.0, 0.03]
  choice_pixels: 18.59
  choice_pixels_ci: [17.95, 19.24]
  center: 0.0
  center_ci: [0.0, 0.19]
  grid2x2: 0.0
  grid2x2_ci: [0.0, 0.19]
  grid3x3: 0.0
  grid3x3_ci: [0.0, 0.19]
  left_right: 0.0
  left_right_ci: [0.0, 0.19]
  up_down: 0.0
  up_down_ci: [0.0, 0.19]
  out_in_center: 0.0
  out_in_center_ci: [0.0, 0.19]
  out_in_grid: 0.0
  out_in_grid_ci: [0.0, 0.19]
  by_rule:
    constant/layout: [0.0, 0.0, 0.04]
    constant/type: [0.0, 0.0, 0.07]
    constant/size: [0.0, 0.0, 0.08]
    constant/colour: [0.0, 0.0, 0.06]
    progression/number: [0.0, 0.0, 0.51]
    progression/position: [0.0, 0.0, 0.52]
    progression/type: [0.0, 0.0, 0.06]
    progression/size: [0.0, 0.0, 0.08]
    progression/colour: [0.0, 0.0, 0.09]
    arithmetic/number: [0.0, 0.0, 0.33]
    arithmetic/position: [0.0, 0.0, 0.35]
    arithmetic/size: [0.0, 0.0, 0.09]
    arithmetic/colour: [0.0, 0.0, 0.09]
    distribute_three/number: [0.0, 0.0, 0.35]
    distribute_three/position: [0.0, 0.0, 0.33]
    distribute_three/type: [0.0, 0.0, 0.06]
    distribute_three/size: [0.0, 0.0, 0.07]
    distribute_three/colour: [0.0, 0.0, 0.09]
  grids: 0.0
  grids_ci: [0.0, 0.06]
  in_distribution: 0.0
  in_distribution_ci: [0.0, 0.05]
  drop: 0.0
  drop_ci: [-0.03, 0.05]
  grids_in_distribution: 0.0
  grids_in_distribution_ci: [0.0, 0.13]
  grids_drop: 0.0
  grids_drop_ci: [-0.06, 0.13]
  legible: 0.0
  legible_ci: [0.0, 0.03]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 222.2
  cpu_seconds: 216.5
  steps: 2000
  flops: 10101436596000
  precision: float32
  paths: {eager: 2000}
  eval_seconds: 106.7
  parameters: 692656
  peak_memory_mb: 2639
provenance: {command: ravenbench run --solver cellcast --task iraven-paint --preset quick --seed 1 --test-size all --regime
    position, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: bbb8beb89829, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: 38d2f140b0456fba
painted: mean
precision: float32
task_metrics: {legible: percent}
