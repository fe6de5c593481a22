format: 2
solver: vaegan
task: polygon-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 1200, batch: 16, size: 32, width: 8, holes: random, kl: 1.0e-05, adversarial: 0.001, lr: 0.001, decay: true,
  compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.01807
  mse_ci: [0.01799, 0.01814]
  mse_by_position: [0.01891, 0.01785, 0.01868, 0.01786, 0.01667, 0.0175, 0.0188, 0.01773, 0.0186]
  mse_several: 0.02148
  mse_several_ci: [0.02134, 0.02162]
  mse_row: 0.02192
  mse_row_ci: [0.02176, 0.02209]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 245.6
  cpu_seconds: 233.7
  steps: 1200
  flops: 5894701056000
  precision: float32
  paths: {eager: 2400}
  eval_seconds: 441.8
  parameters: 779614
  peak_memory_mb: 1626
provenance: {command: ravenbench run --solver vaegan --task polygon-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 0f8e96134215, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: mean
precision: float32
