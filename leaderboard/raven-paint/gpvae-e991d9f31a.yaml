format: 3
solver: gpvae
network: light
task: raven-paint
kind: judged
supervision: answers
preset: quick
seed: 1
config: {network: light, steps: 1500, batch: 16, latents: 5, beta: 1.0, gamma: 10.0, jitter: 0.0001, match: 300.0, lr: 0.003,
  muon: true, decay: true, validate_every: 0, compile: true}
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
  trained_on: {task: iraven-paint, source: generated, run: gpvae-59b919cedc, fingerprint: ce8df3b03a19a123}
metrics:
  valid: 0.0
  valid_ci: [0.0, 0.03]
  choice_pixels: 7.19
  choice_pixels_ci: [6.77, 7.63]
  choice_latent: 6.94
  choice_latent_ci: [6.53, 7.38]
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
    progression/number: [0.0, 0.0, 0.62]
    progression/position: [0.0, 0.0, 0.61]
    progression/type: [0.0, 0.0, 0.06]
    progression/size: [0.0, 0.0, 0.08]
    progression/colour: [0.0, 0.0, 0.09]
    arithmetic/number: [0.0, 0.0, 0.4]
    arithmetic/position: [0.0, 0.0, 0.42]
    arithmetic/size: [0.0, 0.0, 0.09]
    arithmetic/colour: [0.0, 0.0, 0.09]
    distribute_three/number: [0.0, 0.0, 0.4]
    distribute_three/position: [0.0, 0.0, 0.39]
    distribute_three/type: [0.0, 0.0, 0.06]
    distribute_three/size: [0.0, 0.0, 0.07]
    distribute_three/colour: [0.0, 0.0, 0.09]
  legible: 0.0
  legible_ci: [0.0, 0.03]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 100.3
  cpu_seconds: 95.4
  steps: 1500
  flops: 2205849375000
  precision: float32
  paths: {eager: 1500}
  eval_seconds: 88.2
  parameters: 587106
  peak_memory_mb: 2602
provenance: {command: ravenbench run --solver gpvae --task raven-paint --from-run gpvae-59b919cedc --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 1717dec249f4, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31',
  trained_command: ravenbench run --solver gpvae --task iraven-paint --preset quick --seed 1 --test-size all}
problems: 6040b23dec3782dc
painted: sample
precision: float32
task_metrics: {legible: percent}
