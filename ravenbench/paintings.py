"""What a trained painter can do, as one picture."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from . import evaluate, protocol, results
from .data import Data
from .errors import UsageError
from .pictures import above, beside, grid, titled
from .progress import say
from .results import Result
from .runspec import Request
from .trained import Trained

ONE = [[8], [4], [0], [5]]
SEVERAL = [[4, 8], [0, 4, 8], [6, 7, 8], [2, 5, 8]]
LATENTS, STOPS = 8, 9  # the most latents to traverse, and the panels along each


def paintings(row: Result, data: Data, problems: np.ndarray, runs: Path, plugin: Path | None) -> Image.Image:
    try:
        trained = Trained(row, runs, Request(row.solver, row.task, device="cpu", plugin=plugin))
    except UsageError as error:
        say(f"drawing only the paintings that are stored with the row: {error}")
        examples = results.read_predictions(row)["examples"]
        pairs = [beside([grid(each[[*range(8), 9]], 3, {8: "painted"}), grid(each[:9], 3)], 6) for each in examples]
        return titled(f"{row.id}: painted in blue, then the truth", above(pairs))
    solver: Any = trained.restore()
    panels = protocol.to_score(trained.spec, data, np.resize(problems, 200)).panels() / 255
    with evaluate.answering(solver, panels.device, row.seed):
        one, several = _filled(solver, panels[:4], ONE), _filled(solver, panels[4:8], SEVERAL)
        parts = [beside([titled("Context, painting, truth", one), titled("Several hidden", several)], 40)]
        if hasattr(solver, "sample"):
            drawn = [
                grid(_bytes(each), side) for side, count in ((3, 3), (5, 2)) for each in solver.sample(count, side)
            ]
            parts.append(titled("Sampled, and interpolated to 5 x 5", beside(drawn)))
        if hasattr(solver, "encode") and hasattr(solver, "decode"):
            parts.append(
                titled("Each latent traversed, the most used first", _traversals(solver, panels.flatten(0, 1)))
            )
    return titled(f"{row.id} on {row.task}", above(parts))


def _filled(solver: Any, panels: Tensor, holes: list[list[int]]) -> Image.Image:
    hidden = torch.tensor([[place in hole for place in range(9)] for hole in holes])
    stages = panels.masked_fill(hidden[..., None, None], 0.75), evaluate.paint(solver, panels, hidden), panels
    rows = [
        beside([grid(_bytes(stage[at]), 3, dict.fromkeys(hole, "painted")) for stage in stages], 6)
        for at, hole in enumerate(holes)
    ]
    return above(rows, 12)


def _traversals(solver: Any, panels: Tensor) -> Image.Image:
    """From the first panel's code, one latent at a time runs over the values that it takes in `panels`."""
    codes = solver.encode(panels).float()
    latents = codes.std(0).argsort(descending=True)[:LATENTS]
    moved = codes[0].repeat(len(latents), STOPS, 1)
    for row, latent in zip(moved, latents):
        row[:, latent] = codes[:, latent].quantile(torch.linspace(0.02, 0.98, STOPS))
    return grid(_bytes(solver.decode(moved.flatten(0, 1))), STOPS)


def _bytes(panels: Tensor) -> np.ndarray:
    return (255 * panels.clamp(0, 1)).round().byte().numpy()
