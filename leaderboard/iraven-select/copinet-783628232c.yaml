format: 2
solver: copinet
task: iraven-select
supervision: answers
preset: cpu
seed: 2
config: {steps: 3000, batch: 48, size: 80, network: light, width: 32, eps: 64.0, lr: 0.006, decay: true, validate_every: 0,
  compile: true, encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 50.19
  accuracy_ci: [49.36, 51.02]
  ties: 0.14
  ties_ci: [0.09, 0.21]
  center: 62.4
  center_ci: [60.26, 64.5]
  grid2x2: 44.85
  grid2x2_ci: [42.68, 47.04]
  grid3x3: 38.95
  grid3x3_ci: [36.84, 41.11]
  left_right: 52.5
  left_right_ci: [50.31, 54.68]
  up_down: 53.75
  up_down_ci: [51.56, 55.93]
  out_in_center: 57.75
  out_in_center_ci: [55.57, 59.9]
  out_in_grid: 41.15
  out_in_grid_ci: [39.01, 43.32]
  by_rule:
    constant/layout: [50.42, 47.25, 53.58]
    constant/type: [52.87, 51.55, 54.18]
    constant/size: [53.63, 52.25, 55.01]
    constant/colour: [57.76, 56.16, 59.35]
    progression/number: [42.0, 38.18, 45.93]
    progression/position: [34.5, 30.89, 38.31]
    progression/type: [50.11, 48.9, 51.32]
    progression/size: [52.18, 50.74, 53.62]
    progression/colour: [49.2, 47.69, 50.71]
    arithmetic/number: [40.74, 37.69, 43.87]
    arithmetic/position: [39.89, 36.75, 43.12]
    arithmetic/size: [49.09, 47.6, 50.58]
    arithmetic/colour: [48.99, 47.47, 50.51]
    distribute_three/number: [39.38, 36.33, 42.5]
    distribute_three/position: [42.21, 39.14, 45.34]
    distribute_three/type: [50.38, 49.16, 51.59]
    distribute_three/size: [47.64, 46.32, 48.96]
    distribute_three/colour: [49.17, 47.69, 50.66]
    noise/type: [37.17, 33.97, 40.49]
    noise/size: [47.85, 43.96, 51.76]
    noise/colour: [41.1, 37.29, 45.02]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 360.9
  cpu_seconds: 260.3
  steps: 3000
  flops: 4266167760000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 33.3
  parameters: 81323
  peak_memory_mb: 3068
provenance: {command: ravenbench run --solver copinet --task iraven-select --preset cpu --seed 2, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b1043be91648, torch: 2.14.1+cu130, backend: cpu, commit: 31b2aba54f, date: '2026-12-29'}
precision: float32
