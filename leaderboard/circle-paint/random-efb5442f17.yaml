format: 2
solver: random
task: circle-paint
supervision: none
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.3027
  mse_ci: [0.3026, 0.3027]
  mse_by_position: [0.3029, 0.3028, 0.3027, 0.3027, 0.3027, 0.3026, 0.3025, 0.3026, 0.3024]
  mse_several: 0.3027
  mse_several_ci: [0.3026, 0.3028]
  mse_row: 0.3027
  mse_row_ci: [0.3026, 0.3029]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 106.5, parameters: 0, peak_memory_mb: 1179}
provenance: {command: ravenbench run --solver random --task circle-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 43ec442a872c, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: sample
precision: float32
