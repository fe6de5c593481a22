format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 2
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
  accuracy: 90.97
  accuracy_ci: [90.49, 91.43]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 97.95
  center_ci: [97.23, 98.49]
  grid2x2: 90.75
  grid2x2_ci: [89.4, 91.94]
  grid3x3: 84.25
  grid3x3_ci: [82.59, 85.78]
  left_right: 95.8
  left_right_ci: [94.83, 96.59]
  up_down: 94.55
  up_down_ci: [93.47, 95.46]
  out_in_center: 94.95
  out_in_center_ci: [93.9, 95.83]
  out_in_grid: 78.55
  out_in_grid_ci: [76.7, 80.29]
  by_rule:
    constant/layout: [89.41, 87.3, 91.21]
    constant/type: [91.67, 90.92, 92.37]
    constant/size: [92.05, 91.27, 92.77]
    constant/colour: [93.65, 92.82, 94.4]
    progression/number: [85.95, 82.98, 88.46]
    progression/position: [72.04, 68.4, 75.42]
    progression/type: [90.83, 90.1, 91.5]
    progression/size: [92.07, 91.25, 92.81]
    progression/colour: [92.5, 91.66, 93.26]
    arithmetic/number: [83.56, 81.09, 85.76]
    arithmetic/position: [82.43, 79.82, 84.77]
    arithmetic/size: [90.93, 90.04, 91.75]
    arithmetic/colour: [90.32, 89.39, 91.19]
    distribute_three/number: [87.4, 85.15, 89.35]
    distribute_three/position: [86.89, 84.62, 88.87]
    distribute_three/type: [91.14, 90.42, 91.81]
    distribute_three/size: [89.54, 88.7, 90.32]
    distribute_three/colour: [91.62, 90.76, 92.4]
    noise/type: [82.66, 79.96, 85.07]
    noise/size: [88.52, 85.78, 90.78]
    noise/colour: [83.66, 80.54, 86.36]
  by_style:
    halftone:
      accuracy: 81.39
      accuracy_ci: [80.74, 82.03]
      drop: 9.58
      drop_ci: [8.98, 10.18]
    jpeg:
      accuracy: 86.16
      accuracy_ci: [85.58, 86.72]
      drop: 4.81
      drop_ci: [4.29, 5.34]
    photo:
      accuracy: 85.72
      accuracy_ci: [85.13, 86.29]
      drop: 5.25
      drop_ci: [4.73, 5.77]
    sketch:
      accuracy: 82.97
      accuracy_ci: [82.34, 83.59]
      drop: 8.0
      drop_ci: [7.38, 8.62]
    stars:
      accuracy: 67.77
      accuracy_ci: [66.99, 68.54]
      drop: 23.2
      drop_ci: [22.39, 24.01]
    thin:
      accuracy: 75.48
      accuracy_ci: [74.76, 76.18]
      drop: 15.49
      drop_ci: [14.75, 16.23]
  robust: 79.92
  robust_ci: [79.5, 80.33]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 217.8
  cpu_seconds: 216.2
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 349.5
  parameters: 174906
  peak_memory_mb: 3194
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 2 --test-size all --test-style
    halftone jpeg photo sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130,
  backend: cpu, commit: f8d32c75cd, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, sketch: 682e3798ec4d, stars: ecf1462cbe7a, thin: 324029b8a3a5}
