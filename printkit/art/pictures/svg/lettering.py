"""The fonts that an SVG's text names, and the bundled ones that stand in for those missing."""

import re
from xml.etree.ElementTree import Element

from printkit.art.pictures.svg.styles import properties
from printkit.model.markup import Style
from printkit.model.names import fold
from printkit.scene.installed_fonts import installed_named

_ALWAYS_THERE = re.compile("(sans-)?serif|cursive|fantasy|monospace|source sans 3|alegreya|exo 2")
_SERIFS = re.compile(
    "times|georgia|garamond|minion|baskerville|palatino|book|cambria|(?<!sans.)serif"
)
# Illustrator names a font with its style, as in MyriadPro-Bold.
_STYLES = {"bold": "font-weight", "italic": "font-style"}


def stand_in_for_fonts(root: Element) -> list[str]:
    """Gives a bundled font to text whose own is missing, and returns the names of those."""
    missing: dict[str, None] = {}
    for element in root.iter() if root.find(".//text") is not None else ():
        own = properties(element)
        names = [name.strip("\"' ") for name in own.get("font-family", "").split(",")]
        if names[0] in ("", "inherit") or any(map(_is_there, names)):
            continue
        missing[names[0]] = None
        name = fold(names[0])
        added = [f"{key}:{word}" for word, key in _STYLES.items() if word in name]
        added.append(f"font-family:{'serif' if _SERIFS.search(name) else 'sans-serif'}")
        element.set("style", ";".join(filter(None, [element.get("style"), *added])))
    return list(missing)


def _is_there(name: str) -> bool:
    return bool(_ALWAYS_THERE.fullmatch(fold(name)) or installed_named(name, Style()))
