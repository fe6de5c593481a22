format: 2
solver: cellcast
task: circle-select
supervision: answers
preset: cpu
seed: 1
config: {steps: 2000, batch: 16, channels: 16, code: 16, width: 192, blocks: 2, lr: 0.004, weight_decay: 0.1, muon: true,
  log_loss: true, symmetries: true, more_holes: 0.15, compile: true}
data:
  source: generated
  fingerprint: da2345adc6f6ff40
  train: 5000
  val: 500
  test: 10000
  test_total: 10000
  train_fingerprint: 089d4c86ffc9063d
  labels: e3b0c44298fc
  train_labels: e3b0c44298fc
  task_settings: {candidates: fair}
metrics:
  accuracy: 99.63
  accuracy_ci: [99.49, 99.73]
cost:
  device: AMD EPYC, 1 thread
  train_seconds: 238.2
  cpu_seconds: 234.8
  steps: 2000
  flops: 10060148916000
  precision: float32
  paths: {eager: 2000}
  eval_seconds: 43.9
  parameters: 692656
  peak_memory_mb: 935
provenance: {command: ravenbench run --solver cellcast --task circle-select --preset cpu --seed 1 --task-set candidates=fair,
  ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 4320afbd7a56, torch: 2.14.1+cu130, backend: cpu, commit: 809f602d99,
  date: '2026-12-29'}
painted: mean
precision: float32
