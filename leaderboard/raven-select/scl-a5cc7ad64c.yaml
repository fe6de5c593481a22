format: 3
solver: scl
network: light
task: raven-select
kind: select
supervision: answers
preset: quick
seed: 1
config: {network: light, steps: 1200, batch: 48, size: 80, lr: 0.006, weight_decay: 0.1, decay: true, compile: true, encoder: windows,
  validate_every: 0}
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
  trained_on: {task: iraven-select, source: generated, run: scl-c43c9355dc, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 72.04
  accuracy_ci: [71.29, 72.77]
  ties: 0.11
  ties_ci: [0.06, 0.18]
  center: 84.55
  center_ci: [82.9, 86.07]
  grid2x2: 75.25
  grid2x2_ci: [73.31, 77.09]
  grid3x3: 65.45
  grid3x3_ci: [63.34, 67.5]
  left_right: 74.55
  left_right_ci: [72.6, 76.41]
  up_down: 77.4
  up_down_ci: [75.52, 79.18]
  out_in_center: 75.95
  out_in_center_ci: [74.03, 77.77]
  out_in_grid: 51.1
  out_in_grid_ci: [48.91, 53.29]
  by_rule:
    constant/layout: [74.0, 71.13, 76.69]
    constant/type: [74.52, 73.35, 75.65]
    constant/size: [73.52, 72.28, 74.73]
    constant/colour: [77.18, 75.79, 78.51]
    progression/number: [71.73, 68.06, 75.13]
    progression/position: [38.02, 34.3, 41.88]
    progression/type: [71.21, 70.11, 72.3]
    progression/size: [73.77, 72.48, 75.02]
    progression/colour: [75.19, 73.85, 76.47]
    arithmetic/number: [66.39, 63.35, 69.3]
    arithmetic/position: [52.6, 49.34, 55.83]
    arithmetic/size: [66.47, 65.05, 67.86]
    arithmetic/colour: [65.18, 63.71, 66.61]
    distribute_three/number: [71.04, 68.09, 73.82]
    distribute_three/position: [66.87, 63.85, 69.76]
    distribute_three/type: [69.62, 68.49, 70.73]
    distribute_three/size: [71.11, 69.9, 72.3]
    distribute_three/colour: [75.22, 73.91, 76.48]
    noise/type: [67.22, 63.98, 70.31]
    noise/size: [71.29, 67.63, 74.69]
    noise/colour: [64.24, 60.38, 67.92]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 167.8
  cpu_seconds: 166.3
  steps: 1200
  flops: 2671289013600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 37.6
  parameters: 36295
  peak_memory_mb: 3156
provenance: {command: ravenbench run --solver scl --task raven-select --from-run scl-c43c9355dc --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 5ef4430dd92f, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31',
  trained_command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --test-style halftone
    jpeg photo sketch stars thin}
problems: 6040b23dec3782dc
precision: float32
