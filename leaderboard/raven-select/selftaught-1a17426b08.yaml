format: 1
solver: selftaught
task: raven-select
supervision: none
preset: quick
seed: 1
config:
  steps: 4000
  batch: 32
  size: 80
  strides: [4, 3, 2]
  widths: [16, 32, 64]
  pooled: true
  free: true
  width: 96
  blocks: 2
  values: 32
  blend: true
  attributes: 8
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 1.0
  backwards: true
  groups: 16
  self_training: 0.3
  compile: true
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 66.95
  accuracy_ci: [64.86, 68.98]
  center: 96.03
  center_ci: [93.03, 97.77]
  grid2x2: 84.19
  grid2x2_ci: [79.72, 87.83]
  grid3x3: 63.71
  grid3x3_ci: [57.69, 69.32]
  left_right: 87.74
  left_right_ci: [83.2, 91.18]
  up_down: 79.39
  up_down_ci: [74.42, 83.61]
  out_in_center: 43.39
  out_in_center_ci: [37.86, 49.09]
  out_in_grid: 18.21
  out_in_grid_ci: [14.27, 22.95]
  by_rule:
    constant/layout: [59.87, 51.93, 67.32]
    constant/type: [66.04, 62.69, 69.24]
    constant/size: [61.24, 57.64, 64.72]
    constant/colour: [70.76, 66.68, 74.53]
    progression/number: [59.26, 48.38, 69.3]
    progression/position: [47.47, 37.92, 57.22]
    progression/type: [63.73, 60.6, 66.76]
    progression/size: [69.17, 65.52, 72.6]
    progression/colour: [68.65, 64.85, 72.21]
    arithmetic/number: [57.24, 49.1, 65.0]
    arithmetic/position: [52.14, 43.16, 60.98]
    arithmetic/size: [65.81, 62.0, 69.43]
    arithmetic/colour: [69.95, 66.23, 73.43]
    distribute_three/number: [57.14, 49.06, 64.86]
    distribute_three/position: [51.54, 43.03, 59.96]
    distribute_three/type: [61.91, 58.75, 64.97]
    distribute_three/size: [59.09, 55.58, 62.51]
    distribute_three/colour: [71.87, 68.09, 75.37]
    noise/type: [67.94, 59.53, 75.32]
    noise/size: [63.33, 53.02, 72.55]
    noise/colour: [53.54, 43.76, 63.04]
cost: {device: 'CPU, 1 thread', train_seconds: 305.5, eval_seconds: 2.7, steps: 4000, parameters: 156248, peak_memory_mb: 1356}
provenance: {command: ravenbench run --solver selftaught --task raven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 7dd64b05cb12, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
