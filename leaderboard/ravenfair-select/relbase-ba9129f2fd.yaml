format: 3
solver: relbase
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
  trained_on: {task: iraven-select, source: generated, run: relbase-af5d60b436, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 86.81
  accuracy_ci: [86.24, 87.36]
  ties: 0.04
  ties_ci: [0.02, 0.09]
  center: 94.9
  center_ci: [93.85, 95.78]
  grid2x2: 84.6
  grid2x2_ci: [82.95, 86.12]
  grid3x3: 79.8
  grid3x3_ci: [77.98, 81.5]
  left_right: 93.45
  left_right_ci: [92.28, 94.45]
  up_down: 94.15
  up_down_ci: [93.03, 95.1]
  out_in_center: 89.65
  out_in_center_ci: [88.24, 90.91]
  out_in_grid: 71.1
  out_in_grid_ci: [69.07, 73.04]
  by_rule:
    constant/layout: [85.22, 82.83, 87.33]
    constant/type: [89.38, 88.54, 90.16]
    constant/size: [88.26, 87.33, 89.12]
    constant/colour: [91.75, 90.81, 92.6]
    progression/number: [82.88, 79.71, 85.64]
    progression/position: [67.25, 63.48, 70.81]
    progression/type: [87.06, 86.23, 87.85]
    progression/size: [88.64, 87.69, 89.52]
    progression/colour: [89.97, 89.02, 90.84]
    arithmetic/number: [78.59, 75.9, 81.06]
    arithmetic/position: [68.73, 65.64, 71.67]
    arithmetic/size: [84.95, 83.86, 85.99]
    arithmetic/colour: [84.05, 82.9, 85.13]
    distribute_three/number: [81.77, 79.2, 84.08]
    distribute_three/position: [82.15, 79.61, 84.43]
    distribute_three/type: [86.0, 85.14, 86.82]
    distribute_three/size: [86.11, 85.17, 87.0]
    distribute_three/colour: [89.21, 88.25, 90.09]
    noise/type: [75.06, 72.03, 77.86]
    noise/size: [79.59, 76.25, 82.56]
    noise/colour: [71.04, 67.34, 74.47]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 284.3
  cpu_seconds: 204.0
  steps: 1200
  flops: 2728142155200
  precision: float32
  paths: {eager: 1200}
  eval_seconds: 33.9
  parameters: 37579
  peak_memory_mb: 3151
provenance: {command: ravenbench run --solver relbase --task ravenfair-select --from-run relbase-af5d60b436 --test-size all,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: a38c91e53647, torch: 2.14.1+cu130, backend: cpu, commit: 9ca2217a5f,
  date: '2026-12-31', trained_command: ravenbench run --solver relbase --task iraven-select --preset quick --seed 1 --test-size
    all --test-style halftone jpeg photo sketch stars thin}
problems: 338fb25c9c4f25ce
precision: float32
