format: 3
solver: prd
network: light
task: iraven-select
kind: select
supervision: none
preset: quick
seed: 1
config: {network: light, steps: 3000, batch: 32, size: 80, lr: 0.004, weight_decay: 0.05, decay: true, attributes: 6, compile: true}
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
  accuracy: 37.77
  accuracy_ci: [36.97, 38.58]
  ties: 0.15
  ties_ci: [0.1, 0.23]
  center: 41.65
  center_ci: [39.51, 43.82]
  grid2x2: 32.5
  grid2x2_ci: [30.48, 34.58]
  grid3x3: 28.75
  grid3x3_ci: [26.81, 30.77]
  left_right: 39.45
  left_right_ci: [37.33, 41.61]
  up_down: 40.15
  up_down_ci: [38.02, 42.32]
  out_in_center: 44.4
  out_in_center_ci: [42.24, 46.59]
  out_in_grid: 37.5
  out_in_grid_ci: [35.4, 39.64]
  by_rule:
    constant/layout: [39.31, 36.26, 42.44]
    constant/type: [39.66, 38.37, 40.95]
    constant/size: [41.41, 40.05, 42.78]
    progression/number: [33.44, 29.84, 37.25]
    progression/position: [27.32, 23.97, 30.94]
    progression/type: [39.8, 38.63, 40.99]
    progression/size: [41.08, 39.67, 42.51]
    progression/colour: [39.17, 37.9, 40.46]
    arithmetic/number: [29.68, 26.88, 32.63]
    arithmetic/position: [29.83, 26.94, 32.9]
    arithmetic/size: [35.06, 33.65, 36.49]
    arithmetic/colour: [37.7, 36.42, 38.99]
    distribute_three/number: [31.87, 29.0, 34.89]
    distribute_three/position: [37.05, 34.06, 40.13]
    distribute_three/type: [36.04, 34.88, 37.22]
    distribute_three/size: [37.11, 35.84, 38.39]
    distribute_three/colour: [37.3, 36.05, 38.58]
    noise/type: [35.75, 32.58, 39.04]
    noise/size: [32.85, 29.29, 36.63]
  in_distribution: 43.87
  in_distribution_ci: [42.71, 45.04]
  drop: 6.1
  drop_ci: [4.69, 7.52]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 168.8
  cpu_seconds: 167.8
  steps: 3000
  flops: 5497734144000
  precision: float32
  paths: {eager: 3000}
  eval_seconds: 34.6
  parameters: 96510
  peak_memory_mb: 4114
provenance: {command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1 --test-size all --regime color,
  ravenbench: 0.3.0, plugin: ravenbench 0.3.0, source: 79065c1a3c5b, torch: 2.14.1+cu130, backend: cpu, commit: f8d32c75cd,
  date: '2026-12-31'}
problems: 63c228528815735a
precision: float32
