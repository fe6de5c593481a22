# A-I-RAVEN's four primary regimes: a quick training, scored on the whole test set.
solvers: [selftaught, scl, relbase]
tasks: iraven-select
regimes: [color, position, size, type]
presets: quick
test_size: all
device: cpu
seeds: 1
