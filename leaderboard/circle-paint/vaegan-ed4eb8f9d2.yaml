format: 1
solver: vaegan
task: circle-paint
supervision: none
preset: quick
seed: 1
config: {steps: 1200, batch: 16, size: 32, width: 8, holes: random, kl: 1.0e-05, adversarial: 0.001, lr: 0.001, decay: true,
  compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.01782
  mse_ci: [0.01749, 0.01815]
  mse_by_position: [0.02011, 0.01769, 0.0187, 0.01781, 0.01596, 0.01678, 0.01855, 0.017, 0.0178]
  mse_several: 0.02565
  mse_several_ci: [0.02503, 0.02627]
  mse_row: 0.03073
  mse_row_ci: [0.02981, 0.03164]
cost: {device: 'CPU, 1 thread', train_seconds: 188.8, eval_seconds: 10.4, steps: 1200, parameters: 779614, peak_memory_mb: 875}
provenance: {command: ravenbench run --solver vaegan --task circle-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 9d0dbba0f665, torch: 2.14.1+cu130, backend: cpu, commit: ea8bae0b3e, date: '2026-12-26'}
painted: mean
