format: 1
solver: selftaught
task: ravenfair-select
supervision: none
preset: quick
seed: 1
config:
  steps: 4000
  batch: 32
  size: 80
  strides: [4, 3, 2]
  widths: [16, 32, 64]
  pooled: true
  free: true
  width: 96
  blocks: 2
  values: 32
  blend: true
  attributes: 8
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 1.0
  backwards: true
  groups: 16
  self_training: 0.3
  compile: true
data: {source: generated, fingerprint: c3b2d8a8c9c4041d, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 28f64fe528118806}
metrics:
  accuracy: 81.5
  accuracy_ci: [79.74, 83.14]
  center: 98.51
  center_ci: [96.23, 99.42]
  grid2x2: 93.17
  grid2x2_ci: [89.57, 95.58]
  grid3x3: 82.04
  grid3x3_ci: [76.75, 86.34]
  left_right: 94.96
  left_right_ci: [91.73, 96.98]
  up_down: 94.72
  up_down_ci: [91.6, 96.72]
  out_in_center: 66.67
  out_in_center_ci: [61.31, 71.62]
  out_in_grid: 46.13
  out_in_grid_ci: [40.66, 51.69]
  by_rule:
    constant/layout: [74.24, 66.17, 80.94]
    constant/type: [80.22, 77.35, 82.8]
    constant/size: [77.34, 74.23, 80.17]
    constant/colour: [86.32, 83.1, 89.01]
    progression/number: [82.43, 72.23, 89.44]
    progression/position: [60.87, 50.65, 70.21]
    progression/type: [80.19, 77.52, 82.62]
    progression/size: [82.02, 78.84, 84.81]
    progression/colour: [83.5, 80.32, 86.26]
    arithmetic/number: [75.91, 68.11, 82.3]
    arithmetic/position: [65.12, 56.56, 72.8]
    arithmetic/size: [85.6, 82.59, 88.16]
    arithmetic/colour: [84.76, 81.58, 87.48]
    distribute_three/number: [76.39, 68.82, 82.58]
    distribute_three/position: [72.0, 63.56, 79.12]
    distribute_three/type: [78.43, 75.73, 80.91]
    distribute_three/size: [75.58, 72.52, 78.41]
    distribute_three/colour: [83.46, 80.38, 86.15]
    noise/type: [80.34, 72.23, 86.53]
    noise/size: [74.73, 64.92, 82.53]
    noise/colour: [72.28, 62.85, 80.07]
cost: {device: 'CPU, 1 thread', train_seconds: 349.5, eval_seconds: 3.4, steps: 4000, parameters: 156248, peak_memory_mb: 1294}
provenance: {command: ravenbench run --solver selftaught --task ravenfair-select --preset quick --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 7dd64b05cb12, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
