format: 3
solver: prd
network: light
task: ravenfair-select
kind: select
supervision: none
preset: quick
seed: 1
config: {network: light, steps: 3000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, attributes: 6, compile: true}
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
  trained_on: {task: iraven-select, source: generated, run: prd-0267a0b697, fingerprint: ce8df3b03a19a123}
metrics:
  accuracy: 54.36
  accuracy_ci: [53.54, 55.19]
  ties: 0.02
  ties_ci: [0.01, 0.06]
  center: 66.3
  center_ci: [64.2, 68.34]
  grid2x2: 42.75
  grid2x2_ci: [40.6, 44.93]
  grid3x3: 38.2
  grid3x3_ci: [36.1, 40.35]
  left_right: 61.25
  left_right_ci: [59.1, 63.36]
  up_down: 65.95
  up_down_ci: [63.84, 67.99]
  out_in_center: 57.85
  out_in_center_ci: [55.67, 60.0]
  out_in_grid: 48.25
  out_in_grid_ci: [46.07, 50.44]
  by_rule:
    constant/layout: [54.61, 51.44, 57.75]
    constant/type: [59.64, 58.34, 60.92]
    constant/size: [58.81, 57.44, 60.17]
    constant/colour: [62.5, 60.92, 64.05]
    progression/number: [47.17, 43.27, 51.11]
    progression/position: [35.62, 31.97, 39.45]
    progression/type: [56.84, 55.64, 58.04]
    progression/size: [58.42, 56.99, 59.84]
    progression/colour: [59.3, 57.81, 60.78]
    arithmetic/number: [35.06, 32.11, 38.12]
    arithmetic/position: [38.12, 35.01, 41.33]
    arithmetic/size: [52.83, 51.34, 54.31]
    arithmetic/colour: [49.69, 48.16, 51.21]
    distribute_three/number: [43.23, 40.13, 46.38]
    distribute_three/position: [46.34, 43.22, 49.48]
    distribute_three/type: [51.24, 50.02, 52.45]
    distribute_three/size: [53.31, 51.99, 54.63]
    distribute_three/colour: [54.59, 53.11, 56.07]
    noise/type: [47.03, 43.68, 50.41]
    noise/size: [42.58, 38.77, 46.49]
    noise/colour: [47.41, 43.5, 51.35]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 173.9
  cpu_seconds: 168.9
  steps: 3000
  flops: 5497734144000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 23.3
  parameters: 96510
  peak_memory_mb: 4270
provenance: {command: ravenbench run --solver prd --task ravenfair-select --from-run prd-0267a0b697 --test-size all, ravenbench: 0.3.0,
  plugin: ravenbench 0.3.0, source: 79065c1a3c5b, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd, date: '2026-12-31',
  trained_command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1 --test-size all --test-style halftone
    jpeg photo sketch stars thin}
problems: 338fb25c9c4f25ce
precision: float32
