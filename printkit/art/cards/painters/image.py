"""Painting a picture file, cropped to its box or whole inside it."""

from collections.abc import Iterable, Sequence

from printkit.art.cards.painters import Painter
from printkit.art.cards.safe_zone import ink_corners
from printkit.art.cards.slots import Slot
from printkit.files.box_kinds.image import ImageContent
from printkit.model.assets import Asset
from printkit.scene.items import Item, clipped, leaves
from printkit.scene.paths import Point, rectangle


class ImagePainter(Painter[ImageContent]):
    def paint(self, content: ImageContent, slot: Slot) -> list[Item]:
        name = slot.card.fill_in(content.file).strip()
        if not name:
            return []
        # A path is relative to the file in which it starts: the cards', or else the template.
        from_cell = slot.box.columns and content.file.startswith("$")
        asset = Asset(name, slot.card.place if from_cell else slot.box.place)
        rect = slot.bled if content.cropped else slot.rect
        pictures = slot.assets.pictures
        with pictures.log.carrying_on():
            image = pictures.fitted(asset, rect, content.cropped, slot.owner, slot.place)
            return [clipped([image], rectangle(*rect, content.radius * slot.stretch.scale))]
        return []

    def must_show(self, content: ImageContent, items: Sequence[Item]) -> Iterable[Point]:
        # A cropped picture is a background, and may run off the card.
        return () if content.cropped else ink_corners(leaves(items))


PAINTER = ImagePainter
