format: 2
solver: random
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: 2de7a81eae89, train_labels: 13100c972355}
metrics:
  accuracy: 11.4
  accuracy_ci: [10.08, 12.87]
  center: 7.41
  center_ci: [4.85, 11.16]
  grid2x2: 12.5
  grid2x2_ci: [9.24, 16.69]
  grid3x3: 14.69
  grid3x3_ci: [11.05, 19.26]
  left_right: 9.16
  left_right_ci: [6.28, 13.17]
  up_down: 10.32
  up_down_ci: [7.28, 14.43]
  out_in_center: 12.87
  out_in_center_ci: [9.56, 17.11]
  out_in_grid: 12.37
  out_in_grid_ci: [9.03, 16.71]
  by_rule:
    constant/layout: [10.61, 6.42, 17.02]
    constant/type: [9.95, 8.06, 12.23]
    constant/size: [10.98, 8.86, 13.53]
    constant/colour: [11.15, 8.73, 14.15]
    progression/number: [14.43, 8.8, 22.78]
    progression/position: [12.2, 6.76, 21.01]
    progression/type: [12.49, 10.51, 14.78]
    progression/size: [12.46, 10.19, 15.15]
    progression/colour: [10.15, 8.0, 12.8]
    arithmetic/number: [14.29, 9.54, 20.85]
    arithmetic/position: [17.83, 12.18, 25.33]
    arithmetic/size: [12.21, 9.91, 14.96]
    arithmetic/colour: [10.63, 8.41, 13.35]
    distribute_three/number: [11.68, 7.32, 18.13]
    distribute_three/position: [11.41, 7.25, 17.51]
    distribute_three/type: [11.37, 9.5, 13.56]
    distribute_three/size: [10.91, 8.92, 13.28]
    distribute_three/colour: [11.47, 9.15, 14.28]
    noise/type: [12.5, 7.95, 19.11]
    noise/size: [10.98, 5.88, 19.56]
    noise/colour: [21.11, 13.95, 30.63]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 0.1, parameters: 0, peak_memory_mb: 737}
provenance: {command: ravenbench run --solver random --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 25fbf718bea7, torch: 2.14.1+cu130, backend: cpu, commit: a7cd6d9f55, date: '2026-12-27'}
precision: float32
