"""Painting a rectangle, an ellipse, a polygon or a line."""

from dataclasses import replace

from shapely import Point, Polygon, affinity

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.painters import Painter
from printkit.art.lattice import grown
from printkit.formats.template.box_kinds.shape import ShapeContent
from printkit.model.colours import INK, Colour, alpha, with_alpha
from printkit.scene.items import Gradient, Item, Shape
from printkit.scene.paths import Path, ellipse, from_geometry, line, polygon, rectangle

_DISC = Point(0, 0).buffer(1, quad_segs=24)
_NEAR_ENOUGH = 0.3  # in mm, for corners that were worked out by hand


class ShapePainter(Painter[ShapeContent]):
    goes_by_columns = True

    def paint(self, content: ShapeContent, context: BoxContext) -> list[Item]:
        fill = _fill(content, context)
        stroke = context.colour(content.stroke)
        if not stroke and not content.fill:
            stroke = INK  # or the shape would not show at all
        width = content.line * context.stretch.scale
        shape = Shape(_path(content, context), fill, stroke, width, saving="panel")
        area = _area_if_it_fills_the_cut(content, context)
        if area is None:
            return [shape]
        bled = grown(area, context.bleed)
        if not stroke:
            return [replace(shape, path=from_geometry(bled))]
        # Its edge stays where it is, and that colour runs on.
        return [Shape(from_geometry(bled.difference(area)), stroke, saving="drop"), shape]


def _area_if_it_fills_the_cut(content: ShapeContent, context: BoxContext) -> Polygon | None:
    """A disc on a round token is its background, and must bleed as a card's rectangle does."""
    if context.cut is None or not context.bleed:
        return None
    if content.shape == "ellipse":
        x, y, across, down = _ellipse(context)
        area = affinity.affine_transform(_DISC, (across, 0, 0, down, x, y))
    elif content.shape == "polygon":
        area = Polygon(map(context.stretch.point, content.points))
    else:
        return None
    if area.area < 0.9 * context.cut.area or not area.is_valid:
        return None
    return area if grown(area, _NEAR_ENOUGH).covers(context.cut) else None


def _fill(content: ShapeContent, context: BoxContext) -> Colour | Gradient | None:
    colours = tuple(filter(None, map(context.colour, content.fill)))
    if not colours:
        return None
    if len(colours) == 1:
        return colours[0]
    # A colour fades to nothing without changing on the way.
    colours = tuple(
        each if alpha(each) else with_alpha(other, 0)
        for each, other in zip(colours, colours[::-1], strict=True)
    )
    _, top, _, height = context.rect
    ys = [y for _, y in map(context.stretch.point, content.points)] or [top, top + height]
    # A gradient needs some length, even on a level line.
    return Gradient(colours, (0, min(ys)), (0, max(ys) + 0.001))


def _path(content: ShapeContent, context: BoxContext) -> Path:
    if content.shape == "rectangle":
        return rectangle(*context.bled, content.radius * context.stretch.scale)
    if content.shape == "ellipse":
        return ellipse(*_ellipse(context))
    points = map(context.stretch.point, content.points)
    return polygon(*points) if content.shape == "polygon" else line(*points)


def _ellipse(context: BoxContext) -> tuple[float, float, float, float]:
    """Its centre, and its radius across and down."""
    x, y, width, height = context.rect
    centre = x + width / 2, y + height / 2
    # A circle stays one on a stretched card.
    if context.box.size[0] == context.box.size[1]:
        return *centre, min(width, height) / 2, min(width, height) / 2
    return *centre, width / 2, height / 2


PAINTER = ShapePainter
