"""Two rows, or two sets of seeds, problem by problem."""

from pathlib import Path
from typing import Any

import numpy as np

from .. import metrics, results
from ..errors import UsageError, printable
from ..results import Result
from .board import one_for_each_seed, setting_of
from .paired import difference
from .stored import Sources
from .summary import figure, interval, signed, table


def compare(
    a: str, b: str, leaderboard: Path | None, runs: Path, data: Path | None, plugin: Path | None
) -> dict[str, Any]:
    """A less B, on the problems that both answered."""
    sides = [_seeds(names, leaderboard, runs) for names in (a, b)]
    first, second = (side[0] for side in sides)
    if any(first.data.get(key) != second.data.get(key) for key in ("fingerprint", "split")):
        raise UsageError(
            f"{first.id} ({first.task}) and {second.id} ({second.task}) were scored on different problems."
        )
    sources = Sources(data, plugin)
    (loaded, ours), (_, theirs) = sources.scored(first), sources.scored(second)
    shared = np.flatnonzero(np.isin(ours, theirs))  # both are in the order of the test set
    if len(shared) < 2:
        raise UsageError(f"{first.id} and {second.id} have too few problems in common.")
    x = np.stack([results.read_scores(row)[shared] for row in sides[0]])
    y = np.stack([results.read_scores(row)[np.isin(theirs, ours)] for row in sides[1]])
    scale = 100 if first.metric == "accuracy" else 1

    def within(mask: np.ndarray) -> dict[str, Any]:
        value, low, high, p, test = difference(x[:, mask], y[:, mask])
        means = {"a": scale * float(x[:, mask].mean()), "b": scale * float(y[:, mask].mean())}
        gap = {"difference": scale * value, "difference_ci": [scale * low, scale * high]}
        return {"problems": int(mask.sum()), **means, **gap, "p": p, "test": test}

    return {
        "rows": {"a": [row.id for row in sides[0]], "b": [row.id for row in sides[1]]},
        "task": first.task,
        "metric": first.metric,
        "overall": within(np.ones(len(shared), bool)),
        "by_configuration": {name: within(mask) for name, mask in metrics.configurations(loaded, ours[shared]).items()},
        "by_rule": {name: within(mask) for name, mask in metrics.groups(loaded, ours[shared]).items()},
    }


def _seeds(names: str, leaderboard: Path | None, runs: Path) -> list[Result]:
    each = [names] if Path(names).is_file() else names.split(",")
    rows = {row.id: row for row in (results.find(name.strip(), leaderboard, runs) for name in each)}
    if len({setting_of(row) for row in rows.values()}) > 1:
        raise UsageError(f"{', '.join(rows)} differ in more than their seed. Join only the seeds of one setting.")
    return one_for_each_seed(list(rows.values()))


def comparison_text(comparison: dict[str, Any]) -> str:
    metric, overall = comparison["metric"], comparison["overall"]
    parts = {"overall": overall, **comparison["by_configuration"], **comparison["by_rule"]}
    lines = [
        [
            *(name, f"{part['problems']:,}", figure(part["a"], metric), figure(part["b"], metric)),
            *(signed(part["difference"], metric), interval(part["difference_ci"], metric), f"{part['p']:.2g}"),
        ]
        for name, part in parts.items()
    ]
    heads = [printable(f"{side.upper()}: {', '.join(ids)}") for side, ids in comparison["rows"].items()]
    better = "A" if (overall["difference"] > 0) == (metric == "accuracy") else "B"
    verdict = f"{better} is better" if overall["p"] < 0.05 else "The test cannot tell them apart"
    caution = " The other lines are not corrected for multiple tests." * (len(parts) > 1)
    body = table(lines, [metric, "problems", "A", "B", "A - B", "95% interval", "p"], "simple")
    return "\n".join([*heads, "", body, "", f"{verdict} ({overall['test']}, p = {overall['p']:.2g}).{caution}"])
