format: 2
solver: sslvmb
task: iraven-select
supervision: none
preset: cpu
seed: 1
config: {steps: 24000, batch: 48, size: 80, network: light, width: 32, dropout: 0.1, lr: 0.006, weight_decay: 0.1, decay: true,
  compile: true, encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 88.32
  accuracy_ci: [87.78, 88.84]
  ties: 0.16
  ties_ci: [0.11, 0.25]
  center: 99.2
  center_ci: [98.7, 99.51]
  grid2x2: 91.0
  grid2x2_ci: [89.67, 92.18]
  grid3x3: 86.1
  grid3x3_ci: [84.51, 87.55]
  left_right: 93.4
  left_right_ci: [92.23, 94.41]
  up_down: 93.25
  up_down_ci: [92.07, 94.27]
  out_in_center: 91.9
  out_in_center_ci: [90.62, 93.02]
  out_in_grid: 63.4
  out_in_grid_ci: [61.27, 65.48]
  by_rule:
    constant/layout: [83.44, 80.95, 85.66]
    constant/type: [87.95, 87.06, 88.78]
    constant/size: [86.59, 85.62, 87.51]
    constant/colour: [91.78, 90.84, 92.62]
    progression/number: [87.4, 84.55, 89.78]
    progression/position: [61.82, 57.95, 65.54]
    progression/type: [87.34, 86.51, 88.12]
    progression/size: [89.94, 89.04, 90.78]
    progression/colour: [90.3, 89.37, 91.16]
    arithmetic/number: [84.69, 82.29, 86.83]
    arithmetic/position: [70.5, 67.44, 73.38]
    arithmetic/size: [87.47, 86.45, 88.42]
    arithmetic/colour: [86.78, 85.71, 87.77]
    distribute_three/number: [88.65, 86.48, 90.5]
    distribute_three/position: [80.29, 77.67, 82.67]
    distribute_three/type: [87.46, 86.64, 88.25]
    distribute_three/size: [86.04, 85.1, 86.93]
    distribute_three/colour: [89.66, 88.73, 90.53]
    noise/type: [81.59, 78.83, 84.06]
    noise/size: [86.76, 83.88, 89.19]
    noise/colour: [80.1, 76.77, 83.05]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 3222.4
  cpu_seconds: 3046.2
  steps: 24000
  flops: 41802721920000
  precision: float32
  paths: {eager: 24000}
  eval_seconds: 48.6
  parameters: 36231
  peak_memory_mb: 3113
provenance: {command: ravenbench run --solver sslvmb --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 8ae22ae30c61, torch: 2.14.1+cu130, backend: cpu, commit: 15f769ec1f, date: '2026-12-29'}
precision: float32
