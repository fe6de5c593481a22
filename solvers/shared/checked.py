"""The limits that the built-in solvers' settings share."""

import logging
from dataclasses import dataclass, fields
from typing import ClassVar

from torch import Tensor

from ravenbench import Problems

from .histograms import histograms
from .places import LEAST_SIZE

MAY_BE_ZERO = ("steps", "validate_every", "blocks", "groups")
LARGEST_SIZE = 2048
log = logging.getLogger("ravenbench")


@dataclass
class CheckedConfig:
    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            least = 0 if field.name in MAY_BE_ZERO else 1
            if any(type(each) is int and each < least for each in (value if isinstance(value, tuple) else [value])):
                raise ValueError(f"{field.name} must be at least {least}.")
        if getattr(self, "size", 0) > LARGEST_SIZE:
            raise ValueError(f"size must be at most {LARGEST_SIZE}.")
        if not 0 <= getattr(self, "dropout", 0) < 1:
            raise ValueError("dropout must be at least 0, and below 1.")


@dataclass
class RivalConfig(CheckedConfig):
    """Of a solver with a `network` that is its paper's or light."""

    paper_only: ClassVar[tuple[str, ...]] = ()  # settings that the light network has no use for

    def __post_init__(self) -> None:
        super().__post_init__()
        settings = vars(self)
        if settings["network"] != "light":
            return
        settings["size"] = max(settings["size"], LEAST_SIZE)
        for name in self.paper_only:
            if settings[name] not in (getattr(type(self), name), "none"):
                log.warning("%s does nothing in the light network. Add --set network=paper", name)

    def inputs(self, problems: Problems) -> Tensor:
        """Their panels, as the network reads them."""
        settings = vars(self)
        windows = (settings["network"], settings["encoder"]) == ("light", "windows")
        return problems.panels(settings["size"], through=histograms if windows else None)
