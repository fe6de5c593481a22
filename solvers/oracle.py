"""An audit that the RAVEN problems can be solved: a search for rules in the symbols. It is not told the rules.

For each component and attribute, it keeps the rules that fit rows 1 and 2. A candidate scores a point wherever one of
them fits its row too. It shares no code with the generator, so each checks the other.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any

import torch
from torch import Tensor

from ravenbench import Problems, SelectSolver, Shape

COMPONENTS = [[1], [4], [9], [1, 1], [1, 1], [1, 1], [1, 4]]  # their numbers of slots, in each configuration
STEPS = (-2, -1, 1, 2)
Shapes = dict[int, list[int]]  # one component of one panel: type, size, colour and angle in each filled slot
Rules = Callable[[list[Any]], Iterator[bool]]  # the values of whole rows -> whether each rule holds in them all


def rows(values: list[Any]) -> list[list[Any]]:
    return [values[start : start + 3] for start in range(0, len(values), 3)]


def distributes_three(values: list[Any]) -> bool:
    first, *others = rows(values)
    shifts = [first[1:] + first[:1], first[2:] + first[:2]]
    return len(set(first)) == 3 and others in (shifts[: len(others)], shifts[::-1][: len(others)])


def counted(values: list[int], offset: int | None) -> Iterator[bool]:
    """Rules on a level. `offset` is what Arithmetic adds to a sum; Type has no Arithmetic."""
    for step in STEPS:
        yield all(b - a == c - b == step for a, b, c in rows(values))
    for sign in (1, -1):
        yield offset is not None and all(c == a + sign * (b + offset) for a, b, c in rows(values))
    yield distributes_three(values)


def layout(panels: list[Shapes], slots: int) -> Iterator[bool]:
    filled = [frozenset(shapes) for shapes in panels]
    yield from counted([len(each) for each in filled], offset=0)
    for step in (0, *STEPS):
        yield all({(slot + step) % slots for slot in row[i]} == row[i + 1] for row in rows(filled) for i in (0, 1))
    yield all(c == a | b != a for a, b, c in rows(filled))
    yield all(c == a - b for a, b, c in rows(filled))
    yield distributes_three(filled)


def look(panels: list[Shapes], attribute: int) -> Iterator[bool]:
    values = [sorted(shape[attribute] for shape in shapes.values()) for shapes in panels]
    alike = all(each[0] == each[-1] for each in values)
    levels = [each[0] for each in values]
    yield from (alike and holds for holds in counted(levels, offset=(None, 1, 0)[attribute]))
    yield alike and all(a == b == c for a, b, c in rows(levels))
    # Shapes that differ may be carried along a row. Each keeps its angle, and its slot if the layout is constant.
    yield all(a == b == c for a, b, c in rows(values))
    angled = [sorted((shape[attribute], shape[3]) for shape in shapes.values()) for shapes in panels]
    yield all(a == b == c for a, b, c in rows(angled))
    placed = [{slot: shape[attribute] for slot, shape in shapes.items()} for shapes in panels]
    yield all(a == b == c for a, b, c in rows(placed))


def solve(symbols: list[list[list[int]]], configuration: int) -> list[float]:
    """(16, 9, 4) symbols -> eight scores."""
    scores = [0.0] * 8
    start = 0
    for slots in COMPONENTS[configuration]:
        panels = [{i: shape for i, shape in enumerate(panel[start : start + slots]) if shape[0]} for panel in symbols]
        searches: list[Rules] = [partial(layout, slots=slots), *(partial(look, attribute=each) for each in range(3))]
        for search, candidate in product(searches, range(8)):
            fitting = sum(search([*panels[:8], panels[8 + candidate]]))
            scores[candidate] += bool(fitting) + fitting / 100  # a second rule that fits only breaks ties
        start += slots
    return scores


class Oracle(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    def predict(self, problems: Problems) -> Tensor:
        scores = map(solve, problems.symbols.tolist(), problems.configuration.tolist())
        return torch.tensor(list(scores), dtype=torch.float64)  # on the host, since Apple GPUs have no float64
