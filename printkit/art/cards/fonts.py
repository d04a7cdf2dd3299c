"""The typefaces that a deck's boxes can name: the built-in ones, and the user's own."""

from collections.abc import Mapping

from printkit.documents.paths import locate_asset, missing_file_remedy
from printkit.model.access import Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.markup import BOLD, BOLD_ITALIC, ITALIC, REGULAR, Style
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Log, unusable
from printkit.scene.fonts.families import (
    BUNDLED,
    BundledFamily,
    Family,
    NamedFont,
    OwnFamily,
    fonts_in,
    installed_named,
)
from printkit.scene.fonts.typefaces import Typeface, typeface

_KEYS = {BOLD: "bold", ITALIC: "italic", BOLD_ITALIC: "bold_italic"}


class CardFonts:
    def __init__(self, fonts: Mapping[str, FontFamily], access: Access, log: Log) -> None:
        self._named = fonts
        self._access = access
        self._log = log
        self._faces = {name: typeface(name) for name in BUNDLED}
        if own := {name: self._family(family) for name, family in fonts.items()}:
            families = {name: BundledFamily(name) for name in BUNDLED} | own
            # A letter that one face lacks may be in any of the user's fonts.
            spares = tuple(own.values())
            self._faces = {name: Typeface(family, spares) for name, family in families.items()}

    def face(self, name: str) -> Typeface:
        if fold(name) not in self._faces:
            remedy = f"{suggestion(name, self._faces)} Your own fonts go under fonts:."
            raise BadValue(f"There is no font {quoted(name)}.", remedy)
        return self._faces[fold(name)]

    def note_if_lacking(self, name: str, style: Style) -> None:
        """If the font has no such style, says once what it lacks and what prints instead."""
        family = self.face(name).family
        if family.has(style):
            return
        regular = self._named[fold(name)].regular
        if not self._log.first_time("font-style", regular):
            return
        lacking = [each for each in _KEYS if not family.has(each)]
        instead = dict.fromkeys(family.font(each).full_name for each in lacking)
        # That a font with no italic has no bold italic goes without saying.
        keys = [_KEYS[each] for each in lacking if each != BOLD_ITALIC] or [_KEYS[BOLD_ITALIC]]
        fact = (
            f"The font {quoted(regular.name)} has no {' or '.join(keys).replace('_', ' ')}, so such"
            f" text prints in {' or '.join(instead)}. A font under fonts: can name another file"
            f" as its {' or '.join(keys)}."
        )
        self._log.note("font-style", fact, regular.place)

    def _family(self, family: FontFamily) -> Family:
        """If one of its fonts can't be used, that is logged and a bundled family stands in."""
        assets = {
            REGULAR: family.regular,
            BOLD: family.bold,
            ITALIC: family.italic,
            BOLD_ITALIC: family.bold_italic,
        }
        named = {style: asset for style, asset in assets.items() if asset}
        choices = {}
        for style, asset in named.items():
            with self._log.carrying_on():
                choices[style] = _open(asset, style, self._access)
        return OwnFamily(choices) if len(choices) == len(named) else BundledFamily("sans")


def _open(asset: Asset, style: Style, access: Access) -> NamedFont:
    """The file of that name if there is one, and otherwise the installed font."""
    path = locate_asset(asset, access)
    if not access.finds(path):
        if choice := installed_named(asset.name, style):
            return choice
        fault = f"There is no font file or installed font {quoted(asset.name)}."
        raise unusable("bad-font", fault, missing_file_remedy(path, access), asset.place)
    fonts = fonts_in(path)
    if not fonts:
        fault = f"{quoted(asset.name)} can't be read as a font."
        raise unusable("bad-font", fault, "Use a .ttf, .otf or .ttc file.", asset.place)
    # A collection may hold several families, and goes by its first.
    family = [font for font in fonts if font.family == fonts[0].family]
    return NamedFont.among([face for font in family for face in font.faces], style)
