format: 2
solver: prd
task: raven-select
supervision: none
preset: cpu
seed: 1
config: {steps: 12000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, network: light, attributes: 6, weights: none,
  freeze_norm: false, both_fakes: true, compile: true}
data: {source: generated, fingerprint: 804820cb718781c2, train: 42000, val: 14000, test: 14000, test_total: 14000, train_fingerprint: 106107f6e089d17c}
metrics:
  accuracy: 53.41
  accuracy_ci: [52.58, 54.23]
  center: 80.85
  center_ci: [79.07, 82.51]
  grid2x2: 35.75
  grid2x2_ci: [33.68, 37.88]
  grid3x3: 27.75
  grid3x3_ci: [25.83, 29.75]
  left_right: 76.55
  left_right_ci: [74.64, 78.35]
  up_down: 73.4
  up_down_ci: [71.42, 75.29]
  out_in_center: 55.4
  out_in_center_ci: [53.21, 57.57]
  out_in_grid: 24.15
  out_in_grid_ci: [22.32, 26.07]
  by_rule:
    constant/layout: [35.74, 32.77, 38.84]
    constant/type: [59.08, 57.77, 60.37]
    constant/size: [57.27, 55.89, 58.63]
    constant/colour: [66.75, 65.21, 68.25]
    progression/number: [34.57, 30.93, 38.4]
    progression/position: [15.65, 13.02, 18.71]
    progression/type: [54.4, 53.2, 55.61]
    progression/size: [59.7, 58.28, 61.11]
    progression/colour: [61.71, 60.23, 63.18]
    arithmetic/number: [29.89, 27.09, 32.85]
    arithmetic/position: [25.75, 23.0, 28.69]
    arithmetic/size: [48.74, 47.26, 50.23]
    arithmetic/colour: [45.68, 44.17, 47.2]
    distribute_three/number: [33.85, 30.93, 36.91]
    distribute_three/position: [26.11, 23.44, 28.97]
    distribute_three/type: [51.78, 50.56, 52.99]
    distribute_three/size: [54.51, 53.19, 55.82]
    distribute_three/colour: [57.67, 56.2, 59.13]
    noise/type: [43.59, 40.27, 46.96]
    noise/size: [30.46, 26.99, 34.17]
    noise/colour: [42.23, 38.4, 46.16]
cost: {device: 'Intel Xeon 2.80GHz, 1 thread', train_seconds: 1127.7, cpu_seconds: 915.5, steps: 12000, flops: 21990936576000,
  precision: float32, eval_seconds: 31.2, parameters: 96510, peak_memory_mb: 4094}
provenance: {command: ravenbench run --solver prd --task raven-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: da73a009ba59, torch: 2.14.1+cu130, backend: cpu, commit: 3b49039a98, date: '2026-12-27'}
precision: float32
