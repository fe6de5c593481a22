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
  valid: 0.0
  valid_ci: [0.0, 0.03]
  choice_pixels: 18.16
  choice_pixels_ci: [17.53, 18.8]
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
    constant/colour: [0.0, 0.0, 0.06]
    progression/number: [0.0, 0.0, 0.63]
    progression/position: [0.0, 0.0, 0.61]
    progression/type: [0.0, 0.0, 0.06]
    progression/size: [0.0, 0.0, 0.06]
    progression/colour: [0.0, 0.0, 0.09]
    arithmetic/number: [0.0, 0.0, 0.39]
    arithmetic/position: [0.0, 0.0, 0.42]
    arithmetic/size: [0.0, 0.0, 0.07]
    arithmetic/colour: [0.0, 0.0, 0.09]
    distribute_three/number: [0.0, 0.0, 0.39]
    distribute_three/position: [0.0, 0.0, 0.4]
    distribute_three/type: [0.0, 0.0, 0.06]
    distribute_three/size: [0.0, 0.0, 0.05]
    distribute_three/colour: [0.0, 0.0, 0.09]
  in_distribution: 0.0
  in_distribution_ci: [0.0, 0.05]
  drop: 0.0
  drop_ci: [-0.03, 0.05]
  legible: 0.0
  legible_ci: [0.0, 0.03]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 288.0
  cpu_seconds: 228.3
  steps: 2000
  flops: 10101436596000
  precision: float32
  paths: {eager: 2000}
  eval_seconds: 143.6
  parameters: 692656
  peak_memory_mb: 3030
provenance: {command: ravenbench run --solver cellcast --task iraven-paint --preset quick --seed 1 --test-size all --regime
    size, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: bbb8beb89829, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31'}
problems: eb45473de816c2f4
painted: mean
precision: float32
task_metrics: {legible: percent}
