format: 2
solver: mcpt
task: raven-select
supervision: none
preset: cpu
seed: 1
config: {steps: 5000, batch: 48, size: 80, network: light, lr: 0.006, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: true,
  compile: true, encoder: windows}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 27c67799395cb5bd,
  labels: 321413d55deb, train_labels: 61714826f120}
metrics:
  accuracy: 22.95
  accuracy_ci: [22.26, 23.65]
  ties: 0.03
  ties_ci: [0.01, 0.07]
  center: 28.9
  center_ci: [26.96, 30.93]
  grid2x2: 35.3
  grid2x2_ci: [33.24, 37.42]
  grid3x3: 41.6
  grid3x3_ci: [39.46, 43.77]
  left_right: 12.65
  left_right_ci: [11.26, 14.18]
  up_down: 11.35
  up_down_ci: [10.03, 12.81]
  out_in_center: 16.3
  out_in_center_ci: [14.75, 17.98]
  out_in_grid: 14.55
  out_in_grid_ci: [13.07, 16.16]
  by_rule:
    constant/layout: [33.44, 30.52, 36.49]
    constant/type: [23.0, 21.91, 24.13]
    constant/size: [22.32, 21.19, 23.5]
    constant/colour: [22.55, 21.23, 23.93]
    progression/number: [42.16, 38.33, 46.09]
    progression/position: [18.69, 15.83, 21.93]
    progression/type: [20.86, 19.9, 21.86]
    progression/size: [22.44, 21.26, 23.66]
    progression/colour: [24.22, 22.94, 25.54]
    arithmetic/number: [36.4, 33.43, 39.48]
    arithmetic/position: [22.76, 20.15, 25.61]
    arithmetic/size: [17.98, 16.86, 19.15]
    arithmetic/colour: [19.86, 18.67, 21.1]
    distribute_three/number: [39.06, 36.03, 42.19]
    distribute_three/position: [20.54, 18.11, 23.19]
    distribute_three/type: [15.24, 14.39, 16.14]
    distribute_three/size: [15.93, 14.98, 16.92]
    distribute_three/colour: [17.25, 16.16, 18.4]
    noise/type: [35.99, 32.81, 39.28]
    noise/size: [34.29, 30.68, 38.09]
    noise/colour: [23.46, 20.29, 26.96]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 297.3
  cpu_seconds: 300.2
  steps: 5000
  flops: 6290765470000
  precision: float32
  paths: {eager: 5000}
  eval_seconds: 29.4
  parameters: 33655
  peak_memory_mb: 3088
provenance: {command: ravenbench run --solver mcpt --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 9a29f2bab19c, torch: 2.14.1+cu130, backend: cpu, commit: f5eb6dbb37, date: '2026-12-29'}
precision: float32
