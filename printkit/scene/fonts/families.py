"""Finding fonts: those that ship with printkit, the user's files, and those on this computer.

A family is the regular, bold, italic and bold italic that belong together.
"""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

import uharfbuzz as hb

from printkit.model.bundled import FONTS
from printkit.model.frozen import frozen
from printkit.model.markup import BOLD, BOLD_ITALIC, ITALIC, REGULAR, Style
from printkit.model.names import fold
from printkit.scene.fonts.font import Font
from printkit.scene.fonts.variable import BOLD_WEIGHT, REGULAR_WEIGHT

# How the names of each family's regular and bold files start. An italic's goes on with _Italic.
BUNDLED = {
    "sans": ("SourceSans3_400Regular", "SourceSans3_700Bold"),
    "sci-fi": ("Exo2_600SemiBold", "Exo2_800ExtraBold"),
    "fantasy": ("Alegreya_500Medium", "Alegreya_800ExtraBold"),
}

_RIGHT_TO_LEFT = ("NotoSansHebrew", "NotoNaskhArabic")

NORMAL_WIDTH = 100
_LOOKS_BOLD = 600  # a weight from which a font needs no bolder one

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# These show a placeholder for every letter, or can't join letters up.
_STAND_INS = ("last resort", "lastresort", "adobe blank", "adobe notdef", "unifont")
_PLAIN = ("sans", "gothic", "hei", "meiryo", "pingfang", "segoe", "arial")
# macOS keeps PingFang here, and the fonts that it downloads, among much else.
_MAC_ASSETS = Path("/System/Library/AssetsV2")


def fonts_in(file: Path, installed: bool = False) -> list[Font]:
    """The fonts in a file: one, several in a collection, or none if it is not a font."""
    try:
        stamp = file.stat().st_mtime_ns
        return _fonts_in(file.resolve(), stamp, installed) if file.is_file() else []
    except (OSError, UnicodeDecodeError, hb.HarfBuzzError):
        return []


@cache
def _fonts_in(file: Path, stamp: int, installed: bool) -> list[Font]:
    """The file's fonts, read once for each `stamp`, which is the time when it last changed."""
    # A project's font is read whole, since a mapped file must not change under the editor.
    data = hb.Blob.from_file_path(str(file)) if installed else hb.Blob(file.read_bytes())
    face = hb.Face(data)
    if not face.glyph_count:
        return []
    return [Font(file, index, data) for index in range(face.count)]


@cache
def bundled_font(family: str, style: Style) -> Font:
    ending = "_Italic.ttf" if style.italic else ".ttf"
    return Font(FONTS / (BUNDLED[family][style.bold] + ending))


@cache
def right_to_left_fonts(bold: bool) -> list[Font]:
    """Hebrew and Arabic, for text whose own font lacks them. Neither script has italics."""
    weight = "700Bold" if bold else "400Regular"
    return [Font(FONTS / f"{family}_{weight}.ttf") for family in _RIGHT_TO_LEFT]


@cache
def emoji_font() -> Font:
    """Emoji as line drawings. A computer has them as pictures, which are no use as type."""
    return Font(FONTS / "NotoEmoji_400Regular.ttf")


class Family(Protocol):
    def font(self, style: Style) -> Font:
        """The font of that style, or the one that prints instead."""

    def has(self, style: Style) -> bool: ...


@frozen
class BundledFamily:
    """Each of its files is opened only when text asks for that style."""

    name: str

    def font(self, style: Style) -> Font:
        return bundled_font(self.name, style)

    def has(self, style: Style) -> bool:
        return True


