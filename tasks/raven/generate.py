"""A whole problem from its own seed, as symbols."""

from collections.abc import Callable

import numpy as np

from ..chance import Chance
from .layout import CONFIGURATIONS, Panel
from .matrix import Plan, sample_groups, sample_plan

Candidates = Callable[[Chance, list[Plan], Panel], list[Panel]]

PROBLEM = np.dtype(
    [
        ("symbols", "u1", (16, 9, 4)),  # for each panel and slot: Type (0 is empty), Size, Colour and Angle
        ("rules", "i1", (2, 4, 3)),  # for each component and rule: kind, attribute and step; -1 with no component
        ("uniform", "?", (2,)),
        ("configuration", "u1"),
        ("number", "<i4"),  # within its configuration
        ("target", "u1"),
    ]
)


def problem(candidates: Candidates, configuration: int, number: int, seed: int = 0) -> np.ndarray:
    """One PROBLEM record. The context does not depend on `candidates`, so the three data sets share their matrices."""
    chance = Chance("raven", seed, configuration, number)
    plans = [sample_plan(chance, component) for component in CONFIGURATIONS[configuration].components]
    *context, answer = zip(*[sample_groups(chance, plan) for plan in plans])
    eight = candidates(chance, plans, answer)
    order = chance.shuffled(range(8))

    symbols = bytearray(16 * 9 * 4)
    for index, panel in enumerate(context + [eight[place] for place in order]):
        for component, group in enumerate(panel):  # a first component of two has one slot
            for slot, shape in group.items():
                start = (index * 9 + component + slot) * 4
                symbols[start : start + 4] = shape
    rules = [field for plan in plans for rule in (plan.layout, *plan.looks) for field in rule] + [-1] * 12
    uniform = [plan.uniform for plan in plans] + [False]
    arrays = np.ndarray((16, 9, 4), np.uint8, symbols), np.fromiter(rules, np.int8, 24).reshape(2, 4, 3)
    return np.array((*arrays, uniform[:2], configuration, number, order.index(0)), PROBLEM)


def problems(candidates: Candidates, numbers: range, seed: int = 0) -> np.ndarray:
    """Those numbers in every configuration, interleaved, so that any run of problems is a fair sample."""
    every = range(len(CONFIGURATIONS))
    records = (problem(candidates, configuration, number, seed) for number in numbers for configuration in every)
    return np.frombuffer(b"".join(record.tobytes() for record in records), PROBLEM).copy()


def split_of(number: np.ndarray) -> np.ndarray:
    """0 train, 1 validation, 2 test: the official 6 : 2 : 2, by the number's last digit."""
    return np.digitize(number % 10, [6, 8])
