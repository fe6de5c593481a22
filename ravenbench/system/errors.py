"""Mistakes that a user can put right."""

from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(Exception):
    """Says in one line what is wrong and how to fix it. The command line shows it with no traceback."""


def require(what: str, name: object, valid: Iterable[str], hint: str = "") -> None:
    """Refuses a name that is not among `valid`, and offers the nearest one."""
    names = list(valid)
    if name in names:
        return
    nearest = get_close_matches(str(name).lower(), names, n=1, cutoff=0.5)
    guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
    choices = hint or (f"The choices are {', '.join(names)}." if names else "There are none.")
    raise UsageError(f"no {what} named {name!r}.{guess} {choices}")


def first_line(cause: str | BaseException) -> str:
    """A library's error, which may run to pages, as part of one line."""
    line = next((line.strip() for line in str(cause).splitlines() if line.strip()), "")[:300].rstrip(".:")
    return line if isinstance(cause, str) else f"{type(cause).__name__}: {line}"


def printable(text: object) -> str:
    """One line that cannot drive a terminal."""
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in str(text))
