format: 2
solver: random
task: polygon-paint
supervision: none
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 10000, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.306
  mse_ci: [0.3059, 0.3062]
  mse_by_position: [0.306, 0.3058, 0.3065, 0.3057, 0.3054, 0.3061, 0.3061, 0.3059, 0.3065]
  mse_several: 0.306
  mse_several_ci: [0.3058, 0.3062]
  mse_row: 0.306
  mse_row_ci: [0.3058, 0.3062]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 90.9, parameters: 0, peak_memory_mb: 812}
provenance: {command: ravenbench run --solver random --task polygon-paint --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 43ec442a872c, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
painted: sample
precision: float32
