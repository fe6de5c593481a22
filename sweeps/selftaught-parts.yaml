# What each part of selftaught is worth, on validation: the table in docs/methods.md.
solvers: selftaught
tasks: iraven-select
presets: quick
split: val
test_size: all
seeds: [1, 2, 3]
grids:
  - settings: {self_training: [0.5, 0]}
  - settings: {encoder: convolutions}
  - settings: {parts: false}
  - settings: {blend: false}
  - settings: {whole: false}
  - settings: {per_place: 0}
  - settings: {alone: 1}
  - settings: {groups: 1}
  - settings: {dwell: 0}
  - settings: {backwards: false}
  - settings: {muon: false}
