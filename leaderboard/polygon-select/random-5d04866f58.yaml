format: 2
solver: random
task: polygon-select
supervision: none
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: 0fd88f90a510044d, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 82da9a8b8dc47964}
metrics:
  accuracy: 12.72
  accuracy_ci: [12.08, 13.39]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 0.0, parameters: 0, peak_memory_mb: 628}
provenance: {command: ravenbench run --solver random --task polygon-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 43ec442a872c, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
