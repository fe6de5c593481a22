format: 3
solver: relbase
network: light
task: iraven-select
kind: select
supervision: answers
preset: quick
seed: 1
config: {network: light, steps: 1200, batch: 48, size: 80, lr: 0.006, weight_decay: 0.1, decay: true, compile: true, encoder: windows,
  validate_every: 0}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 84.22
  accuracy_ci: [83.61, 84.82]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 94.6
  center_ci: [93.52, 95.51]
  grid2x2: 80.55
  grid2x2_ci: [78.76, 82.23]
  grid3x3: 70.7
  grid3x3_ci: [68.67, 72.65]
  left_right: 91.45
  left_right_ci: [90.14, 92.6]
  up_down: 93.05
  up_down_ci: [91.85, 94.08]
  out_in_center: 89.6
  out_in_center_ci: [88.19, 90.86]
  out_in_grid: 69.6
  out_in_grid_ci: [67.55, 71.58]
  by_rule:
    constant/layout: [82.7, 80.17, 84.97]
    constant/type: [87.06, 86.15, 87.92]
    constant/size: [86.61, 85.64, 87.53]
    constant/colour: [90.41, 89.42, 91.32]
    progression/number: [77.22, 73.76, 80.35]
    progression/position: [60.38, 56.5, 64.14]
    progression/type: [84.43, 83.53, 85.28]
    progression/size: [87.3, 86.3, 88.23]
    progression/colour: [87.39, 86.35, 88.36]
    arithmetic/number: [73.42, 70.55, 76.11]
    arithmetic/position: [61.77, 58.56, 64.88]
    arithmetic/size: [82.51, 81.35, 83.61]
    arithmetic/colour: [80.14, 78.9, 81.33]
    distribute_three/number: [79.48, 76.81, 81.91]
    distribute_three/position: [76.37, 73.59, 78.93]
    distribute_three/type: [84.09, 83.19, 84.96]
    distribute_three/size: [83.69, 82.69, 84.64]
    distribute_three/colour: [87.09, 86.06, 88.06]
    noise/type: [73.16, 70.07, 76.04]
    noise/size: [77.67, 74.25, 80.76]
    noise/colour: [71.84, 68.17, 75.25]
  by_style:
    halftone:
      accuracy: 78.78
      accuracy_ci: [78.09, 79.45]
      drop: 5.44
      drop_ci: [4.85, 6.04]
    jpeg:
      accuracy: 69.44
      accuracy_ci: [68.67, 70.19]
      drop: 14.79
      drop_ci: [14.03, 15.54]
    photo:
      accuracy: 38.24
      accuracy_ci: [37.43, 39.04]
      drop: 45.99
      drop_ci: [45.04, 46.92]
    sketch:
      accuracy: 71.23
      accuracy_ci: [70.47, 71.97]
      drop: 12.99
      drop_ci: [12.23, 13.75]
    stars:
      accuracy: 61.59
      accuracy_ci: [60.78, 62.4]
      drop: 22.63
      drop_ci: [21.77, 23.48]
    thin:
      accuracy: 58.42
      accuracy_ci: [57.6, 59.24]
      drop: 25.8
      drop_ci: [24.91, 26.68]
  robust: 62.95
  robust_ci: [62.48, 63.42]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 284.3
  cpu_seconds: 204.0
  steps: 1200
  flops: 2728142155200
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 351.9
  parameters: 37579
  peak_memory_mb: 3151
provenance: {command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size all --test-style
    halftone jpeg photo sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: a38c91e53647, torch: 2.14.1+cu130,
  backend: cpu, commit: 9ca2217a5f, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, sketch: 682e3798ec4d, stars: ecf1462cbe7a, thin: 324029b8a3a5}
