format: 2
solver: scl
task: iraven-select
supervision: answers
preset: cpu
seed: 2
config: {steps: 8000, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0, compile: true,
  encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 94.56
  accuracy_ci: [94.17, 94.92]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.9
  center_ci: [99.64, 99.97]
  grid2x2: 94.9
  grid2x2_ci: [93.85, 95.78]
  grid3x3: 88.85
  grid3x3_ci: [87.4, 90.16]
  left_right: 99.05
  left_right_ci: [98.52, 99.39]
  up_down: 99.1
  up_down_ci: [98.58, 99.43]
  out_in_center: 96.75
  out_in_center_ci: [95.88, 97.44]
  out_in_grid: 83.35
  out_in_grid_ci: [81.65, 84.92]
  by_rule:
    constant/layout: [94.23, 92.57, 95.54]
    constant/type: [95.28, 94.68, 95.8]
    constant/size: [94.84, 94.19, 95.42]
    constant/colour: [96.81, 96.19, 97.33]
    progression/number: [92.25, 89.87, 94.1]
    progression/position: [70.77, 67.09, 74.19]
    progression/type: [94.97, 94.42, 95.47]
    progression/size: [95.25, 94.6, 95.83]
    progression/colour: [95.82, 95.17, 96.39]
    arithmetic/number: [91.83, 89.93, 93.4]
    arithmetic/position: [85.08, 82.61, 87.26]
    arithmetic/size: [94.51, 93.79, 95.15]
    arithmetic/colour: [93.92, 93.15, 94.61]
    distribute_three/number: [92.5, 90.66, 94.0]
    distribute_three/position: [91.12, 89.17, 92.76]
    distribute_three/type: [94.15, 93.56, 94.7]
    distribute_three/size: [94.19, 93.54, 94.78]
    distribute_three/colour: [95.75, 95.11, 96.31]
    noise/type: [89.43, 87.17, 91.33]
    noise/size: [91.55, 89.11, 93.48]
    noise/colour: [90.61, 88.06, 92.67]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 704.9
  cpu_seconds: 699.6
  steps: 8000
  flops: 17808593424000
  precision: float32
  paths: {eager: 8000}
  eval_seconds: 31.1
  parameters: 36295
  peak_memory_mb: 3190
provenance: {command: ravenbench run --solver scl --task iraven-select --preset cpu --seed 2, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 7d17c1791dec, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
