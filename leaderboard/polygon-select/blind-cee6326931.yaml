format: 2
solver: blind
task: polygon-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 800, batch: 32, size: 40, probe: contrast, width: 16, lr: 0.004, decay: true, validate_every: 0, compile: true}
data:
  source: generated
  fingerprint: e9a1d8eec9398f17
  train: 5000
  val: 500
  test: 10000
  test_total: 10000
  train_fingerprint: bcf4fd578e872884
  labels: e3b0c44298fc
  train_labels: e3b0c44298fc
  task_settings: {candidates: fair}
metrics:
  accuracy: 12.6
  accuracy_ci: [11.96, 13.26]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 36.5
  cpu_seconds: 35.9
  steps: 800
  flops: 1550765260800
  precision: bfloat16
  paths: {eager: 800}
  eval_seconds: 10.9
  parameters: 88913
  peak_memory_mb: 855
provenance: {command: ravenbench run --solver blind --task polygon-select --preset cpu --seed 1 --task-set candidates=fair,
  ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 27002c41273e, torch: 2.14.1+cu130, backend: cpu, commit: fad3f9eef0,
  date: '2026-12-27'}
precision: bfloat16
