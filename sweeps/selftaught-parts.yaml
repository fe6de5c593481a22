# What each part of selftaught is worth, on validation: the table in docs/methods.md.
solvers: selftaught
tasks: iraven-select
presets: quick
split: val
seeds: 1
settings: {steps: 1500}
grids:
  - {tasks: [iraven-select, raven-select], settings: {self_training: [0.3, 0]}}
  - settings: {blend: false}
  - settings: {free: false}
  - settings: {pooled: false}
  - settings: {per_place: 0}
  - settings: {backwards: false}
  - settings: {groups: 1}
  - settings: {muon: false}
