format: 2
solver: copinet
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 3000, batch: 48, size: 80, network: light, width: 32, eps: 64.0, lr: 0.006, decay: true, validate_every: 0,
  compile: true, encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 56.26
  accuracy_ci: [55.44, 57.08]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 67.5
  center_ci: [65.42, 69.52]
  grid2x2: 46.0
  grid2x2_ci: [43.83, 48.19]
  grid3x3: 40.2
  grid3x3_ci: [38.07, 42.37]
  left_right: 61.9
  left_right_ci: [59.75, 64.0]
  up_down: 61.85
  up_down_ci: [59.7, 63.95]
  out_in_center: 68.65
  out_in_center_ci: [66.58, 70.65]
  out_in_grid: 47.75
  out_in_grid_ci: [45.57, 49.94]
  by_rule:
    constant/layout: [54.82, 51.65, 57.95]
    constant/type: [60.34, 59.05, 61.63]
    constant/size: [60.72, 59.35, 62.07]
    constant/colour: [62.75, 61.17, 64.29]
    progression/number: [43.46, 39.6, 47.39]
    progression/position: [36.74, 33.06, 40.59]
    progression/type: [57.48, 56.28, 58.67]
    progression/size: [57.34, 55.91, 58.76]
    progression/colour: [56.36, 54.86, 57.86]
    arithmetic/number: [47.36, 44.23, 50.51]
    arithmetic/position: [42.65, 39.47, 45.9]
    arithmetic/size: [56.38, 54.9, 57.85]
    arithmetic/colour: [55.16, 53.65, 56.67]
    distribute_three/number: [43.12, 40.03, 46.28]
    distribute_three/position: [41.18, 38.12, 44.3]
    distribute_three/type: [57.15, 55.94, 58.34]
    distribute_three/size: [55.84, 54.52, 57.15]
    distribute_three/colour: [57.3, 55.83, 58.77]
    noise/type: [36.34, 33.16, 39.65]
    noise/size: [49.44, 45.54, 53.35]
    noise/colour: [43.2, 39.35, 47.14]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 234.2
  cpu_seconds: 231.9
  steps: 3000
  flops: 4266167760000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 32.7
  parameters: 81323
  peak_memory_mb: 3073
provenance: {command: ravenbench run --solver copinet --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b1043be91648, torch: 2.14.1+cu130, backend: cpu, commit: 530fce9fb3, date: '2026-12-29'}
precision: float32
