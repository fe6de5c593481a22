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
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 27c67799395cb5bd,
  labels: 321413d55deb, train_labels: 61714826f120}
metrics:
  accuracy: 94.61
  accuracy_ci: [94.23, 94.98]
  ties: 0.14
  ties_ci: [0.09, 0.21]
  center: 99.75
  center_ci: [99.42, 99.89]
  grid2x2: 97.25
  grid2x2_ci: [96.44, 97.88]
  grid3x3: 92.4
  grid3x3_ci: [91.16, 93.48]
  left_right: 98.5
  left_right_ci: [97.87, 98.95]
  up_down: 98.45
  up_down_ci: [97.81, 98.91]
  out_in_center: 97.7
  out_in_center_ci: [96.95, 98.27]
  out_in_grid: 78.25
  out_in_grid_ci: [76.39, 80.0]
  by_rule:
    constant/layout: [91.09, 89.11, 92.74]
    constant/type: [94.46, 93.83, 95.03]
    constant/size: [93.48, 92.76, 94.13]
    constant/colour: [96.3, 95.64, 96.86]
    progression/number: [93.05, 90.77, 94.8]
    progression/position: [78.75, 75.38, 81.78]
    progression/type: [94.35, 93.76, 94.88]
    progression/size: [94.86, 94.19, 95.46]
    progression/colour: [95.08, 94.38, 95.69]
    arithmetic/number: [91.0, 89.03, 92.65]
    arithmetic/position: [90.5, 88.41, 92.24]
    arithmetic/size: [95.73, 95.09, 96.29]
    arithmetic/colour: [95.03, 94.32, 95.65]
    distribute_three/number: [91.46, 89.52, 93.07]
    distribute_three/position: [87.0, 84.73, 88.97]
    distribute_three/type: [94.35, 93.77, 94.89]
    distribute_three/size: [93.07, 92.37, 93.72]
    distribute_three/colour: [95.96, 95.33, 96.5]
    noise/type: [91.09, 88.98, 92.83]
    noise/size: [95.85, 93.99, 97.15]
    noise/colour: [88.19, 85.4, 90.5]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 1973.6
  cpu_seconds: 1753.6
  steps: 16000
  flops: 42836776928000
  precision: float32
  paths: {eager: 16000}
  eval_seconds: 41.8
  parameters: 174906
  peak_memory_mb: 4803
provenance: {command: ravenbench run --solver selftaught --task raven-select --preset cpu --seed 1, ravenbench: 0.3.0, plugin: ravenbench
    0.3.0, source: 9dfbc7e23b40, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31'}
problems: 6040b23dec3782dc
precision: float32
