"""What a file is, from its own name. Folders never decide a split: people keep everything under "train"."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from ravenbench import UsageError

from ..raven.layout import CONFIGURATIONS

SPLITS = ("train", "val", "test")
_SPLIT = "(?P<split>train|val(?:idation)?|test)"
_PARQUET = re.compile(rf"(?:.*[^a-z])?{_SPLIT}(?:[^a-z].*)?\.parquet", re.I)


class Family(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    example: str


RAVEN = Family("RAVEN", re.compile(rf".*?(?P<number>\d{{1,9}})_{_SPLIT}\.(?:npz|xml)", re.I), "RAVEN_0_train.npz")
PGM = Family(
    "PGM", re.compile(rf"PGM_(?P<regime>.+)_{_SPLIT}_(?P<number>\d{{1,9}})\.npz", re.I), "PGM_neutral_train_0.npz"
)


def parse(name: str, family: Family) -> dict[str, str] | None:
    """The split and number in a file's name, or None for a stray."""
    path = PurePosixPath(name)
    if "__MACOSX" in path.parts or path.name.startswith(".") or ".ipynb_checkpoints" in path.parts:
        return None
    parquet = family is RAVEN and path.suffix == ".parquet"
    if match := (_PARQUET if parquet else family.pattern).fullmatch(path.name):
        return match.groupdict() | {"split": match["split"].lower().replace("validation", "val")}
    if parquet or (path.suffix == ".npz" and path.name.startswith(family.name) and "_rule_comp" not in path.name):
        example = "train-00000.parquet" if parquet else family.example
        raise UsageError(f"{name} is not named like {example}, so its split is unknown. Rename or remove it.")
    return None


def configuration_in(name: str) -> int | None:
    """The configuration whose official folder is named nearest to the file."""
    longest_first = sorted(enumerate(CONFIGURATIONS), key=lambda pair: -len(pair[1].folder))
    parts = reversed(PurePosixPath(name).parts)
    return next((index for part in parts for index, each in longest_first if each.folder in part), None)
