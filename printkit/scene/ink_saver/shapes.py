"""Saving ink on a template's shapes: small ones stay, and large ones keep a coloured rim.

Each shape leaves layers behind, which tell the parts drawn later what their backdrop has become.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.model.cards import is_counter
from printkit.model.colours import WHITE, Colour, alpha, contrast
from printkit.model.frozen import frozen
from printkit.scene.geometry import inside_of, inverse, lines_of, scale_of, transformed
from printkit.scene.ink_saver.colours import (
    Paint,
    for_lines,
    is_pale,
    is_tinted,
    stops,
    strongest,
    whitened,
)
from printkit.scene.items import Item, Matrix, Shape
from printkit.scene.paths import Path, from_geometry

SPECK = 0.02  # an area in mm² that is too small to matter

THIN = 1.6  # in mm: a line, a bar or a frame no wider than this keeps its colour
FINE_LINE = 0.2
_RIM = 0.55
_FROM_CUT = 1.0  # a rim keeps this far inside the cut, where a straying knife won't take it
_NEARLY_WHITE = 1.12  # as a contrast with white


@frozen
class Layer:
    """One part of a template, as the ink saver leaves it."""

    area: BaseGeometry
    hides: bool  # nothing beneath it shows through
    changed: bool
    ink: Callable[[], BaseGeometry] | None = None  # where it has any. This can be slow to find
    picture: bool = False
    outline: bool = False  # it is the line round some letters


@frozen
class Backdrop:
    """What shows round a part."""

    changed: bool = False  # so the part's own colour may no longer stand out
    inked: bool = False  # so dark letters may not either
    picture: bool = False
    outline: bool = False


def backdrop_of(area: BaseGeometry, layers: Sequence[Layer], on_paper: bool) -> Backdrop:
    """The backdrop in that area. `layers` run from the bottom up."""
    showing = []
    for layer in reversed(layers):
        if not layer.area.intersects(area) or layer.area.intersection(area).area < SPECK:
            continue
        showing.append((layer, area))
        if layer.hides:
            area = area.difference(layer.area)
    is_bare = area.area >= SPECK
    return Backdrop(
        changed=any(layer.changed for layer, _ in showing) or (is_bare and not on_paper),
        inked=any(layer.ink and layer.ink().intersects(seen) for layer, seen in showing),
        picture=any(layer.picture for layer, _ in showing),
        outline=any(layer.outline for layer, _ in showing),
    )


Saved = tuple[tuple[Item, ...], tuple[Layer, ...]]


@frozen(eq=False)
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

    def saved(self, small: bool, backdrop: Backdrop) -> Saved:
        """The shape on that backdrop, and the layers that it adds for what lies on it."""
        shape = self.shape
        parts: list[Saved] = []
        if backdrop.picture and backdrop.changed and (small or self.inside.is_empty):
            parts.append(((self._line_round(self.area, WHITE, 3 * FINE_LINE),), ()))
        if shape.fill and not self.inside.is_empty:
            edged = not self.line.is_empty
            parts.append(self._filled(self.inside, shape.fill, small, backdrop, edged))
        if shape.stroke and not self.line.is_empty:
            parts.append(self._stroked(shape.stroke, small, backdrop))
        return sum((items for items, _ in parts), ()), sum((layers for _, layers in parts), ())

    def _stroked(self, colour: Colour, small: bool, backdrop: Backdrop) -> Saved:
        if self.shape.width * scale_of(self.matrix) > THIN:
            return self._filled(self.line, colour, small, backdrop, edged=False)
        # A pale line may have stood out only against the shape's own fill.
        if backdrop.changed or (self.shape.fill and not small):
            colour = for_lines(colour)
        layer = Layer(self.line, False, colour != self.shape.stroke, lambda: self.line)
        return (replace(self.shape, fill=None, stroke=colour),), (layer,)

    def _filled(
        self, area: BaseGeometry, paint: Paint, small: bool, backdrop: Backdrop, edged: bool
    ) -> Saved:
        path = self.shape.path if area is self.inside else self._path(area)
        whole = replace(self.shape, path=path, fill=paint, stroke=None)
        is_white = whitened(paint) == paint
        items, edge, inked = [whole], area, area
        if not small:
            rim = _RIM
            if not self.cut.buffer(-0.05).covers(area):
                inset = _FROM_CUT
                if self._is_on_a_counter:
                    # Its face has no room for a rim, so that of its ground lies across the cut.
                    inset = -_RIM
                    rim = 2 * _RIM if area.covers(self.cut.buffer(-0.05)) else FINE_LINE
                edge = area & self.cut.buffer(-inset, join_style="mitre")
            items = [replace(whole, fill=whitened(paint))]
            inked = edge - edge.buffer(-rim, join_style="mitre")
            if contrast(strongest(paint), WHITE) > _NEARLY_WHITE:
                items.append(replace(whole, path=self._path(inked)))
        if is_pale(paint) and not edged and (backdrop.changed or (is_tinted(paint) and not small)):
            items.append(self._line_round(edge, for_lines(strongest(paint)), FINE_LINE))
        changed = not small and not is_white
        # Dark letters read well enough across a pale colour.
        ink = None if is_pale(paint) else lambda: inked
        layer = Layer(area, self._is_opaque(paint), changed, ink)
        return tuple(items), (layer,)

    @property
    def _is_on_a_counter(self) -> bool:
        left, top, right, bottom = self.cut.bounds
        return is_counter((right - left, bottom - top))

    def _is_opaque(self, paint: Paint) -> bool:
        return not self.faded and self.shape.opacity == min(map(alpha, stops(paint))) == 1

    def _line_round(self, area: BaseGeometry, colour: Colour, width: float) -> Shape:
        return Shape(self._path(area), stroke=colour, width=width / scale_of(self.matrix))

    def _path(self, area: BaseGeometry) -> Path:
        """The area in the shape's own coordinates."""
        return from_geometry(transformed(area, inverse(self.matrix)))


def is_thin(area: BaseGeometry, width: float = THIN) -> bool:
    return bool(shapely.buffer(area, -width / 2).area < 0.02 * area.area)
