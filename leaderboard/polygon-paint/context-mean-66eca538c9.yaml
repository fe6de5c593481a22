format: 1
solver: context-mean
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.02004
  mse_ci: [0.01922, 0.02085]
  mse_by_position: [0.02191, 0.01816, 0.02266, 0.01874, 0.0142, 0.01861, 0.02376, 0.01908, 0.02319]
  mse_several: 0.02119
  mse_several_ci: [0.02018, 0.02221]
  mse_row: 0.02377
  mse_row_ci: [0.02246, 0.02507]
cost: {device: 'CPU, 1 thread', train_seconds: 0.0, eval_seconds: 4.4, steps: 0, parameters: 0, peak_memory_mb: 739}
provenance: {command: ravenbench run --solver context-mean --task polygon-paint --preset quick --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 52033d55e943, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
