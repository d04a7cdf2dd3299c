"""The typefaces and icons that a deck's boxes can name: the built-in ones, and the user's own."""

from collections.abc import Mapping

from printkit.art.icons import icons
from printkit.art.pictures import Pictures
from printkit.files.paths import locate_asset, missing_file_remedy
from printkit.model.access import Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Log, unusable
from printkit.scene.fonts import BUNDLED, Font, bundled_font, fonts_in
from printkit.scene.installed_fonts import installed_family
from printkit.scene.items import Group, put, reusable
from printkit.scene.typefaces import Typeface, typeface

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
        own = {name: self._family(family) for name, family in fonts.items()}
        self._faces = {name: typeface(name) for name in BUNDLED}
        if own:
            bundled = {
                name: (bundled_font(name, False), bundled_font(name, True)) for name in BUNDLED
            }
            # A letter that one face lacks may be in any of the user's fonts.
            spares = tuple(own.values())
            self._faces = {name: Typeface(*pair, spares) for name, pair in (bundled | own).items()}

    def face(self, name: str) -> Typeface:
        if fold(name) not in self._faces:
            remedy = f"{suggestion(name, self._faces)} Your own fonts go under fonts:."
            raise BadValue(f"There is no font {quoted(name)}.", remedy)
        return self._faces[fold(name)]

    def _family(self, family: FontFamily) -> tuple[Font, Font]:
        return self._font(family.regular, False), self._font(family.bold or family.regular, True)

    def _font(self, asset: Asset, bold: bool) -> Font:
        """A font that can't be used is logged, and a bundled one stands in for it."""
        with self._log.carrying_on():
            return _open_font(asset, bold, self._access)
        return bundled_font("sans", bold)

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


def _open_font(asset: Asset, bold: bool, access: Access) -> Font:
    """The file of that name if there is one, and otherwise the installed font."""
    path = locate_asset(asset, access)
    is_file = access.finds(path)
    fonts = fonts_in(path) if is_file else installed_family(asset.name, bold)
    if font := next(iter(fonts), None):
        return font
    if is_file:
        fault = f"{quoted(asset.name)} can't be read as a font."
        raise unusable("bad-font", fault, "Use a .ttf or .otf file.", asset.place)
    fault = f"There is no font file or installed font {quoted(asset.name)}."
    raise unusable("bad-font", fault, missing_file_remedy(path, access), asset.place)
