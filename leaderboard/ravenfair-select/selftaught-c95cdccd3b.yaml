format: 2
solver: selftaught
task: ravenfair-select
supervision: none
preset: cpu
seed: 1
config:
  steps: 16000
  batch: 64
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
  accuracy: 97.66
  accuracy_ci: [97.4, 97.9]
  ties: 0.06
  ties_ci: [0.03, 0.11]
  center: 99.55
  center_ci: [99.15, 99.76]
  grid2x2: 98.45
  grid2x2_ci: [97.81, 98.91]
  grid3x3: 96.85
  grid3x3_ci: [95.99, 97.53]
  left_right: 98.8
  left_right_ci: [98.22, 99.19]
  up_down: 99.15
  up_down_ci: [98.64, 99.47]
  out_in_center: 99.35
  out_in_center_ci: [98.89, 99.62]
  out_in_grid: 91.5
  out_in_grid_ci: [90.2, 92.64]
  by_rule:
    constant/layout: [97.27, 96.04, 98.13]
    constant/type: [97.85, 97.43, 98.2]
    constant/size: [97.51, 97.04, 97.91]
    constant/colour: [98.86, 98.46, 99.15]
    progression/number: [97.25, 95.65, 98.28]
    progression/position: [91.21, 88.74, 93.19]
    progression/type: [97.58, 97.18, 97.92]
    progression/size: [97.18, 96.66, 97.62]
    progression/colour: [98.23, 97.79, 98.59]
    arithmetic/number: [95.76, 94.3, 96.86]
    arithmetic/position: [95.8, 94.29, 96.93]
    arithmetic/size: [98.29, 97.86, 98.64]
    arithmetic/colour: [97.27, 96.73, 97.73]
    distribute_three/number: [96.15, 94.73, 97.19]
    distribute_three/position: [94.84, 93.26, 96.06]
    distribute_three/type: [97.49, 97.08, 97.85]
    distribute_three/size: [97.36, 96.9, 97.75]
    distribute_three/colour: [98.12, 97.67, 98.48]
    noise/type: [93.94, 92.12, 95.36]
    noise/size: [97.45, 95.9, 98.42]
    noise/colour: [92.88, 90.58, 94.65]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1967.0
  cpu_seconds: 1928.9
  steps: 16000
  flops: 49430419424000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 36.1
  parameters: 174906
  peak_memory_mb: 3599
provenance: {command: ravenbench run --solver selftaught --task ravenfair-select --preset cpu --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: 077507c93fb9, torch: 2.14.1+cu130, backend: cpu, commit: 530fce9fb3, date: '2026-12-29'}
precision: float32
