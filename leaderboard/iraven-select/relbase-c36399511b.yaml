format: 2
solver: relbase
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 9000, batch: 48, size: 80, network: light, lr: 0.006, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 85.94
  accuracy_ci: [85.36, 86.51]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 99.85
  center_ci: [99.56, 99.95]
  grid2x2: 80.8
  grid2x2_ci: [79.02, 82.47]
  grid3x3: 77.15
  grid3x3_ci: [75.26, 78.94]
  left_right: 90.95
  left_right_ci: [89.61, 92.13]
  up_down: 92.1
  up_down_ci: [90.84, 93.2]
  out_in_center: 89.7
  out_in_center_ci: [88.29, 90.96]
  out_in_grid: 71.05
  out_in_grid_ci: [69.02, 73.0]
  by_rule:
    constant/layout: [82.18, 79.62, 84.48]
    constant/type: [88.85, 87.99, 89.65]
    constant/size: [89.14, 88.25, 89.97]
    constant/colour: [90.01, 88.99, 90.93]
    progression/number: [75.93, 72.41, 79.13]
    progression/position: [69.17, 65.44, 72.66]
    progression/type: [86.41, 85.56, 87.21]
    progression/size: [88.47, 87.51, 89.36]
    progression/colour: [87.63, 86.6, 88.59]
    arithmetic/number: [72.49, 69.59, 75.21]
    arithmetic/position: [73.48, 70.51, 76.25]
    arithmetic/size: [78.84, 77.6, 80.03]
    arithmetic/colour: [85.83, 84.74, 86.86]
    distribute_three/number: [77.71, 74.97, 80.23]
    distribute_three/position: [80.6, 77.99, 82.97]
    distribute_three/type: [83.14, 82.21, 84.03]
    distribute_three/size: [87.13, 86.22, 87.99]
    distribute_three/colour: [86.98, 85.95, 87.94]
    noise/type: [84.2, 81.59, 86.51]
    noise/size: [74.48, 70.93, 77.74]
    noise/colour: [69.74, 66.01, 73.23]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1390.4
  cpu_seconds: 1066.6
  steps: 9000
  flops: 60157485684000
  precision: bfloat16
  paths: {eager: 9000}
  eval_seconds: 15.6
  parameters: 78429
  peak_memory_mb: 5305
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 048d835d99aa, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7, date: '2026-12-27'}
precision: bfloat16
