format: 2
solver: blind
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 2de7a81eae89, train_labels: 13100c972355}
metrics:
  accuracy: 14.15
  accuracy_ci: [12.69, 15.75]
  center: 12.22
  center_ci: [8.84, 16.67]
  grid2x2: 18.75
  grid2x2_ci: [14.76, 23.52]
  grid3x3: 14.34
  grid3x3_ci: [10.75, 18.87]
  left_right: 12.45
  left_right_ci: [9.05, 16.9]
  up_down: 14.95
  up_down_ci: [11.25, 19.59]
  out_in_center: 12.87
  out_in_center_ci: [9.56, 17.11]
  out_in_grid: 13.07
  out_in_grid_ci: [9.64, 17.5]
  by_rule:
    constant/layout: [13.64, 8.8, 20.53]
    constant/type: [15.24, 12.91, 17.91]
    constant/size: [14.02, 11.63, 16.8]
    constant/colour: [13.85, 11.14, 17.08]
    progression/number: [18.56, 12.07, 27.44]
    progression/position: [17.07, 10.45, 26.64]
    progression/type: [13.9, 11.81, 16.28]
    progression/size: [13.64, 11.26, 16.42]
    progression/colour: [12.11, 9.76, 14.94]
    arithmetic/number: [12.93, 8.43, 19.31]
    arithmetic/position: [15.5, 10.27, 22.74]
    arithmetic/size: [12.21, 9.91, 14.96]
    arithmetic/colour: [14.95, 12.32, 18.02]
    distribute_three/number: [13.14, 8.48, 19.81]
    distribute_three/position: [18.79, 13.33, 25.82]
    distribute_three/type: [13.39, 11.36, 15.72]
    distribute_three/size: [14.85, 12.54, 17.5]
    distribute_three/colour: [15.51, 12.82, 18.65]
    noise/type: [9.56, 5.67, 15.67]
    noise/size: [14.63, 8.57, 23.86]
    noise/colour: [11.11, 6.15, 19.26]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 100.5
  cpu_seconds: 86.1
  steps: 800
  flops: 1408683212800
  precision: float32
  paths: {eager: 800}
  eval_seconds: 3.4
  parameters: 88913
  peak_memory_mb: 1649
provenance: {command: ravenbench run --solver blind --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 9ce3e9c875fc, torch: 2.14.1+cu130, backend: cpu, commit: a7cd6d9f55, date: '2026-12-27'}
precision: float32
