"""An SVG of flat-coloured shapes as a scene's shapes, which stay sharp and can be recoloured.

Only what is known to come out exactly is taken. Anything else is left to resvg.

svgelements is not used: it takes nearly twice as long, and draws some hard cases wrong without
saying so.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from xml.etree.ElementTree import Element

import numpy as np
import shapely
import tinycss2.color3

from printkit.art.pictures.svg.styles import properties
from printkit.formats.pictures.svg_files import NUMBER, pixels, svg_size, view_box
from printkit.model.colours import Colour
from printkit.model.problems import BadValue
from printkit.scene import paths
from printkit.scene.geometry import transformed_path
from printkit.scene.items import Matrix, Shape, chained, placement
from printkit.scene.paths import Path, Point

# The shapes' units along the picture's longer side. Writers round to a hundredth of a unit.
SPAN = 1000
_FURTHEST = 50 * SPAN
_MOST_SEGMENTS = 100_000  # with more, pixels make a smaller file that prints sooner
_LONGEST_DATA = 2_000_000  # characters of one path, beyond which it is not worth parsing

_INHERITED = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "paint-order": "normal",
    "visibility": "visible",
}
# Any of these that is set to do something needs resvg.
_EFFECTS = re.compile(
    "filter|mask|marker.*|mix-blend-mode|vector-effect|transform-.*|background.*|systemLanguage"
)
_ONLY_WHEN_USED = re.compile("defs|symbol|clipPath|mask|marker|pattern|filter|.*Gradient")
_TRANSFORM = re.compile(r"\b(\w+)\s*\(([-+\d\s.,eE]*)\)[\s,]*")
_STEPS = np.linspace(0, 1, 25)[1:, None]
# The weight of a curve's four points at each step along it.
_WEIGHTS = np.hstack([math.comb(3, n) * _STEPS**n * (1 - _STEPS) ** (3 - n) for n in range(4)])
_MOST_RINGS = 200

Style = Mapping[str, str]


class _NotFlat(Exception):
    """The drawing uses something that a scene's shapes can't show exactly."""


def flat_shapes(root: Element) -> tuple[Shape, ...] | None:
    """The shapes of a sanitized SVG, from its top left, or None if it is more than flat shapes."""
    try:
        return tuple(_Reader(root).shapes())
    except _NotFlat:
        return None


class _Reader:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._named = {f"#{each.get('id')}": each for each in reversed(list(root.iter()))}
        self._size = svg_size(root)
        self._scale = SPAN / max(self._size)
        self._segments = 0

    def shapes(self) -> Iterator[Shape]:
        width, height = self._size
        left, top, across, down = view_box(self._root) or (0, 0, width, height)
        fits = math.isclose(width / height, across / down, rel_tol=1e-3)
        if self._root.get("transform") or (not fits and self._root.get("preserveAspectRatio")):
            raise _NotFlat
        centred = placement(width / 2, height / 2, scale=min(width / across, height / down))
        to_middle = placement(-left - across / 2, -top - down / 2)
        matrix = chained(to_middle, centred, placement(scale=self._scale))
        return self._element(self._root, _INHERITED, matrix)

    def _element(self, element: Element, inherited: Style, outer: Matrix) -> Iterator[Shape]:
        own = {key: value.strip() for key, value in properties(element).items()}
        if own.get("display") == "none" or _ONLY_WHEN_USED.fullmatch(element.tag):
            return
        if any(_EFFECTS.fullmatch(key) and own[key] not in ("none", "normal") for key in own):
            raise _NotFlat
        style = {
            key: value if own.get(key, "inherit") == "inherit" else own[key]
            for key, value in inherited.items()
        }
        matrix = chained(_transform(own.get("transform", "")), outer)
        if own.get("clip-path", "none") != "none" and not self._clips_nothing(own, matrix):
            raise _NotFlat
        shapes = list(self._content(element, own, style, matrix))
        opacity = _share(own.get("opacity", "1"))
        if 0 < opacity < 1 and len(shapes) > 1:
            raise _NotFlat  # they fade as one, and don't show through each other
        if opacity == 1:
            yield from shapes
        elif opacity:
            yield from (replace(each, opacity=each.opacity * opacity) for each in shapes)

    def _content(
        self, element: Element, own: Style, style: Style, matrix: Matrix
    ) -> Iterator[Shape]:
        if element is self._root or element.tag in ("g", "a", "switch"):
            for child in element[:1] if element.tag == "switch" else element:
                yield from self._element(child, style, matrix)
        elif element.tag == "use":
            used = self._named.get(element.get("href", ""))
            if used is None or used.tag == "symbol":
                raise _NotFlat
            shift = placement(_length(own.get("x", "0")), _length(own.get("y", "0")))
            yield from self._element(used, style, chained(shift, matrix))
        elif len(own.get("d", "")) > _LONGEST_DATA:
            raise _NotFlat
        else:
            path = transformed_path(_path_of(element.tag, own), matrix)
            self._segments += len(path)
            near = all(abs(value) < _FURTHEST for _, values in path for value in values)
            if self._segments > _MOST_SEGMENTS or not near:
                raise _NotFlat
            if len(path) > 1 and style["visibility"] == "visible":
                yield from _painted(path, style, matrix)

    def _clips_nothing(self, own: Style, matrix: Matrix) -> bool:
        """Whether the clip is the whole picture, which is how Figma saves a frame."""
        clip = self._named.get(own["clip-path"].removeprefix("url(").strip("\"')"))
        if clip is None or len(clip) != 1 or set(clip.attrib) != {"id"}:
            return False
        keys = properties(clip[0])
        matrix = chained(_transform(keys.get("transform", "")), matrix)
        path = transformed_path(_path_of(clip[0].tag, keys), matrix)
        rings = [points for points, _ in _strands(path) if len(points) > 2]
        width, height = (side * self._scale for side in self._size)
        whole = shapely.box(0.1, 0.1, width - 0.1, height - 0.1)
        area = shapely.Polygon(rings[0] if len(rings) == 1 else None)
        return area.is_valid and area.covers(whole)


def _painted(path: Path, style: Style, matrix: Matrix) -> Iterator[Shape]:
    """The fill and then the line, as a shape each."""
    fill, opacity = _paint(style, "fill")
    filled = bool(opacity)
    if filled:
        area = _even_odd(path) if style["fill-rule"] == "evenodd" else path
        yield Shape(area, fill, opacity=opacity)
    stroke, opacity = _paint(style, "stroke")
    if not opacity or (width := _length(style["stroke-width"])) <= 0:
        return
    a, b, c, d, _, _ = matrix
    scale = math.hypot(a, b)
    even = (
        math.isclose(scale, math.hypot(c, d), rel_tol=0.01) and abs(a * c + b * d) < scale**2 / 99
    )
    reordered = filled and style["paint-order"] != "normal"
    if not even or reordered or style["stroke-dasharray"] != "none" or width * scale > _FURTHEST:
        raise _NotFlat
    sharp = _is_sharp(path, style)
    yield Shape(path, stroke=stroke, width=width * scale, opacity=opacity, sharp=sharp)


def _is_sharp(path: Path, style: Style) -> bool:
    """A scene's line has its corners and ends all round, or else all square."""
    needs = set()
    for points, closed in _strands(path):
        mitre = _longest_mitre(points, closed)
        if not closed:
            needs.add(style["stroke-linecap"])
        if mitre > 1.02:
            needs.add(style["stroke-linejoin"])
        # Past their limits, which differ, readers cut a mitre off.
        if "miter" in needs and mitre > min(4, _length(style["stroke-miterlimit"])):
            raise _NotFlat
    if not (needs <= {"round"} or needs <= {"miter", "butt"}):
        raise _NotFlat
    return not needs <= {"round"}


