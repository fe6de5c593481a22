format: 2
solver: copinet
task: iraven-select
supervision: answers
preset: cpu
seed: 3
config: {steps: 3000, batch: 48, size: 80, network: light, width: 32, eps: 64.0, lr: 0.006, decay: true, validate_every: 0,
  compile: true, encoder: windows}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 8b9d978b836a, train_labels: 13100c972355}
metrics:
  accuracy: 52.56
  accuracy_ci: [51.74, 53.39]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 63.2
  center_ci: [61.06, 65.29]
  grid2x2: 43.85
  grid2x2_ci: [41.69, 46.03]
  grid3x3: 39.3
  grid3x3_ci: [37.18, 41.46]
  left_right: 55.25
  left_right_ci: [53.06, 57.42]
  up_down: 50.75
  up_down_ci: [48.56, 52.94]
  out_in_center: 68.05
  out_in_center_ci: [65.97, 70.06]
  out_in_grid: 47.55
  out_in_grid_ci: [45.37, 49.74]
  by_rule:
    constant/layout: [51.36, 48.19, 54.52]
    constant/type: [55.4, 54.09, 56.71]
    constant/size: [56.54, 55.16, 57.91]
    constant/colour: [58.03, 56.43, 59.62]
    progression/number: [45.56, 41.67, 49.5]
    progression/position: [34.03, 30.42, 37.82]
    progression/type: [52.82, 51.61, 54.03]
    progression/size: [53.11, 51.67, 54.55]
    progression/colour: [52.9, 51.39, 54.41]
    arithmetic/number: [43.74, 40.65, 46.89]
    arithmetic/position: [43.43, 40.23, 46.68]
    arithmetic/size: [51.65, 50.16, 53.14]
    arithmetic/colour: [50.36, 48.84, 51.88]
    distribute_three/number: [43.12, 40.03, 46.28]
    distribute_three/position: [41.18, 38.12, 44.3]
    distribute_three/type: [52.91, 51.7, 54.13]
    distribute_three/size: [52.29, 50.96, 53.61]
    distribute_three/colour: [51.4, 49.92, 52.88]
    noise/type: [41.92, 38.64, 45.29]
    noise/size: [53.59, 49.67, 57.46]
    noise/colour: [44.98, 41.1, 48.92]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 355.2
  cpu_seconds: 258.0
  steps: 3000
  flops: 4266167760000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 32.2
  parameters: 81323
  peak_memory_mb: 3069
provenance: {command: ravenbench run --solver copinet --task iraven-select --preset cpu --seed 3, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b1043be91648, torch: 2.14.1+cu130, backend: cpu, commit: 31b2aba54f, date: '2026-12-29'}
precision: float32
