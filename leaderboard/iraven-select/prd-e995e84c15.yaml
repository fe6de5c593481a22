format: 3
solver: prd
network: light
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 1
config: {network: light, steps: 3000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, attributes: 6, compile: true}
data:
  source: generated
  fingerprint: 8a04f71c679d135c
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 2aa865eee0719f85
  labels: 64696f36863a
  train_labels: '428774574749'
  task_settings: {regime: type}
  regime: type
  in_distribution: 7000
  in_distribution_fingerprint: 51628b927c04b1c9
metrics:
  accuracy: 35.99
  accuracy_ci: [35.19, 36.78]
  ties: 0.16
  ties_ci: [0.1, 0.24]
  center: 39.0
  center_ci: [36.89, 41.16]
  grid2x2: 41.15
  grid2x2_ci: [39.01, 43.32]
  grid3x3: 34.95
  grid3x3_ci: [32.89, 37.07]
  left_right: 40.95
  left_right_ci: [38.81, 43.12]
  up_down: 40.55
  up_down_ci: [38.42, 42.72]
  out_in_center: 31.35
  out_in_center_ci: [29.35, 33.42]
  out_in_grid: 23.95
  out_in_grid_ci: [22.13, 25.87]
  by_rule:
    constant/layout: [41.61, 38.53, 44.77]
    constant/size: [35.09, 33.77, 36.42]
    constant/colour: [38.83, 37.27, 40.42]
    progression/number: [31.18, 27.66, 34.94]
    progression/position: [29.07, 25.65, 32.75]
    progression/type: [37.38, 36.38, 38.39]
    progression/size: [38.69, 37.3, 40.11]
    progression/colour: [39.19, 37.72, 40.68]
    arithmetic/number: [26.78, 24.09, 29.66]
    arithmetic/position: [31.82, 28.87, 34.93]
    arithmetic/size: [34.59, 33.19, 36.02]
    arithmetic/colour: [33.66, 32.24, 35.12]
    distribute_three/number: [29.9, 27.08, 32.87]
    distribute_three/position: [40.76, 37.71, 43.89]
    distribute_three/type: [33.89, 32.92, 34.87]
    distribute_three/size: [34.5, 33.25, 35.77]
    distribute_three/colour: [36.5, 35.08, 37.94]
    noise/size: [28.39, 25.0, 32.04]
    noise/colour: [30.58, 27.08, 34.33]
  in_distribution: 56.64
  in_distribution_ci: [55.48, 57.8]
  drop: 20.65
  drop_ci: [19.25, 22.06]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 168.9
  cpu_seconds: 168.4
  steps: 3000
  flops: 5497734144000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 33.4
  parameters: 96510
  peak_memory_mb: 4240
provenance: {command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1 --test-size all --regime type,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 79065c1a3c5b, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd,
  date: '2026-12-31'}
problems: 950b68a605b7f36c
precision: float32
