"""An SVG of flat-coloured shapes as a scene's shapes, which stay sharp and can be recoloured.

Only what is known to come out exactly is taken. Anything else is left to resvg.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from xml.etree.ElementTree import Element

import shapely
import tinycss2.color3

from printkit.art.pictures.svg import geometry
from printkit.art.pictures.svg.geometry import NotFlat, length
from printkit.art.pictures.svg.styles import properties
from printkit.formats.pictures.svg_files import svg_size, view_box
from printkit.model.colours import Colour
from printkit.scene.items import Matrix, Shape, chained, placement
from printkit.scene.paths import Path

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

Style = Mapping[str, str]


def flat_shapes(root: Element) -> tuple[Shape, ...] | None:
    """The shapes of a confined SVG, from its top left, or None if it is more than flat shapes."""
    try:
        return tuple(_Reader(root).shapes())
    except NotFlat:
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
            raise NotFlat
        centred = placement(width / 2, height / 2, scale=min(width / across, height / down))
        to_middle = placement(-left - across / 2, -top - down / 2)
        matrix = chained(to_middle, centred, placement(scale=self._scale))
        return self._element(self._root, _INHERITED, matrix)

    def _element(self, element: Element, inherited: Style, outer: Matrix) -> Iterator[Shape]:
        own = {key: value.strip() for key, value in properties(element).items()}
        if own.get("display") == "none" or _ONLY_WHEN_USED.fullmatch(element.tag):
            return
        if any(_EFFECTS.fullmatch(key) and own[key] not in ("none", "normal") for key in own):
            raise NotFlat
        style = {
            key: value if own.get(key, "inherit") == "inherit" else own[key]
            for key, value in inherited.items()
        }
        matrix = chained(geometry.transform(own.get("transform", "")), outer)
        if own.get("clip-path", "none") != "none" and not self._clips_nothing(own, matrix):
            raise NotFlat
        shapes = list(self._content(element, own, style, matrix))
        opacity = _share(own.get("opacity", "1"))
        if 0 < opacity < 1 and len(shapes) > 1:
            raise NotFlat  # they fade as one, and don't show through each other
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
                raise NotFlat
            shift = placement(length(own.get("x", "0")), length(own.get("y", "0")))
            yield from self._element(used, style, chained(shift, matrix))
        elif len(own.get("d", "")) > _LONGEST_DATA:
            raise NotFlat
        else:
            path = geometry.transformed(geometry.path_of(element.tag, own), matrix)
            self._segments += len(path)
            near = all(abs(value) < _FURTHEST for _, values in path for value in values)
            if self._segments > _MOST_SEGMENTS or not near:
                raise NotFlat
            if len(path) > 1 and style["visibility"] == "visible":
                yield from _painted(path, style, matrix)

    def _clips_nothing(self, own: Style, matrix: Matrix) -> bool:
        """Whether the clip is the whole picture, which is how Figma saves a frame."""
        clip = self._named.get(own["clip-path"].removeprefix("url(").strip("\"')"))
        if clip is None or len(clip) != 1 or set(clip.attrib) != {"id"}:
            return False
        keys = properties(clip[0])
        matrix = chained(geometry.transform(keys.get("transform", "")), matrix)
        path = geometry.transformed(geometry.path_of(clip[0].tag, keys), matrix)
        rings = [points for points, _ in geometry.strands(path) if len(points) > 2]
        width, height = (side * self._scale for side in self._size)
        whole = shapely.box(0.1, 0.1, width - 0.1, height - 0.1)
        area = shapely.Polygon(rings[0] if len(rings) == 1 else None)
        return area.is_valid and area.covers(whole)


def _painted(path: Path, style: Style, matrix: Matrix) -> Iterator[Shape]:
    """The fill and then the line, as a shape each."""
    fill, opacity = _paint(style, "fill")
    filled = bool(opacity)
    if filled:
        area = geometry.even_odd(path) if style["fill-rule"] == "evenodd" else path
        yield Shape(area, fill, opacity=opacity)
    stroke, opacity = _paint(style, "stroke")
    if not opacity or (width := length(style["stroke-width"])) <= 0:
        return
    a, b, c, d, _, _ = matrix
    scale = math.hypot(a, b)
    even = (
        math.isclose(scale, math.hypot(c, d), rel_tol=0.01) and abs(a * c + b * d) < scale**2 / 99
    )
    reordered = filled and style["paint-order"] != "normal"
    if not even or reordered or style["stroke-dasharray"] != "none" or width * scale > _FURTHEST:
        raise NotFlat
    sharp = _is_sharp(path, style)
    yield Shape(path, stroke=stroke, width=width * scale, opacity=opacity, sharp=sharp)


def _is_sharp(path: Path, style: Style) -> bool:
    """A scene's line has its corners and ends all round, or else all square."""
    needs = set()
    for points, closed in geometry.strands(path):
        mitre = geometry.longest_mitre(points, closed)
        if not closed:
            needs.add(style["stroke-linecap"])
        if mitre > 1.02:
            needs.add(style["stroke-linejoin"])
        # Past their limits, which differ, readers cut a mitre off.
        if "miter" in needs and mitre > min(4, length(style["stroke-miterlimit"])):
            raise NotFlat
    if not (needs <= {"round"} or needs <= {"miter", "butt"}):
        raise NotFlat
    return not needs <= {"round"}


def _paint(style: Style, key: str) -> tuple[Colour | None, float]:
    """The colour of the fill or the stroke, and its opacity, which is 0 if there is none."""
    if style[key] == "none":
        return None, 0
    text = style["color"] if style[key].lower() == "currentcolor" else style[key]
    colour = tinycss2.color3.parse_color(text)
    if not isinstance(colour, tuple):
        raise NotFlat
    *light, alpha = (min(max(each, 0), 1) for each in colour)
    code = "".join(f"{round(each * 255):02x}" for each in light)
    return f"#{code}", alpha * _share(style[f"{key}-opacity"])


def _share(text: str) -> float:
    return min(max(length(text), 0), 1)
