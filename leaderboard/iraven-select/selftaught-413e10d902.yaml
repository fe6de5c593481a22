format: 3
solver: selftaught
task: iraven-select
kind: select
supervision: none
preset: cpu
seed: 1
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
  accuracy: 96.76
  accuracy_ci: [96.45, 97.04]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.7
  center_ci: [99.35, 99.86]
  grid2x2: 97.9
  grid2x2_ci: [97.17, 98.44]
  grid3x3: 93.75
  grid3x3_ci: [92.6, 94.73]
  left_right: 99.35
  left_right_ci: [98.89, 99.62]
  up_down: 99.4
  up_down_ci: [98.95, 99.66]
  out_in_center: 99.0
  out_in_center_ci: [98.46, 99.35]
  out_in_grid: 88.2
  out_in_grid_ci: [86.71, 89.54]
  by_rule:
    constant/layout: [93.92, 92.22, 95.27]
    constant/type: [97.21, 96.74, 97.62]
    constant/size: [96.73, 96.2, 97.19]
    constant/colour: [98.23, 97.75, 98.61]
    progression/number: [94.02, 91.87, 95.63]
    progression/position: [87.22, 84.38, 89.61]
    progression/type: [96.66, 96.2, 97.07]
    progression/size: [96.79, 96.24, 97.26]
    progression/colour: [97.49, 96.97, 97.92]
    arithmetic/number: [93.49, 91.75, 94.87]
    arithmetic/position: [93.81, 92.05, 95.2]
    arithmetic/size: [97.25, 96.72, 97.7]
    arithmetic/colour: [96.43, 95.82, 96.95]
    distribute_three/number: [95.0, 93.43, 96.21]
    distribute_three/position: [93.7, 92.0, 95.07]
    distribute_three/type: [96.54, 96.07, 96.96]
    distribute_three/size: [96.3, 95.77, 96.77]
    distribute_three/colour: [97.45, 96.94, 97.88]
    noise/type: [92.28, 90.28, 93.9]
    noise/size: [96.33, 94.56, 97.54]
    noise/colour: [93.2, 90.94, 94.93]
  by_style:
    halftone:
      accuracy: 84.84
      accuracy_ci: [84.23, 85.42]
      drop: 11.92
      drop_ci: [11.34, 12.5]
    jpeg:
      accuracy: 89.74
      accuracy_ci: [89.23, 90.23]
      drop: 7.01
      drop_ci: [6.52, 7.51]
    photo:
      accuracy: 89.4
      accuracy_ci: [88.88, 89.9]
      drop: 7.36
      drop_ci: [6.85, 7.86]
    sketch:
      accuracy: 82.27
      accuracy_ci: [81.63, 82.9]
      drop: 14.49
      drop_ci: [13.85, 15.12]
    stars:
      accuracy: 62.28
      accuracy_ci: [61.47, 63.08]
      drop: 34.48
      drop_ci: [33.65, 35.29]
    thin:
      accuracy: 77.14
      accuracy_ci: [76.43, 77.82]
      drop: 19.62
      drop_ci: [18.91, 20.33]
    shifted:
      accuracy: 89.94
      accuracy_ci: [89.43, 90.42]
      drop: 6.82
      drop_ci: [6.33, 7.31]
  robust: 80.94
  robust_ci: [80.59, 81.29]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1796.8
  cpu_seconds: 1740.7
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 398.3
  parameters: 174906
  peak_memory_mb: 4827
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --test-size all --test-style
    halftone jpeg photo sketch stars thin shifted, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130,
  backend: cpu, commit: 9ca2217a5f, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, sketch: 682e3798ec4d, stars: ecf1462cbe7a, thin: 324029b8a3a5,
  shifted: 7f20a237c04a}
