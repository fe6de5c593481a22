format: 2
solver: cellcast
task: polygon-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.00087
  mse_ci: [0.0008661, 0.000874]
  mse_by_position: [0.0009045, 0.0008619, 0.000896, 0.000859, 0.0008066, 0.0008508, 0.0009043, 0.0008539, 0.0008933]
  mse_several: 0.01227
  mse_several_ci: [0.01214, 0.01239]
  mse_row: 0.02202
  mse_row_ci: [0.02183, 0.02221]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 341.5
  cpu_seconds: 269.8
  steps: 2000
  flops: 10060148916000
  precision: float32
  paths: {eager: 2000}
  eval_seconds: 269.0
  parameters: 692656
  peak_memory_mb: 1578
provenance: {command: ravenbench run --solver cellcast --task polygon-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: e8ee3776ddce, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: mean
precision: float32
