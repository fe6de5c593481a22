format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 1
config:
  steps: 3000
  batch: 32
  size: 80
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 0.3
  backwards: true
  groups: 12
  self_training: 0.0
  compile: true
  encoder: windows
  widths: [16, 32, 64]
  normalise: true
  augment: 0.4
  windows: 18
  alone: 0.5
  parts: true
  dwell: 0.7
  blend: true
  attributes: 8
  depth: 2
  whole: true
  free: false
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 90.1
  accuracy_ci: [89.59, 90.58]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 98.15
  center_ci: [97.46, 98.65]
  grid2x2: 90.1
  grid2x2_ci: [88.71, 91.33]
  grid3x3: 80.0
  grid3x3_ci: [78.19, 81.69]
  left_right: 95.35
  left_right_ci: [94.34, 96.19]
  up_down: 94.5
  up_down_ci: [93.41, 95.42]
  out_in_center: 94.05
  out_in_center_ci: [92.93, 95.0]
  out_in_grid: 78.55
  out_in_grid_ci: [76.7, 80.29]
  by_rule:
    constant/layout: [88.26, 86.06, 90.15]
    constant/type: [90.86, 90.07, 91.59]
    constant/size: [91.47, 90.66, 92.21]
    constant/colour: [93.87, 93.05, 94.6]
    progression/number: [82.88, 79.71, 85.64]
    progression/position: [71.09, 67.41, 74.5]
    progression/type: [90.37, 89.63, 91.06]
    progression/size: [91.39, 90.55, 92.17]
    progression/colour: [91.76, 90.89, 92.56]
    arithmetic/number: [82.32, 79.79, 84.59]
    arithmetic/position: [78.01, 75.2, 80.59]
    arithmetic/size: [90.24, 89.32, 91.09]
    arithmetic/colour: [88.75, 87.76, 89.68]
    distribute_three/number: [86.35, 84.04, 88.38]
    distribute_three/position: [86.89, 84.62, 88.87]
    distribute_three/type: [90.32, 89.58, 91.02]
    distribute_three/size: [88.66, 87.8, 89.48]
    distribute_three/colour: [91.39, 90.52, 92.18]
    noise/type: [81.12, 78.33, 83.62]
    noise/size: [89.0, 86.3, 91.21]
    noise/colour: [80.26, 76.94, 83.21]
  by_style:
    halftone:
      accuracy: 82.74
      accuracy_ci: [82.11, 83.36]
      drop: 7.36
      drop_ci: [6.78, 7.93]
    jpeg:
      accuracy: 84.77
      accuracy_ci: [84.17, 85.36]
      drop: 5.33
      drop_ci: [4.78, 5.88]
    photo:
      accuracy: 84.94
      accuracy_ci: [84.34, 85.53]
      drop: 5.16
      drop_ci: [4.62, 5.69]
    sketch:
      accuracy: 80.85
      accuracy_ci: [80.19, 81.49]
      drop: 9.25
      drop_ci: [8.6, 9.9]
    stars:
      accuracy: 63.74
      accuracy_ci: [62.94, 64.53]
      drop: 26.36
      drop_ci: [25.52, 27.2]
    thin:
      accuracy: 74.09
      accuracy_ci: [73.36, 74.81]
      drop: 16.01
      drop_ci: [15.25, 16.76]
  robust: 78.52
  robust_ci: [78.09, 78.96]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 218.7
  cpu_seconds: 210.9
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 342.7
  parameters: 174906
  peak_memory_mb: 3199
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size all --test-style
    halftone jpeg photo sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130,
  backend: cpu, commit: 9ca2217a5f, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, sketch: 682e3798ec4d, stars: ecf1462cbe7a, thin: 324029b8a3a5}
