format: 2
solver: blind
task: ravenfair-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: c3b2d8a8c9c4041d, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 28f64fe528118806}
metrics:
  accuracy: 21.82
  accuracy_ci: [21.15, 22.51]
  center: 15.25
  center_ci: [13.74, 16.89]
  grid2x2: 17.7
  grid2x2_ci: [16.09, 19.43]
  grid3x3: 23.5
  grid3x3_ci: [21.69, 25.41]
  left_right: 25.45
  left_right_ci: [23.59, 27.4]
  up_down: 25.15
  up_down_ci: [23.3, 27.1]
  out_in_center: 23.0
  out_in_center_ci: [21.21, 24.9]
  out_in_grid: 22.7
  out_in_grid_ci: [20.92, 24.59]
  by_rule:
    constant/layout: [20.55, 18.1, 23.22]
    constant/type: [23.11, 22.02, 24.24]
    constant/size: [22.16, 21.03, 23.33]
    constant/colour: [22.79, 21.47, 24.18]
    progression/number: [22.78, 19.65, 26.24]
    progression/position: [19.33, 16.43, 22.61]
    progression/type: [22.97, 21.96, 24.0]
    progression/size: [21.4, 20.24, 22.6]
    progression/colour: [22.57, 21.33, 23.86]
    arithmetic/number: [23.68, 21.11, 26.46]
    arithmetic/position: [20.44, 17.94, 23.19]
    arithmetic/size: [23.03, 21.8, 24.31]
    arithmetic/colour: [22.71, 21.46, 24.01]
    distribute_three/number: [22.29, 19.77, 25.03]
    distribute_three/position: [19.81, 17.43, 22.44]
    distribute_three/type: [21.78, 20.79, 22.8]
    distribute_three/size: [22.85, 21.76, 23.98]
    distribute_three/colour: [21.61, 20.42, 22.86]
    noise/type: [20.9, 18.29, 23.78]
    noise/size: [23.44, 20.3, 26.92]
    noise/colour: [21.04, 18.01, 24.42]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 125.9
  cpu_seconds: 81.8
  steps: 800
  flops: 1408683212800
  precision: float32
  paths: {eager: 800}
  eval_seconds: 35.3
  parameters: 88913
  peak_memory_mb: 1660
provenance: {command: ravenbench run --solver blind --task ravenfair-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 8745a9b3cd52, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
