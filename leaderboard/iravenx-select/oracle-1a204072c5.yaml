format: 2
solver: oracle
task: iravenx-select
supervision: oracle
preset: cpu
seed: 1
config: {}
data:
  source: generated
  fingerprint: 07bc359012a509a5
  train: 6000
  val: 2000
  test: 2000
  test_total: 2000
  train_fingerprint: 407b9a52da0de2ce
  labels: b30f226df02b
  train_labels: 24315c84b2b4
  shape: [3, 10, 8]
metrics:
  accuracy: 100.0
  accuracy_ci: [99.81, 100.0]
  by_rule:
    constant/type: [100.0, 99.41, 100.0]
    constant/size: [100.0, 99.27, 100.0]
    constant/colour: [100.0, 99.19, 100.0]
    progression/type: [100.0, 99.42, 100.0]
    progression/size: [100.0, 99.22, 100.0]
    progression/colour: [100.0, 99.29, 100.0]
    arithmetic/size: [100.0, 99.22, 100.0]
    arithmetic/colour: [100.0, 99.22, 100.0]
    distribute_three/type: [100.0, 99.45, 100.0]
    distribute_three/size: [100.0, 99.24, 100.0]
    distribute_three/colour: [100.0, 99.24, 100.0]
cost: {device: 'AMD EPYC, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null, eval_seconds: 0.6,
  parameters: 0, peak_memory_mb: 650}
provenance: {command: ravenbench run --solver oracle --task iravenx-select --preset cpu --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 7098adae02f4, torch: 2.14.1+cu130, backend: cpu, commit: fad3f9eef0, date: '2026-12-27'}
precision: bfloat16
