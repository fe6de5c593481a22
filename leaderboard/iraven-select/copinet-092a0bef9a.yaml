format: 1
solver: copinet
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 32, size: 40, width: 16, eps: 64.0, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 21.8
  accuracy_ci: [20.05, 23.66]
  center: 24.07
  center_ci: [19.36, 29.51]
  grid2x2: 17.11
  grid2x2_ci: [13.29, 21.74]
  grid3x3: 22.38
  grid3x3_ci: [17.93, 27.56]
  left_right: 27.47
  left_right_ci: [22.52, 33.05]
  up_down: 25.98
  up_down_ci: [21.2, 31.41]
  out_in_center: 17.49
  out_in_center_ci: [13.63, 22.17]
  out_in_grid: 19.08
  out_in_grid_ci: [14.93, 24.06]
  by_rule:
    constant/layout: [28.03, 21.07, 36.23]
    constant/type: [25.57, 22.66, 28.71]
    constant/size: [24.71, 21.64, 28.06]
    constant/colour: [27.69, 24.02, 31.69]
    progression/number: [21.65, 14.62, 30.84]
    progression/position: [13.41, 7.66, 22.45]
    progression/type: [21.39, 18.86, 24.15]
    progression/size: [23.02, 20.02, 26.33]
    progression/colour: [18.82, 15.92, 22.11]
    arithmetic/number: [17.69, 12.37, 24.65]
    arithmetic/position: [22.48, 16.13, 30.42]
    arithmetic/size: [23.49, 20.39, 26.91]
    arithmetic/colour: [25.58, 22.26, 29.21]
    distribute_three/number: [13.14, 8.48, 19.81]
    distribute_three/position: [18.79, 13.33, 25.82]
    distribute_three/type: [19.77, 17.35, 22.43]
    distribute_three/size: [18.4, 15.85, 21.26]
    distribute_three/colour: [20.07, 17.04, 23.48]
    noise/type: [22.79, 16.55, 30.53]
    noise/size: [15.85, 9.51, 25.26]
    noise/colour: [14.44, 8.64, 23.16]
cost: {device: 'CPU, 1 thread', train_seconds: 129.1, eval_seconds: 3.1, steps: 1200, parameters: 108189, peak_memory_mb: 1825}
provenance: {command: ravenbench run --solver copinet --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 5d1114af8645, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