def _paint(style: Style, key: str) -> tuple[Colour | None, float]:
    """The colour of the fill or the stroke, and its opacity, which is 0 if there is none."""
    if style[key] == "none":
        return None, 0
    text = style["color"] if style[key].lower() == "currentcolor" else style[key]
    colour = tinycss2.color3.parse_color(text)
    if not isinstance(colour, tuple):
        raise _NotFlat
    *light, alpha = (min(max(each, 0), 1) for each in colour)
    code = "".join(f"{round(each * 255):02x}" for each in light)
    return f"#{code}", alpha * _share(style[f"{key}-opacity"])


def _share(text: str) -> float:
    return min(max(_length(text), 0), 1)


def _numbers(text: str) -> list[float]:
    return [float(each) for each in re.findall(NUMBER, text)]


def _length(text: str) -> float:
    if (value := pixels(text)) is None or not math.isfinite(value):
        raise _NotFlat
    return value


def _transform(text: str) -> Matrix:
    if _TRANSFORM.sub("", text).strip():
        raise _NotFlat
    steps = [_step(name, _numbers(values)) for name, values in _TRANSFORM.findall(text)]
    return chained(*reversed(steps))


def _step(name: str, values: list[float]) -> Matrix:
    if not all(map(math.isfinite, values)):
        raise _NotFlat
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [x]:
            return placement(x)
        case "translate", [x, y]:
            return placement(x, y)
        case "scale", [_] | [_, _]:
            return values[0], 0, 0, values[-1], 0, 0
        case "rotate", [degrees]:
            return placement(turn=degrees)
        case "rotate", [degrees, x, y]:
            return chained(placement(-x, -y), placement(x, y, degrees))
    raise _NotFlat


