format: 3
solver: prd
network: light
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 1
config: {network: light, steps: 3000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, attributes: 6, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 49.56
  accuracy_ci: [48.74, 50.39]
  ties: 0.18
  ties_ci: [0.12, 0.26]
  center: 61.1
  center_ci: [58.94, 63.21]
  grid2x2: 35.65
  grid2x2_ci: [33.58, 37.77]
  grid3x3: 31.75
  grid3x3_ci: [29.75, 33.82]
  left_right: 58.45
  left_right_ci: [56.28, 60.59]
  up_down: 63.9
  up_down_ci: [61.77, 65.98]
  out_in_center: 52.45
  out_in_center_ci: [50.26, 54.63]
  out_in_grid: 43.65
  out_in_grid_ci: [41.49, 45.83]
  by_rule:
    constant/layout: [44.44, 41.32, 47.61]
    constant/type: [55.15, 53.83, 56.46]
    constant/size: [54.5, 53.11, 55.87]
    constant/colour: [57.24, 55.64, 58.84]
    progression/number: [36.19, 32.5, 40.05]
    progression/position: [32.11, 28.57, 35.87]
    progression/type: [52.47, 51.26, 53.68]
    progression/size: [54.02, 52.58, 55.46]
    progression/colour: [54.88, 53.37, 56.39]
    arithmetic/number: [32.99, 30.1, 36.01]
    arithmetic/position: [35.25, 32.2, 38.42]
    arithmetic/size: [48.0, 46.52, 49.49]
    arithmetic/colour: [45.66, 44.14, 47.18]
    distribute_three/number: [37.29, 34.29, 40.4]
    distribute_three/position: [38.8, 35.78, 41.91]
    distribute_three/type: [46.98, 45.77, 48.19]
    distribute_three/size: [48.84, 47.52, 50.17]
    distribute_three/colour: [50.53, 49.04, 52.01]
    noise/type: [42.28, 38.99, 45.64]
    noise/size: [39.71, 35.96, 43.59]
    noise/colour: [42.88, 39.03, 46.81]
  by_style:
    halftone:
      accuracy: 48.5
      accuracy_ci: [47.67, 49.33]
      drop: 1.06
      drop_ci: [0.49, 1.63]
    jpeg:
      accuracy: 41.03
      accuracy_ci: [40.22, 41.85]
      drop: 8.54
      drop_ci: [7.7, 9.37]
    photo:
      accuracy: 24.11
      accuracy_ci: [23.41, 24.83]
      drop: 25.45
      drop_ci: [24.45, 26.44]
    sketch:
      accuracy: 45.19
      accuracy_ci: [44.37, 46.02]
      drop: 4.37
      drop_ci: [3.6, 5.14]
    stars:
      accuracy: 34.91
      accuracy_ci: [34.13, 35.71]
      drop: 14.65
      drop_ci: [13.72, 15.58]
    thin:
      accuracy: 41.53
      accuracy_ci: [40.71, 42.35]
      drop: 8.04
      drop_ci: [7.17, 8.9]
  robust: 39.21
  robust_ci: [38.68, 39.75]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 173.9
  cpu_seconds: 168.9
  steps: 3000
  flops: 5497734144000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 219.8
  parameters: 96510
  peak_memory_mb: 4270
provenance: {command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1 --test-size all --test-style
    halftone jpeg photo sketch stars thin, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 79065c1a3c5b, torch: 2.14.1+cu130,
  backend: cpu, commit: f8d32c75cd, date: '2026-12-31'}
problems: 79e6a3b98d2b1d8e
precision: float32
styles: {halftone: e0f51ca0ee73, jpeg: 73b7444a833f, photo: eaba0b7f3def, sketch: 682e3798ec4d, stars: ecf1462cbe7a, thin: 324029b8a3a5}
