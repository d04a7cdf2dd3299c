"""The typefaces and icons that a deck's boxes can name: the built-in ones, and the user's own."""

from collections.abc import Mapping

from printkit.art.cards.fonts import CardFonts
from printkit.art.icons import icons
from printkit.art.pictures import Pictures
from printkit.model.access import Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.names import quoted
from printkit.model.problems import Log
from printkit.scene.items import Group, put, reusable

_ICON_SIZE = 30.0  # in mm: an icon keeps enough pixels to print this large
_TYPICAL_ICON = 5.0


class CardAssets:
    def __init__(
        self,
        fonts: Mapping[str, FontFamily],
        own_icons: Mapping[str, Asset],
        access: Access,
        log: Log,
        rich: bool = False,
        has_bleed: float = 0,
    ) -> None:
        """`rich` and `has_bleed` are the deck's word on its text and its pictures."""
        self.rich = rich
        self.has_bleed = has_bleed
        self._access = access
        self._log = log
        self.pictures = Pictures(access, log)
        self.icons = icons() | {name: self._icon(name, each) for name, each in own_icons.items()}
        self.fonts = CardFonts(fonts, access, log)

    def _icon(self, name: str, asset: Asset) -> Group:
        """The picture as an icon of size 1. One that can't be used is logged, and left empty."""
        box = -_ICON_SIZE / 2, -_ICON_SIZE / 2, _ICON_SIZE, _ICON_SIZE
        owner = f"The icon {quoted(name)}"
        zoom = _TYPICAL_ICON / _ICON_SIZE
        items = []
        with self._log.carrying_on():
            image = self.pictures.fitted(asset, box, False, owner, asset.place, zoom)
            items.append(put([image], scale=1 / _ICON_SIZE))
        return reusable(items, solid=True)
