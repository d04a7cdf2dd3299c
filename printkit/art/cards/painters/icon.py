"""Painting an icon, as large as fits in the middle of its box."""

from collections.abc import Iterable, Sequence

from printkit.art.cards.painters import Painter
from printkit.art.cards.safe_zone import ink_corners
from printkit.art.cards.slots import Slot
from printkit.files.box_kinds.icon import IconContent
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Item, put
from printkit.scene.paths import Point


class IconPainter(Painter[IconContent]):
    def paint(self, content: IconContent, slot: Slot) -> list[Item]:
        # A cell may write it as text does, in braces.
        name = slot.card.fill_in(content.name).strip("{} ")
        if not name:
            return []
        icons = slot.assets.icons
        if fold(name) not in icons:
            with slot.reading(content.name):
                raise BadValue(f"There is no icon {quoted(name)}.", suggestion(name, icons))
        x, y, width, height = slot.rect
        return [put([icons[fold(name)]], x + width / 2, y + height / 2, scale=min(width, height))]

    def must_show(self, content: IconContent, items: Sequence[Item]) -> Iterable[Point]:
        return ink_corners(items)


PAINTER = IconPainter
