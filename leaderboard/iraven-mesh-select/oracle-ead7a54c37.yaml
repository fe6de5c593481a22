format: 2
solver: oracle
task: iraven-mesh-select
supervision: oracle
preset: cpu
seed: 1
config: {}
data: {source: generated, fingerprint: 2d7fbe410352056b, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: cd1bda294d6b55b7,
  labels: 9e86353c513d, train_labels: f0c6e329aa44}
metrics:
  accuracy: 99.89
  accuracy_ci: [99.81, 99.93]
  ties: 0.2
  ties_ci: [0.14, 0.29]
  center: 100.0
  center_ci: [99.81, 100.0]
  grid2x2: 99.65
  grid2x2_ci: [99.28, 99.83]
  grid3x3: 99.95
  grid3x3_ci: [99.72, 99.99]
  left_right: 99.7
  left_right_ci: [99.35, 99.86]
  up_down: 99.9
  up_down_ci: [99.64, 99.97]
  out_in_center: 100.0
  out_in_center_ci: [99.81, 100.0]
  out_in_grid: 100.0
  out_in_grid_ci: [99.81, 100.0]
  by_rule:
    constant/layout: [100.0, 99.59, 100.0]
    constant/type: [99.95, 99.84, 99.98]
    constant/size: [99.98, 99.88, 100.0]
    constant/colour: [99.92, 99.75, 99.97]
    constant/mesh_layout: [99.9, 99.65, 99.97]
    progression/number: [99.68, 98.84, 99.91]
    progression/position: [100.0, 99.36, 100.0]
    progression/type: [99.85, 99.72, 99.92]
    progression/size: [99.7, 99.49, 99.82]
    progression/colour: [99.84, 99.66, 99.92]
    progression/mesh_number: [99.9, 99.63, 99.97]
    progression/mesh_position: [100.0, 99.8, 100.0]
    arithmetic/number: [99.7, 99.11, 99.9]
    arithmetic/position: [99.79, 99.22, 99.94]
    arithmetic/size: [99.91, 99.76, 99.96]
    arithmetic/colour: [99.91, 99.76, 99.96]
    arithmetic/mesh_number: [99.85, 99.57, 99.95]
    arithmetic/mesh_position: [99.8, 99.48, 99.92]
    distribute_three/number: [99.9, 99.41, 99.98]
    distribute_three/position: [100.0, 99.61, 100.0]
    distribute_three/type: [99.89, 99.77, 99.95]
    distribute_three/size: [99.96, 99.87, 99.99]
    distribute_three/colour: [99.91, 99.76, 99.96]
    distribute_three/mesh_number: [99.95, 99.71, 99.99]
    distribute_three/mesh_position: [99.81, 99.5, 99.92]
    noise/type: [99.64, 98.95, 99.88]
    noise/size: [99.85, 99.16, 99.97]
    noise/colour: [99.53, 98.62, 99.84]
cost: {device: 'AMD EPYC, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null, eval_seconds: 45.4,
  parameters: 0, peak_memory_mb: 942}
provenance: {command: ravenbench run --solver oracle --task iraven-mesh-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 7098adae02f4, torch: 2.14.1+cu130, backend: cpu, commit: fad3f9eef0, date: '2026-12-27'}
precision: bfloat16
