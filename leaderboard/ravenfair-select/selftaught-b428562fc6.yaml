format: 3
solver: selftaught
task: ravenfair-select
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
data: {source: generated, fingerprint: c3b2d8a8c9c4041d, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 410257d5cee7e414,
  labels: a1a851aca645, train_labels: 5c536dc47c02}
metrics:
  accuracy: 97.54
  accuracy_ci: [97.27, 97.79]
  ties: 0.06
  ties_ci: [0.03, 0.11]
  center: 99.8
  center_ci: [99.49, 99.92]
  grid2x2: 98.7
  grid2x2_ci: [98.1, 99.11]
  grid3x3: 96.4
  grid3x3_ci: [95.49, 97.13]
  left_right: 99.35
  left_right_ci: [98.89, 99.62]
  up_down: 99.1
  up_down_ci: [98.58, 99.43]
  out_in_center: 99.15
  out_in_center_ci: [98.64, 99.47]
  out_in_grid: 90.3
  out_in_grid_ci: [88.92, 91.52]
  by_rule:
    constant/layout: [95.91, 94.46, 97.0]
    constant/type: [97.61, 97.17, 97.98]
    constant/size: [97.25, 96.76, 97.67]
    constant/colour: [98.77, 98.36, 99.08]
    progression/number: [96.61, 94.87, 97.77]
    progression/position: [90.26, 87.68, 92.34]
    progression/type: [97.41, 97.0, 97.77]
    progression/size: [97.53, 97.04, 97.94]
    progression/colour: [98.04, 97.58, 98.42]
    arithmetic/number: [95.14, 93.6, 96.33]
    arithmetic/position: [95.91, 94.42, 97.02]
    arithmetic/size: [97.92, 97.45, 98.31]
    arithmetic/colour: [97.59, 97.07, 98.01]
    distribute_three/number: [95.94, 94.49, 97.01]
    distribute_three/position: [95.05, 93.49, 96.24]
    distribute_three/type: [97.51, 97.1, 97.86]
    distribute_three/size: [97.12, 96.64, 97.53]
    distribute_three/colour: [97.84, 97.37, 98.23]
    noise/type: [93.82, 91.99, 95.26]
    noise/size: [96.33, 94.56, 97.54]
    noise/colour: [92.56, 90.21, 94.37]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1813.4
  cpu_seconds: 1697.9
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 40.2
  parameters: 174906
  peak_memory_mb: 4420
provenance: {command: ravenbench run --solver selftaught --task ravenfair-select --preset cpu --seed 1, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31'}
problems: 338fb25c9c4f25ce
precision: float32
