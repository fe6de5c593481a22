format: 1
solver: vaegan
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {steps: 1200, batch: 16, size: 32, width: 8, holes: random, kl: 1.0e-05, adversarial: 0.001, lr: 0.001, decay: true,
  compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.01797
  mse_ci: [0.01763, 0.01831]
  mse_by_position: [0.0186, 0.01731, 0.0181, 0.01777, 0.01645, 0.01742, 0.01927, 0.01784, 0.01892]
  mse_several: 0.02169
  mse_several_ci: [0.02106, 0.02232]
  mse_row: 0.02216
  mse_row_ci: [0.02139, 0.02292]
cost: {device: 'CPU, 1 thread', train_seconds: 226.2, eval_seconds: 9.5, steps: 1200, parameters: 779614, peak_memory_mb: 854}
provenance: {command: ravenbench run --solver vaegan --task polygon-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 9d0dbba0f665, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
