format: 2
solver: blind
task: raven-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 79.75
  accuracy_ci: [79.08, 80.41]
  center: 77.9
  center_ci: [76.03, 79.66]
  grid2x2: 63.8
  grid2x2_ci: [61.67, 65.88]
  grid3x3: 66.95
  grid3x3_ci: [64.86, 68.98]
  left_right: 90.75
  left_right_ci: [89.4, 91.94]
  up_down: 93.1
  up_down_ci: [91.9, 94.13]
  out_in_center: 87.9
  out_in_center_ci: [86.4, 89.26]
  out_in_grid: 77.85
  out_in_grid_ci: [75.98, 79.62]
  by_rule:
    constant/layout: [76.94, 74.16, 79.5]
    constant/type: [84.2, 83.21, 85.14]
    constant/size: [84.28, 83.25, 85.27]
    constant/colour: [84.78, 83.58, 85.9]
    progression/number: [67.85, 64.07, 71.41]
    progression/position: [65.34, 61.52, 68.96]
    progression/type: [81.36, 80.4, 82.29]
    progression/size: [82.66, 81.54, 83.72]
    progression/colour: [82.54, 81.36, 83.66]
    arithmetic/number: [65.25, 62.2, 68.19]
    arithmetic/position: [68.84, 65.75, 71.77]
    arithmetic/size: [82.39, 81.23, 83.5]
    arithmetic/colour: [82.6, 81.42, 83.73]
    distribute_three/number: [67.6, 64.58, 70.49]
    distribute_three/position: [72.86, 69.97, 75.56]
    distribute_three/type: [82.94, 82.01, 83.84]
    distribute_three/size: [81.98, 80.94, 82.97]
    distribute_three/colour: [82.38, 81.22, 83.49]
    noise/type: [58.67, 55.31, 61.95]
    noise/size: [57.89, 53.99, 61.7]
    noise/colour: [50.65, 46.71, 54.57]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 128.4
  cpu_seconds: 84.9
  steps: 800
  flops: 1408683212800
  precision: float32
  paths: {eager: 800}
  eval_seconds: 31.9
  parameters: 88913
  peak_memory_mb: 1658
provenance: {command: ravenbench run --solver blind --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 8745a9b3cd52, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
