format: 1
solver: betavae
task: circle-paint
supervision: none
preset: quick
seed: 1
config: {steps: 900, batch: 32, latents: 5, beta: 30.0, lr: 0.002, decay: true, compile: true}
data: {source: generated, fingerprint: c62ee97984a327e2, train: 5000, val: 500, test: 500, test_total: 10000, train_fingerprint: 07d065e6f1896aa0}
metrics:
  mse: 0.03502
  mse_ci: [0.03453, 0.03551]
  mse_by_position: [0.03811, 0.03429, 0.03644, 0.0342, 0.02947, 0.03408, 0.03696, 0.03423, 0.03737]
  mse_several: 0.03655
  mse_several_ci: [0.03567, 0.03743]
  mse_row: 0.03704
  mse_row_ci: [0.03601, 0.03807]
  factor_vae_score: 0.6024
  sap_score: 0.1027
cost: {device: 'CPU, 1 thread', train_seconds: 225.5, eval_seconds: 71.5, steps: 900, parameters: 1039851, peak_memory_mb: 1047}
provenance: {command: ravenbench run --solver betavae --task circle-paint --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 8d6f96ca6005, torch: 2.14.1+cu130, backend: cpu, commit: c3da433bf9-dirty, date: '2026-12-26'}
painted: mean
