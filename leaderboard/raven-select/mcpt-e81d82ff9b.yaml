format: 1
solver: mcpt
task: raven-select
supervision: none
preset: quick
seed: 1
config: {steps: 600, batch: 32, size: 32, lr: 0.001, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: false, compile: true}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 7.8
  accuracy_ci: [6.7, 9.06]
  center: 9.39
  center_ci: [6.49, 13.4]
  grid2x2: 10.0
  grid2x2_ci: [7.13, 13.84]
  grid3x3: 9.27
  grid3x3_ci: [6.31, 13.42]
  left_right: 5.36
  left_right_ci: [3.22, 8.8]
  up_down: 6.76
  up_down_ci: [4.42, 10.21]
  out_in_center: 6.78
  out_in_center_ci: [4.43, 10.24]
  out_in_grid: 6.95
  out_in_grid_ci: [4.59, 10.4]
  by_rule:
    constant/layout: [9.87, 6.07, 15.64]
    constant/type: [7.87, 6.2, 9.94]
    constant/size: [8.41, 6.61, 10.66]
    constant/colour: [7.99, 5.95, 10.66]
    progression/number: [4.94, 1.94, 12.02]
    progression/position: [4.04, 1.58, 9.93]
    progression/type: [7.73, 6.18, 9.62]
    progression/size: [7.36, 5.6, 9.63]
    progression/colour: [7.59, 5.74, 9.98]
    arithmetic/number: [8.28, 4.8, 13.91]
    arithmetic/position: [8.55, 4.71, 15.02]
    arithmetic/size: [6.42, 4.75, 8.62]
    arithmetic/colour: [8.56, 6.61, 11.03]
    distribute_three/number: [10.88, 6.81, 16.95]
    distribute_three/position: [11.54, 7.12, 18.17]
    distribute_three/type: [6.55, 5.13, 8.32]
    distribute_three/size: [7.14, 5.53, 9.18]
    distribute_three/colour: [4.97, 3.49, 7.05]
    noise/type: [9.92, 5.89, 16.24]
    noise/size: [6.67, 3.09, 13.79]
    noise/colour: [11.11, 6.32, 18.81]
cost: {device: 'CPU, 1 thread', train_seconds: 1521.7, eval_seconds: 42.9, steps: 600, parameters: 11177025, peak_memory_mb: 1911}
provenance: {command: ravenbench run --solver mcpt --task raven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 9e7878e8ed13, torch: 2.14.1+cu130, backend: cpu, commit: c3da433bf9-dirty, date: '2026-12-26'}
