format: 2
solver: vaegan
task: circle-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 1200, batch: 16, size: 32, width: 8, holes: random, kl: 1.0e-05, adversarial: 0.001, lr: 0.001, decay: true,
  compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.01324
  mse_ci: [0.01319, 0.01329]
  mse_by_position: [0.01484, 0.01256, 0.01484, 0.01266, 0.01038, 0.01259, 0.01438, 0.01233, 0.01455]
  mse_several: 0.0254
  mse_several_ci: [0.02525, 0.02555]
  mse_row: 0.0298
  mse_row_ci: [0.02959, 0.03]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 307.4
  cpu_seconds: 238.1
  steps: 1200
  flops: 5894701056000
  precision: float32
  paths: {eager: 2400}
  eval_seconds: 434.7
  parameters: 779614
  peak_memory_mb: 1461
provenance: {command: ravenbench run --solver vaegan --task circle-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 0f8e96134215, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: mean
precision: float32
