format: 3
solver: selftaught
task: iraven-select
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
  fingerprint: ce8df3b03a19a123
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 27c67799395cb5bd
  labels: 8b9d978b836a
  train_labels: 61714826f120
  trained_on: {task: raven-select, source: generated, run: selftaught-3c0e338fd4, fingerprint: 804820cb718781c2}
metrics:
  accuracy: 96.5
  accuracy_ci: [96.18, 96.79]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 99.75
  center_ci: [99.42, 99.89]
  grid2x2: 97.9
  grid2x2_ci: [97.17, 98.44]
  grid3x3: 92.25
  grid3x3_ci: [91.0, 93.34]
  left_right: 99.4
  left_right_ci: [98.95, 99.66]
  up_down: 99.4
  up_down_ci: [98.95, 99.66]
  out_in_center: 99.25
  out_in_center_ci: [98.77, 99.54]
  out_in_grid: 87.55
  out_in_grid_ci: [86.03, 88.93]
  by_rule:
    constant/layout: [94.03, 92.34, 95.36]
    constant/type: [96.81, 96.32, 97.25]
    constant/size: [96.67, 96.13, 97.13]
    constant/colour: [98.15, 97.66, 98.54]
    progression/number: [92.41, 90.05, 94.24]
    progression/position: [86.1, 83.17, 88.59]
    progression/type: [96.53, 96.05, 96.94]
    progression/size: [96.66, 96.1, 97.14]
    progression/colour: [97.21, 96.66, 97.66]
    arithmetic/number: [92.35, 90.5, 93.86]
    arithmetic/position: [93.48, 91.68, 94.91]
    arithmetic/size: [97.42, 96.9, 97.85]
    arithmetic/colour: [96.53, 95.92, 97.04]
    distribute_three/number: [94.27, 92.62, 95.57]
    distribute_three/position: [93.09, 91.31, 94.52]
    distribute_three/type: [96.57, 96.1, 96.99]
    distribute_three/size: [95.75, 95.19, 96.26]
    distribute_three/colour: [97.13, 96.59, 97.59]
    noise/type: [91.33, 89.24, 93.05]
    noise/size: [95.22, 93.25, 96.63]
    noise/colour: [91.59, 89.13, 93.53]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1973.6
  cpu_seconds: 1753.6
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 39.8
  parameters: 174906
  peak_memory_mb: 4803
provenance: {command: ravenbench run --solver selftaught --task iraven-select --from-run selftaught-3c0e338fd4 --test-size
    all, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31', trained_command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1}
problems: 79e6a3b98d2b1d8e
precision: float32
