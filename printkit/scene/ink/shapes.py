"""A template's shapes with less ink: small ones stay, and large ones keep a rim of their colour."""

from dataclasses import dataclass, replace
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.model.colours import WHITE, Colour, alpha, contrast
from printkit.scene.areas import inside_of, inverse, lines_of, scale_of, transformed
from printkit.scene.ink.colours import (
    Paint,
    for_lines,
    is_pale,
    is_tinted,
    stops,
    strongest,
    whitened,
)
from printkit.scene.ink.grounds import Ground, Layer
from printkit.scene.items import Item, Matrix, Shape
from printkit.scene.paths import Path, from_geometry

THIN = 1.6  # in mm: a line, a bar or a frame no wider than this keeps its colour
FINE_LINE = 0.2
_RIM = 0.55
_FROM_CUT = 1.0  # a rim keeps this far inside the cut, where a straying knife won't take it
_NEARLY_WHITE = 1.12  # as a contrast with white

Saved = tuple[tuple[Item, ...], tuple[Layer, ...]]


@dataclass(frozen=True, eq=False)
class PlacedShape:
    """A shape on a piece. Its areas are in the piece's coordinates."""

    shape: Shape
    matrix: Matrix
    cut: BaseGeometry
    faded: bool

    @cached_property
    def inside(self) -> BaseGeometry:
        fill = self.shape.fill
        shows = fill and any(map(alpha, stops(fill)))
        return transformed(inside_of(self.shape.path if shows else ()), self.matrix)

    @cached_property
    def line(self) -> BaseGeometry:
        shape = self.shape
        lines = lines_of(shape.path if shape.stroke and alpha(shape.stroke) else ())
        return transformed(lines.buffer(shape.width / 2), self.matrix)

    @cached_property
    def area(self) -> BaseGeometry:
        return self.inside | self.line

    @property
    def hides(self) -> bool:
        return bool(self.shape.fill and self._is_opaque(self.shape.fill))

    def saved(self, small: bool, ground: Ground) -> Saved:
        """The shape on that ground, and the layers that it adds for what lies on it."""
        shape = self.shape
        parts: list[Saved] = []
        if ground.picture and ground.changed and (small or self.inside.is_empty):
            parts.append(((self._line_round(self.area, WHITE, 3 * FINE_LINE),), ()))
        if shape.fill and not self.inside.is_empty:
            edged = not self.line.is_empty
            parts.append(self._filled(self.inside, shape.fill, small, ground, edged))
        if shape.stroke and not self.line.is_empty:
            parts.append(self._stroked(shape.stroke, small, ground))
        return sum((items for items, _ in parts), ()), sum((layers for _, layers in parts), ())

    def _stroked(self, colour: Colour, small: bool, ground: Ground) -> Saved:
        if self.shape.width * scale_of(self.matrix) > THIN:
            return self._filled(self.line, colour, small, ground, edged=False)
        # A pale line may have stood out only against the shape's own fill.
        if ground.changed or (self.shape.fill and not small):
            colour = for_lines(colour)
        layer = Layer(self.line, False, colour != self.shape.stroke, lambda: self.line)
        return (replace(self.shape, fill=None, stroke=colour),), (layer,)

    def _filled(
        self, area: BaseGeometry, paint: Paint, small: bool, ground: Ground, edged: bool
    ) -> Saved:
        path = self.shape.path if area is self.inside else self._path(area)
        whole = replace(self.shape, path=path, fill=paint, stroke=None)
        is_white = whitened(paint) == paint
        items, edge, inked = [whole], area, area
        if not small:
            if not self.cut.buffer(-0.05).covers(area):
                edge = area & self.cut.buffer(-_FROM_CUT, join_style="mitre")
            items = [replace(whole, fill=whitened(paint))]
            inked = edge - edge.buffer(-_RIM, join_style="mitre")
            if contrast(strongest(paint), WHITE) > _NEARLY_WHITE:
                items.append(replace(whole, path=self._path(inked)))
        if is_pale(paint) and not edged and (ground.changed or (is_tinted(paint) and not small)):
            items.append(self._line_round(edge, for_lines(strongest(paint)), FINE_LINE))
        changed = not small and not is_white
        # Dark letters read well enough across a pale colour.
        ink = None if is_pale(paint) else lambda: inked
        layer = Layer(area, self._is_opaque(paint), changed, ink)
        return tuple(items), (layer,)

    def _is_opaque(self, paint: Paint) -> bool:
        return not self.faded and self.shape.opacity == min(map(alpha, stops(paint))) == 1

    def _line_round(self, area: BaseGeometry, colour: Colour, width: float) -> Shape:
        return Shape(self._path(area), stroke=colour, width=width / scale_of(self.matrix))

    def _path(self, area: BaseGeometry) -> Path:
        """The area in the shape's own coordinates."""
        return from_geometry(transformed(area, inverse(self.matrix)))


def is_thin(area: BaseGeometry, width: float = THIN) -> bool:
    return bool(shapely.buffer(area, -width / 2).area < 0.02 * area.area)
