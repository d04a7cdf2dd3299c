"""A stack's pictures: each whole, and side by side if there are several."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.art.cards.painters.image import ImagePainter, is_to_come, named_file
from printkit.art.cards.slots import Rect, Slot
from printkit.formats.template.box_kinds.image import ImageContent
from printkit.model.colours import INK
from printkit.scene.items import Item, put

GUTTER = 2.5
_ICON_SIZE = 30.0  # in mm, about as large as one prints here
_ICON_FILLS = 0.85  # of its room, since an icon's own margin is slight


def paint_pictures(files: Sequence[str], slot: Slot, painter: ImagePainter) -> list[Item]:
    x, y, width, height = slot.rect
    gutter = min(GUTTER, width / len(files) / 4)
    each = (width + gutter) / len(files) - gutter
    items: list[Item] = []
    for index, file in enumerate(files):
        room = within(slot, (x + index * (each + gutter), y, each, height))
        with slot.log.carrying_on():
            items += _as_icon(file, room) or painter.paint(ImageContent(file, "contain", 0), room)
    return items


def within(slot: Slot, rect: Rect) -> Slot:
    """The slot of one part of the box."""
    return replace(slot, rect=rect, bled=rect)


def _as_icon(file: str, slot: Slot) -> list[Item]:
    """A black or white SVG in the text's ink, as it would otherwise be a black square or unseen."""
    if is_to_come(file, slot):
        return []
    asset = named_file(slot.card.fill_in(file).strip(), file, slot)
    picture = slot.assets.pictures.open(asset, slot.owner, slot.place)
    if not picture.svg or picture.svg.shapes is None:
        return []
    recolour = slot.assets.icon(asset, _ICON_SIZE, slot.owner, slot.place).plain.recolour
    if not recolour:
        return []
    x, y, width, height = picture.whole_in(slot.rect)
    scale = max(width, height) * _ICON_FILLS
    return [put([recolour(INK)], x + width / 2, y + height / 2, scale=scale)]
