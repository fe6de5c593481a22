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
  accuracy: 94.48
  accuracy_ci: [94.09, 94.84]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.9
  center_ci: [99.64, 99.97]
  grid2x2: 94.65
  grid2x2_ci: [93.58, 95.55]
  grid3x3: 87.55
  grid3x3_ci: [86.03, 88.93]
  left_right: 99.0
  left_right_ci: [98.46, 99.35]
  up_down: 98.85
  up_down_ci: [98.28, 99.23]
  out_in_center: 96.9
  out_in_center_ci: [96.05, 97.57]
  out_in_grid: 84.5
  out_in_grid_ci: [82.85, 86.02]
  by_rule:
    constant/layout: [94.03, 92.34, 95.36]
    constant/type: [95.11, 94.51, 95.65]
    constant/size: [94.9, 94.26, 95.48]
    constant/colour: [96.7, 96.08, 97.24]
    progression/number: [92.89, 90.59, 94.66]
    progression/position: [67.89, 64.13, 71.43]
    progression/type: [94.59, 94.02, 95.11]
    progression/size: [95.12, 94.46, 95.71]
    progression/colour: [95.68, 95.02, 96.25]
    arithmetic/number: [92.97, 91.18, 94.42]
    arithmetic/position: [83.65, 81.1, 85.91]
    arithmetic/size: [94.76, 94.06, 95.39]
    arithmetic/colour: [94.16, 93.4, 94.83]
    distribute_three/number: [93.23, 91.46, 94.65]
    distribute_three/position: [91.43, 89.5, 93.04]
    distribute_three/type: [94.82, 94.25, 95.33]
    distribute_three/size: [93.99, 93.33, 94.58]
    distribute_three/colour: [95.36, 94.69, 95.95]
    noise/type: [88.95, 86.66, 90.9]
    noise/size: [91.71, 89.29, 93.62]
    noise/colour: [91.26, 88.77, 93.24]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 556.7
  cpu_seconds: 516.9
  steps: 8000
  flops: 17808593424000
  precision: bfloat16
  paths: {eager: 8000}
  eval_seconds: 47.5
  parameters: 36295
  peak_memory_mb: 3116
provenance: {command: ravenbench run --solver scl --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: daa067059495, torch: 2.14.1+cu130, backend: cpu, commit: 50ec89b080, date: '2026-12-28'}
precision: bfloat16
