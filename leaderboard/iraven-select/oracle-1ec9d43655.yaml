format: 1
solver: oracle
task: iraven-select
supervision: oracle
preset: default
seed: 1
config: {}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 99.88
  accuracy_ci: [99.81, 99.92]
  center: 99.9
  center_ci: [99.64, 99.97]
  grid2x2: 99.7
  grid2x2_ci: [99.35, 99.86]
  grid3x3: 99.85
  grid3x3_ci: [99.56, 99.95]
  left_right: 99.9
  left_right_ci: [99.64, 99.97]
  up_down: 100.0
  up_down_ci: [99.81, 100.0]
  out_in_center: 99.9
  out_in_center_ci: [99.64, 99.97]
  out_in_grid: 99.9
  out_in_grid_ci: [99.64, 99.97]
  by_rule:
    constant/layout: [99.9, 99.41, 99.98]
    constant/type: [99.89, 99.76, 99.95]
    constant/size: [99.94, 99.82, 99.98]
    constant/colour: [99.95, 99.8, 99.99]
    progression/number: [99.52, 98.58, 99.84]
    progression/position: [99.52, 98.6, 99.84]
    progression/type: [99.91, 99.8, 99.96]
    progression/size: [99.76, 99.57, 99.87]
    progression/colour: [99.81, 99.62, 99.9]
    arithmetic/number: [99.79, 99.25, 99.94]
    arithmetic/position: [99.89, 99.38, 99.98]
    arithmetic/size: [99.98, 99.87, 100.0]
    arithmetic/colour: [99.88, 99.72, 99.95]
    distribute_three/number: [100.0, 99.6, 100.0]
    distribute_three/position: [99.9, 99.42, 99.98]
    distribute_three/type: [99.94, 99.84, 99.98]
    distribute_three/size: [99.96, 99.87, 99.99]
    distribute_three/colour: [99.95, 99.83, 99.99]
    noise/type: [99.64, 98.96, 99.88]
    noise/size: [99.2, 98.15, 99.66]
    noise/colour: [99.68, 98.83, 99.91]
cost: {device: 'CPU, 1 thread', train_seconds: 0.0, eval_seconds: 22.7, steps: 0, parameters: 0, peak_memory_mb: 624}
provenance: {command: ravenbench run --solver oracle --task iraven-select --preset default --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: b1bcbc525b6d, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
