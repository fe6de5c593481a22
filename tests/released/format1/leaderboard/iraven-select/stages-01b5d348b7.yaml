format: 1
solver: stages
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 200, val: 66, test: 2000, test_total: 14000, train_fingerprint: 277ab5c42e9df332}
metrics:
  accuracy: 13.15
  accuracy_ci: [11.74, 14.7]
  center: 18.15
  center_ci: [14.01, 23.18]
  grid2x2: 12.17
  grid2x2_ci: [8.96, 16.33]
  grid3x3: 9.79
  grid3x3_ci: [6.86, 13.79]
  left_right: 14.65
  left_right_ci: [10.95, 19.34]
  up_down: 15.66
  up_down_ci: [11.88, 20.37]
  out_in_center: 11.88
  out_in_center_ci: [8.71, 16.01]
  out_in_grid: 10.25
  out_in_grid_ci: [7.23, 14.33]
  by_rule:
    constant/layout: [6.82, 3.63, 12.45]
    constant/type: [15.62, 13.26, 18.31]
    constant/size: [17.49, 14.84, 20.49]
    constant/colour: [14.23, 11.49, 17.5]
    progression/number: [12.37, 7.22, 20.39]
    progression/position: [7.32, 3.4, 15.06]
    progression/type: [12.27, 10.31, 14.55]
    progression/size: [11.0, 8.86, 13.57]
    progression/colour: [13.26, 10.8, 16.18]
    arithmetic/number: [9.52, 5.76, 15.35]
    arithmetic/position: [10.08, 5.98, 16.48]
    arithmetic/size: [12.21, 9.91, 14.96]
    arithmetic/colour: [12.96, 10.51, 15.88]
    distribute_three/number: [15.33, 10.25, 22.3]
    distribute_three/position: [12.75, 8.32, 19.06]
    distribute_three/type: [12.33, 10.38, 14.58]
    distribute_three/size: [11.55, 9.5, 13.97]
    distribute_three/colour: [14.17, 11.59, 17.2]
    noise/type: [11.76, 7.37, 18.26]
    noise/size: [10.98, 5.88, 19.56]
    noise/colour: [12.22, 6.96, 20.57]
cost: {device: 'CPU, 1 thread', train_seconds: 4.7, eval_seconds: 4.1, steps: 40, parameters: 529, peak_memory_mb: 1054}
provenance: {command: ravenbench run --solver stages --task iraven-select --preset quick --seed 1 --train-size 200 --plugin
    stages.py, ravenbench: 0.1.0, plugin: stages.py, source: 0aa430b7c9f8, torch: 2.14.1+cu130, backend: cpu, commit: null,
  date: '2026-12-26'}
