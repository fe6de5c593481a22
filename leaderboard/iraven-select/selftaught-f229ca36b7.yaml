format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: cpu
seed: 2
config:
  steps: 16000
  batch: 64
  size: 80
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 0.3
  backwards: true
  groups: 12
  self_training: 0.25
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
  accuracy: 95.7
  accuracy_ci: [95.35, 96.02]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.85
  center_ci: [99.56, 99.95]
  grid2x2: 96.3
  grid2x2_ci: [95.38, 97.04]
  grid3x3: 89.2
  grid3x3_ci: [87.76, 90.49]
  left_right: 99.35
  left_right_ci: [98.89, 99.62]
  up_down: 99.55
  up_down_ci: [99.15, 99.76]
  out_in_center: 98.25
  out_in_center_ci: [97.58, 98.74]
  out_in_grid: 87.4
  out_in_grid_ci: [85.87, 88.78]
  by_rule:
    constant/layout: [92.98, 91.18, 94.43]
    constant/type: [96.14, 95.6, 96.62]
    constant/size: [95.68, 95.08, 96.21]
    constant/colour: [97.71, 97.18, 98.15]
    progression/number: [90.95, 88.43, 92.97]
    progression/position: [81.95, 78.74, 84.76]
    progression/type: [95.82, 95.31, 96.28]
    progression/size: [96.08, 95.48, 96.6]
    progression/colour: [96.3, 95.68, 96.83]
    arithmetic/number: [91.93, 90.05, 93.49]
    arithmetic/position: [92.49, 90.58, 94.03]
    arithmetic/size: [96.95, 96.4, 97.43]
    arithmetic/colour: [95.78, 95.12, 96.35]
    distribute_three/number: [92.6, 90.77, 94.1]
    distribute_three/position: [90.82, 88.83, 92.48]
    distribute_three/type: [95.91, 95.4, 96.36]
    distribute_three/size: [95.02, 94.42, 95.57]
    distribute_three/colour: [96.51, 95.92, 97.01]
    noise/type: [90.26, 88.07, 92.08]
    noise/size: [96.33, 94.56, 97.54]
    noise/colour: [91.26, 88.77, 93.24]
  by_style:
    halftone:
      accuracy: 81.21
      accuracy_ci: [80.55, 81.85]
      drop: 14.49
      drop_ci: [13.85, 15.13]
    jpeg:
      accuracy: 89.69
      accuracy_ci: [89.17, 90.18]
      drop: 6.01
      drop_ci: [5.53, 6.5]
    photo:
      accuracy: 88.74
      accuracy_ci: [88.2, 89.25]
      drop: 6.96
      drop_ci: [6.46, 7.47]
    shifted:
      accuracy: 90.86
      accuracy_ci: [90.38, 91.33]
      drop: 4.84
      drop_ci: [4.36, 5.31]
    sketch:
      accuracy: 80.34
      accuracy_ci: [79.68, 80.99]
      drop: 15.36
      drop_ci: [14.68, 16.03]
    stars:
      accuracy: 63.11
      accuracy_ci: [62.31, 63.91]
      drop: 32.59
      drop_ci: [31.76, 33.41]
    thin:
      accuracy: 73.0
      accuracy_ci: [72.26, 73.73]
      drop: 22.7
      drop_ci: [21.94, 23.45]
  robust: 79.35
  robust_ci: [78.98, 79.72]
cost:
  device: Intel Xeon 2.60GHz, 1 thread
  train_seconds: 2593.1
  cpu_seconds: 2367.2
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 874.1
  parameters: 174906
  peak_memory_mb: 4805
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 2 --test-style halftone
    jpeg photo shifted sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130,
  backend: cpu, commit: 8fdf51e1e9, date: '2026-12-30'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, shifted: 7f20a237c04a, sketch: 682e3798ec4d, stars: ecf1462cbe7a,
  thin: 324029b8a3a5}
