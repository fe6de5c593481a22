format: 2
solver: gpvae
task: polygon-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 3000, batch: 16, latents: 5, beta: 1.0, gamma: 10.0, jitter: 0.0001, network: light, match: 300.0, lr: 0.003,
  muon: true, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.001738
  mse_ci: [0.001729, 0.001747]
  mse_by_position: [0.0018, 0.001718, 0.001803, 0.00172, 0.001575, 0.001718, 0.001797, 0.001723, 0.00179]
  mse_several: 0.004259
  mse_several_ci: [0.004111, 0.004408]
  mse_row: 0.02336
  mse_row_ci: [0.02302, 0.02371]
  factor_vae_score: 0.982
  sap_score: 0.3238
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 210.6, cpu_seconds: 197.1, steps: 3000, flops: 4349767230000,
  precision: float32, eval_seconds: 209.8, parameters: 587106, peak_memory_mb: 1137}
provenance: {command: ravenbench run --solver gpvae --task polygon-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b6d122884586, torch: 2.14.1+cu130, backend: cpu, commit: 3b49039a98, date: '2026-12-27'}
painted: sample
precision: float32
