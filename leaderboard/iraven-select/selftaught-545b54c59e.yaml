format: 1
solver: selftaught
task: iraven-select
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
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 77.15
  accuracy_ci: [75.26, 78.94]
  center: 98.52
  center_ci: [96.25, 99.42]
  grid2x2: 87.5
  grid2x2_ci: [83.31, 90.76]
  grid3x3: 68.88
  grid3x3_ci: [63.29, 73.97]
  left_right: 92.31
  left_right_ci: [88.53, 94.91]
  up_down: 91.81
  up_down_ci: [88.02, 94.48]
  out_in_center: 67.0
  out_in_center_ci: [61.52, 72.05]
  out_in_grid: 35.69
  out_in_grid_ci: [30.33, 41.43]
  by_rule:
    constant/layout: [65.91, 57.48, 73.44]
    constant/type: [78.72, 75.73, 81.42]
    constant/size: [75.14, 71.79, 78.22]
    constant/colour: [84.81, 81.47, 87.64]
    progression/number: [65.98, 56.1, 74.64]
    progression/position: [54.88, 44.13, 65.19]
    progression/type: [73.94, 71.01, 76.67]
    progression/size: [79.18, 75.97, 82.06]
    progression/colour: [80.03, 76.68, 83.01]
    arithmetic/number: [67.35, 59.41, 74.4]
    arithmetic/position: [62.79, 54.19, 70.65]
    arithmetic/size: [75.58, 72.12, 78.73]
    arithmetic/colour: [77.57, 74.07, 80.73]
    distribute_three/number: [66.42, 58.16, 73.79]
    distribute_three/position: [65.1, 57.15, 72.29]
    distribute_three/type: [73.33, 70.41, 76.05]
    distribute_three/size: [72.97, 69.76, 75.95]
    distribute_three/colour: [80.1, 76.7, 83.12]
    noise/type: [75.0, 67.1, 81.52]
    noise/size: [63.41, 52.61, 73.02]
    noise/colour: [63.33, 53.02, 72.55]
cost: {device: 'CPU, 1 thread', train_seconds: 364.8, eval_seconds: 3.3, steps: 4000, parameters: 156248, peak_memory_mb: 1318}
provenance: {command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 7dd64b05cb12, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
