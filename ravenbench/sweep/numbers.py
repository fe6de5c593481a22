"""Lists in which a comma may be part of a number: to YAML, [1,200] is 1 and 200."""

import re
from itertools import pairwise

from ..system.errors import UsageError
from ..system.progress import say


class Touching(str):
    """An item of a [ ] list that follows its comma with no space."""


def require_no_cut_number(key: str, values: list[object], fractional: bool) -> None:
    """Refuses the commas that are most likely within a number, and says how it reads those that only may be."""
    has_spaced_commas = not all(isinstance(value, Touching) for value in values[1:])
    for left, right in pairwise(values):
        if not isinstance(left, str) or not isinstance(right, str):
            continue
        touching = isinstance(right, Touching)
        thousands = touching and re.fullmatch(r"[1-9]\d{0,2},\d{3}", f"{left},{right}")
        decimal = touching and fractional and re.fullmatch(r"-?\d+,\d+([eE]-?\d+)?", f"{left},{right}")
        leading_zero = re.fullmatch(r"0\d+" if touching else r"0\d\d", right)
        if leading_zero or ((thousands or decimal) and has_spaced_commas) or (thousands and len(left) == 1):
            raise UsageError(
                f"{key} has {left},{right}, which may be one number or two. "
                "Write numbers with no commas in them, and a space after each comma of a list."
            )
        if thousands or decimal:
            say(f"warning: {key}: reading {left},{right} as two values. A space after the comma says so.")
            return
