format: 2
solver: prd
task: iraven-select
supervision: none
preset: cpu
seed: 3
config: {steps: 12000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, network: light, attributes: 6, weights: none,
  freeze_norm: false, both_fakes: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 64.81
  accuracy_ci: [64.02, 65.6]
  center: 85.95
  center_ci: [84.36, 87.4]
  grid2x2: 51.05
  grid2x2_ci: [48.86, 53.24]
  grid3x3: 42.45
  grid3x3_ci: [40.3, 44.63]
  left_right: 85.15
  left_right_ci: [83.52, 86.64]
  up_down: 85.1
  up_down_ci: [83.47, 86.59]
  out_in_center: 63.25
  out_in_center_ci: [61.11, 65.34]
  out_in_grid: 40.75
  out_in_grid_ci: [38.62, 42.92]
  by_rule:
    constant/layout: [50.31, 47.15, 53.48]
    constant/type: [69.86, 68.64, 71.06]
    constant/size: [68.0, 66.7, 69.29]
    constant/colour: [75.68, 74.27, 77.04]
    progression/number: [47.01, 43.11, 50.95]
    progression/position: [34.35, 30.73, 38.15]
    progression/type: [65.65, 64.49, 66.79]
    progression/size: [69.3, 67.96, 70.62]
    progression/colour: [71.1, 69.71, 72.45]
    arithmetic/number: [40.12, 37.08, 43.25]
    arithmetic/position: [41.88, 38.71, 45.12]
    arithmetic/size: [63.44, 62.0, 64.86]
    arithmetic/colour: [60.23, 58.73, 61.71]
    distribute_three/number: [48.44, 45.29, 51.6]
    distribute_three/position: [48.19, 45.06, 51.34]
    distribute_three/type: [63.53, 62.35, 64.69]
    distribute_three/size: [65.19, 63.92, 66.44]
    distribute_three/colour: [70.37, 69.0, 71.71]
    noise/type: [54.28, 50.9, 57.61]
    noise/size: [44.98, 41.12, 48.89]
    noise/colour: [47.41, 43.5, 51.35]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 901.2, cpu_seconds: 879.6, steps: 12000, flops: 21990936576000,
  precision: float32, eval_seconds: 33.9, parameters: 96510, peak_memory_mb: 4125}
provenance: {command: ravenbench run --solver prd --task iraven-select --preset cpu --seed 3, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: da73a009ba59, torch: 2.14.1+cu130, backend: cpu, commit: 3b49039a98, date: '2026-12-27'}
precision: float32
