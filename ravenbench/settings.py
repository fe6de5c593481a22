"""A preset and the user's changes, as the solver's own Config."""

import hashlib
import math
from collections.abc import Mapping
from dataclasses import MISSING, asdict, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from .errors import UsageError, require

LEAST = {"steps": 0, "batch": 1, "size": 1, "lr": 0, "weight_decay": 0}  # settings that mean the same in every solver
WORDS = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}


def _names(solver: Any) -> list[str]:
    if "__dataclass_fields__" not in vars(solver.Config) or not is_dataclass(solver.Config):
        raise UsageError(f"{solver.__name__}.Config needs the @dataclass decorator.")
    return [field.name for field in fields(solver.Config)]


def _asked(solver: Any, preset: str, changes: Mapping[str, Any]) -> dict[str, Any]:
    require("preset", preset, dict.fromkeys(["quick", "cpu", "default", *solver.presets]))
    if preset == "cpu" and "cpu" not in solver.presets:
        preset = "quick"
    return {**solver.presets.get(preset, {}), **changes}


def precision(solver: Any, preset: str, changes: Mapping[str, Any]) -> str:
    """The harness's own setting. A Config with a field of that name keeps it for itself."""
    if "precision" in _names(solver):
        return "auto"
    return str(_asked(solver, preset, changes).get("precision", "auto"))


def as_trained(solver: Any, saved: Mapping[str, Any]) -> dict[str, Any]:
    """The settings of a finished run, for today's Config. One that is newer than the run takes its `before` value."""
    values = {}
    for field in fields(solver.Config):
        if not field.init:
            continue
        if field.name in saved:
            values[field.name] = saved[field.name]
        elif "before" in field.metadata:
            values[field.name] = field.metadata["before"]
        elif field.default is not MISSING:
            values[field.name] = field.default  # and not the preset's value, which may be newer still
        elif field.default_factory is not MISSING:
            values[field.name] = field.default_factory()
    return values


def resolve(solver: Any, preset: str, changes: Mapping[str, Any]) -> Any:
    asked = _asked(solver, preset, changes)
    names = _names(solver)
    types = get_type_hints(solver.Config)
    values = {}
    for name, value in asked.items():
        require("setting", name, dict.fromkeys([*names, "precision"]))
        if name not in names:
            continue
        try:
            values[name] = convert(value, types[name])
        except (ValueError, TypeError, OverflowError):
            expected = WORDS.get(types[name]) or str(types[name]).replace("typing.", "")
            raise UsageError(f"the setting {name} takes {expected}, not {value!r}.") from None
        if name in LEAST and isinstance(values[name], int | float) and values[name] < LEAST[name]:
            raise UsageError(f"the setting {name} must be at least {LEAST[name]}, not {value}.")
    try:
        return solver.Config(**values)
    except (ValueError, TypeError) as error:  # a Config may refuse values in __post_init__
        raise UsageError(f"bad settings: {error}") from None


def convert(value: Any, kind: Any) -> Any:
    """Text from the command line, or a value from Python, as `kind`."""
    origin, options = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        if NoneType in options and str(value).lower() in ("none", "null"):
            return None
        for option in options[:-1]:
            try:
                return convert(value, option)
            except (ValueError, TypeError):
                continue
        return convert(value, options[-1])
    if origin is Literal:
        return options[[str(option) for option in options].index(str(value))]
    if origin in (tuple, list):
        items = [item.strip() for item in value.strip("[]()").split(",")] if isinstance(value, str) else value
        kinds = options if origin is tuple and Ellipsis not in options else options[:1] * len(items)
        return origin(convert(item, each) for item, each in zip(items, kinds, strict=True))
    if kind is bool:
        return bool(["false", "true", "no", "yes", "off", "on", "0", "1"].index(str(value).lower()) % 2)
    if kind in (int, float):
        number = float(value)
        if isinstance(value, bool) or not math.isfinite(number) or kind(number) != number:
            raise ValueError(value)
        return kind(number)
    if kind in (str, Path):
        return kind(str(value))
    if isinstance(value, str) and kind is not Any:
        raise TypeError(value)
    return value


def recorded(config: Any) -> dict[str, Any]:
    """The settings as a row holds them. A file stands as its name and hash: its place says nothing, its content all."""
    return {name: _recorded(name, value) for name, value in asdict(config).items()}


def _recorded(name: str, value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_recorded(name, item) for item in value]
    if isinstance(value, dict):
        return {str(key): _recorded(name, item) for key, item in value.items()}
    if isinstance(value, str | Path):
        path = Path(value).expanduser() if str(value).startswith("~/") else Path(value)
        if len(path.name) < 256 and (path.suffix or len(path.parts) > 1) and path.is_file():
            with path.open("rb") as file:
                return f"{path.name} sha256:{hashlib.file_digest(file, 'sha256').hexdigest()[:12]}"
        return path.name if path.is_absolute() else str(value)
    if value is None or type(value) in (bool, int, float):
        return value
    raise UsageError(f"the setting {name} is a {type(value).__name__}. A row can hold numbers, text and lists of them.")
