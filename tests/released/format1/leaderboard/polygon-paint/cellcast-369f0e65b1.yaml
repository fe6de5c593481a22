format: 1
solver: cellcast
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {steps: 40, batch: 16, channels: 1, code: 4, width: 8, blocks: 1, lr: 0.004, weight_decay: 0.1, muon: true, log_loss: true,
  symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 100, val: 10, test: 500, test_total: 10000, train_fingerprint: c23a5cc2d7277749}
metrics:
  mse: 0.05017
  mse_ci: [0.04913, 0.0512]
  mse_by_position: [0.0497, 0.04727, 0.04926, 0.04888, 0.05831, 0.04776, 0.05149, 0.04824, 0.05058]
  mse_several: 0.0503
  mse_several_ci: [0.04888, 0.05172]
  mse_row: 0.05115
  mse_row_ci: [0.04945, 0.05285]
cost: {device: 'CPU, 1 thread', train_seconds: 2.8, eval_seconds: 9.5, steps: 40, parameters: 3128, peak_memory_mb: 763}
provenance: {command: ravenbench run --solver cellcast --task polygon-paint --preset quick --seed 1 --set steps=40 --set channels=1
    --set code=4 --set width=8 --set blocks=1 --train-size 100, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 42d82cb1eb58,
  torch: 2.14.1+cu130, backend: cpu, commit: 4661bdca26, date: '2026-12-26'}
painted: mean
