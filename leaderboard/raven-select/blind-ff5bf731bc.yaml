format: 1
solver: blind
task: raven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 76.65
  accuracy_ci: [74.75, 78.45]
  center: 76.9
  center_ci: [71.58, 81.47]
  grid2x2: 57.1
  grid2x2_ci: [51.53, 62.49]
  grid3x3: 59.46
  grid3x3_ci: [53.38, 65.26]
  left_right: 89.27
  left_right_ci: [84.93, 92.47]
  up_down: 92.57
  up_down_ci: [89.0, 95.04]
  out_in_center: 84.07
  out_in_center_ci: [79.46, 87.8]
  out_in_grid: 77.48
  out_in_grid_ci: [72.44, 81.83]
  by_rule:
    constant/layout: [69.74, 62.02, 76.48]
    constant/type: [83.65, 80.92, 86.05]
    constant/size: [80.41, 77.37, 83.14]
    constant/colour: [82.46, 78.93, 85.5]
    progression/number: [65.43, 54.59, 74.88]
    progression/position: [52.53, 42.78, 62.08]
    progression/type: [76.07, 73.23, 78.7]
    progression/size: [79.45, 76.18, 82.37]
    progression/colour: [79.7, 76.32, 82.71]
    arithmetic/number: [67.59, 59.6, 74.67]
    arithmetic/position: [64.1, 55.09, 72.22]
    arithmetic/size: [81.06, 77.8, 83.94]
    arithmetic/colour: [78.84, 75.45, 81.87]
    distribute_three/number: [63.95, 55.92, 71.26]
    distribute_three/position: [66.92, 58.45, 74.42]
    distribute_three/type: [81.22, 78.59, 83.6]
    distribute_three/size: [79.09, 76.08, 81.82]
    distribute_three/colour: [81.65, 78.3, 84.58]
    noise/type: [51.91, 43.42, 60.29]
    noise/size: [61.11, 50.78, 70.53]
    noise/colour: [50.51, 40.82, 60.15]
cost: {device: 'CPU, 1 thread', train_seconds: 47.5, eval_seconds: 1.5, steps: 800, parameters: 88913, peak_memory_mb: 1622}
provenance: {command: ravenbench run --solver blind --task raven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b5e86b2d56a8, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
