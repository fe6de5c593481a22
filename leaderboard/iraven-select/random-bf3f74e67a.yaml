format: 2
solver: random
task: iraven-select
supervision: none
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 12.19
  accuracy_ci: [11.65, 12.74]
  center: 11.4
  center_ci: [10.08, 12.87]
  grid2x2: 13.05
  grid2x2_ci: [11.64, 14.6]
  grid3x3: 11.9
  grid3x3_ci: [10.55, 13.39]
  left_right: 12.25
  left_right_ci: [10.89, 13.76]
  up_down: 12.95
  up_down_ci: [11.55, 14.49]
  out_in_center: 11.1
  out_in_center_ci: [9.8, 12.55]
  out_in_grid: 12.65
  out_in_grid_ci: [11.26, 14.18]
  by_rule:
    constant/layout: [12.37, 10.43, 14.61]
    constant/type: [11.71, 10.89, 12.58]
    constant/size: [11.98, 11.11, 12.91]
    constant/colour: [11.79, 10.79, 12.88]
    progression/number: [12.6, 10.22, 15.45]
    progression/position: [11.98, 9.67, 14.76]
    progression/type: [12.33, 11.56, 13.15]
    progression/size: [11.32, 10.43, 12.26]
    progression/colour: [12.09, 11.13, 13.11]
    arithmetic/number: [13.24, 11.25, 15.52]
    arithmetic/position: [10.94, 9.07, 13.14]
    arithmetic/size: [12.44, 11.49, 13.46]
    arithmetic/colour: [12.26, 11.29, 13.29]
    distribute_three/number: [13.54, 11.52, 15.85]
    distribute_three/position: [12.8, 10.84, 15.05]
    distribute_three/type: [12.18, 11.41, 13.0]
    distribute_three/size: [12.58, 11.72, 13.48]
    distribute_three/colour: [12.91, 11.94, 13.94]
    noise/type: [11.64, 9.64, 13.98]
    noise/size: [14.99, 12.41, 18.0]
    noise/colour: [12.46, 10.09, 15.3]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 0.1, parameters: 0, peak_memory_mb: 679}
provenance: {command: ravenbench run --solver random --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 43ec442a872c, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
