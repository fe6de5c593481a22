format: 1
solver: hrinet
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 900, batch: 16, size: 32, width: 8, lr: 0.002, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 21.35
  accuracy_ci: [19.61, 23.2]
  center: 29.26
  center_ci: [24.15, 34.95]
  grid2x2: 17.11
  grid2x2_ci: [13.29, 21.74]
  grid3x3: 19.93
  grid3x3_ci: [15.71, 24.94]
  left_right: 23.81
  left_right_ci: [19.14, 29.2]
  up_down: 26.33
  up_down_ci: [21.53, 31.78]
  out_in_center: 16.83
  out_in_center_ci: [13.04, 21.45]
  out_in_grid: 17.31
  out_in_grid_ci: [13.35, 22.15]
  by_rule:
    constant/layout: [32.58, 25.17, 40.96]
    constant/type: [24.43, 21.57, 27.54]
    constant/size: [27.17, 23.99, 30.6]
    constant/colour: [26.35, 22.74, 30.3]
    progression/number: [18.56, 12.07, 27.44]
    progression/position: [15.85, 9.51, 25.26]
    progression/type: [21.72, 19.17, 24.49]
    progression/size: [23.9, 20.85, 27.24]
    progression/colour: [23.57, 20.37, 27.09]
    arithmetic/number: [17.69, 12.37, 24.65]
    arithmetic/position: [17.05, 11.54, 24.47]
    arithmetic/size: [21.02, 18.06, 24.33]
    arithmetic/colour: [23.42, 20.21, 26.97]
    distribute_three/number: [16.79, 11.46, 23.93]
    distribute_three/position: [8.72, 5.17, 14.35]
    distribute_three/type: [18.38, 16.04, 20.99]
    distribute_three/size: [14.34, 12.07, 16.96]
    distribute_three/colour: [16.02, 13.29, 19.19]
    noise/type: [17.65, 12.16, 24.92]
    noise/size: [14.63, 8.57, 23.86]
    noise/colour: [15.56, 9.5, 24.43]
cost: {device: 'CPU, 1 thread', train_seconds: 130.7, eval_seconds: 9.0, steps: 900, parameters: 695849, peak_memory_mb: 1411}
provenance: {command: ravenbench run --solver hrinet --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 5b175ba6a618, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
