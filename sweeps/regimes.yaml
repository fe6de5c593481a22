# A-I-RAVEN's four primary regimes, scored on the whole test set.
tasks: iraven-select
regimes: [color, position, size, type]
test_size: all
device: cpu
seeds: 1
grids:
  - solvers: [selftaught, prd, scl, relbase]
    presets: quick
  - solvers: selftaught
    presets: cpu
