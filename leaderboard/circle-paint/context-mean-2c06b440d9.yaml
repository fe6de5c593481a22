format: 1
solver: context-mean
task: circle-paint
supervision: none
preset: default
seed: 1
config: {}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.02526
  mse_ci: [0.02519, 0.02533]
  mse_by_position: [0.02617, 0.02493, 0.02621, 0.02471, 0.02278, 0.02498, 0.02627, 0.02484, 0.02646]
  mse_several: 0.02624
  mse_several_ci: [0.02612, 0.02636]
  mse_row: 0.02781
  mse_row_ci: [0.02764, 0.02798]
cost: {device: 'CPU, 1 thread', train_seconds: 0.0, eval_seconds: 75.6, steps: 0, parameters: 0, peak_memory_mb: 981}
provenance: {command: ravenbench run --solver context-mean --task circle-paint --preset default --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 52033d55e943, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
