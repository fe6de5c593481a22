# Both source papers and their baselines, on the whole test set, with no GPU.
presets: cpu
device: cpu
seeds: 1
grids:
  - solvers: prd
    tasks: iraven-select
    seeds: [1, 2, 3]
  - solvers: prd
    tasks: raven-select
  - solvers: [gpvae, cellcast, vaegan, betavae, context-mean, random]
    tasks: [polygon-paint, circle-paint]
  - solvers: [blind, random]
    tasks: [iraven-select, raven-select, ravenfair-select, polygon-select, circle-select]
  - solvers: oracle
    tasks: [iraven-select, raven-select, ravenfair-select]
  - solvers: cellcast
    tasks: [polygon-select, circle-select]
