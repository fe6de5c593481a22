format: 1
solver: mcpt
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {steps: 600, batch: 32, size: 32, lr: 0.001, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: false, compile: true}
data:
  source: generated
  fingerprint: ce8df3b03a19a123
  train: 6000
  val: 2000
  test: 2000
  test_total: 2000
  train_fingerprint: 05f12ac1239518b0
  train_on: [center]
  test_on: [center]
metrics:
  accuracy: 28.55
  accuracy_ci: [26.61, 30.57]
  center: 28.55
  center_ci: [26.61, 30.57]
  by_rule:
    constant/type: [40.31, 36.62, 44.11]
    constant/size: [41.87, 37.64, 46.22]
    constant/colour: [34.72, 30.7, 38.98]
    progression/type: [26.76, 23.51, 30.28]
    progression/size: [30.04, 26.21, 34.17]
    progression/colour: [34.17, 30.06, 38.52]
    arithmetic/size: [21.15, 17.81, 24.91]
    arithmetic/colour: [25.58, 21.86, 29.7]
    distribute_three/type: [19.1, 16.35, 22.2]
    distribute_three/size: [20.87, 17.48, 24.71]
    distribute_three/colour: [20.44, 17.26, 24.04]
cost: {device: 'CPU, 1 thread', train_seconds: 1477.2, eval_seconds: 43.9, steps: 600, parameters: 11177025, peak_memory_mb: 1720}
provenance: {command: ravenbench run --solver mcpt --task iraven-select --preset quick --seed 1 --train-on center --test-on
    center, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 9e7878e8ed13, torch: 2.14.1+cu130, backend: cpu, commit: c3da433bf9-dirty,
  date: '2026-12-26'}
