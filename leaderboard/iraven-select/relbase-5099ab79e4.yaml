format: 2
solver: relbase
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 9000, batch: 48, size: 80, network: light, lr: 0.006, decay: true, validate_every: 0, compile: true, encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 94.49
  accuracy_ci: [94.1, 94.86]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.7
  center_ci: [99.35, 99.86]
  grid2x2: 95.45
  grid2x2_ci: [94.45, 96.28]
  grid3x3: 89.3
  grid3x3_ci: [87.87, 90.58]
  left_right: 99.4
  left_right_ci: [98.95, 99.66]
  up_down: 99.2
  up_down_ci: [98.7, 99.51]
  out_in_center: 96.15
  out_in_center_ci: [95.21, 96.91]
  out_in_grid: 82.25
  out_in_grid_ci: [80.51, 83.86]
  by_rule:
    constant/layout: [93.19, 91.41, 94.62]
    constant/type: [94.84, 94.23, 95.39]
    constant/size: [94.5, 93.83, 95.1]
    constant/colour: [96.81, 96.19, 97.33]
    progression/number: [91.76, 89.33, 93.68]
    progression/position: [75.72, 72.21, 78.91]
    progression/type: [94.61, 94.03, 95.13]
    progression/size: [95.51, 94.88, 96.07]
    progression/colour: [95.84, 95.2, 96.41]
    arithmetic/number: [92.24, 90.39, 93.77]
    arithmetic/position: [83.54, 80.98, 85.81]
    arithmetic/size: [94.21, 93.47, 94.86]
    arithmetic/colour: [94.28, 93.53, 94.95]
    distribute_three/number: [92.6, 90.77, 94.1]
    distribute_three/position: [89.99, 87.94, 91.72]
    distribute_three/type: [94.48, 93.9, 95.01]
    distribute_three/size: [94.02, 93.36, 94.62]
    distribute_three/colour: [95.36, 94.69, 95.95]
    noise/type: [89.19, 86.91, 91.11]
    noise/size: [90.59, 88.05, 92.63]
    noise/colour: [90.13, 87.52, 92.24]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 893.0
  cpu_seconds: 871.9
  steps: 9000
  flops: 20461066164000
  precision: float32
  paths: {eager: 9000}
  eval_seconds: 30.9
  parameters: 37579
  peak_memory_mb: 3146
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 17bde8ed0c6a, torch: 2.14.1+cu130, backend: cpu, commit: f5eb6dbb37, date: '2026-12-29'}
precision: float32
