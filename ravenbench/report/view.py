"""How the shipped rows are shown: `view.yaml`, which lies beside them."""

from dataclasses import dataclass
from functools import cache

from ..results.files import SHIPPED
from ..system.yamlfile import read_yaml


@dataclass(frozen=True)
class View:
    tasks: dict[str, dict[str, str]]  # in the order of the leaderboard: each one's `name` in papers, and its `cite`
    headings: dict[str, str]  # of figures, in a paper's table
    references: dict[str, str]  # solvers that are never ranked, and what each shows
    on_request: list[str]  # ids of rows


@cache
def view() -> View:
    return View(**read_yaml(SHIPPED / "view.yaml"))
