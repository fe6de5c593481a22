format: 2
solver: prd
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {steps: 3000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, network: light, attributes: 6, weights: none,
  freeze_norm: false, both_fakes: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 48.45
  accuracy_ci: [46.26, 50.64]
  center: 62.96
  center_ci: [57.06, 68.5]
  grid2x2: 36.84
  grid2x2_ci: [31.62, 42.4]
  grid3x3: 25.52
  grid3x3_ci: [20.82, 30.88]
  left_right: 57.88
  left_right_ci: [51.95, 63.58]
  up_down: 67.26
  up_down_ci: [61.57, 72.48]
  out_in_center: 51.49
  out_in_center_ci: [45.87, 57.06]
  out_in_grid: 39.22
  out_in_grid_ci: [33.71, 45.02]
  by_rule:
    constant/layout: [44.7, 36.48, 53.21]
    constant/type: [53.53, 50.05, 56.97]
    constant/size: [52.6, 48.88, 56.3]
    constant/colour: [56.92, 52.63, 61.11]
    progression/number: [31.96, 23.52, 41.77]
    progression/position: [29.27, 20.53, 39.87]
    progression/type: [52.55, 49.32, 55.76]
    progression/size: [51.47, 47.72, 55.2]
    progression/colour: [52.86, 48.9, 56.79]
    arithmetic/number: [25.85, 19.45, 33.48]
    arithmetic/position: [33.33, 25.78, 41.85]
    arithmetic/size: [47.91, 44.09, 51.76]
    arithmetic/colour: [47.34, 43.38, 51.33]
    distribute_three/number: [40.88, 33.0, 49.25]
    distribute_three/position: [30.2, 23.4, 37.99]
    distribute_three/type: [45.06, 41.91, 48.25]
    distribute_three/size: [48.98, 45.51, 52.47]
    distribute_three/colour: [48.23, 44.23, 52.25]
    noise/type: [42.65, 34.65, 51.05]
    noise/size: [35.37, 25.89, 46.16]
    noise/colour: [42.22, 32.54, 52.54]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 299.8, cpu_seconds: 256.1, steps: 3000, flops: 5497734144000,
  precision: float32, eval_seconds: 6.1, parameters: 96510, peak_memory_mb: 4113}
provenance: {command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: da73a009ba59, torch: 2.14.1+cu130, backend: cpu, commit: 3b49039a98, date: '2026-12-27'}
precision: float32
