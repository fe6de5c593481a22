format: 2
solver: prd
task: iraven-select
supervision: none
preset: cpu
seed: 1
config: {steps: 12000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, network: light, attributes: 6, weights: none,
  freeze_norm: false, both_fakes: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 67.3
  accuracy_ci: [66.52, 68.07]
  center: 88.65
  center_ci: [87.19, 89.97]
  grid2x2: 49.0
  grid2x2_ci: [46.81, 51.19]
  grid3x3: 40.75
  grid3x3_ci: [38.62, 42.92]
  left_right: 87.4
  left_right_ci: [85.87, 88.78]
  up_down: 86.65
  up_down_ci: [85.09, 88.07]
  out_in_center: 72.85
  out_in_center_ci: [70.86, 74.75]
  out_in_grid: 45.8
  out_in_grid_ci: [43.63, 47.99]
  by_rule:
    constant/layout: [52.31, 49.13, 55.46]
    constant/type: [73.19, 72.01, 74.35]
    constant/size: [71.48, 70.21, 72.71]
    constant/colour: [79.0, 77.66, 80.29]
    progression/number: [49.11, 45.19, 53.04]
    progression/position: [32.27, 28.72, 36.03]
    progression/type: [69.38, 68.26, 70.49]
    progression/size: [73.01, 71.71, 74.27]
    progression/colour: [74.54, 73.2, 75.84]
    arithmetic/number: [41.57, 38.5, 44.71]
    arithmetic/position: [43.98, 40.78, 47.23]
    arithmetic/size: [65.73, 64.3, 67.13]
    arithmetic/colour: [62.33, 60.84, 63.79]
    distribute_three/number: [48.54, 45.39, 51.7]
    distribute_three/position: [45.41, 42.3, 48.55]
    distribute_three/type: [66.54, 65.39, 67.68]
    distribute_three/size: [68.25, 67.01, 69.47]
    distribute_three/colour: [71.04, 69.67, 72.37]
    noise/type: [54.28, 50.9, 57.61]
    noise/size: [47.53, 43.65, 51.44]
    noise/colour: [52.75, 48.81, 56.66]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 1055.2, cpu_seconds: 899.2, steps: 12000, flops: 21990936576000,
  precision: float32, eval_seconds: 33.3, parameters: 96510, peak_memory_mb: 4180}
provenance: {command: ravenbench run --solver prd --task iraven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: da73a009ba59, torch: 2.14.1+cu130, backend: cpu, commit: 3b49039a98, date: '2026-12-27'}
precision: float32
