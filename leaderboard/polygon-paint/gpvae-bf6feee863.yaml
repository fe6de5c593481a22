format: 1
solver: gpvae
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {steps: 1000, batch: 8, latents: 5, beta: 30.0, gamma: 30.0, jitter: 0.0001, lr: 0.001, decay: true, validate_every: 0,
  compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.008615
  mse_ci: [0.008314, 0.008916]
  mse_by_position: [0.00812, 0.008106, 0.007877, 0.008904, 0.009076, 0.008799, 0.008893, 0.009162, 0.008596]
  mse_several: 0.01218
  mse_several_ci: [0.01129, 0.01306]
  mse_row: 0.03157
  mse_row_ci: [0.02974, 0.0334]
  factor_vae_score: 0.969
  sap_score: 0.367
cost: {device: 'CPU, 1 thread', train_seconds: 189.2, eval_seconds: 44.1, steps: 1000, parameters: 1390595, peak_memory_mb: 1097}
provenance: {command: ravenbench run --solver gpvae --task polygon-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 0ab20977c7dc, torch: 2.14.1+cu130, backend: cpu, commit: b34259cf10, date: '2026-12-26'}
painted: sample
