format: 1
solver: blind
task: polygon-select
supervision: answers
preset: quick
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: 0fd88f90a510044d, train: 5000, val: 500, test: 2000, test_total: 10000, train_fingerprint: 82da9a8b8dc47964}
metrics:
  accuracy: 57.45
  accuracy_ci: [55.27, 59.6]
cost: {device: 'CPU, 1 thread', train_seconds: 231.1, eval_seconds: 15.6, steps: 800, parameters: 88913, peak_memory_mb: 920}
provenance: {command: ravenbench run --solver blind --task polygon-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b5e86b2d56a8, torch: 2.14.1+cu130, backend: cpu, commit: 2b9e357cb8, date: '2026-12-26'}
