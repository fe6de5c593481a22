format: 1
solver: oracle
task: ravenfair-select
supervision: oracle
preset: default
seed: 1
config: {}
data: {source: generated, fingerprint: c3b2d8a8c9c4041d, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 28f64fe528118806}
metrics:
  accuracy: 99.89
  accuracy_ci: [99.81, 99.93]
  center: 99.85
  center_ci: [99.56, 99.95]
  grid2x2: 99.9
  grid2x2_ci: [99.64, 99.97]
  grid3x3: 100.0
  grid3x3_ci: [99.81, 100.0]
  left_right: 99.75
  left_right_ci: [99.42, 99.89]
  up_down: 99.8
  up_down_ci: [99.49, 99.92]
  out_in_center: 100.0
  out_in_center_ci: [99.81, 100.0]
  out_in_grid: 99.9
  out_in_grid_ci: [99.64, 99.97]
  by_rule:
    constant/layout: [100.0, 99.6, 100.0]
    constant/type: [99.93, 99.81, 99.97]
    constant/size: [99.98, 99.89, 100.0]
    constant/colour: [99.84, 99.64, 99.93]
    progression/number: [99.68, 98.83, 99.91]
    progression/position: [99.84, 99.1, 99.97]
    progression/type: [99.89, 99.78, 99.95]
    progression/size: [99.76, 99.57, 99.87]
    progression/colour: [99.79, 99.59, 99.89]
    arithmetic/number: [99.9, 99.42, 99.98]
    arithmetic/position: [100.0, 99.58, 100.0]
    arithmetic/size: [99.91, 99.76, 99.96]
    arithmetic/colour: [99.9, 99.75, 99.96]
    distribute_three/number: [100.0, 99.6, 100.0]
    distribute_three/position: [100.0, 99.61, 100.0]
    distribute_three/type: [99.85, 99.72, 99.92]
    distribute_three/size: [99.89, 99.76, 99.95]
    distribute_three/colour: [99.95, 99.83, 99.99]
    noise/type: [99.88, 99.33, 99.98]
    noise/size: [99.68, 98.84, 99.91]
    noise/colour: [99.68, 98.83, 99.91]
cost: {device: 'CPU, 1 thread', train_seconds: 0.0, eval_seconds: 22.2, steps: 0, parameters: 0, peak_memory_mb: 636}
provenance: {command: ravenbench run --solver oracle --task ravenfair-select --preset default --seed 1, ravenbench: 0.1.0,
  plugin: ravenbench 0.1.0, source: b1bcbc525b6d, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
