format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 3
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
  accuracy: 88.71
  accuracy_ci: [88.17, 89.22]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 97.1
  center_ci: [96.27, 97.75]
  grid2x2: 88.65
  grid2x2_ci: [87.19, 89.97]
  grid3x3: 78.1
  grid3x3_ci: [76.23, 79.86]
  left_right: 95.65
  left_right_ci: [94.67, 96.46]
  up_down: 94.55
  up_down_ci: [93.47, 95.46]
  out_in_center: 94.2
  out_in_center_ci: [93.09, 95.14]
  out_in_grid: 72.7
  out_in_grid_ci: [70.71, 74.61]
  by_rule:
    constant/layout: [81.97, 79.4, 84.28]
    constant/type: [90.35, 89.55, 91.1]
    constant/size: [90.24, 89.39, 91.04]
    constant/colour: [93.08, 92.22, 93.86]
    progression/number: [79.64, 76.29, 82.63]
    progression/position: [73.0, 69.39, 76.33]
    progression/type: [88.91, 88.12, 89.64]
    progression/size: [90.01, 89.11, 90.84]
    progression/colour: [90.33, 89.39, 91.19]
    arithmetic/number: [79.42, 76.76, 81.85]
    arithmetic/position: [78.12, 75.31, 80.69]
    arithmetic/size: [88.09, 87.09, 89.02]
    arithmetic/colour: [87.86, 86.83, 88.82]
    distribute_three/number: [81.46, 78.88, 83.79]
    distribute_three/position: [82.56, 80.04, 84.82]
    distribute_three/type: [88.59, 87.79, 89.34]
    distribute_three/size: [87.11, 86.2, 87.98]
    distribute_three/colour: [90.31, 89.39, 91.15]
    noise/type: [77.43, 74.49, 80.13]
    noise/size: [89.31, 86.65, 91.5]
    noise/colour: [76.7, 73.21, 79.86]
  by_style:
    halftone:
      accuracy: 79.86
      accuracy_ci: [79.18, 80.51]
      drop: 8.85
      drop_ci: [8.23, 9.46]
    jpeg:
      accuracy: 83.54
      accuracy_ci: [82.91, 84.14]
      drop: 5.17
      drop_ci: [4.59, 5.75]
    photo:
      accuracy: 82.86
      accuracy_ci: [82.22, 83.47]
      drop: 5.85
      drop_ci: [5.26, 6.44]
    sketch:
      accuracy: 79.47
      accuracy_ci: [78.79, 80.13]
      drop: 9.24
      drop_ci: [8.55, 9.91]
    stars:
      accuracy: 63.31
      accuracy_ci: [62.51, 64.1]
      drop: 25.4
      drop_ci: [24.55, 26.24]
    thin:
      accuracy: 72.86
      accuracy_ci: [72.12, 73.59]
      drop: 15.84
      drop_ci: [15.06, 16.62]
  robust: 76.98
  robust_ci: [76.54, 77.42]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 221.6
  cpu_seconds: 226.0
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 360.2
  parameters: 174906
  peak_memory_mb: 2824
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 3 --test-size all --test-style
    halftone jpeg photo sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130,
  backend: cpu, commit: f8d32c75cd, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, sketch: 682e3798ec4d, stars: ecf1462cbe7a, thin: 324029b8a3a5}
