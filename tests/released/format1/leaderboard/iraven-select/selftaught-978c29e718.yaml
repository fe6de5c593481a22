format: 1
solver: selftaught
task: iraven-select
supervision: none
preset: quick
seed: 1
config:
  steps: 60
  batch: 32
  size: 20
  strides: [4, 2]
  widths: [4, 8]
  pooled: true
  free: true
  width: 8
  blocks: 1
  values: 4
  blend: true
  attributes: 2
  lr: 0.004
  weight_decay: 0.05
  muon: true
  per_place: 1.0
  backwards: true
  groups: 16
  self_training: 0.3
  compile: true
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 200, val: 66, test: 2000, test_total: 14000, train_fingerprint: 277ab5c42e9df332}
metrics:
  accuracy: 15.15
  accuracy_ci: [13.65, 16.79]
  center: 19.26
  center_ci: [15.0, 24.38]
  grid2x2: 17.43
  grid2x2_ci: [13.58, 22.1]
  grid3x3: 10.84
  grid3x3_ci: [7.74, 14.97]
  left_right: 15.75
  left_right_ci: [11.91, 20.54]
  up_down: 15.3
  up_down_ci: [11.56, 19.98]
  out_in_center: 11.88
  out_in_center_ci: [8.71, 16.01]
  out_in_grid: 15.9
  out_in_grid_ci: [12.1, 20.61]
  by_rule:
    constant/layout: [28.79, 21.75, 37.03]
    constant/type: [18.14, 15.61, 20.97]
    constant/size: [18.79, 16.05, 21.87]
    constant/colour: [15.96, 13.06, 19.36]
    progression/number: [9.28, 4.96, 16.7]
    progression/position: [7.32, 3.4, 15.06]
    progression/type: [14.66, 12.52, 17.09]
    progression/size: [14.37, 11.94, 17.2]
    progression/colour: [18.17, 15.31, 21.42]
    arithmetic/number: [10.2, 6.28, 16.15]
    arithmetic/position: [17.83, 12.18, 25.33]
    arithmetic/size: [14.68, 12.16, 17.62]
    arithmetic/colour: [14.29, 11.72, 17.31]
    distribute_three/number: [11.68, 7.32, 18.13]
    distribute_three/position: [14.77, 9.96, 21.34]
    distribute_three/type: [13.07, 11.07, 15.38]
    distribute_three/size: [12.18, 10.08, 14.65]
    distribute_three/colour: [12.31, 9.91, 15.2]
    noise/type: [15.44, 10.33, 22.45]
    noise/size: [12.2, 6.76, 21.01]
    noise/colour: [12.22, 6.96, 20.57]
cost: {device: 'CPU, 1 thread', train_seconds: 5.4, eval_seconds: 3.4, steps: 60, parameters: 7434, peak_memory_mb: 1113}
provenance: {command: 'ravenbench run --solver selftaught --task iraven-select --preset quick --seed 1 --set steps=60 --set
    size=20 --set strides=4,2 --set widths=4,8 --set width=8 --set blocks=1 --set values=4 --set attributes=2 --train-size
    200', ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 7dd64b05cb12, torch: 2.14.1+cu130, backend: cpu, commit: 4661bdca26,
  date: '2026-12-26'}
