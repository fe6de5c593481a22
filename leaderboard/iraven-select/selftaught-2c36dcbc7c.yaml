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
  encoder: convolutions
  widths: [16, 32, 64]
  strides: [4, 3, 2]
  pooled: true
  blend: true
  attributes: 8
  depth: 2
  whole: true
  free: false
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 74.97
  accuracy_ci: [74.25, 75.68]
  ties: 0.18
  ties_ci: [0.12, 0.26]
  center: 95.7
  center_ci: [94.72, 96.5]
  grid2x2: 81.9
  grid2x2_ci: [80.15, 83.53]
  grid3x3: 60.65
  grid3x3_ci: [58.49, 62.77]
  left_right: 88.65
  left_right_ci: [87.19, 89.97]
  up_down: 90.5
  up_down_ci: [89.14, 91.71]
  out_in_center: 65.6
  out_in_center_ci: [63.49, 67.65]
  out_in_grid: 41.8
  out_in_grid_ci: [39.66, 43.98]
  by_rule:
    constant/layout: [64.26, 61.16, 67.23]
    constant/type: [76.04, 74.89, 77.14]
    constant/size: [72.98, 71.73, 74.2]
    constant/colour: [82.19, 80.92, 83.39]
    progression/number: [62.36, 58.48, 66.09]
    progression/position: [52.56, 48.64, 56.44]
    progression/type: [73.59, 72.51, 74.64]
    progression/size: [76.63, 75.39, 77.83]
    progression/colour: [77.96, 76.67, 79.19]
    arithmetic/number: [63.08, 59.99, 66.07]
    arithmetic/position: [59.23, 55.99, 62.38]
    arithmetic/size: [75.03, 73.72, 76.3]
    arithmetic/colour: [73.62, 72.26, 74.94]
    distribute_three/number: [63.85, 60.77, 66.83]
    distribute_three/position: [61.92, 58.82, 64.92]
    distribute_three/type: [72.14, 71.04, 73.22]
    distribute_three/size: [72.04, 70.84, 73.21]
    distribute_three/colour: [79.01, 77.77, 80.19]
    noise/type: [75.77, 72.77, 78.54]
    noise/size: [65.07, 61.26, 68.7]
    noise/colour: [63.59, 59.73, 67.29]
  by_style:
    dim:
      accuracy: 33.39
      accuracy_ci: [32.61, 34.17]
      drop: 41.59
      drop_ci: [40.6, 42.56]
    inverted:
      accuracy: 20.86
      accuracy_ci: [20.19, 21.54]
      drop: 54.11
      drop_ci: [53.15, 55.06]
    noise:
      accuracy: 74.39
      accuracy_ci: [73.66, 75.1]
      drop: 0.59
      drop_ci: [0.14, 1.03]
    blur:
      accuracy: 72.37
      accuracy_ci: [71.62, 73.11]
      drop: 2.6
      drop_ci: [1.99, 3.21]
    shifted:
      accuracy: 40.73
      accuracy_ci: [39.92, 41.54]
      drop: 34.24
      drop_ci: [33.26, 35.22]
    jpeg:
      accuracy: 72.44
      accuracy_ci: [71.69, 73.17]
      drop: 2.54
      drop_ci: [1.94, 3.13]
    photo:
      accuracy: 48.0
      accuracy_ci: [47.17, 48.83]
      drop: 26.97
      drop_ci: [26.02, 27.91]
    halftone:
      accuracy: 73.56
      accuracy_ci: [72.82, 74.28]
      drop: 1.41
      drop_ci: [0.94, 1.88]
    thin:
      accuracy: 59.31
      accuracy_ci: [58.5, 60.13]
      drop: 15.66
      drop_ci: [14.77, 16.54]
    sketch:
      accuracy: 68.51
      accuracy_ci: [67.74, 69.28]
      drop: 6.46
      drop_ci: [5.71, 7.2]
    stars:
      accuracy: 54.67
      accuracy_ci: [53.85, 55.49]
      drop: 20.3
      drop_ci: [19.38, 21.21]
  robust: 62.75
  robust_ci: [62.23, 63.27]
cost:
  device: Intel Xeon 2.60GHz, 1 thread
  train_seconds: 328.0
  cpu_seconds: 302.5
  steps: 3000
  flops: 5227342938000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 486.1
  parameters: 130958
  peak_memory_mb: 4155
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --set encoder=convolutions
    --test-size all --test-style dim inverted noise blur shifted jpeg photo halftone thin sketch stars, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 8fdf51e1e9, date: '2026-12-30'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {dim: e60c35edaac8, inverted: 861f11120703, noise: 6f741e9474e1, blur: 68b199e1c89c, shifted: 7f20a237c04a, jpeg: 73b7444a833f,
  photo: eaba0b7f3def, halftone: e0f51ca0ee73, thin: 324029b8a3a5, sketch: 682e3798ec4d, stars: ecf1462cbe7a}
