"""Figures from papers: the shipped ones, and any that a user keeps beside their own rows."""

from dataclasses import dataclass
from pathlib import Path

from ..system.errors import UsageError
from ..system.yamlfile import read_yaml

FILE = "published.yaml"


@dataclass(frozen=True)
class Published:
    method: str
    task: str
    supervision: str
    metrics: dict[str, float]
    source: str
    note: str = ""
    solver: str = ""  # the solver that re-implements it


def read(path: Path) -> list[Published]:
    try:
        return [_figure(**entry) for entry in read_yaml(path) or []]
    except (TypeError, ValueError, AttributeError):
        keys = "method, task, supervision, source and metrics (names and numbers), and perhaps note and solver"
        raise UsageError(f"{path} must be a list whose entries have {keys}.") from None


def _figure(metrics: dict[str, float], **texts: object) -> Published:
    numbers = {str(name): float(value) for name, value in metrics.items()}
    return Published(metrics=numbers, **{key: str(text) for key, text in texts.items() if text is not None})
