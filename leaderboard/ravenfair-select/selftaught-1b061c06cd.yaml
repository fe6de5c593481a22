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
  trained_on: {task: iraven-select, source: generated, run: selftaught-413e10d902, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 97.42
  accuracy_ci: [97.15, 97.67]
  ties: 0.06
  ties_ci: [0.03, 0.11]
  center: 99.65
  center_ci: [99.28, 99.83]
  grid2x2: 97.75
  grid2x2_ci: [97.0, 98.31]
  grid3x3: 96.4
  grid3x3_ci: [95.49, 97.13]
  left_right: 99.6
  left_right_ci: [99.21, 99.8]
  up_down: 99.4
  up_down_ci: [98.95, 99.66]
  out_in_center: 99.4
  out_in_center_ci: [98.95, 99.66]
  out_in_grid: 89.75
  out_in_grid_ci: [88.34, 91.0]
  by_rule:
    constant/layout: [95.7, 94.22, 96.82]
    constant/type: [97.57, 97.13, 97.95]
    constant/size: [97.25, 96.76, 97.67]
    constant/colour: [98.69, 98.27, 99.01]
    progression/number: [96.45, 94.68, 97.64]
    progression/position: [90.73, 88.21, 92.76]
    progression/type: [97.36, 96.95, 97.72]
    progression/size: [97.23, 96.71, 97.66]
    progression/colour: [98.11, 97.65, 98.48]
    arithmetic/number: [93.49, 91.75, 94.87]
    arithmetic/position: [96.02, 94.54, 97.11]
    arithmetic/size: [98.15, 97.71, 98.51]
    arithmetic/colour: [97.47, 96.94, 97.9]
    distribute_three/number: [95.1, 93.55, 96.3]
    distribute_three/position: [94.32, 92.68, 95.61]
    distribute_three/type: [97.48, 97.07, 97.83]
    distribute_three/size: [96.72, 96.21, 97.16]
    distribute_three/colour: [97.89, 97.42, 98.27]
    noise/type: [92.64, 90.67, 94.21]
    noise/size: [96.65, 94.93, 97.8]
    noise/colour: [91.26, 88.77, 93.24]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1796.8
  cpu_seconds: 1740.7
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 45.7
  parameters: 174906
  peak_memory_mb: 4827
provenance: {command: ravenbench run --solver selftaught --task ravenfair-select --from-run selftaught-413e10d902 --test-size
    all, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31', trained_command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --test-size
    all --test-style halftone jpeg photo sketch stars thin shifted}
problems: 338fb25c9c4f25ce
precision: float32
