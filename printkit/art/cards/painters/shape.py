"""Painting a rectangle, an ellipse, a polygon or a line."""

from printkit.art.cards.painters import Painter
from printkit.art.cards.slots import Slot
from printkit.files.box_kinds.shape import ShapeContent
from printkit.model.colours import INK, Colour
from printkit.scene.items import Gradient, Item, Shape
from printkit.scene.paths import Path, ellipse, line, polygon, rectangle


class ShapePainter(Painter[ShapeContent]):
    def paint(self, content: ShapeContent, slot: Slot) -> list[Item]:
        fill = _fill(content, slot)
        stroke = slot.colour(content.stroke)
        if not stroke and not content.fill:
            stroke = INK  # or the shape would not show at all
        width = content.line * slot.stretch.scale
        return [Shape(_path(content, slot), fill, stroke, width, saving="panel")]


def _fill(content: ShapeContent, slot: Slot) -> Colour | Gradient | None:
    colours = tuple(filter(None, map(slot.colour, content.fill)))
    if not colours:
        return None
    if len(colours) == 1:
        return colours[0]
    _, top, _, height = slot.rect
    ys = [y for _, y in map(slot.stretch.point, content.points)] or [top, top + height]
    # A gradient needs some length, even on a level line.
    return Gradient(colours, (0, min(ys)), (0, max(ys) + 0.001))


def _path(content: ShapeContent, slot: Slot) -> Path:
    if content.shape == "rectangle":
        return rectangle(*slot.bled, content.radius * slot.stretch.scale)
    if content.shape == "ellipse":
        return _ellipse(slot)
    points = map(slot.stretch.point, content.points)
    return polygon(*points) if content.shape == "polygon" else line(*points)


def _ellipse(slot: Slot) -> Path:
    x, y, width, height = slot.rect
    centre = x + width / 2, y + height / 2
    # A circle stays one on a stretched card.
    if slot.box.size[0] == slot.box.size[1]:
        return ellipse(*centre, min(width, height) / 2)
    return ellipse(*centre, width / 2, height / 2)


PAINTER = ShapePainter
