format: 2
solver: random
task: ravenfair-select
supervision: none
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: c3b2d8a8c9c4041d, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 28f64fe528118806}
metrics:
  accuracy: 12.19
  accuracy_ci: [11.65, 12.74]
  center: 11.9
  center_ci: [10.55, 13.39]
  grid2x2: 10.25
  grid2x2_ci: [9.0, 11.66]
  grid3x3: 12.1
  grid3x3_ci: [10.74, 13.6]
  left_right: 11.65
  left_right_ci: [10.32, 13.13]
  up_down: 13.15
  up_down_ci: [11.74, 14.7]
  out_in_center: 12.6
  out_in_center_ci: [11.22, 14.13]
  out_in_grid: 13.65
  out_in_grid_ci: [12.21, 15.22]
  by_rule:
    constant/layout: [11.11, 9.27, 13.26]
    constant/type: [12.6, 11.75, 13.5]
    constant/size: [12.93, 12.02, 13.89]
    constant/colour: [12.04, 11.02, 13.13]
    progression/number: [14.38, 11.83, 17.36]
    progression/position: [11.98, 9.67, 14.76]
    progression/type: [12.18, 11.41, 12.99]
    progression/size: [11.79, 10.89, 12.76]
    progression/colour: [12.18, 11.22, 13.21]
    arithmetic/number: [12.41, 10.48, 14.64]
    arithmetic/position: [11.93, 9.98, 14.21]
    arithmetic/size: [12.0, 11.07, 13.0]
    arithmetic/colour: [12.4, 11.43, 13.44]
    distribute_three/number: [10.1, 8.35, 12.17]
    distribute_three/position: [12.9, 10.93, 15.16]
    distribute_three/type: [12.4, 11.62, 13.22]
    distribute_three/size: [12.47, 11.62, 13.37]
    distribute_three/colour: [12.1, 11.17, 13.11]
    noise/type: [12.83, 10.74, 15.26]
    noise/size: [12.28, 9.94, 15.08]
    noise/colour: [11.49, 9.21, 14.24]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 0.1, parameters: 0, peak_memory_mb: 678}
provenance: {command: ravenbench run --solver random --task ravenfair-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 43ec442a872c, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
