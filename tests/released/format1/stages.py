"""A plugin as the first release had them: it builds inside `fit`, trains in two stages, and keeps a statistic."""

import torch.nn.functional as F
from torch import nn

from ravenbench import FastStep, SelectSolver


class Stages(SelectSolver):
    supervision = "answers"

    def fit(self, train, run):
        self.mean = train[:64].panels(8).float().mean()
        self.net = nn.Sequential(nn.Linear(64, 8), nn.ReLU(), nn.Linear(8, 1)).to(run.device)
        for lr in (1e-2, 1e-3):
            step = FastStep(self.net, lambda panels, target: F.cross_entropy(self.scores(panels), target), lr=lr)
            for _ in run.steps(20, net=self.net, step=step):
                batch = train.sample(16)
                run.log(loss=step(batch.panels(8), batch.target))

    def scores(self, panels):
        x = (panels.flatten(2) - self.mean) / 64
        return self.net((x[:, 8:] - x[:, 7:8]).abs())[..., 0]

    def predict(self, problems):
        return self.scores(problems.panels(8))
