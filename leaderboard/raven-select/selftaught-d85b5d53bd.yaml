format: 3
solver: selftaught
task: raven-select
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
  fingerprint: 804820cb718781c2
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 578e3b196312bf4f
  labels: 321413d55deb
  train_labels: 13100c972355
  trained_on: {task: iraven-select, source: generated, run: selftaught-bd920c5b38, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 83.15
  accuracy_ci: [82.52, 83.76]
  ties: 0.1
  ties_ci: [0.06, 0.17]
  center: 96.0
  center_ci: [95.05, 96.77]
  grid2x2: 82.3
  grid2x2_ci: [80.57, 83.91]
  grid3x3: 74.45
  grid3x3_ci: [72.49, 76.31]
  left_right: 90.75
  left_right_ci: [89.4, 91.94]
  up_down: 88.8
  up_down_ci: [87.34, 90.11]
  out_in_center: 87.45
  out_in_center_ci: [85.93, 88.83]
  out_in_grid: 62.3
  out_in_grid_ci: [60.15, 64.4]
  by_rule:
    constant/layout: [78.51, 75.79, 81.0]
    constant/type: [83.98, 82.99, 84.93]
    constant/size: [84.34, 83.31, 85.33]
    constant/colour: [88.07, 86.98, 89.08]
    progression/number: [77.38, 73.92, 80.5]
    progression/position: [53.99, 50.08, 57.86]
    progression/type: [82.9, 81.97, 83.79]
    progression/size: [84.93, 83.87, 85.94]
    progression/colour: [86.22, 85.14, 87.23]
    arithmetic/number: [76.11, 73.32, 78.69]
    arithmetic/position: [69.5, 66.43, 72.41]
    arithmetic/size: [82.51, 81.35, 83.61]
    arithmetic/colour: [79.17, 77.91, 80.38]
    distribute_three/number: [75.62, 72.81, 78.24]
    distribute_three/position: [74.72, 71.89, 77.35]
    distribute_three/type: [83.13, 82.2, 84.02]
    distribute_three/size: [80.34, 79.26, 81.37]
    distribute_three/colour: [85.55, 84.48, 86.57]
    noise/type: [72.33, 69.21, 75.24]
    noise/size: [88.2, 85.44, 90.49]
    noise/colour: [74.11, 70.52, 77.41]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 218.7
  cpu_seconds: 210.9
  steps: 3000
  flops: 3445203066000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 40.4
  parameters: 174906
  peak_memory_mb: 3199
provenance: {command: ravenbench run --solver selftaught --task raven-select --from-run selftaught-bd920c5b38 --test-size
    all, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31', trained_command: ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --test-size
    all --test-style halftone jpeg photo sketch stars thin}
problems: 6040b23dec3782dc
precision: float32
