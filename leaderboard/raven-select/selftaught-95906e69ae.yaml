format: 3
solver: selftaught
task: raven-select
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
  fingerprint: 804820cb718781c2
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 578e3b196312bf4f
  labels: 321413d55deb
  train_labels: 13100c972355
  trained_on: {task: iraven-select, source: generated, run: selftaught-413e10d902, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 94.44
  accuracy_ci: [94.05, 94.81]
  ties: 0.14
  ties_ci: [0.09, 0.21]
  center: 99.7
  center_ci: [99.35, 99.86]
  grid2x2: 95.55
  grid2x2_ci: [94.56, 96.37]
  grid3x3: 91.8
  grid3x3_ci: [90.52, 92.92]
  left_right: 98.6
  left_right_ci: [97.98, 99.03]
  up_down: 98.2
  up_down_ci: [97.52, 98.7]
  out_in_center: 97.7
  out_in_center_ci: [96.95, 98.27]
  out_in_grid: 79.55
  out_in_grid_ci: [77.73, 81.26]
  by_rule:
    constant/layout: [90.46, 88.43, 92.17]
    constant/type: [94.46, 93.83, 95.03]
    constant/size: [93.86, 93.16, 94.49]
    constant/colour: [96.19, 95.52, 96.76]
    progression/number: [91.92, 89.51, 93.82]
    progression/position: [79.87, 76.55, 82.83]
    progression/type: [94.45, 93.87, 94.98]
    progression/size: [94.8, 94.12, 95.4]
    progression/colour: [95.44, 94.76, 96.03]
    arithmetic/number: [89.14, 87.02, 90.95]
    arithmetic/position: [90.5, 88.41, 92.24]
    arithmetic/size: [94.88, 94.18, 95.49]
    arithmetic/colour: [94.31, 93.56, 94.97]
    distribute_three/number: [90.31, 88.28, 92.03]
    distribute_three/position: [88.54, 86.39, 90.4]
    distribute_three/type: [94.08, 93.48, 94.63]
    distribute_three/size: [93.31, 92.62, 93.94]
    distribute_three/colour: [95.77, 95.13, 96.33]
    noise/type: [89.9, 87.69, 91.76]
    noise/size: [94.9, 92.88, 96.36]
    noise/colour: [87.7, 84.88, 90.06]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1796.8
  cpu_seconds: 1740.7
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 43.3
  parameters: 174906
  peak_memory_mb: 4827
provenance: {command: ravenbench run --solver selftaught --task raven-select --from-run selftaught-413e10d902 --test-size
    all, ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31', trained_command: ravenbench run --solver selftaught --task iraven-select --preset cpu --seed 1 --test-size
    all --test-style halftone jpeg photo sketch stars thin shifted}
problems: 6040b23dec3782dc
precision: float32
