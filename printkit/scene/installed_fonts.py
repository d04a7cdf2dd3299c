"""The fonts on this computer, by name and as the last resort for a letter."""

import os
from functools import cache
from pathlib import Path

from printkit.model.markup import Style
from printkit.model.names import fold
from printkit.scene.families import NORMAL_WIDTH, Choice
from printkit.scene.font_files import fonts_in
from printkit.scene.fonts import Font
from printkit.scene.variable_fonts import BOLD_WEIGHT, REGULAR_WEIGHT

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# These show a placeholder for every letter, or can't join letters up.
_STAND_INS = ("last resort", "lastresort", "adobe blank", "adobe notdef", "unifont")
_PLAIN = ("sans", "gothic", "hei", "meiryo", "pingfang", "segoe", "arial")
# macOS keeps PingFang here, and the fonts that it downloads, among much else.
_MAC_ASSETS = Path("/System/Library/AssetsV2")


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


def installed_named(name: str, style: Style) -> Choice | None:
    """That style of the installed family with this name, or else the one font that has it."""
    wanted = fold(name)
    if family := _family(wanted):
        return Choice.among(family, style)
    for font in _installed():
        if wanted in map(fold, font.names):
            return Choice(font, _family(fold(font.family)))
    if listed := [font for font in _installed() if fold(font.menu_family) == wanted]:
        font = Choice.among(listed, style).font
        return Choice(font, _family(fold(font.family)))
    return None


def _family(name: str) -> list[Font]:
    return [font for font in _installed() if fold(font.family) == name]
