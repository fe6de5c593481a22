format: 2
solver: selftaught
task: raven-select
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
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 27c67799395cb5bd,
  labels: 321413d55deb, train_labels: 61714826f120}
metrics:
  accuracy: 94.11
  accuracy_ci: [93.7, 94.49]
  ties: 0.12
  ties_ci: [0.08, 0.19]
  center: 99.4
  center_ci: [98.95, 99.66]
  grid2x2: 96.55
  grid2x2_ci: [95.66, 97.26]
  grid3x3: 91.15
  grid3x3_ci: [89.83, 92.32]
  left_right: 96.95
  left_right_ci: [96.1, 97.62]
  up_down: 97.95
  up_down_ci: [97.23, 98.49]
  out_in_center: 97.55
  out_in_center_ci: [96.78, 98.14]
  out_in_grid: 79.2
  out_in_grid_ci: [77.37, 80.92]
  by_rule:
    constant/layout: [91.4, 89.46, 93.02]
    constant/type: [93.86, 93.2, 94.47]
    constant/size: [93.1, 92.36, 93.77]
    constant/colour: [95.97, 95.28, 96.56]
    progression/number: [93.7, 91.5, 95.36]
    progression/position: [75.24, 71.71, 78.46]
    progression/type: [93.97, 93.36, 94.52]
    progression/size: [94.19, 93.48, 94.83]
    progression/colour: [95.13, 94.43, 95.74]
    arithmetic/number: [90.49, 88.47, 92.18]
    arithmetic/position: [89.5, 87.34, 91.34]
    arithmetic/size: [95.38, 94.72, 95.97]
    arithmetic/colour: [93.34, 92.54, 94.06]
    distribute_three/number: [92.19, 90.32, 93.72]
    distribute_three/position: [87.2, 84.95, 89.16]
    distribute_three/type: [93.79, 93.17, 94.35]
    distribute_three/size: [92.71, 91.99, 93.37]
    distribute_three/colour: [95.38, 94.72, 95.97]
    noise/type: [90.5, 88.33, 92.3]
    noise/size: [95.06, 93.07, 96.5]
    noise/colour: [88.67, 85.93, 90.94]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1890.0
  cpu_seconds: 1868.6
  steps: 16000
  flops: 49430419424000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 31.9
  parameters: 174906
  peak_memory_mb: 3840
provenance: {command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 077507c93fb9, torch: 2.14.1+cu130, backend: cpu, commit: 530fce9fb3, date: '2026-12-29'}
precision: float32
