format: 2
solver: cellcast
task: polygon-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: 0fd88f90a510044d, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 82da9a8b8dc47964}
metrics:
  accuracy: 99.9
  accuracy_ci: [99.82, 99.95]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 294.8
  cpu_seconds: 292.1
  steps: 2000
  flops: 10060148916000
  precision: float32
  paths: {eager: 2000}
  eval_seconds: 38.7
  parameters: 692656
  peak_memory_mb: 1256
provenance: {command: ravenbench run --solver cellcast --task polygon-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: e8ee3776ddce, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: mean
precision: float32
