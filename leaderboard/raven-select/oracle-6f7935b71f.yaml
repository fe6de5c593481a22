format: 1
solver: oracle
task: raven-select
supervision: oracle
preset: default
seed: 1
config: {}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 99.73
  accuracy_ci: [99.63, 99.8]
  center: 99.5
  center_ci: [99.08, 99.73]
  grid2x2: 99.85
  grid2x2_ci: [99.56, 99.95]
  grid3x3: 100.0
  grid3x3_ci: [99.81, 100.0]
  left_right: 99.45
  left_right_ci: [99.02, 99.69]
  up_down: 99.7
  up_down_ci: [99.35, 99.86]
  out_in_center: 99.8
  out_in_center_ci: [99.49, 99.92]
  out_in_grid: 99.8
  out_in_grid_ci: [99.49, 99.92]
  by_rule:
    constant/layout: [100.0, 99.6, 100.0]
    constant/type: [99.69, 99.51, 99.81]
    constant/size: [99.76, 99.58, 99.86]
    constant/colour: [99.78, 99.57, 99.89]
    progression/number: [99.84, 99.09, 99.97]
    progression/position: [99.84, 99.1, 99.97]
    progression/type: [99.73, 99.57, 99.83]
    progression/size: [99.35, 99.07, 99.54]
    progression/colour: [99.59, 99.35, 99.75]
    arithmetic/number: [99.9, 99.42, 99.98]
    arithmetic/position: [99.78, 99.2, 99.94]
    arithmetic/size: [99.84, 99.67, 99.92]
    arithmetic/colour: [99.73, 99.53, 99.85]
    distribute_three/number: [99.9, 99.41, 99.98]
    distribute_three/position: [99.9, 99.42, 99.98]
    distribute_three/type: [99.72, 99.56, 99.82]
    distribute_three/size: [99.89, 99.76, 99.95]
    distribute_three/colour: [99.7, 99.49, 99.83]
    noise/type: [99.88, 99.33, 99.98]
    noise/size: [99.68, 98.84, 99.91]
    noise/colour: [99.84, 99.09, 99.97]
cost: {device: 'CPU, 1 thread', train_seconds: 0.0, eval_seconds: 22.1, steps: 0, parameters: 0, peak_memory_mb: 624}
provenance: {command: ravenbench run --solver oracle --task raven-select --preset default --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b1bcbc525b6d, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
