format: 2
solver: hrinet
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 5000, batch: 48, size: 80, network: light, width: 64, lr: 0.006, decay: true, validate_every: 0, compile: true,
  encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 67.51
  accuracy_ci: [66.73, 68.29]
  ties: 0.17
  ties_ci: [0.12, 0.25]
  center: 81.65
  center_ci: [79.89, 83.29]
  grid2x2: 64.1
  grid2x2_ci: [61.97, 66.17]
  grid3x3: 51.8
  grid3x3_ci: [49.61, 53.98]
  left_right: 77.35
  left_right_ci: [75.46, 79.13]
  up_down: 76.7
  up_down_ci: [74.8, 78.5]
  out_in_center: 68.7
  out_in_center_ci: [66.63, 70.69]
  out_in_grid: 52.3
  out_in_grid_ci: [50.11, 54.48]
  by_rule:
    constant/layout: [64.26, 61.16, 67.23]
    constant/type: [71.78, 70.58, 72.95]
    constant/size: [72.52, 71.26, 73.74]
    constant/colour: [72.98, 71.53, 74.4]
    progression/number: [55.41, 51.47, 59.28]
    progression/position: [48.4, 44.51, 52.32]
    progression/type: [69.92, 68.8, 71.02]
    progression/size: [73.51, 72.22, 74.76]
    progression/colour: [70.27, 68.86, 71.63]
    arithmetic/number: [52.22, 49.07, 55.36]
    arithmetic/position: [50.61, 47.35, 53.86]
    arithmetic/size: [57.24, 55.76, 58.7]
    arithmetic/colour: [66.41, 64.96, 67.83]
    distribute_three/number: [57.08, 53.93, 60.18]
    distribute_three/position: [61.3, 58.19, 64.32]
    distribute_three/type: [62.53, 61.35, 63.7]
    distribute_three/size: [67.61, 66.36, 68.84]
    distribute_three/colour: [69.82, 68.44, 71.17]
    noise/type: [64.01, 60.72, 67.19]
    noise/size: [58.85, 54.96, 62.64]
    noise/colour: [50.97, 47.04, 54.89]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 765.2
  cpu_seconds: 740.1
  steps: 5000
  flops: 30920226880000
  precision: float32
  paths: {eager: 5000}
  eval_seconds: 39.0
  parameters: 405742
  peak_memory_mb: 3222
provenance: {command: ravenbench run --solver hrinet --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 684506f07780, torch: 2.14.1+cu130, backend: cpu, commit: f5eb6dbb37, date: '2026-12-29'}
precision: float32
