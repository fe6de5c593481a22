format: 1
solver: cellcast
task: circle-paint
supervision: none
preset: quick
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.001004
  mse_ci: [0.000995, 0.001013]
  mse_by_position: [0.001037, 0.001001, 0.001029, 0.0009848, 0.0009451, 0.001, 0.001025, 0.0009798, 0.001031]
  mse_several: 0.01725
  mse_several_ci: [0.01664, 0.01786]
  mse_row: 0.02744
  mse_row_ci: [0.02631, 0.02856]
cost: {device: 'CPU, 1 thread', train_seconds: 194.0, eval_seconds: 4.5, steps: 2000, parameters: 692656, peak_memory_mb: 995}
provenance: {command: ravenbench run --solver cellcast --task circle-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 42d82cb1eb58, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
