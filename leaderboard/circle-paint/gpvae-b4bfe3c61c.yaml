format: 2
solver: gpvae
task: circle-paint
supervision: none
preset: quick
seed: 1
config: {steps: 1500, batch: 16, latents: 5, beta: 1.0, gamma: 10.0, jitter: 0.0001, network: light, match: 300.0, lr: 0.003,
  muon: true, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 7262c7139e0a7885,
  labels: e3b0c44298fc, train_labels: e3b0c44298fc}
metrics:
  mse: 0.002634
  mse_ci: [0.002576, 0.002691]
  mse_by_position: [0.002844, 0.00252, 0.002905, 0.002482, 0.002165, 0.002585, 0.002672, 0.002521, 0.003008]
  mse_several: 0.01018
  mse_several_ci: [0.00929, 0.01107]
  mse_row: 0.03227
  mse_row_ci: [0.03069, 0.03384]
  mse_context_mean: 0.02557
  factor_vae_score: 0.8262
  sap_score: 0.05208
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 133.8
  cpu_seconds: 126.4
  steps: 1500
  flops: 2174883615000
  precision: float32
  paths: {eager: 1500}
  eval_seconds: 20.5
  parameters: 587106
  peak_memory_mb: 936
provenance: {command: ravenbench run --solver gpvae --task circle-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: d238c288a87b, torch: 2.14.1+cu130, backend: cpu, commit: a7cd6d9f55, date: '2026-12-27'}
painted: sample
precision: float32
