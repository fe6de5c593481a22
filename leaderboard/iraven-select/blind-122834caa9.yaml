format: 2
solver: blind
task: iraven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 13.36
  accuracy_ci: [12.81, 13.94]
  center: 13.35
  center_ci: [11.93, 14.91]
  grid2x2: 13.3
  grid2x2_ci: [11.88, 14.86]
  grid3x3: 13.65
  grid3x3_ci: [12.21, 15.22]
  left_right: 13.85
  left_right_ci: [12.41, 15.43]
  up_down: 12.7
  up_down_ci: [11.31, 14.23]
  out_in_center: 13.25
  out_in_center_ci: [11.83, 14.81]
  out_in_grid: 13.45
  out_in_grid_ci: [12.02, 15.02]
  by_rule:
    constant/layout: [13.42, 11.4, 15.73]
    constant/type: [13.39, 12.52, 14.32]
    constant/size: [13.17, 12.26, 14.13]
    constant/colour: [13.02, 11.97, 14.14]
    progression/number: [12.28, 9.92, 15.1]
    progression/position: [14.7, 12.14, 17.69]
    progression/type: [13.78, 12.96, 14.63]
    progression/size: [13.01, 12.07, 14.01]
    progression/colour: [13.59, 12.59, 14.66]
    arithmetic/number: [12.72, 10.77, 14.97]
    arithmetic/position: [14.14, 12.02, 16.57]
    arithmetic/size: [13.34, 12.36, 14.38]
    arithmetic/colour: [13.61, 12.6, 14.69]
    distribute_three/number: [13.75, 11.72, 16.07]
    distribute_three/position: [13.31, 11.32, 15.6]
    distribute_three/type: [13.03, 12.23, 13.87]
    distribute_three/size: [13.43, 12.56, 14.36]
    distribute_three/colour: [13.11, 12.14, 14.15]
    noise/type: [13.18, 11.06, 15.64]
    noise/size: [13.72, 11.24, 16.63]
    noise/colour: [12.94, 10.53, 15.82]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 135.0
  cpu_seconds: 88.5
  steps: 800
  flops: 1408683212800
  precision: float32
  paths: {eager: 800}
  eval_seconds: 40.6
  parameters: 88913
  peak_memory_mb: 1645
provenance: {command: ravenbench run --solver blind --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 8745a9b3cd52, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
