"""The fonts on this computer, as the last resort for a letter."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from printkit.model.names import fold
from printkit.scene.fonts import Font, fonts_in

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# These show a placeholder for every letter, or can't join letters up.
_STAND_INS = ("last resort", "lastresort", "adobe blank", "adobe notdef", "unifont")
_PLAIN = ("sans", "gothic", "hei", "meiryo", "segoe", "arial")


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
    return [font for font in fonts if not any(name in fold(font.family) for name in _STAND_INS)]


@cache
def installed_fonts(bold: bool) -> list[Font]:
    """Every installed font, with upright, plain faces of the right weight first."""

    def rank(font: Font) -> tuple[bool, bool, bool, float]:
        family = fold(font.family)
        plain = any(word in family for word in _PLAIN)
        return font.slanted, not plain, "mono" in family, abs(font.weight - (700 if bold else 400))

    return sorted(_installed(), key=rank)


def installed_family(name: str, bold: bool) -> Iterator[Font]:
    return (font for font in installed_fonts(bold) if fold(font.family) == fold(name))
