"""The typefaces and icons that a deck's boxes can name: the built-in ones, and the user's own."""

from collections.abc import Mapping

from printkit.art.icons import icons
from printkit.art.pictures import Pictures
from printkit.files.paths import locate_asset, missing_file_remedy
from printkit.model.access import Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Log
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
    ) -> None:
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
        path = locate_asset(asset, self._access)
        if self._access.finds(path):
            if font := next(iter(fonts_in(path)), None):
                return font
            fault = f"{quoted(asset.name)} can't be read as a font."
            remedy = "Use a .ttf or .otf file."
        else:
            if font := next(iter(installed_family(asset.name, bold)), None):
                return font
            fault = f"There is no font file or installed font {quoted(asset.name)}."
            remedy = missing_file_remedy(path, self._access)
        self._log.unusable("bad-font", fault, remedy, asset.place)
        return bundled_font("sans", bold)

    def _icon(self, name: str, asset: Asset) -> Group:
        box = -_ICON_SIZE / 2, -_ICON_SIZE / 2, _ICON_SIZE, _ICON_SIZE
        owner, zoom = f"The icon {quoted(name)}", _TYPICAL_ICON / _ICON_SIZE
        image = self.pictures.fitted(asset, box, False, owner, asset.place, zoom)
        return reusable([put([image], scale=1 / _ICON_SIZE)] if image else [], solid=True)
