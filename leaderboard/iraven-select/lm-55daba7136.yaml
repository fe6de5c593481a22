format: 2
solver: lm
task: iraven-select
supervision: oracle
preset: cpu
seed: 1
config: {model: openai-community/gpt2, form: attributes, dtype: bfloat16, batch: 500, tokens: 4096}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 3500, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: f1c5d69629c4, train_labels: 13100c972355}
metrics:
  accuracy: 63.63
  accuracy_ci: [62.02, 65.21]
  ties: 0.09
  ties_ci: [0.03, 0.25]
  center: 64.04
  center_ci: [59.61, 68.25]
  grid2x2: 54.95
  grid2x2_ci: [50.63, 59.2]
  grid3x3: 62.5
  grid3x3_ci: [58.12, 66.68]
  left_right: 66.67
  left_right_ci: [62.44, 70.64]
  up_down: 69.57
  up_down_ci: [65.32, 73.5]
  out_in_center: 67.49
  out_in_center_ci: [63.38, 71.34]
  out_in_grid: 60.47
  out_in_grid_ci: [56.17, 64.62]
  by_rule:
    constant/layout: [73.13, 67.01, 78.47]
    constant/type: [68.29, 65.78, 70.7]
    constant/size: [71.03, 68.42, 73.51]
    constant/colour: [72.06, 69.05, 74.89]
    progression/number: [68.75, 61.2, 75.42]
    progression/position: [57.62, 49.64, 65.21]
    progression/type: [69.14, 66.85, 71.34]
    progression/size: [67.47, 64.72, 70.1]
    progression/colour: [67.38, 64.52, 70.11]
    arithmetic/number: [60.77, 54.72, 66.51]
    arithmetic/position: [50.92, 44.32, 57.48]
    arithmetic/size: [59.73, 56.8, 62.59]
    arithmetic/colour: [56.13, 53.07, 59.15]
    distribute_three/number: [51.03, 44.78, 57.25]
    distribute_three/position: [55.29, 49.16, 61.27]
    distribute_three/type: [59.4, 57.04, 61.73]
    distribute_three/size: [59.72, 57.13, 62.25]
    distribute_three/colour: [63.65, 60.75, 66.46]
    noise/type: [49.78, 43.39, 56.18]
    noise/size: [60.98, 53.34, 68.11]
    noise/colour: [55.48, 47.62, 63.08]
cost: {device: 'AMD EPYC, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null, eval_seconds: 728.1,
  parameters: 124439808, peak_memory_mb: 3020}
provenance: {command: ravenbench run --solver lm --task iraven-select --preset cpu --seed 1 --set model=openai-community/gpt2
    --set dtype=bfloat16 --test-size 3500, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 2eebe0331ae5, torch: 2.14.1+cu130,
  backend: cpu, commit: fad3f9eef0, date: '2026-12-27'}
precision: bfloat16