@frozen
class NamedFont:
    """A font that the user named, and the other styles that came with it."""

    font: Font
    relatives: Sequence[Font]

    @staticmethod
    def among(fonts: Sequence[Font], style: Style) -> "NamedFont":
        """The one of a family's fonts that is nearest to the style."""
        weight = BOLD_WEIGHT if style.bold else REGULAR_WEIGHT
        return NamedFont(_nearest(fonts, weight, style.italic, NORMAL_WIDTH), fonts)

    def made(self, change: Style) -> Font | None:
        """The relative that is this font made bold, italic or both, if there is one."""
        own = self.font
        weight = max(own.weight, BOLD_WEIGHT) if change.bold else own.weight
        font = _nearest([own, *self.relatives], weight, own.slanted or change.italic, own.width)
        if change.italic and not font.slanted:
            return None
        if change.bold and font.weight <= own.weight and font.weight < _LOOKS_BOLD:
            return None
        return font


def _nearest(fonts: Sequence[Font], weight: float, slanted: bool, width: float) -> Font:
    def distance(font: Font) -> tuple[bool, float, float]:
        return font.slanted != slanted, abs(font.width - width), abs(font.weight - weight)

    return min(fonts, key=distance)


class OwnFamily:
    """The user's fonts. A style that wasn't named comes from the relatives of those that were."""

    def __init__(self, named: Mapping[Style, NamedFont]) -> None:
        self._fonts = {style: choice.font for style, choice in named.items()}
        # The style to find, the one to start from, and how the first differs from the second.
        for style, start, change in (
            (BOLD, REGULAR, BOLD),
            (ITALIC, REGULAR, ITALIC),
            (BOLD_ITALIC, ITALIC, BOLD),
            (BOLD_ITALIC, BOLD, ITALIC),
            (BOLD_ITALIC, REGULAR, BOLD_ITALIC),
        ):
            if style not in self._fonts and start in named and (font := named[start].made(change)):
                self._fonts[style] = font

    def font(self, style: Style) -> Font:
        tried = (BOLD_ITALIC, BOLD, ITALIC) if style == BOLD_ITALIC else (style,)
        return self._fonts[next(filter(self.has, tried), REGULAR)]

    def has(self, style: Style) -> bool:
        return style in self._fonts


def _folders() -> list[Path]:
    home = Path.home()
    variable = os.environ.get
    shared = (variable("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [
        Path(variable("XDG_DATA_HOME") or home / ".local/share", "fonts"),
        home / ".fonts",
        *(Path(each, "fonts") for each in shared),
        home / "Library/Fonts",
        Path("/Library/Fonts"),
        Path("/System/Library/Fonts"),
        *_MAC_ASSETS.glob("com_apple_MobileAsset_Font*"),
        Path(variable("LOCALAPPDATA") or home, "Microsoft/Windows/Fonts"),
        Path(variable("WINDIR") or "C:/Windows", "Fonts"),
    ]


@cache
def _installed() -> list[Font]:
    files = [
        Path(folder, name)
        for top in _folders()
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(_SUFFIXES)
    ]
    fonts = [font for file in sorted(files) for font in fonts_in(file, installed=True)]
    real = [font for font in fonts if not any(name in fold(font.family) for name in _STAND_INS)]
    return [face for font in real for face in font.faces]


@cache
def installed_fonts(bold: bool) -> list[Font]:
    """Every installed font, with upright, plain faces of the right weight first."""
    weight = BOLD_WEIGHT if bold else REGULAR_WEIGHT

    def rank(font: Font) -> tuple[bool, bool, bool, float, float]:
        family = fold(font.family)
        plain = any(word in family for word in _PLAIN)
        narrowing = abs(font.width - NORMAL_WIDTH)
        return font.slanted, not plain, "mono" in family, abs(font.weight - weight), narrowing

    return sorted(_installed(), key=rank)


def installed_named(name: str, style: Style) -> NamedFont | None:
    """That style of the installed family with this name, or else the one font that has it."""
    wanted = fold(name)
    if family := _family(wanted):
        return NamedFont.among(family, style)
    for font in _installed():
        if wanted in map(fold, font.names):
            return NamedFont(font, _family(fold(font.family)))
    if listed := [font for font in _installed() if fold(font.menu_family) == wanted]:
        font = NamedFont.among(listed, style).font
        return NamedFont(font, _family(fold(font.family)))
    return None


def _family(name: str) -> list[Font]:
    return [font for font in _installed() if fold(font.family) == name]
