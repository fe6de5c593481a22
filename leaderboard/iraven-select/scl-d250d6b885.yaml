format: 2
solver: scl
task: iraven-select
supervision: answers
preset: cpu
seed: 3
config: {steps: 8000, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0, compile: true,
  encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 95.02
  accuracy_ci: [94.65, 95.37]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.6
  center_ci: [99.21, 99.8]
  grid2x2: 95.6
  grid2x2_ci: [94.61, 96.41]
  grid3x3: 90.2
  grid3x3_ci: [88.82, 91.43]
  left_right: 99.0
  left_right_ci: [98.46, 99.35]
  up_down: 99.35
  up_down_ci: [98.89, 99.62]
  out_in_center: 96.6
  out_in_center_ci: [95.71, 97.31]
  out_in_grid: 84.8
  out_in_grid_ci: [83.16, 86.31]
  by_rule:
    constant/layout: [94.03, 92.34, 95.36]
    constant/type: [95.33, 94.74, 95.86]
    constant/size: [95.34, 94.72, 95.89]
    constant/colour: [96.76, 96.14, 97.28]
    progression/number: [93.05, 90.77, 94.8]
    progression/position: [73.64, 70.05, 76.94]
    progression/type: [94.88, 94.32, 95.39]
    progression/size: [95.73, 95.11, 96.28]
    progression/colour: [96.3, 95.68, 96.83]
    arithmetic/number: [91.42, 89.48, 93.02]
    arithmetic/position: [89.5, 87.34, 91.34]
    arithmetic/size: [94.97, 94.28, 95.58]
    arithmetic/colour: [94.74, 94.02, 95.38]
    distribute_three/number: [93.02, 91.23, 94.47]
    distribute_three/position: [91.95, 90.07, 93.5]
    distribute_three/type: [95.08, 94.52, 95.58]
    distribute_three/size: [94.28, 93.63, 94.86]
    distribute_three/colour: [95.91, 95.28, 96.46]
    noise/type: [90.86, 88.72, 92.62]
    noise/size: [92.66, 90.35, 94.45]
    noise/colour: [92.07, 89.67, 93.95]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 772.3
  cpu_seconds: 701.6
  steps: 8000
  flops: 17808593424000
  precision: float32
  paths: {eager: 8000}
  eval_seconds: 57.8
  parameters: 36295
  peak_memory_mb: 3190
provenance: {command: ravenbench run --solver scl --task iraven-select --preset cpu --seed 3, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 7d17c1791dec, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
