format: 3
solver: selftaught
task: ravenfair-select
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
data:
  source: generated
  fingerprint: c3b2d8a8c9c4041d
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 578e3b196312bf4f
  labels: a1a851aca645
  train_labels: 13100c972355
  trained_on: {task: iraven-select, source: generated, run: selftaught-bd920c5b38, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 92.05
  accuracy_ci: [91.59, 92.49]
  ties: 0.04
  ties_ci: [0.02, 0.09]
  center: 98.85
  center_ci: [98.28, 99.23]
  grid2x2: 91.05
  grid2x2_ci: [89.72, 92.22]
  grid3x3: 86.05
  grid3x3_ci: [84.46, 87.5]
  left_right: 95.95
  left_right_ci: [94.99, 96.73]
  up_down: 95.85
  up_down_ci: [94.88, 96.64]
  out_in_center: 95.2
  out_in_center_ci: [94.17, 96.05]
  out_in_grid: 81.4
  out_in_grid_ci: [79.64, 83.04]
  by_rule:
    constant/layout: [89.73, 87.64, 91.5]
    constant/type: [92.69, 91.97, 93.34]
    constant/size: [92.79, 92.04, 93.48]
    constant/colour: [95.86, 95.17, 96.46]
    progression/number: [89.34, 86.66, 91.53]
    progression/position: [75.4, 71.88, 78.61]
    progression/type: [92.53, 91.87, 93.14]
    progression/size: [92.91, 92.13, 93.62]
    progression/colour: [93.55, 92.77, 94.26]
    arithmetic/number: [86.45, 84.15, 88.47]
    arithmetic/position: [82.98, 80.4, 85.29]
    arithmetic/size: [92.15, 91.31, 92.92]
    arithmetic/colour: [90.18, 89.23, 91.05]
    distribute_three/number: [87.81, 85.59, 89.73]
    distribute_three/position: [88.65, 86.5, 90.49]
    distribute_three/type: [91.94, 91.25, 92.58]
    distribute_three/size: [90.92, 90.14, 91.66]
    distribute_three/colour: [93.02, 92.22, 93.74]
    noise/type: [82.54, 79.83, 84.96]
    noise/size: [92.03, 89.64, 93.9]
    noise/colour: [82.85, 79.68, 85.61]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 218.7
  cpu_seconds: 210.9
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 40.6
  parameters: 174906
  peak_memory_mb: 3199
provenance: {command: ravenbench run --solver selftaught --task ravenfair-select --from-run selftaught-bd920c5b38 --test-size
    all, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31', trained_command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size
    all --test-style halftone jpeg photo sketch stars thin}
problems: 338fb25c9c4f25ce
precision: float32
