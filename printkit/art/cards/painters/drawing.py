"""Painting a built-in drawing, which is stored once for each of its variants."""

import zlib

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.painters import Painter
from printkit.art.drawings.catalogue import DRAWINGS, drawing
from printkit.art.drawings.request import DrawingRequest
from printkit.formats.template.box_kinds.drawing import DrawingContent
from printkit.model.colours import alpha, opaque
from printkit.model.names import fold
from printkit.scene.items import Group, Item, clipped, faded, put_shared
from printkit.scene.paths import rectangle


class DrawingPainter(Painter[DrawingContent]):
    def __init__(self) -> None:
        self._drawn: dict[tuple[str, DrawingRequest, float], Group] = {}

    def paint(self, content: DrawingContent, context: BoxContext) -> list[Item]:
        name = context.card.fill_in(content.name).strip()
        if not name:
            return []
        chosen = context.look_up(drawing, name, content.name)
        colour = context.colour(content.colour)
        x, y, width, height = context.bled if chosen.bleeds else context.rect
        seed = zlib.crc32((context.card.seed or context.card.name).encode())
        request = DrawingRequest(
            width=width,
            height=height,
            colour=colour and opaque(colour),
            style=fold(context.card.fill_in(content.style)),
            level=fold(context.card.fill_in(content.level)),
            variant=seed % chosen.variants if chosen.varies else 0,
        )
        key = fold(name), request, content.radius
        if key not in self._drawn:
            window = rectangle(0, 0, width, height, content.radius * context.stretch.scale)
            art = clipped(chosen.draw(request), window)
            # A mark is a sign, whose colour the ink saver must keep as it does a letter's.
            self._drawn[key] = Group((art,), reusable=True, ready_made=fold(name) != "mark")
        return faded([put_shared(self._drawn[key], x, y)], alpha(colour) if colour else 1)

    def varies(self, content: DrawingContent) -> bool:
        chosen = DRAWINGS.get(fold(content.name))
        return chosen is not None and chosen.varies


PAINTER = DrawingPainter
