format: 1
solver: context-mean
task: circle-paint
supervision: none
preset: quick
seed: 1
config: {}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.02557
  mse_ci: [0.02527, 0.02587]
  mse_by_position: [0.02698, 0.025, 0.02633, 0.025, 0.02291, 0.02527, 0.02654, 0.02538, 0.02675]
  mse_several: 0.02688
  mse_several_ci: [0.02633, 0.02744]
  mse_row: 0.02826
  mse_row_ci: [0.02749, 0.02903]
cost: {device: 'CPU, 1 thread', train_seconds: 0.0, eval_seconds: 4.6, steps: 0, parameters: 0, peak_memory_mb: 732}
provenance: {command: ravenbench run --solver context-mean --task circle-paint --preset quick --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 52033d55e943, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
