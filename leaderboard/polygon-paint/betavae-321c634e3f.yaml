format: 1
solver: betavae
task: polygon-paint
supervision: none
preset: quick
seed: 1
config: {steps: 900, batch: 32, latents: 5, beta: 30.0, lr: 0.002, decay: true, compile: true}
data: {source: generated, fingerprint: f71bfa2a947effa8, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.02635
  mse_ci: [0.02529, 0.02742]
  mse_by_position: [0.02868, 0.02437, 0.02954, 0.02535, 0.0181, 0.02494, 0.03089, 0.02547, 0.02982]
  mse_several: 0.02711
  mse_several_ci: [0.02579, 0.02843]
  mse_row: 0.02912
  mse_row_ci: [0.02757, 0.03067]
  factor_vae_score: 0.8896
  sap_score: 0.4734
cost: {device: 'CPU, 1 thread', train_seconds: 53.4, eval_seconds: 26.1, steps: 900, parameters: 1039851, peak_memory_mb: 1061}
provenance: {command: ravenbench run --solver betavae --task polygon-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 8d6f96ca6005, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
painted: mean
