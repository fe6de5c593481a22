format: 1
solver: prd
task: iraven-select
supervision: none
preset: quick
seed: 1
config: {steps: 700, batch: 32, size: 48, lr: 0.001, weight_decay: 0.05, decay: true, weights: timm/resnet18.a1_in1k, freeze_norm: false,
  both_fakes: true, compile: true}
data: {source: generated, fingerprint: ce8df3b03a19a123, train: 42000, val: 14000, test: 2000, test_total: 14000, train_fingerprint: 0f0bd8e9a277164e}
metrics:
  accuracy: 25.45
  accuracy_ci: [23.59, 27.4]
  center: 37.04
  center_ci: [31.5, 42.94]
  grid2x2: 22.7
  grid2x2_ci: [18.35, 27.73]
  grid3x3: 20.63
  grid3x3_ci: [16.34, 25.69]
  left_right: 23.81
  left_right_ci: [19.14, 29.2]
  up_down: 22.06
  up_down_ci: [17.61, 27.27]
  out_in_center: 25.41
  out_in_center_ci: [20.84, 30.6]
  out_in_grid: 27.21
  out_in_grid_ci: [22.35, 32.67]
  by_rule:
    constant/layout: [37.12, 29.35, 45.62]
    constant/type: [28.34, 25.31, 31.57]
    constant/size: [29.05, 25.79, 32.54]
    constant/colour: [26.54, 22.93, 30.5]
    progression/number: [14.43, 8.8, 22.78]
    progression/position: [13.41, 7.66, 22.45]
    progression/type: [25.19, 22.49, 28.09]
    progression/size: [24.63, 21.55, 28.0]
    progression/colour: [26.68, 23.32, 30.32]
    arithmetic/number: [22.45, 16.46, 29.85]
    arithmetic/position: [21.71, 15.47, 29.58]
    arithmetic/size: [22.72, 19.66, 26.1]
    arithmetic/colour: [28.07, 24.63, 31.79]
    distribute_three/number: [21.9, 15.79, 29.54]
    distribute_three/position: [26.85, 20.38, 34.48]
    distribute_three/type: [23.27, 20.69, 26.08]
    distribute_three/size: [22.34, 19.57, 25.37]
    distribute_three/colour: [20.24, 17.2, 23.66]
    noise/type: [19.12, 13.39, 26.54]
    noise/size: [26.83, 18.44, 37.3]
    noise/colour: [16.67, 10.37, 25.69]
cost: {device: 'CPU, 1 thread', train_seconds: 321.4, eval_seconds: 33.4, steps: 700, parameters: 11242305, peak_memory_mb: 2172}
provenance: {command: ravenbench run --solver prd --task iraven-select --preset quick --seed 1, ravenbench: 0.1.0, plugin: ravenbench
    0.1.0, source: 06ee95cf51fa, torch: 2.14.1+cu130, backend: cpu, commit: 3deefd8811, date: '2026-12-26'}
