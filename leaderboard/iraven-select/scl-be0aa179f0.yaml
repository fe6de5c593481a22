format: 1
solver: scl
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1600, batch: 32, size: 48, lr: 0.003, weight_decay: 0.01, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 56.05
  accuracy_ci: [53.87, 58.21]
  center: 73.7
  center_ci: [68.15, 78.6]
  grid2x2: 42.11
  grid2x2_ci: [36.69, 47.72]
  grid3x3: 34.97
  grid3x3_ci: [29.67, 40.66]
  left_right: 64.47
  left_right_ci: [58.63, 69.91]
  up_down: 69.4
  up_down_ci: [63.78, 74.49]
  out_in_center: 67.66
  out_in_center_ci: [62.2, 72.67]
  out_in_grid: 41.7
  out_in_grid_ci: [36.1, 47.51]
  by_rule:
    constant/layout: [57.58, 49.05, 65.68]
    constant/type: [62.22, 58.79, 65.52]
    constant/size: [63.15, 59.49, 66.66]
    constant/colour: [64.23, 60.02, 68.23]
    progression/number: [36.08, 27.22, 46.0]
    progression/position: [30.49, 21.58, 41.14]
    progression/type: [58.2, 54.98, 61.34]
    progression/size: [62.61, 58.92, 66.16]
    progression/colour: [59.74, 55.8, 63.55]
    arithmetic/number: [37.41, 30.01, 45.46]
    arithmetic/position: [32.56, 25.08, 41.05]
    arithmetic/size: [45.29, 41.49, 49.14]
    arithmetic/colour: [53.16, 49.16, 57.11]
    distribute_three/number: [35.77, 28.23, 44.08]
    distribute_three/position: [42.95, 35.28, 50.98]
    distribute_three/type: [53.88, 50.68, 57.04]
    distribute_three/size: [58.38, 54.9, 61.77]
    distribute_three/colour: [56.32, 52.3, 60.26]
    noise/type: [41.18, 33.26, 49.58]
    noise/size: [45.12, 34.81, 55.87]
    noise/colour: [44.44, 34.62, 54.73]
cost: {device: 'CPU, 1 thread', train_seconds: 358.0, eval_seconds: 7.5, steps: 1600, parameters: 130006, peak_memory_mb: 2266}
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: ba8438b59b8e, torch: 2.14.1+cu130, backend: cpu, commit: ea8bae0b3e, date: '2026-12-26'}
