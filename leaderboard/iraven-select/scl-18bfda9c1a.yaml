format: 2
solver: scl
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 13000, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0,
  compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 90.45
  accuracy_ci: [89.95, 90.93]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 99.8
  center_ci: [99.49, 99.92]
  grid2x2: 83.5
  grid2x2_ci: [81.81, 85.06]
  grid3x3: 77.4
  grid3x3_ci: [75.52, 79.18]
  left_right: 97.75
  left_right_ci: [97.0, 98.31]
  up_down: 98.4
  up_down_ci: [97.75, 98.86]
  out_in_center: 92.3
  out_in_center_ci: [91.05, 93.39]
  out_in_grid: 84.0
  out_in_grid_ci: [82.33, 85.54]
  by_rule:
    constant/layout: [86.06, 83.72, 88.11]
    constant/type: [93.19, 92.5, 93.83]
    constant/size: [93.68, 92.97, 94.32]
    constant/colour: [94.09, 93.28, 94.81]
    progression/number: [79.97, 76.63, 82.93]
    progression/position: [73.32, 69.72, 76.64]
    progression/type: [91.44, 90.73, 92.09]
    progression/size: [93.71, 92.98, 94.38]
    progression/colour: [92.48, 91.64, 93.24]
    arithmetic/number: [79.42, 76.76, 81.85]
    arithmetic/position: [82.87, 80.28, 85.19]
    arithmetic/size: [85.81, 84.74, 86.81]
    arithmetic/colour: [91.05, 90.14, 91.88]
    distribute_three/number: [81.35, 78.77, 83.69]
    distribute_three/position: [85.04, 82.65, 87.14]
    distribute_three/type: [89.72, 88.96, 90.44]
    distribute_three/size: [92.36, 91.63, 93.04]
    distribute_three/colour: [92.03, 91.19, 92.8]
    noise/type: [88.72, 86.4, 90.68]
    noise/size: [76.08, 72.58, 79.25]
    noise/colour: [76.05, 72.53, 79.25]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1748.5
  cpu_seconds: 1319.3
  steps: 13000
  flops: 86278236954000
  precision: bfloat16
  paths: {eager: 13000}
  eval_seconds: 33.8
  parameters: 77145
  peak_memory_mb: 5297
provenance: {command: ravenbench run --solver scl --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 23c4dfa61dc7, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7, date: '2026-12-27'}
precision: bfloat16
