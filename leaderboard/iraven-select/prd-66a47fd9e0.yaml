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
  fingerprint: e35afb89f27b0449
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: 9fc4866195631b20
  labels: fa4416373d7c
  train_labels: d3c476a6ac63
  task_settings: {regime: position}
  regime: position
  in_distribution: 7000
  in_distribution_fingerprint: 915e38febce1108d
metrics:
  accuracy: 53.25
  accuracy_ci: [52.42, 54.08]
  ties: 0.18
  ties_ci: [0.12, 0.26]
  center: 80.7
  center_ci: [78.91, 82.37]
  grid2x2: 26.15
  grid2x2_ci: [24.27, 28.12]
  grid3x3: 24.35
  grid3x3_ci: [22.52, 26.28]
  left_right: 74.8
  left_right_ci: [72.85, 76.65]
  up_down: 70.15
  up_down_ci: [68.11, 72.12]
  out_in_center: 55.95
  out_in_center_ci: [53.76, 58.11]
  out_in_grid: 40.65
  out_in_grid_ci: [38.52, 42.82]
  by_rule:
    constant/type: [60.29, 58.98, 61.59]
    constant/size: [58.61, 57.22, 59.99]
    constant/colour: [65.42, 63.84, 66.97]
    progression/number: [22.34, 19.49, 25.47]
    progression/position: [23.59, 20.66, 26.81]
    progression/type: [55.95, 54.74, 57.15]
    progression/size: [58.23, 56.8, 59.64]
    progression/colour: [59.5, 58.01, 60.98]
    arithmetic/number: [25.95, 23.51, 28.55]
    arithmetic/position: [37.97, 35.14, 40.88]
    arithmetic/size: [52.3, 50.81, 53.78]
    arithmetic/colour: [49.14, 47.62, 50.67]
    distribute_three/number: [24.28, 21.85, 26.89]
    distribute_three/position: [42.84, 40.03, 45.7]
    distribute_three/type: [53.8, 52.59, 55.01]
    distribute_three/size: [55.13, 53.81, 56.44]
    distribute_three/colour: [57.77, 56.3, 59.24]
    noise/type: [32.34, 29.53, 35.29]
    noise/size: [29.9, 26.78, 33.21]
    noise/colour: [31.17, 27.93, 34.6]
  grids: 30.38
  grids_ci: [29.23, 31.56]
  in_distribution: 62.36
  in_distribution_ci: [61.22, 63.49]
  drop: 9.11
  drop_ci: [7.7, 10.51]
  grids_in_distribution: 51.17
  grids_in_distribution_ci: [49.38, 52.95]
  grids_drop: 20.79
  grids_drop_ci: [18.65, 22.91]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 169.9
  cpu_seconds: 168.2
  steps: 3000
  flops: 5497734144000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 34.5
  parameters: 96510
  peak_memory_mb: 4154
provenance: {command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1 --test-size all --regime position,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 79065c1a3c5b, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd,
  date: '2026-12-31'}
problems: 38d2f140b0456fba
precision: float32
