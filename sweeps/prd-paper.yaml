# The tables of Quek, Wang and Jamnik 2020, with the published recipes. This takes days of a GPU.
presets: paper
grids:
  - solvers: [prd, copinet, hrinet, scl]
    tasks: iraven-select
  - solvers: [prd, mcpt, copinet]
    tasks: raven-select
  - solvers: random
    tasks: [iraven-select, raven-select]
    presets: default
