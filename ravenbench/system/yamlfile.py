"""Reading a YAML file that someone else may have written."""

from pathlib import Path
from typing import Any

import yaml

from .errors import UsageError

MAX_BYTES = 1_000_000
MAX_VALUES = 200_000  # with every alias written out
MAX_DEPTH = 30
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path, loader: Any = Loader) -> Any:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path} is larger than the limit of 1 MB.")
        content = path.read_bytes()
        if b"*" in content or len(content) > 10_000:  # no other file can pass the limits
            _require_modest(content, path)
        return yaml.load(content, loader)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}," if error.problem_mark else ""
        raise UsageError(f"{path}{line} is not valid YAML: {error.problem}.") from None
    except yaml.YAMLError:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid YAML: {error}.") from None


def _require_modest(content: bytes, path: Path) -> None:
    """Aliases within aliases let a few lines stand for billions of values."""
    count = 0
    sizes: dict[str | None, int] = {}  # of each anchor
    opened: list[tuple[str | None, int]] = []  # each open collection's anchor, and the count at its start
    for event in yaml.parse(content, Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            sizes[event.anchor] = MAX_VALUES  # until it ends, an alias of it is a cycle
            opened.append((event.anchor, count))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = count - start
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if count > MAX_VALUES or len(opened) > MAX_DEPTH:
            raise UsageError(
                f"{path} is past the limit of {MAX_VALUES:,} values or {MAX_DEPTH} levels, with its aliases."
            )
