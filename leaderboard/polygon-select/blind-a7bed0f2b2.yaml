format: 2
solver: blind
task: polygon-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: 0fd88f90a510044d, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 82da9a8b8dc47964}
metrics:
  accuracy: 56.62
  accuracy_ci: [55.65, 57.59]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 106.6
  cpu_seconds: 72.9
  steps: 800
  flops: 1409207500800
  precision: float32
  paths: {eager: 800}
  eval_seconds: 27.9
  parameters: 88913
  peak_memory_mb: 887
provenance: {command: ravenbench run --solver blind --task polygon-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 8745a9b3cd52, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
