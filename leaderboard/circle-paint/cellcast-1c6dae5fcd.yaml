format: 2
solver: cellcast
task: circle-paint
supervision: none
preset: cpu
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.0009942
  mse_ci: [0.0009915, 0.000997]
  mse_by_position: [0.001026, 0.0009794, 0.001022, 0.0009826, 0.0009341, 0.0009814, 0.001022, 0.0009791, 0.001022]
  mse_several: 0.0171
  mse_several_ci: [0.01696, 0.01725]
  mse_row: 0.02669
  mse_row_ci: [0.02644, 0.02694]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 392.3
  cpu_seconds: 282.7
  steps: 2000
  flops: 10060148916000
  precision: float32
  paths: {eager: 2000}
  eval_seconds: 287.3
  parameters: 692656
  peak_memory_mb: 1487
provenance: {command: ravenbench run --solver cellcast --task circle-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: e8ee3776ddce, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: mean
precision: float32
