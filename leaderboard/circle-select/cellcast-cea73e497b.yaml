format: 1
solver: cellcast
task: circle-select
supervision: answers
preset: quick
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data: {source: generated, fingerprint: daf74268eee476d8, train: 5000, val: 500, test: 2000, test_total: 10000, train_fingerprint: 735e1c8de214eed1}
metrics:
  accuracy: 99.85
  accuracy_ci: [99.56, 99.95]
cost: {device: 'CPU, 1 thread', train_seconds: 184.3, eval_seconds: 5.7, steps: 2000, parameters: 692656, peak_memory_mb: 1015}
provenance: {command: ravenbench run --solver cellcast --task circle-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 42d82cb1eb58, torch: 2.14.1+cu130, backend: cpu, commit: 80897887ae, date: '2026-12-26'}
painted: mean
