format: 1
solver: context-mean
task: polygon-paint
supervision: none
preset: default
seed: 1
config: {}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.01989
  mse_ci: [0.0197, 0.02008]
  mse_by_position: [0.02301, 0.01847, 0.02251, 0.01883, 0.01403, 0.01854, 0.02276, 0.01831, 0.02254]
  mse_several: 0.02064
  mse_several_ci: [0.02042, 0.02087]
  mse_row: 0.02322
  mse_row_ci: [0.02293, 0.0235]
cost: {device: 'CPU, 1 thread', train_seconds: 0.0, eval_seconds: 67.0, steps: 0, parameters: 0, peak_memory_mb: 987}
provenance: {command: ravenbench run --solver context-mean --task polygon-paint --preset default --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 52033d55e943, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
