format: 2
solver: prd
task: iraven-select
supervision: none
preset: cpu
seed: 2
config: {steps: 12000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, network: light, attributes: 6, weights: none,
  freeze_norm: false, both_fakes: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 64.64
  accuracy_ci: [63.84, 65.42]
  center: 85.7
  center_ci: [84.1, 87.17]
  grid2x2: 50.15
  grid2x2_ci: [47.96, 52.34]
  grid3x3: 41.65
  grid3x3_ci: [39.51, 43.82]
  left_right: 83.8
  left_right_ci: [82.12, 85.35]
  up_down: 85.0
  up_down_ci: [83.37, 86.5]
  out_in_center: 61.35
  out_in_center_ci: [59.2, 63.46]
  out_in_grid: 44.8
  out_in_grid_ci: [42.63, 46.99]
  by_rule:
    constant/layout: [55.14, 51.97, 58.27]
    constant/type: [69.99, 68.77, 71.19]
    constant/size: [69.27, 67.97, 70.54]
    constant/colour: [75.87, 74.46, 77.23]
    progression/number: [46.37, 42.47, 50.3]
    progression/position: [34.66, 31.04, 38.48]
    progression/type: [65.42, 64.26, 66.56]
    progression/size: [69.5, 68.15, 70.81]
    progression/colour: [71.58, 70.19, 72.92]
    arithmetic/number: [40.43, 37.38, 43.56]
    arithmetic/position: [40.77, 37.62, 44.01]
    arithmetic/size: [61.48, 60.02, 62.92]
    arithmetic/colour: [59.48, 57.98, 60.97]
    distribute_three/number: [49.06, 45.91, 52.22]
    distribute_three/position: [48.61, 45.47, 51.75]
    distribute_three/type: [64.02, 62.85, 65.18]
    distribute_three/size: [64.83, 63.55, 66.08]
    distribute_three/colour: [69.5, 68.12, 70.85]
    noise/type: [54.16, 50.78, 57.5]
    noise/size: [47.05, 43.17, 50.96]
    noise/colour: [47.25, 43.34, 51.19]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 890.9, cpu_seconds: 873.5, steps: 12000, flops: 21990936576000,
  precision: float32, eval_seconds: 35.6, parameters: 96510, peak_memory_mb: 4108}
provenance: {command: ravenbench run --solver prd --task iraven-select --preset cpu --seed 2, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: da73a009ba59, torch: 2.14.1+cu130, backend: cpu, commit: 3b49039a98, date: '2026-12-27'}
precision: float32
