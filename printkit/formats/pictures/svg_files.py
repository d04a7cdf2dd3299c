"""Reading an SVG file's elements and its size, without following anything that it names."""

import math
import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from printkit.model import limits
from printkit.model.lengths import INCH, Pair
from printkit.model.problems import BadValue

SVG = "http://www.w3.org/2000/svg"
SAVE_PLAIN = "Save it again as plain SVG, or as PNG."
NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / INCH, "cm": 96 / 2.54, "in": 96}
_SIDES = 1e-6, 1e7  # the shortest and the longest, in pixels
_UNSIZED = 300.0, 150.0  # as in a browser


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def read_svg(path: Path) -> Element:
    """The file's root element. A fault is worded to follow the picture's name."""
    try:
        with path.open("rb") as file:
            return parse_svg(file.read(limits.FILE_BYTES + 1))
    except OSError:
        raise BadValue("can't be opened.", "Check that you may read the file.") from None


def parse_svg(data: bytes) -> Element:
    """The root element. SVG's own tags have no namespace; others are as "{namespace}name"."""
    if len(data) > limits.FILE_BYTES:
        raise BadValue(f"is over the limit of {limits.FILE_BYTES // 10**6} MB.", "Save it as PNG.")
    try:
        root = _Parser(data).root()
    except expat.ExpatError as error:
        fault = f"can't be read as SVG: {expat.ErrorString(error.code)}, on line {error.lineno}."
        raise BadValue(fault, SAVE_PLAIN) from None
    except (LookupError, ValueError):
        raise BadValue("is in an encoding that can't be read.", SAVE_PLAIN) from None
    if root.tag != "svg":
        raise BadValue("is not an SVG picture.", SAVE_PLAIN)
    return root


class _Parser:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._ampersands = data.count(b"&")
        self._tree = TreeBuilder()
        self._elements = 0
        self._depth = 0

    def root(self) -> Element:
        parser = expat.ParserCreate(namespace_separator="}")
        parser.buffer_text = True
        parser.specified_attributes = True
        parser.EntityDeclHandler = self._entity
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._tree.data
        parser.Parse(self._data.lstrip(), True)
        return self._tree.close()

    def _entity(self, name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        """Illustrator declares entities for short plain texts, so those alone are allowed."""
        plain = value is not None and not is_parameter and "&" not in value
        if not plain or len(value or "") * self._ampersands > limits.FILE_BYTES:
            raise BadValue("has an XML entity that names a file or grows too large.", SAVE_PLAIN)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._depth += 1
        if self._elements > limits.SVG_ELEMENTS or self._depth > limits.SVG_DEPTH:
            raise too_intricate()
        self._tree.start(_name(tag), {_name(key): value for key, value in attributes.items()})

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._tree.end(_name(tag))


def _name(expanded: str) -> str:
    name = expanded.removeprefix(f"{SVG}}}")
    return f"{{{name}" if "}" in name else name


def too_intricate() -> BadValue:
    fault = f"is over the limit of {limits.SVG_ELEMENTS:,} parts, nested {limits.SVG_DEPTH} deep."
    return BadValue(fault, "Save it as PNG.")


def pixels(length: str) -> float | None:
    """A length in pixels, or None for one such as 50% that depends on something else."""
    found = re.fullmatch(rf"({NUMBER})([a-z]*)", length.strip().lower())
    if not found or found[2] not in _PIXELS_PER:
        return None
    return float(found[1]) * _PIXELS_PER[found[2]]


def view_box(root: Element) -> tuple[float, float, float, float] | None:
    """The left, top, width and height of what the drawing shows, if it says."""
    numbers = [float(each) for each in re.findall(NUMBER, root.get("viewBox", ""))]
    if len(numbers) != 4 or not all(map(math.isfinite, numbers)) or min(numbers[2:]) <= 0:
        return None
    return numbers[0], numbers[1], numbers[2], numbers[3]


def svg_size(root: Element) -> Pair:
    """The drawing's width and height in pixels."""
    width = pixels(root.get("width", ""))
    height = pixels(root.get("height", ""))
    box = view_box(root)
    across, down = box[2:] if box else _UNSIZED
    if width is None:
        width = height * across / down if box and height is not None else across
    if height is None:
        height = width * down / across if box else down
    if not all(_SIDES[0] <= side <= _SIDES[1] for side in (width, height, across, down)):
        raise BadValue("has a size that is zero or huge.", "Give its page an ordinary size.")
    return width, height


def svg_size_in_mm(root: Element) -> Pair | None:
    """The drawing's true size, if it is given in a unit of paper and not in pixels."""
    if not root.get("width", "").strip().endswith(("mm", "cm", "in", "pt", "pc")):
        return None
    width, height = svg_size(root)
    return width / _PIXELS_PER["mm"], height / _PIXELS_PER["mm"]
