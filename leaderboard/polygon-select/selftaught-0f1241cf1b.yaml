format: 1
solver: selftaught
task: polygon-select
supervision: none
preset: quick
seed: 1
config:
  steps: 4000
  batch: 32
  size: 80
  strides: [4, 3, 2]
  widths: [16, 32, 64]
  pooled: true
  free: true
  width: 96
  blocks: 2
  values: 32
  blend: true
  attributes: 8
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 1.0
  backwards: true
  groups: 16
  self_training: 0.3
  compile: true
data: {source: generated, fingerprint: 0fd88f90a510044d, train: 5000, val: 500, test: 2000, test_total: 10000, train_fingerprint: 82da9a8b8dc47964}
metrics:
  accuracy: 100.0
  accuracy_ci: [99.81, 100.0]
cost: {device: 'CPU, 1 thread', train_seconds: 1458.1, eval_seconds: 16.6, steps: 4000, parameters: 156248, peak_memory_mb: 1301}
provenance: {command: ravenbench run --solver selftaught --task polygon-select --preset quick --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 7dd64b05cb12, torch: 2.14.1+cu130, backend: cpu, commit: 2b9e357cb8, date: '2026-12-26'}
