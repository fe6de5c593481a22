format: 2
solver: random
task: circle-select
supervision: none
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: daf74268eee476d8, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 735e1c8de214eed1}
metrics:
  accuracy: 12.62
  accuracy_ci: [11.98, 13.29]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 0.1, parameters: 0, peak_memory_mb: 629}
provenance: {command: ravenbench run --solver random --task circle-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 43ec442a872c, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
