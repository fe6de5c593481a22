"""What the rules say about each problem: the official rule matrix, and the groups that are scored apart."""

import numpy as np

from .layout import CONFIGURATIONS, Attribute
from .matrix import carries
from .rules import Kind


def meta_matrix(rules: np.ndarray) -> np.ndarray:
    """(..., 2, 4, 3) rules -> uint8 (..., 8, 9): a row for each rule, flagging its kind and its attributes."""
    kind = rules[..., :1]
    attribute = rules[..., 1:2]
    attributes = (attribute == np.arange(1, 6)) | ((attribute == Attribute.LAYOUT) & (np.arange(5) < 2))
    return np.concatenate([kind == np.arange(4), attributes], -1).astype(np.uint8).reshape(*rules.shape[:-3], 8, 9)


def rule_groups(rules: np.ndarray, uniform: np.ndarray, configurations: np.ndarray) -> dict[str, np.ndarray]:
    """For each "rule/attribute", the problems in which some component has it.

    A Constant that governs nothing is "noise". A rule that could not be otherwise, such as the layout of one slot,
    is left out.
    """
    free = np.zeros((len(CONFIGURATIONS), 2, 4), bool)
    for index, configuration in enumerate(CONFIGURATIONS):
        for place, component in enumerate(configuration.components):
            free[index, place] = len(component.slots) > 1, True, True, len(component.colours) > 1
    kind = rules[..., 0]
    attribute = rules[..., 1]
    governed = uniform | carries(kind[..., 0], attribute[..., 0])
    noise = (kind == Kind.CONSTANT) & (attribute != Attribute.LAYOUT) & ~governed[..., None]
    kinds = {each.name: (kind == each) & ~noise & free[configurations] for each in Kind} | {"noise": noise}
    groups = {
        f"{name}/{on.name}".lower(): (has_kind & (attribute == on)).reshape(len(rules), 8).any(1)
        for name, has_kind in kinds.items()
        for on in Attribute
    }
    return {name: mask for name, mask in groups.items() if mask.any()}
