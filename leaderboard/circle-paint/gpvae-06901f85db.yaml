format: 2
solver: gpvae
task: circle-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 3000, batch: 16, latents: 5, beta: 1.0, gamma: 10.0, jitter: 0.0001, network: light, match: 300.0, lr: 0.003,
  muon: true, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.002091
  mse_ci: [0.00208, 0.002101]
  mse_by_position: [0.002312, 0.002016, 0.002271, 0.001963, 0.001745, 0.001964, 0.002268, 0.001991, 0.002289]
  mse_several: 0.01014
  mse_several_ci: [0.009939, 0.01034]
  mse_row: 0.03027
  mse_row_ci: [0.02992, 0.03062]
  factor_vae_score: 1.0
  sap_score: 0.4795
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 355.8, cpu_seconds: 236.2, steps: 3000, flops: 4349767230000,
  precision: float32, eval_seconds: 212.1, parameters: 587106, peak_memory_mb: 948}
provenance: {command: ravenbench run --solver gpvae --task circle-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b6d122884586, torch: 2.14.1+cu130, backend: cpu, commit: 3b49039a98, date: '2026-12-27'}
painted: sample
precision: float32
