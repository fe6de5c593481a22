format: 2
solver: scl
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 8000, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0, compile: true,
  encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 93.34
  accuracy_ci: [92.91, 93.74]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.85
  center_ci: [99.56, 99.95]
  grid2x2: 96.05
  grid2x2_ci: [95.1, 96.82]
  grid3x3: 87.0
  grid3x3_ci: [85.45, 88.4]
  left_right: 99.15
  left_right_ci: [98.64, 99.47]
  up_down: 99.1
  up_down_ci: [98.58, 99.43]
  out_in_center: 97.45
  out_in_center_ci: [96.66, 98.06]
  out_in_grid: 74.75
  out_in_grid_ci: [72.8, 76.61]
  by_rule:
    constant/layout: [90.15, 88.09, 91.88]
    constant/type: [94.15, 93.5, 94.74]
    constant/size: [93.52, 92.8, 94.17]
    constant/colour: [96.13, 95.46, 96.71]
    progression/number: [87.72, 84.9, 90.08]
    progression/position: [76.36, 72.87, 79.52]
    progression/type: [93.45, 92.82, 94.02]
    progression/size: [94.34, 93.64, 94.97]
    progression/colour: [95.34, 94.66, 95.94]
    arithmetic/number: [86.76, 84.48, 88.75]
    arithmetic/position: [77.02, 74.16, 79.64]
    arithmetic/size: [93.56, 92.79, 94.25]
    arithmetic/colour: [92.88, 92.06, 93.63]
    distribute_three/number: [90.73, 88.73, 92.4]
    distribute_three/position: [89.58, 87.49, 91.35]
    distribute_three/type: [92.79, 92.13, 93.39]
    distribute_three/size: [91.71, 90.95, 92.41]
    distribute_three/colour: [94.69, 93.99, 95.32]
    noise/type: [84.44, 81.84, 86.73]
    noise/size: [89.79, 87.18, 91.93]
    noise/colour: [84.95, 81.92, 87.55]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 721.8
  cpu_seconds: 715.6
  steps: 8000
  flops: 17808593424000
  precision: float32
  paths: {eager: 8000}
  eval_seconds: 33.8
  parameters: 36295
  peak_memory_mb: 3137
provenance: {command: ravenbench run --solver scl --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 7d17c1791dec, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
