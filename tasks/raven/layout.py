"""The seven configurations, and what a panel is made of."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple


class Attribute(IntEnum):
    LAYOUT = 0  # Number and Position at once: what a Constant layout rule holds
    NUMBER = 1
    POSITION = 2
    TYPE = 3
    SIZE = 4
    COLOUR = 5


LOOKS = (Attribute.TYPE, Attribute.SIZE, Attribute.COLOUR)  # in the order of a Shape's fields
TYPES = range(1, 6)  # triangle, square, pentagon, hexagon, circle; 0 marks an empty slot
SIZES = (0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
GREYS = (255, 224, 196, 168, 140, 112, 84, 56, 28, 0)
ANGLES = tuple(range(-135, 181, 45))
SHAPE_SLOTS = 9  # in a panel's symbols; a mesh's slots follow them
MOST_DRAWN = 9  # a larger count of lines comes only from a later step of a rule

Shape = tuple[int, ...]  # the levels of Type, Size, Colour and Angle
Group = dict[int, Shape]  # one component of one panel: the shape in each filled slot
Panel = tuple[Group, ...]


class Slot(NamedTuple):
    """Centre and width, as fractions of the panel."""

    y: float
    x: float
    width: float


@dataclass(frozen=True, eq=False)
class Component:
    name: str  # this and `layout` are the official files' words
    layout: str
    slots: tuple[Slot, ...]
    sizes: range = range(6)
    colours: range = range(10)
    types: range = TYPES
    angles: range = range(len(ANGLES))
    stride: int = 0  # if not 0, a Position Progression moves by this many slots, whatever the size of its step

    def levels(self, attribute: Attribute) -> range:
        if attribute in LOOKS:
            return (self.types, self.sizes, self.colours)[LOOKS.index(attribute)]
        return range(1, len(self.slots) + 1)


@dataclass(frozen=True)
class Configuration:
    name: str
    folder: str
    structure: str
    components: tuple[Component, ...]

    @property
    def slots(self) -> list[Slot]:
        """A second component's slots follow the first's."""
        return [slot for component in self.components for slot in component.slots]


def _grid(centres: tuple[float, ...], width: float) -> tuple[Slot, ...]:
    return tuple(Slot(y, x, width) for y in centres for x in centres)


_CENTER = Component("Grid", "Center_Single", _grid((0.5,), 1))
_FOUR = Component("Grid", "Distribute_Four", _grid((0.25, 0.75), 0.5))
_NINE = Component("Grid", "Distribute_Nine", _grid((0.16, 0.5, 0.83), 0.33))
_LEFT = Component("Left", "Left_Center_Single", (Slot(0.5, 0.25, 0.5),))
_RIGHT = Component("Right", "Right_Center_Single", (Slot(0.5, 0.75, 0.5),))
_UP = Component("Up", "Up_Center_Single", (Slot(0.25, 0.5, 0.5),))
_DOWN = Component("Down", "Down_Center_Single", (Slot(0.75, 0.5, 0.5),))
_OUT = Component("Out", "Out_Center_Single", _grid((0.5,), 1), sizes=range(3, 6), colours=range(1))
_IN = Component("In", "In_Center_Single", _grid((0.5,), 0.33))
_IN_FOUR = Component("In", "In_Distribute_Four", _grid((0.42, 0.58), 0.15), sizes=range(2, 6))

# The mesh's lines join the points of a 3 x 3 lattice, each written yx. Three slots on is a quarter turn.
LATTICE = (0.08, 0.5, 0.92)
_ENDS = "0010 1020 1011 2021 2122 1121 1222 0212 1112 0102 0001 0111"
LINES = tuple(tuple(LATTICE[int(digit)] for digit in ends) for ends in _ENDS.split())  # y1, x1, y2, x2
_MIDDLES = tuple(Slot((y1 + y2) / 2, (x1 + x2) / 2, 0) for y1, x1, y2, x2 in LINES)
MESH = Component("Mesh", "Mesh_Layout", _MIDDLES, range(1), range(1), range(6, 7), range(1), stride=3)

CONFIGURATIONS = (
    Configuration("center", "center_single", "Singleton", (_CENTER,)),
    Configuration("grid2x2", "distribute_four", "Singleton", (_FOUR,)),
    Configuration("grid3x3", "distribute_nine", "Singleton", (_NINE,)),
    Configuration("left_right", "left_center_single_right_center_single", "Left_Right", (_LEFT, _RIGHT)),
    Configuration("up_down", "up_center_single_down_center_single", "Up_Down", (_UP, _DOWN)),
    Configuration("out_in_center", "in_center_single_out_center_single", "Out_In", (_OUT, _IN)),
    Configuration("out_in_grid", "in_distribute_four_out_center_single", "Out_In", (_OUT, _IN_FOUR)),
)
