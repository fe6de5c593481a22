format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: cpu
seed: 3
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
  accuracy: 96.25
  accuracy_ci: [95.92, 96.55]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.85
  center_ci: [99.56, 99.95]
  grid2x2: 97.5
  grid2x2_ci: [96.72, 98.1]
  grid3x3: 91.75
  grid3x3_ci: [90.46, 92.88]
  left_right: 99.35
  left_right_ci: [98.89, 99.62]
  up_down: 98.35
  up_down_ci: [97.69, 98.82]
  out_in_center: 98.55
  out_in_center_ci: [97.93, 98.99]
  out_in_grid: 88.4
  out_in_grid_ci: [86.92, 89.73]
  by_rule:
    constant/layout: [94.03, 92.34, 95.36]
    constant/type: [96.38, 95.85, 96.84]
    constant/size: [96.35, 95.79, 96.83]
    constant/colour: [97.58, 97.03, 98.03]
    progression/number: [91.92, 89.51, 93.82]
    progression/position: [88.02, 85.24, 90.33]
    progression/type: [96.43, 95.96, 96.86]
    progression/size: [96.66, 96.1, 97.14]
    progression/colour: [96.87, 96.3, 97.36]
    arithmetic/number: [92.35, 90.5, 93.86]
    arithmetic/position: [93.92, 92.17, 95.3]
    arithmetic/size: [96.79, 96.22, 97.28]
    arithmetic/colour: [96.04, 95.4, 96.59]
    distribute_three/number: [93.02, 91.23, 94.47]
    distribute_three/position: [92.88, 91.09, 94.33]
    distribute_three/type: [96.2, 95.71, 96.64]
    distribute_three/size: [95.5, 94.92, 96.02]
    distribute_three/colour: [97.06, 96.52, 97.52]
    noise/type: [91.09, 88.98, 92.83]
    noise/size: [96.49, 94.74, 97.67]
    noise/colour: [92.39, 90.03, 94.23]
  by_style:
    halftone:
      accuracy: 84.36
      accuracy_ci: [83.75, 84.95]
      drop: 11.89
      drop_ci: [11.3, 12.48]
    jpeg:
      accuracy: 90.85
      accuracy_ci: [90.36, 91.32]
      drop: 5.4
      drop_ci: [4.94, 5.85]
    photo:
      accuracy: 90.86
      accuracy_ci: [90.37, 91.32]
      drop: 5.39
      drop_ci: [4.94, 5.85]
    shifted:
      accuracy: 89.67
      accuracy_ci: [89.16, 90.16]
      drop: 6.58
      drop_ci: [6.08, 7.08]
    sketch:
      accuracy: 86.69
      accuracy_ci: [86.11, 87.24]
      drop: 9.56
      drop_ci: [9.0, 10.12]
    stars:
      accuracy: 70.0
      accuracy_ci: [69.24, 70.75]
      drop: 26.25
      drop_ci: [25.47, 27.02]
    thin:
      accuracy: 78.83
      accuracy_ci: [78.14, 79.5]
      drop: 17.42
      drop_ci: [16.72, 18.11]
  robust: 83.6
  robust_ci: [83.25, 83.94]
cost:
  device: Intel Xeon 2.60GHz, 1 thread
  train_seconds: 2584.2
  cpu_seconds: 2358.8
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 873.4
  parameters: 174906
  peak_memory_mb: 4803
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 3 --test-style halftone
    jpeg photo shifted sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130,
  backend: cpu, commit: 8fdf51e1e9, date: '2026-12-30'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, shifted: 7f20a237c04a, sketch: 682e3798ec4d, stars: ecf1462cbe7a,
  thin: 324029b8a3a5}
