format: 2
solver: selftaught
task: ravenfair-select
supervision: none
preset: cpu
seed: 1
config:
  steps: 12000
  batch: 32
  size: 80
  strides: [4, 3, 2]
  widths: [16, 32, 64]
  pooled: true
  free: false
  width: 64
  blocks: 1
  values: 16
  blend: true
  attributes: 8
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 0.3
  backwards: true
  groups: 12
  self_training: 0.5
  compile: true
  encoder: windows
  windows: 18
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
  parts: true
data: {source: generated, fingerprint: c3b2d8a8c9c4041d, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 410257d5cee7e414,
  labels: a1a851aca645, train_labels: 5c536dc47c02}
metrics:
  accuracy: 96.52
  accuracy_ci: [96.2, 96.81]
  ties: 0.06
  ties_ci: [0.03, 0.11]
  center: 99.65
  center_ci: [99.28, 99.83]
  grid2x2: 97.1
  grid2x2_ci: [96.27, 97.75]
  grid3x3: 93.4
  grid3x3_ci: [92.23, 94.41]
  left_right: 98.9
  left_right_ci: [98.34, 99.27]
  up_down: 98.95
  up_down_ci: [98.4, 99.31]
  out_in_center: 98.35
  out_in_center_ci: [97.69, 98.82]
  out_in_grid: 89.3
  out_in_grid_ci: [87.87, 90.58]
  by_rule:
    constant/layout: [94.55, 92.92, 95.82]
    constant/type: [96.71, 96.2, 97.15]
    constant/size: [96.27, 95.7, 96.76]
    constant/colour: [97.77, 97.24, 98.2]
    progression/number: [95.15, 93.17, 96.58]
    progression/position: [83.07, 79.93, 85.8]
    progression/type: [96.62, 96.15, 97.03]
    progression/size: [96.84, 96.29, 97.3]
    progression/colour: [97.4, 96.87, 97.84]
    arithmetic/number: [93.69, 91.98, 95.06]
    arithmetic/position: [94.7, 93.04, 95.98]
    arithmetic/size: [96.95, 96.4, 97.43]
    arithmetic/colour: [96.09, 95.46, 96.64]
    distribute_three/number: [94.06, 92.38, 95.39]
    distribute_three/position: [94.84, 93.26, 96.06]
    distribute_three/type: [96.35, 95.87, 96.78]
    distribute_three/size: [96.01, 95.46, 96.5]
    distribute_three/colour: [97.24, 96.71, 97.69]
    noise/type: [93.47, 91.59, 94.95]
    noise/size: [98.09, 96.68, 98.9]
    noise/colour: [92.39, 90.03, 94.23]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 1614.7
  cpu_seconds: 1142.3
  steps: 12000
  flops: 19347128808000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 82.1
  parameters: 174906
  peak_memory_mb: 3474
provenance: {command: ravenbench run --solver selftaught --task ravenfair-select --preset cpu --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: c83d5f45c0f1, torch: 2.14.1+cu130, backend: cpu, commit: 23792225bd, date: '2026-12-29'}
precision: float32
