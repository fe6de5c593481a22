format: 2
solver: predrnet
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 10000, batch: 48, size: 80, network: light, width: 32, dropout: 0.1, lr: 0.006, weight_decay: 0.1, decay: true,
  validate_every: 0, compile: true, encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 94.16
  accuracy_ci: [93.76, 94.53]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.85
  center_ci: [99.56, 99.95]
  grid2x2: 93.85
  grid2x2_ci: [92.71, 94.82]
  grid3x3: 87.65
  grid3x3_ci: [86.14, 89.02]
  left_right: 99.25
  left_right_ci: [98.77, 99.54]
  up_down: 99.25
  up_down_ci: [98.77, 99.54]
  out_in_center: 96.15
  out_in_center_ci: [95.21, 96.91]
  out_in_grid: 83.1
  out_in_grid_ci: [81.39, 84.68]
  by_rule:
    constant/layout: [92.77, 90.95, 94.25]
    constant/type: [94.93, 94.32, 95.48]
    constant/size: [94.44, 93.77, 95.04]
    constant/colour: [96.05, 95.37, 96.63]
    progression/number: [91.6, 89.15, 93.54]
    progression/position: [69.49, 65.77, 72.97]
    progression/type: [94.12, 93.52, 94.66]
    progression/size: [94.75, 94.07, 95.36]
    progression/colour: [95.61, 94.94, 96.19]
    arithmetic/number: [90.07, 88.03, 91.8]
    arithmetic/position: [84.31, 81.8, 86.53]
    arithmetic/size: [94.46, 93.74, 95.1]
    arithmetic/colour: [94.16, 93.4, 94.83]
    distribute_three/number: [92.6, 90.77, 94.1]
    distribute_three/position: [91.02, 89.06, 92.66]
    distribute_three/type: [94.14, 93.54, 94.68]
    distribute_three/size: [93.71, 93.04, 94.32]
    distribute_three/colour: [95.29, 94.62, 95.88]
    noise/type: [89.55, 87.3, 91.44]
    noise/size: [91.07, 88.58, 93.06]
    noise/colour: [89.48, 86.81, 91.66]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1207.7
  cpu_seconds: 1097.9
  steps: 10000
  flops: 19526854040000
  precision: float32
  paths: {eager: 10000}
  eval_seconds: 32.0
  parameters: 56313
  peak_memory_mb: 3164
provenance: {command: ravenbench run --solver predrnet --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: a619ff061b53, torch: 2.14.1+cu130, backend: cpu, commit: f5eb6dbb37, date: '2026-12-29'}
precision: float32
