format: 2
solver: betavae
task: circle-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 900, batch: 32, latents: 5, beta: 30.0, lr: 0.002, decay: true, compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.03207
  mse_ci: [0.03199, 0.03216]
  mse_by_position: [0.03333, 0.03165, 0.03329, 0.03135, 0.02848, 0.03176, 0.03351, 0.0316, 0.03371]
  mse_several: 0.03296
  mse_several_ci: [0.03279, 0.03313]
  mse_row: 0.03405
  mse_row_ci: [0.03382, 0.03427]
  factor_vae_score: 0.7682
  sap_score: 0.01038
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 177.0
  cpu_seconds: 116.9
  steps: 900
  flops: 2733672038400
  precision: float32
  paths: {eager: 900}
  eval_seconds: 631.9
  parameters: 1039851
  peak_memory_mb: 1378
provenance: {command: ravenbench run --solver betavae --task circle-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c90f5ca8e216, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: mean
precision: float32
