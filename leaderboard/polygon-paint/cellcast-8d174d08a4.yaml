format: 1
solver: cellcast
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.0008766
  mse_ci: [0.0008594, 0.0008937]
  mse_by_position: [0.0008818, 0.0008375, 0.0008799, 0.0008511, 0.000816, 0.0008802, 0.0009224, 0.0008877, 0.0009322]
  mse_several: 0.01239
  mse_several_ci: [0.01181, 0.01297]
  mse_row: 0.02193
  mse_row_ci: [0.02103, 0.02284]
cost: {device: 'CPU, 1 thread', train_seconds: 203.7, eval_seconds: 4.6, steps: 2000, parameters: 692656, peak_memory_mb: 1007}
provenance: {command: ravenbench run --solver cellcast --task polygon-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 42d82cb1eb58, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
