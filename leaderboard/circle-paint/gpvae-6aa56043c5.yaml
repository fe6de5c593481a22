format: 1
solver: gpvae
task: circle-paint
supervision: none
preset: quick
seed: 1
config: {steps: 1000, batch: 8, latents: 5, beta: 30.0, gamma: 30.0, jitter: 0.0001, lr: 0.001, decay: true, validate_every: 0,
  compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.02362
  mse_ci: [0.02308, 0.02417]
  mse_by_position: [0.02361, 0.02325, 0.0238, 0.02404, 0.02321, 0.02364, 0.02447, 0.02314, 0.02343]
  mse_several: 0.02494
  mse_several_ci: [0.02416, 0.02573]
  mse_row: 0.02972
  mse_row_ci: [0.02885, 0.03059]
  factor_vae_score: 0.994
  sap_score: 0.4248
cost: {device: 'CPU, 1 thread', train_seconds: 142.2, eval_seconds: 28.4, steps: 1000, parameters: 1390595, peak_memory_mb: 1052}
provenance: {command: ravenbench run --solver gpvae --task circle-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 0ab20977c7dc, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: sample
