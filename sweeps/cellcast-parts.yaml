# What each part of cellcast is worth, on validation: the table in docs/methods.md.
solvers: cellcast
tasks: polygon-paint
presets: quick
split: val
seeds: 1
grids:
  - {}
  - settings: {muon: false}
  - settings: {log_loss: false}
  - settings: {symmetries: false}
  - settings: {more_holes: 0}
