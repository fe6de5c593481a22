format: 2
solver: scl
task: iraven-select
supervision: answers
preset: quick
seed: 1
config: {steps: 1200, batch: 48, size: 80, network: light, lr: 0.006, weight_decay: 0.1, decay: true, validate_every: 0, compile: true}
data:
  source: generated
  fingerprint: 0afc2492d69cb146
  train: 42000
  val: 14000
  test: 14000
  test_total: 14000
  train_fingerprint: e733d55c8ac36862
  labels: cc94720a1723
  train_labels: cf7476387f69
  task_settings: {regime: color}
  regime: color
  in_distribution: 7000
  in_distribution_fingerprint: 9c9a61ac207a009a
metrics:
  accuracy: 51.0
  accuracy_ci: [50.17, 51.83]
  ties: 0.13
  ties_ci: [0.08, 0.2]
  center: 48.6
  center_ci: [46.41, 50.79]
  grid2x2: 51.2
  grid2x2_ci: [49.01, 53.39]
  grid3x3: 47.3
  grid3x3_ci: [45.12, 49.49]
  left_right: 52.75
  left_right_ci: [50.56, 54.93]
  up_down: 47.35
  up_down_ci: [45.17, 49.54]
  out_in_center: 62.1
  out_in_center_ci: [59.95, 64.2]
  out_in_grid: 47.7
  out_in_grid_ci: [45.52, 49.89]
  by_rule:
    constant/layout: [53.56, 50.39, 56.71]
    constant/type: [54.7, 53.38, 56.01]
    constant/size: [57.61, 56.23, 58.97]
    progression/number: [47.33, 43.43, 51.27]
    progression/position: [40.1, 36.33, 43.98]
    progression/type: [52.3, 51.09, 53.51]
    progression/size: [53.98, 52.54, 55.41]
    progression/colour: [54.22, 52.91, 55.52]
    arithmetic/number: [44.78, 41.67, 47.93]
    arithmetic/position: [43.43, 40.23, 46.68]
    arithmetic/size: [41.03, 39.58, 42.51]
    arithmetic/colour: [45.42, 44.1, 46.75]
    distribute_three/number: [51.04, 47.88, 54.19]
    distribute_three/position: [57.07, 53.93, 60.15]
    distribute_three/type: [48.04, 46.83, 49.25]
    distribute_three/size: [52.45, 51.13, 53.77]
    distribute_three/colour: [52.36, 51.05, 53.66]
    noise/type: [52.02, 48.64, 55.38]
    noise/size: [46.41, 42.54, 50.33]
  in_distribution: 69.44
  in_distribution_ci: [68.35, 70.51]
  drop: 18.44
  drop_ci: [17.07, 19.79]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 189.0
  cpu_seconds: 146.9
  steps: 1200
  flops: 7964144949600
  precision: bfloat16
  paths: {eager: 1200}
  eval_seconds: 49.4
  parameters: 77145
  peak_memory_mb: 3268
provenance: {command: ravenbench run --solver scl --task iraven-select --preset quick --seed 1 --test-size all --regime color,
  ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 23c4dfa61dc7, torch: 2.14.1+cu130, backend: cpu, commit: 56071679a7,
  date: '2026-12-27'}
precision: bfloat16
