format: 2
solver: gpvae
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {steps: 1500, batch: 16, latents: 5, beta: 1.0, gamma: 10.0, jitter: 0.0001, network: light, match: 300.0, lr: 0.003,
  muon: true, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: dafaa09ebe9fc921,
  labels: e3b0c44298fc, train_labels: e3b0c44298fc}
metrics:
  mse: 0.002093
  mse_ci: [0.002045, 0.002141]
  mse_by_position: [0.002123, 0.002024, 0.002119, 0.00199, 0.001974, 0.002061, 0.002227, 0.002121, 0.002198]
  mse_several: 0.006102
  mse_several_ci: [0.005324, 0.00688]
  mse_row: 0.02407
  mse_row_ci: [0.02248, 0.02565]
  mse_context_mean: 0.02004
  factor_vae_score: 0.7134
  sap_score: 0.2252
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 109.0
  cpu_seconds: 107.7
  steps: 1500
  flops: 2174883615000
  precision: float32
  paths: {eager: 1500}
  eval_seconds: 10.2
  parameters: 587106
  peak_memory_mb: 938
provenance: {command: ravenbench run --solver gpvae --task polygon-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: d238c288a87b, torch: 2.14.1+cu130, backend: cpu, commit: a7cd6d9f55, date: '2026-12-27'}
painted: sample
precision: float32
