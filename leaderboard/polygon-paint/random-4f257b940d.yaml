format: 2
solver: random
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: dafaa09ebe9fc921,
  labels: e3b0c44298fc, train_labels: e3b0c44298fc}
metrics:
  mse: 0.306
  mse_ci: [0.3054, 0.3067]
  mse_by_position: [0.307, 0.3069, 0.3072, 0.306, 0.3057, 0.3056, 0.3052, 0.3051, 0.3055]
  mse_several: 0.3057
  mse_several_ci: [0.3048, 0.3065]
  mse_row: 0.3053
  mse_row_ci: [0.3043, 0.3063]
  mse_context_mean: 0.02004
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 5.2, parameters: 0, peak_memory_mb: 830}
provenance: {command: ravenbench run --solver random --task polygon-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 25fbf718bea7, torch: 2.14.1+cu130, backend: cpu, commit: a7cd6d9f55, date: '2026-12-27'}
painted: sample
precision: float32
