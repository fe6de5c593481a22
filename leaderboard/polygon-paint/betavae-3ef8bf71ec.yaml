format: 2
solver: betavae
task: polygon-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 900, batch: 32, latents: 5, beta: 30.0, lr: 0.002, decay: true, compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.02623
  mse_ci: [0.02598, 0.02649]
  mse_by_position: [0.02996, 0.02495, 0.0292, 0.02561, 0.01806, 0.02496, 0.02953, 0.02466, 0.02914]
  mse_several: 0.02661
  mse_several_ci: [0.02632, 0.02691]
  mse_row: 0.02826
  mse_row_ci: [0.02792, 0.0286]
  factor_vae_score: 0.8652
  sap_score: 0.2942
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 145.6
  cpu_seconds: 104.7
  steps: 900
  flops: 2733672038400
  precision: float32
  paths: {eager: 900}
  eval_seconds: 485.6
  parameters: 1039851
  peak_memory_mb: 1806
provenance: {command: ravenbench run --solver betavae --task polygon-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c90f5ca8e216, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: mean
precision: float32
