# The rivals and the baselines, on the whole test set, with no GPU.
presets: cpu
device: cpu
seeds: 1
grids:
  - solvers: [selftaught, prd, scl, copinet]
    tasks: iraven-select
    seeds: [1, 2, 3]
  - solvers: selftaught
    tasks: iraven-select
    styles: [halftone, stars]
  - solvers: [predrnet, relbase, hrinet, sslvmb]
    tasks: iraven-select
  - solvers: [selftaught, prd, mcpt]
    tasks: raven-select
  - solvers: selftaught
    tasks: ravenfair-select
  - solvers: [gpvae, cellcast, vaegan, betavae, context-mean, random]
    tasks: [polygon-paint, circle-paint]
  - solvers: [blind, random]
    tasks: [iraven-select, raven-select, ravenfair-select]
  - solvers: oracle
    tasks: [iraven-select, raven-select, ravenfair-select, iraven-mesh-select, iravenx-select]
  - solvers: [cellcast, blind]
    tasks: [polygon-select, circle-select]
  - solvers: [collage, gpvae, cellcast, vaegan, oracle, copy-last, context-mean]
    tasks: iraven-paint
