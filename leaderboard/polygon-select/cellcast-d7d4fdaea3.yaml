format: 1
solver: cellcast
task: polygon-select
supervision: answers
preset: quick
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: 0fd88f90a510044d, train: 5000, val: 500, test: 2000, test_total: 10000, train_fingerprint: 82da9a8b8dc47964}
metrics:
  accuracy: 99.95
  accuracy_ci: [99.72, 99.99]
cost: {device: 'CPU, 1 thread', train_seconds: 232.5, eval_seconds: 7.4, steps: 2000, parameters: 692656, peak_memory_mb: 1123}
provenance: {command: ravenbench run --solver cellcast --task polygon-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 42d82cb1eb58, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
