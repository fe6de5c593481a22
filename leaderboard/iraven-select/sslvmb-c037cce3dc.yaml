format: 2
solver: sslvmb
task: iraven-select
supervision: none
preset: cpu
seed: 1
config: {steps: 6000, batch: 48, size: 80, network: light, width: 32, dropout: 0.1, lr: 0.006, weight_decay: 0.1, decay: true,
  compile: true, encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 83.99
  accuracy_ci: [83.37, 84.58]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 96.35
  center_ci: [95.44, 97.09]
  grid2x2: 87.7
  grid2x2_ci: [86.19, 89.07]
  grid3x3: 78.85
  grid3x3_ci: [77.01, 80.58]
  left_right: 88.1
  left_right_ci: [86.61, 89.45]
  up_down: 90.2
  up_down_ci: [88.82, 91.43]
  out_in_center: 86.4
  out_in_center_ci: [84.83, 87.83]
  out_in_grid: 60.3
  out_in_grid_ci: [58.14, 62.42]
  by_rule:
    constant/layout: [81.34, 78.75, 83.69]
    constant/type: [84.65, 83.68, 85.58]
    constant/size: [83.12, 82.05, 84.13]
    constant/colour: [88.53, 87.46, 89.53]
    progression/number: [83.2, 80.05, 85.94]
    progression/position: [60.86, 56.98, 64.61]
    progression/type: [82.61, 81.68, 83.51]
    progression/size: [85.22, 84.16, 86.21]
    progression/colour: [85.67, 84.58, 86.7]
    arithmetic/number: [77.56, 74.82, 80.08]
    arithmetic/position: [62.98, 59.79, 66.07]
    arithmetic/size: [81.93, 80.76, 83.05]
    arithmetic/colour: [81.44, 80.23, 82.6]
    distribute_three/number: [83.96, 81.5, 86.14]
    distribute_three/position: [76.26, 73.48, 78.84]
    distribute_three/type: [83.51, 82.59, 84.39]
    distribute_three/size: [81.98, 80.94, 82.97]
    distribute_three/colour: [85.74, 84.67, 86.74]
    noise/type: [74.35, 71.29, 77.18]
    noise/size: [83.73, 80.64, 86.41]
    noise/colour: [76.54, 73.04, 79.71]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 433.7
  cpu_seconds: 420.4
  steps: 6000
  flops: 10450680480000
  precision: float32
  paths: {eager: 6000}
  eval_seconds: 31.6
  parameters: 36231
  peak_memory_mb: 3095
provenance: {command: ravenbench run --solver sslvmb --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: faab9e957657, torch: 2.14.1+cu130, backend: cpu, commit: f5eb6dbb37, date: '2026-12-29'}
precision: float32
