"""A plugin with a task of another shape, derived from a built-in one through public names alone."""

from dataclasses import dataclass

import numpy as np
import torch
from ravenbench_tasks import IRaven

from ravenbench import Data, Metric, SelectSolver, Shape, Task, TaskSpec, hookimpl


def in_top_two(predictions, data, problems):
    top_two = np.argsort(-predictions["scores"], axis=1)[:, :2]
    return (top_two == data.target[problems, None]).any(1)


def rank_of_the_answer(predictions, data, problems):
    scores = predictions["scores"]
    return 1 + (scores > np.take_along_axis(scores, data.target[problems, None], 1)).sum(1)


class Corner(IRaven):
    """The last two rows and columns, and the four candidates on the answer's line."""

    shape = Shape(rows=2, columns=2, candidates=4)
    extra_metrics = (Metric("top2", in_top_two), Metric("rank_of_answer", rank_of_the_answer, higher_is_better=False))

    @dataclass
    class Config:
        count: int = 700  # problems, in all splits

    def load(self, path):
        whole = super().load(path)
        kept = np.arange(self.config.count)
        panels = whole.pixels[kept, :][..., ::4, ::4]
        line = whole.target[kept] // 4
        candidates = panels[kept[:, None], 8 + 4 * line[:, None] + np.arange(4)]
        return Data(
            pixels=np.concatenate([panels[:, [4, 5, 7]], candidates], 1),
            split=whole.split[kept],
            target=whole.target[kept] % 4,
            test_sets={"grids": np.isin(whole.configuration[kept], [1, 2])},
        )


class Strip(Task):
    shape = Shape(rows=2, columns=4)

    def load(self, path):
        greys = np.random.default_rng(0).integers(256, size=(90, 1, 8, 8), dtype=np.uint8)
        return Data(pixels=greys.repeat(8, 1), split=np.arange(90) % 3)


@hookimpl
def ravenbench_tasks():
    return [TaskSpec("corner-select", Corner), TaskSpec("strip-paint", Strip, kind="paint")]


class Nearest(SelectSolver):
    """Picks the candidate that is most like the panel before it."""

    shape = Shape(2, 2, 4)

    def predict(self, problems):
        return -torch.cdist(problems.context()[:, -1:].flatten(2) / 255, problems.candidates().flatten(2) / 255)[:, 0]