def _path_of(tag: str, keys: Mapping[str, str]) -> Path:
    """The outline of a shape's element."""

    def lengths(*names: str) -> list[float]:
        return [_length(keys.get(name, "0")) for name in names]

    if tag == "path":
        try:
            return paths.trace(keys.get("d", ""))
        except BadValue:
            raise _NotFlat from None  # resvg draws it up to the slip, as a browser does
    if tag == "rect":
        x, y, width, height = lengths("x", "y", "width", "height")
        radii = {_length(keys[name]) for name in ("rx", "ry") if name in keys} or {0}
        radius = radii.pop()
        oval = width != height and radius > min(width, height) / 2
        if radii or oval or radius < 0:
            raise _NotFlat
        return paths.rectangle(x, y, width, height, radius) if min(width, height) > 0 else ()
    if tag in ("circle", "ellipse"):
        x, y, rx, ry = lengths("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
        return paths.ellipse(x, y, rx, ry) if min(rx, ry) > 0 else ()
    if tag == "line":
        return paths.line(lengths("x1", "y1"), lengths("x2", "y2"))
    if tag in ("polygon", "polyline"):
        points = _pairs(_numbers(keys.get("points", "")))
        return (paths.polygon if tag == "polygon" else paths.line)(*points) if points else ()
    raise _NotFlat


def _pairs(values: list[float] | tuple[float, ...]) -> list[Point]:
    return list(zip(values[::2], values[1::2], strict=False))


def _strands(path: Path) -> Iterator[tuple[list[Point], bool]]:
    """Each separate stretch of the path as points close together, and whether it is closed."""
    points: list[Point] = []
    for command, values in path:
        if command in "MZ" and len(points) > 1:
            yield points, command == "Z"
        if command == "M":
            points = _pairs(values)
        elif command == "Z":
            points = points[:1]
        elif command == "L":
            points += _pairs(values)
        else:
            points += _pairs((_WEIGHTS @ np.array([points[-1], *_pairs(values)])).ravel().tolist())
    if len(points) > 1:
        yield points, False


def _even_odd(path: Path) -> Path:
    """A path that fills by the non-zero rule, as scenes do, what this one does by even-odd."""
    rings = [shapely.Polygon(points) for points, _ in _strands(path) if len(points) > 2]
    if not rings or (len(rings) == 1 and rings[0].is_valid):
        return path
    if len(rings) > _MOST_RINGS:
        raise _NotFlat
    try:
        # A buffer of nothing drops the stray lines that mending a ring can leave.
        areas = shapely.buffer(shapely.make_valid(rings), 0)
        return paths.from_geometry(reduce(shapely.symmetric_difference, areas).simplify(0.05))
    except shapely.errors.GEOSException:
        raise _NotFlat from None


def _longest_mitre(points: list[Point], closed: bool) -> float:
    """How far the sharpest corner of a line would stick out, in widths of the line."""
    ends = [*points, points[0]] if closed else points
    ways = [
        math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(ends) if math.dist(a, b) > 1e-3
    ]
    turns = pairwise(ways + ways[:1] if closed else ways)
    return max((1 / max(abs(math.cos((b - a) / 2)), 1e-9) for a, b in turns), default=1)
