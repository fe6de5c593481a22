"""The official files' own words: the XML, and the arrays that describe a configuration."""

import io
import json
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import numpy as np

from .labels import meta_matrix
from .layout import CONFIGURATIONS, Configuration

KINDS = ("Constant", "Progression", "Arithmetic", "Distribute_Three")
ATTRIBUTES = ("Number/Position", "Number", "Position", "Type", "Size", "Color")
LEVELS = {"Type": range(1, 6), "Size": range(6), "Color": range(10), "Angle": range(8)}
UNIFORM = "3"
# Which of the 21 `meta_structure` flags each configuration sets.
FLAGS = [
    (0, 10, 11), (0, 10, 12), (0, 10, 13), (1, 4, 5, 14, 15), (2, 6, 7, 16, 17), (3, 8, 9, 18, 19), (3, 8, 9, 18, 20)
]  # fmt: skip


def to_npz(record: np.ndarray, image: np.ndarray) -> bytes:
    configuration = CONFIGURATIONS[record["configuration"]]
    matrix = meta_matrix(record["rules"])
    branches = [word for component in configuration.components for word in (component.name, component.layout, "/", "/")]
    buffer = io.BytesIO()
    np.savez_compressed(
        buffer,
        image=image,
        target=np.int64(record["target"]),
        predict=np.int64(record["target"]),
        meta_matrix=matrix,
        meta_target=matrix.max(0),
        structure=np.array(["Scene", configuration.structure, *branches, "/", "/"], "S"),
        meta_structure=np.isin(np.arange(21), FLAGS[record["configuration"]]).astype(np.uint8),
    )
    return buffer.getvalue()


def to_xml(record: np.ndarray) -> bytes:
    configuration = CONFIGURATIONS[record["configuration"]]
    root = ElementTree.Element("Data")
    panels = SubElement(root, "Panels")
    rules = SubElement(root, "Rules")
    for shapes in record["symbols"].tolist():
        struct = SubElement(SubElement(panels, "Panel"), "Struct", name=configuration.structure)
        for index, component in enumerate(configuration.components):
            boxes = [[*slot, slot.width] for slot in component.slots]
            filled = [(box, shape) for box, shape in zip(boxes, shapes[index:]) if shape[0]]
            facts = {"Number": str(len(filled) - 1), "Position": json.dumps(boxes)}
            facts |= {"Uniformity": UNIFORM if record["uniform"][index] else "0", "name": component.layout}
            layout = SubElement(SubElement(struct, "Component", id=str(index), name=component.name), "Layout", facts)
            for box, shape in filled:
                SubElement(layout, "Entity", dict(sorted(zip(LEVELS, map(str, shape)))), bbox=json.dumps(box))
    for index in range(len(configuration.components)):
        group = SubElement(rules, "Rule_Group", id=str(index))
        for kind, attribute, _ in record["rules"][index].tolist():
            SubElement(group, "Rule", attr=ATTRIBUTES[attribute], name=KINDS[kind])
    return ElementTree.tostring(root)


def from_xml(text: bytes | str) -> dict[str, np.ndarray]:
    """The fields of a PROBLEM that the XML holds. It has no steps or signs, so those are 0."""
    root = ElementTree.fromstring(text)
    panels = [panel.findall("Struct/Component/Layout") for panel in root.findall("Panels/Panel")]
    if len(panels) != 16:
        raise ValueError(f"it has {len(panels)} panels, not 16")
    known = [[component.layout for component in each.components] for each in CONFIGURATIONS]
    number = known.index([layout.get("name", "") for layout in panels[0]])
    slots = _slots_by_box(CONFIGURATIONS[number])
    symbols = np.zeros((16, 9, 4), np.uint8)
    rules = np.full((2, 4, 3), -1, np.int8)
    for shapes, layouts in zip(symbols, panels):
        for index, layout in enumerate(layouts):
            for entity in layout:
                slot = slots[index, *json.loads(entity.attrib["bbox"])[:2]]
                shapes[slot] = [levels[levels.index(int(entity.attrib[name]))] for name, levels in LEVELS.items()]
    for index, group in zip(range(len(panels[0])), root.findall("Rules/Rule_Group"), strict=True):
        rules[index] = [(KINDS.index(rule.attrib["name"]), ATTRIBUTES.index(rule.attrib["attr"]), 0) for rule in group]
    uniform = np.array([layout.get("Uniformity") == UNIFORM for layout in panels[0]] + [False])[:2]
    return {"symbols": symbols, "rules": rules, "uniform": uniform, "configuration": np.array(number, np.uint8)}


def _slots_by_box(configuration: Configuration) -> dict[tuple[float, ...], int]:
    return {
        (index, slot.y, slot.x): index + place
        for index, component in enumerate(configuration.components)
        for place, slot in enumerate(component.slots)
    }
