format: 2
solver: mcpt
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {steps: 600, batch: 32, size: 32, lr: 0.001, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: false, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 17.5
  accuracy_ci: [15.9, 19.23]
  center: 20.74
  center_ci: [16.33, 25.97]
  grid2x2: 16.12
  grid2x2_ci: [12.41, 20.67]
  grid3x3: 16.08
  grid3x3_ci: [12.28, 20.79]
  left_right: 18.68
  left_right_ci: [14.5, 23.73]
  up_down: 15.66
  up_down_ci: [11.88, 20.37]
  out_in_center: 18.48
  out_in_center_ci: [14.52, 23.24]
  out_in_grid: 16.96
  out_in_grid_ci: [13.04, 21.77]
  by_rule:
    constant/layout: [26.52, 19.73, 34.63]
    constant/type: [22.42, 19.65, 25.45]
    constant/size: [21.53, 18.63, 24.75]
    constant/colour: [19.62, 16.43, 23.25]
    progression/number: [13.4, 8.0, 21.59]
    progression/position: [18.29, 11.41, 28.01]
    progression/type: [16.94, 14.65, 19.5]
    progression/size: [17.16, 14.51, 20.17]
    progression/colour: [18.99, 16.07, 22.29]
    arithmetic/number: [16.33, 11.22, 23.14]
    arithmetic/position: [14.73, 9.64, 21.86]
    arithmetic/size: [14.99, 12.45, 17.95]
    arithmetic/colour: [16.11, 13.39, 19.26]
    distribute_three/number: [10.95, 6.75, 17.28]
    distribute_three/position: [14.77, 9.96, 21.34]
    distribute_three/type: [15.41, 13.24, 17.86]
    distribute_three/size: [15.23, 12.89, 17.91]
    distribute_three/colour: [16.19, 13.44, 19.37]
    noise/type: [11.76, 7.37, 18.26]
    noise/size: [14.63, 8.57, 23.86]
    noise/colour: [12.22, 6.96, 20.57]
cost:
  device: Intel Xeon 2.80GHz, 1 thread
  train_seconds: 634.3
  cpu_seconds: 563.5
  steps: 600
  flops: 28784001024000
  precision: float32
  paths: {eager: 600}
  eval_seconds: 29.6
  parameters: 11177025
  peak_memory_mb: 2328
provenance: {command: ravenbench run --solver mcpt --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 94d3a6970a48, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
