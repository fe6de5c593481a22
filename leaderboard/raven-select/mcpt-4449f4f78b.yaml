format: 2
solver: mcpt
task: raven-select
supervision: none
preset: cpu
seed: 1
config: {steps: 20000, batch: 48, size: 80, network: light, lr: 0.006, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: true,
  compile: true, encoder: windows}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 27c67799395cb5bd,
  labels: 321413d55deb, train_labels: 61714826f120}
metrics:
  accuracy: 26.41
  accuracy_ci: [25.68, 27.14]
  ties: 0.04
  ties_ci: [0.02, 0.08]
  center: 32.25
  center_ci: [30.24, 34.33]
  grid2x2: 40.05
  grid2x2_ci: [37.92, 42.21]
  grid3x3: 45.4
  grid3x3_ci: [43.23, 47.59]
  left_right: 15.15
  left_right_ci: [13.65, 16.79]
  up_down: 13.55
  up_down_ci: [12.12, 15.12]
  out_in_center: 19.6
  out_in_center_ci: [17.92, 21.4]
  out_in_grid: 18.85
  out_in_grid_ci: [17.2, 20.62]
  by_rule:
    constant/layout: [40.57, 37.49, 43.71]
    constant/type: [24.8, 23.68, 25.95]
    constant/size: [25.21, 24.02, 26.44]
    constant/colour: [26.91, 25.5, 28.36]
    progression/number: [47.5, 43.59, 51.43]
    progression/position: [21.41, 18.37, 24.79]
    progression/type: [25.33, 24.29, 26.39]
    progression/size: [27.16, 25.9, 28.46]
    progression/colour: [27.7, 26.37, 29.08]
    arithmetic/number: [41.78, 38.71, 44.91]
    arithmetic/position: [26.85, 24.07, 29.83]
    arithmetic/size: [20.24, 19.07, 21.46]
    arithmetic/colour: [21.55, 20.32, 22.83]
    distribute_three/number: [42.92, 39.82, 46.07]
    distribute_three/position: [21.88, 19.39, 24.59]
    distribute_three/type: [18.46, 17.53, 19.42]
    distribute_three/size: [19.45, 18.42, 20.51]
    distribute_three/colour: [20.62, 19.45, 21.85]
    noise/type: [39.43, 36.18, 42.77]
    noise/size: [38.92, 35.18, 42.79]
    noise/colour: [28.48, 25.06, 32.16]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 974.2
  cpu_seconds: 961.0
  steps: 20000
  flops: 25163061880000
  precision: float32
  paths: {eager: 20000}
  eval_seconds: 31.3
  parameters: 33655
  peak_memory_mb: 3070
provenance: {command: ravenbench run --solver mcpt --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: c257d48f4b9d, torch: 2.14.1+cu130, backend: cpu, commit: 314e6c529e, date: '2026-12-29'}
precision: float32
