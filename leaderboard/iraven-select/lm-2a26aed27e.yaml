format: 2
solver: lm
task: iraven-select
supervision: oracle
preset: cpu
seed: 1
config: {model: HuggingFaceTB/SmolLM2-135M-Instruct, form: attributes, dtype: bfloat16, batch: 500, tokens: 4096}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 3500, test_total: 14000, train_fingerprint: 578e3b196312bf4f,
  labels: f1c5d69629c4, train_labels: 13100c972355}
metrics:
  accuracy: 79.51
  accuracy_ci: [78.15, 80.82]
  ties: 0.09
  ties_ci: [0.03, 0.25]
  center: 76.17
  center_ci: [72.12, 79.8]
  grid2x2: 74.37
  grid2x2_ci: [70.43, 77.95]
  grid3x3: 74.39
  grid3x3_ci: [70.33, 78.06]
  left_right: 79.76
  left_right_ci: [76.04, 83.04]
  up_down: 79.92
  up_down_ci: [76.11, 83.25]
  out_in_center: 86.2
  out_in_center_ci: [83.0, 88.88]
  out_in_grid: 85.13
  out_in_grid_ci: [81.78, 87.95]
  by_rule:
    constant/layout: [92.95, 88.86, 95.62]
    constant/type: [82.11, 79.99, 84.04]
    constant/size: [84.94, 82.83, 86.84]
    constant/colour: [87.03, 84.68, 89.07]
    progression/number: [80.0, 73.13, 85.46]
    progression/position: [68.87, 61.1, 75.71]
    progression/type: [80.83, 78.84, 82.67]
    progression/size: [81.76, 79.43, 83.87]
    progression/colour: [81.88, 79.46, 84.06]
    arithmetic/number: [65.38, 59.42, 70.91]
    arithmetic/position: [65.6, 59.07, 71.58]
    arithmetic/size: [70.27, 67.5, 72.9]
    arithmetic/colour: [65.16, 62.18, 68.03]
    distribute_three/number: [86.01, 81.08, 89.81]
    distribute_three/position: [84.71, 79.78, 88.61]
    distribute_three/type: [80.18, 78.2, 82.02]
    distribute_three/size: [83.69, 81.67, 85.52]
    distribute_three/colour: [85.15, 82.91, 87.14]
    noise/type: [69.26, 63.04, 74.86]
    noise/size: [78.66, 71.77, 84.24]
    noise/colour: [77.42, 70.22, 83.29]
cost: {device: 'AMD EPYC, 1 thread', train_seconds: 0.0, cpu_seconds: 0.0, steps: 0, flops: 0, precision: null, eval_seconds: 1152.6,
  parameters: 134515008, peak_memory_mb: 2398}
provenance: {command: ravenbench run --solver lm --task iraven-select --preset cpu --seed 1 --set model=HuggingFaceTB/SmolLM2-135M-Instruct
    --set dtype=bfloat16 --test-size 3500, ravenbench: 0.1.0, plugin: ravenbench 0.1.0, source: 323bd50a7b15, torch: 2.14.1+cu130,
  backend: cpu, commit: 40f2d9909a, date: '2026-12-27'}
precision: bfloat16
