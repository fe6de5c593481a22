format: 3
solver: scl
network: light
task: ravenfair-select
kind: select
supervision: answers
preset: quick
seed: 1
config: {network: light, steps: 1200, batch: 48, size: 80, lr: 0.006, weight_decay: 0.1, decay: true, compile: true, encoder: windows,
  validate_every: 0}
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
  trained_on: {task: iraven-select, source: generated, run: scl-c43c9355dc, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 86.11
  accuracy_ci: [85.52, 86.67]
  ties: 0.06
  ties_ci: [0.03, 0.11]
  center: 93.4
  center_ci: [92.23, 94.41]
  grid2x2: 87.5
  grid2x2_ci: [85.98, 88.88]
  grid3x3: 81.5
  grid3x3_ci: [79.74, 83.14]
  left_right: 88.0
  left_right_ci: [86.5, 89.35]
  up_down: 90.5
  up_down_ci: [89.14, 91.71]
  out_in_center: 88.65
  out_in_center_ci: [87.19, 89.97]
  out_in_grid: 73.2
  out_in_grid_ci: [71.22, 75.1]
  by_rule:
    constant/layout: [87.32, 85.05, 89.28]
    constant/type: [88.09, 87.21, 88.92]
    constant/size: [87.29, 86.34, 88.19]
    constant/colour: [89.71, 88.68, 90.65]
    progression/number: [83.84, 80.74, 86.53]
    progression/position: [67.25, 63.48, 70.81]
    progression/type: [85.8, 84.93, 86.62]
    progression/size: [87.25, 86.26, 88.18]
    progression/colour: [87.63, 86.6, 88.59]
    arithmetic/number: [81.9, 79.35, 84.2]
    arithmetic/position: [73.92, 70.97, 76.68]
    arithmetic/size: [82.97, 81.82, 84.06]
    arithmetic/colour: [83.52, 82.36, 84.62]
    distribute_three/number: [83.44, 80.95, 85.65]
    distribute_three/position: [83.49, 81.02, 85.69]
    distribute_three/type: [84.89, 84.0, 85.74]
    distribute_three/size: [86.26, 85.32, 87.14]
    distribute_three/colour: [87.83, 86.82, 88.77]
    noise/type: [78.86, 75.97, 81.48]
    noise/size: [79.59, 76.25, 82.56]
    noise/colour: [74.11, 70.52, 77.41]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 167.8
  cpu_seconds: 166.3
  steps: 1200
  flops: 2671289013600
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 36.4
  parameters: 36295
  peak_memory_mb: 3156
provenance: {command: ravenbench run --solver scl --task ravenfair-select --from-run scl-c43c9355dc --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 5ef4430dd92f, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f, date: '2026-12-31',
  trained_command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --test-style halftone
    jpeg photo sketch stars thin}
problems: 338fb25c9c4f25ce
precision: float32
