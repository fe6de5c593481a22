format: 2
solver: random
task: raven-select
supervision: none
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 12.79
  accuracy_ci: [12.25, 13.36]
  center: 12.95
  center_ci: [11.55, 14.49]
  grid2x2: 13.5
  grid2x2_ci: [12.07, 15.07]
  grid3x3: 11.9
  grid3x3_ci: [10.55, 13.39]
  left_right: 11.1
  left_right_ci: [9.8, 12.55]
  up_down: 13.7
  up_down_ci: [12.26, 15.28]
  out_in_center: 14.0
  out_in_center_ci: [12.55, 15.59]
  out_in_grid: 12.4
  out_in_grid_ci: [11.03, 13.92]
  by_rule:
    constant/layout: [12.68, 10.72, 14.95]
    constant/type: [12.4, 11.56, 13.29]
    constant/size: [12.79, 11.89, 13.74]
    constant/colour: [12.88, 11.84, 14.0]
    progression/number: [11.79, 9.48, 14.57]
    progression/position: [11.34, 9.09, 14.07]
    progression/type: [13.59, 12.79, 14.44]
    progression/size: [12.81, 11.88, 13.81]
    progression/colour: [13.02, 12.03, 14.07]
    arithmetic/number: [13.03, 11.05, 15.3]
    arithmetic/position: [12.82, 10.8, 15.15]
    arithmetic/size: [12.28, 11.33, 13.29]
    arithmetic/colour: [12.16, 11.2, 13.19]
    distribute_three/number: [12.81, 10.85, 15.08]
    distribute_three/position: [13.0, 11.03, 15.27]
    distribute_three/type: [12.66, 11.87, 13.49]
    distribute_three/size: [12.7, 11.85, 13.61]
    distribute_three/colour: [13.07, 12.1, 14.1]
    noise/type: [11.76, 9.75, 14.11]
    noise/size: [11.96, 9.65, 14.74]
    noise/colour: [11.97, 9.65, 14.77]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null,
  eval_seconds: 0.1, parameters: 0, peak_memory_mb: 679}
provenance: {command: ravenbench run --solver random --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 43ec442a872c, torch: 2.14.1+cu130, backend: cpu, commit: 3ae10105c4, date: '2026-12-27'}
precision: float32
