"""What a plugin registers: small descriptions that point at the code without importing it."""

from dataclasses import KW_ONLY, dataclass
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from ..scoring.kind import Kind

hookimpl = pluggy.HookimplMarker("ravenbench")
hookspec = pluggy.HookspecMarker("ravenbench")

# Each kind of task, and the object that holds all that is particular to it.
KINDS = {
    "select": "ravenbench.scoring.select.kind:SELECT",
    "paint": "ravenbench.scoring.paint.kind:PAINT",
}
# The labels that each level of supervision may read while it trains.
SUPERVISION = {
    "none": (),
    "answers": ("target",),
    "answers+rules": ("target", "rules", "configuration"),
    "oracle": ("target", "rules", "configuration", "symbols"),
}


@cache
def kind_named(name: str) -> "Kind":
    return resolve_name(KINDS[name])


@dataclass(frozen=True)
class SolverSpec:
    name: str
    target: str | type  # "module:Class", or the class
    _: KW_ONLY
    kinds: tuple[str, ...] = ("select",)
    supervision: str = "none"
    summary: str = ""
    citation: str = ""


@dataclass(frozen=True)
class TaskSpec:
    name: str
    target: str | type
    _: KW_ONLY
    kind: str = "select"
    summary: str = ""
    citation: str = ""


class Hooks:
    @hookspec
    def ravenbench_solvers(self) -> list[SolverSpec]:
        raise NotImplementedError

    @hookspec
    def ravenbench_tasks(self) -> list[TaskSpec]:
        raise NotImplementedError
