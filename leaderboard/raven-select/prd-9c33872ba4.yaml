format: 3
solver: prd
network: light
task: raven-select
kind: select
supervision: none
preset: quick
seed: 1
config: {network: light, steps: 3000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, attributes: 6, compile: true}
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
  trained_on: {task: iraven-select, source: generated, run: prd-0267a0b697, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 32.57
  accuracy_ci: [31.8, 33.35]
  ties: 0.05
  ties_ci: [0.02, 0.1]
  center: 47.35
  center_ci: [45.17, 49.54]
  grid2x2: 23.3
  grid2x2_ci: [21.5, 25.2]
  grid3x3: 20.75
  grid3x3_ci: [19.03, 22.58]
  left_right: 39.15
  left_right_ci: [37.03, 41.31]
  up_down: 42.9
  up_down_ci: [40.75, 45.08]
  out_in_center: 33.05
  out_in_center_ci: [31.02, 35.14]
  out_in_grid: 21.5
  out_in_grid_ci: [19.76, 23.35]
  by_rule:
    constant/layout: [27.99, 25.23, 30.92]
    constant/type: [36.65, 35.39, 37.93]
    constant/size: [36.39, 35.07, 37.74]
    constant/colour: [39.32, 37.76, 40.91]
    progression/number: [24.72, 21.48, 28.26]
    progression/position: [13.74, 11.26, 16.66]
    progression/type: [35.05, 33.9, 36.21]
    progression/size: [36.18, 34.81, 37.58]
    progression/colour: [37.78, 36.33, 39.26]
    arithmetic/number: [20.37, 17.95, 23.03]
    arithmetic/position: [18.9, 16.48, 21.57]
    arithmetic/size: [29.52, 28.18, 30.89]
    arithmetic/colour: [27.08, 25.74, 28.45]
    distribute_three/number: [23.96, 21.37, 26.76]
    distribute_three/position: [21.36, 18.9, 24.05]
    distribute_three/type: [28.52, 27.43, 29.63]
    distribute_three/size: [30.84, 29.63, 32.07]
    distribute_three/colour: [33.23, 31.85, 34.65]
    noise/type: [29.1, 26.13, 32.25]
    noise/size: [24.72, 21.5, 28.24]
    noise/colour: [30.1, 26.61, 33.83]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 173.9
  cpu_seconds: 168.9
  steps: 3000
  flops: 5497734144000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 23.4
  parameters: 96510
  peak_memory_mb: 4270
provenance: {command: ravenbench run --solver prd --task raven-select --from-run prd-0267a0b697 --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 79065c1a3c5b, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd, date: '2026-12-31',
  trained_command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1 --test-size all --test-style halftone
    jpeg photo sketch stars thin}
problems: 6040b23dec3782dc
precision: float32
