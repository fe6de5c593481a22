format: 1
solver: mcpt
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {steps: 600, batch: 32, size: 32, lr: 0.001, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: false, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 19.95
  accuracy_ci: [18.26, 21.76]
  center: 20.0
  center_ci: [15.66, 25.18]
  grid2x2: 17.76
  grid2x2_ci: [13.88, 22.45]
  grid3x3: 18.53
  grid3x3_ci: [14.46, 23.44]
  left_right: 26.37
  left_right_ci: [21.5, 31.9]
  up_down: 17.44
  up_down_ci: [13.45, 22.31]
  out_in_center: 18.15
  out_in_center_ci: [14.22, 22.88]
  out_in_grid: 21.91
  out_in_grid_ci: [17.48, 27.09]
  by_rule:
    constant/layout: [31.06, 23.8, 39.4]
    constant/type: [23.55, 20.73, 26.63]
    constant/size: [23.41, 20.41, 26.71]
    constant/colour: [22.31, 18.94, 26.08]
    progression/number: [19.59, 12.91, 28.58]
    progression/position: [23.17, 15.37, 33.38]
    progression/type: [19.54, 17.11, 22.23]
    progression/size: [21.55, 18.63, 24.8]
    progression/colour: [20.79, 17.76, 24.18]
    arithmetic/number: [13.61, 8.98, 20.08]
    arithmetic/position: [19.38, 13.49, 27.05]
    arithmetic/size: [18.7, 15.89, 21.89]
    arithmetic/colour: [20.6, 17.56, 24.01]
    distribute_three/number: [11.68, 7.32, 18.13]
    distribute_three/position: [19.46, 13.91, 26.55]
    distribute_three/type: [18.7, 16.34, 21.32]
    distribute_three/size: [17.89, 15.37, 20.72]
    distribute_three/colour: [18.55, 15.63, 21.88]
    noise/type: [18.38, 12.77, 25.73]
    noise/size: [13.41, 7.66, 22.45]
    noise/colour: [12.22, 6.96, 20.57]
cost: {device: 'CPU, 1 thread', train_seconds: 1504.5, eval_seconds: 45.3, steps: 600, parameters: 11177025, peak_memory_mb: 1886}
provenance: {command: ravenbench run --solver mcpt --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 9e7878e8ed13, torch: 2.14.1+cu130, backend: cpu, commit: c3da433bf9-dirty, date: '2026-12-26'}
