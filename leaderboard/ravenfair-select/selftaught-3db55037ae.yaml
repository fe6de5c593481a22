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
  windows: 16
  depth: 2
  whole: true
  dwell: 0.7
  alone: 0.5
data: {source: generated, fingerprint: c3b2d8a8c9c4041d, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 410257d5cee7e414,
  labels: a1a851aca645, train_labels: 5c536dc47c02}
metrics:
  accuracy: 94.67
  accuracy_ci: [94.29, 95.03]
  ties: 0.02
  ties_ci: [0.01, 0.06]
  center: 99.5
  center_ci: [99.08, 99.73]
  grid2x2: 97.2
  grid2x2_ci: [96.38, 97.84]
  grid3x3: 91.9
  grid3x3_ci: [90.62, 93.02]
  left_right: 98.65
  left_right_ci: [98.04, 99.07]
  up_down: 99.2
  up_down_ci: [98.7, 99.51]
  out_in_center: 96.7
  out_in_center_ci: [95.82, 97.4]
  out_in_grid: 79.55
  out_in_grid_ci: [77.73, 81.26]
  by_rule:
    constant/layout: [90.04, 87.98, 91.78]
    constant/type: [94.66, 94.04, 95.22]
    constant/size: [93.7, 92.99, 94.34]
    constant/colour: [96.87, 96.25, 97.38]
    progression/number: [95.8, 93.92, 97.12]
    progression/position: [81.79, 78.58, 84.62]
    progression/type: [94.32, 93.73, 94.85]
    progression/size: [94.97, 94.3, 95.56]
    progression/colour: [96.08, 95.45, 96.63]
    arithmetic/number: [93.8, 92.09, 95.15]
    arithmetic/position: [85.86, 83.43, 87.98]
    arithmetic/size: [95.34, 94.67, 95.93]
    arithmetic/colour: [94.59, 93.86, 95.24]
    distribute_three/number: [93.12, 91.35, 94.56]
    distribute_three/position: [85.76, 83.42, 87.82]
    distribute_three/type: [94.42, 93.83, 94.95]
    distribute_three/size: [93.79, 93.12, 94.39]
    distribute_three/colour: [95.52, 94.87, 96.1]
    noise/type: [90.74, 88.59, 92.51]
    noise/size: [93.46, 91.25, 95.14]
    noise/colour: [87.06, 84.18, 89.47]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 752.5
  cpu_seconds: 741.6
  steps: 12000
  flops: 17493740520000
  precision: float32
  paths: {eager: 12000}
  eval_seconds: 31.3
  parameters: 138774
  peak_memory_mb: 3653
provenance: {command: ravenbench run --solver selftaught --task ravenfair-select --preset cpu --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: c3598bd556ca, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99, date: '2026-12-29'}
precision: float32
