format: 2
solver: cellcast
task: polygon-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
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
  accuracy: 99.85
  accuracy_ci: [99.75, 99.91]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 224.8
  cpu_seconds: 207.5
  steps: 2000
  flops: 10060148916000
  precision: float32
  paths: {eager: 2000}
  eval_seconds: 40.1
  parameters: 692656
  peak_memory_mb: 990
provenance: {command: ravenbench run --solver cellcast --task polygon-select --preset cpu --seed 1 --task-set candidates=fair,
  ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 4320afbd7a56, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99,
  date: '2026-12-29'}
painted: mean
precision: float32
