format: 3
solver: scl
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
  accuracy: 83.71
  accuracy_ci: [83.09, 84.32]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 93.45
  center_ci: [92.28, 94.45]
  grid2x2: 83.05
  grid2x2_ci: [81.34, 84.63]
  grid3x3: 74.6
  grid3x3_ci: [72.65, 76.46]
  left_right: 86.7
  left_right_ci: [85.14, 88.12]
  up_down: 88.9
  up_down_ci: [87.45, 90.2]
  out_in_center: 88.95
  out_in_center_ci: [87.5, 90.25]
  out_in_grid: 70.35
  out_in_grid_ci: [68.31, 72.31]
  by_rule:
    constant/layout: [84.8, 82.38, 86.94]
    constant/type: [86.68, 85.76, 87.55]
    constant/size: [85.75, 84.75, 86.69]
    constant/colour: [88.15, 87.07, 89.16]
    progression/number: [78.84, 75.45, 81.87]
    progression/position: [57.19, 53.28, 61.01]
    progression/type: [83.4, 82.48, 84.29]
    progression/size: [85.54, 84.5, 86.53]
    progression/colour: [85.5, 84.4, 86.54]
    arithmetic/number: [76.32, 73.54, 78.89]
    arithmetic/position: [67.29, 64.17, 70.27]
    arithmetic/size: [80.64, 79.43, 81.79]
    arithmetic/colour: [80.48, 79.24, 81.66]
    distribute_three/number: [82.08, 79.53, 84.38]
    distribute_three/position: [79.46, 76.81, 81.89]
    distribute_three/type: [82.42, 81.47, 83.32]
    distribute_three/size: [83.31, 82.3, 84.27]
    distribute_three/colour: [85.58, 84.5, 86.59]
    noise/type: [76.13, 73.13, 78.88]
    noise/size: [78.15, 74.75, 81.21]
    noise/colour: [73.46, 69.84, 76.79]
  by_style:
    halftone:
      accuracy: 77.35
      accuracy_ci: [76.65, 78.04]
      drop: 6.36
      drop_ci: [5.76, 6.97]
    jpeg:
      accuracy: 71.16
      accuracy_ci: [70.41, 71.91]
      drop: 12.55
      drop_ci: [11.82, 13.28]
    photo:
      accuracy: 40.73
      accuracy_ci: [39.92, 41.54]
      drop: 42.99
      drop_ci: [42.05, 43.91]
    sketch:
      accuracy: 71.31
      accuracy_ci: [70.56, 72.06]
      drop: 12.4
      drop_ci: [11.64, 13.15]
    stars:
      accuracy: 60.36
      accuracy_ci: [59.55, 61.17]
      drop: 23.35
      drop_ci: [22.48, 24.21]
    thin:
      accuracy: 60.68
      accuracy_ci: [59.87, 61.48]
      drop: 23.04
      drop_ci: [22.17, 23.9]
  robust: 63.6
  robust_ci: [63.13, 64.07]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 167.8
  cpu_seconds: 166.3
  steps: 1200
  flops: 2671289013600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 316.3
  parameters: 36295
  peak_memory_mb: 3156
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --test-style
    halftone jpeg photo sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 5ef4430dd92f, torch: 2.14.1+cu130,
  backend: cpu, commit: 9ca2217a5f, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, sketch: 682e3798ec4d, stars: ecf1462cbe7a, thin: 324029b8a3a5}
