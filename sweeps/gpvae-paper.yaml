# Tables 1 and 2 of Shi, Li and Xue 2021, with the published recipes and training sizes.
presets: paper
tasks: [polygon-paint, circle-paint]
grids:
  - {solvers: gpvae, train_sizes: 5000}
  - {solvers: [vaegan, betavae], train_sizes: 50000}
  - {solvers: context-mean, presets: default}
