"""Telling 6 from 9 on a piece that is read from every side of the table."""

from collections.abc import Iterable

from printkit.model.colours import Colour
from printkit.model.lengths import PT
from printkit.scene.fonts.typefaces import Typeface
from printkit.scene.items import Item, Shape, Text
from printkit.scene.paths import Point, rectangle
from printkit.scene.text import Passage, label

_UPSIDE_DOWN = str.maketrans("69", "96")


def underline(words: str, width: float, points: float, colour: Colour, at: Point) -> list[Item]:
    """A bar under words that are centred on `at`, if they could be taken for another number."""
    if not _misread_upside_down(words):
        return []
    em, (x, y) = points * PT, at
    return [_bar(x, y + em * 0.44, width, em, colour)]


def underlines(items: Iterable[Item]) -> list[Item]:
    """A bar under each line of text that is set already, and could be taken for another number."""
    bars: list[Item] = []
    for text in items:
        if isinstance(text, Text) and _misread_upside_down(text.text):
            em = text.size
            width = text.width
            bars.append(_bar(text.x + width / 2, text.y + em * 0.09, width, em, text.colour))
    return bars


def _bar(middle: float, top: float, width: float, em: float, colour: Colour) -> Shape:
    bar = rectangle(middle - width * 0.46, top, width * 0.92, em * 0.11)
    # As an outlined shape it would turn white with the ink saver, and its number turns dark.
    return Shape(bar, colour, saving="dark")


def numeral(words: str, face: Typeface, points: float, colour: Colour, at: Point) -> list[Item]:
    """A number for a tight place. If it needs a bar, the two are centred together."""
    if _misread_upside_down(words):
        at = at[0], at[1] - points * PT * 0.1
    width = Passage(words, face, bold=True).width(points)
    return [*label(words, face, points, colour, at), *underline(words, width, points, colour, at)]


def _misread_upside_down(words: str) -> bool:
    """Whether a player across the table would read another number, as with 6, 9, 18 or 66."""
    digits = words.strip(" -+x×\N{MINUS SIGN}")
    turned = digits[::-1].translate(_UPSIDE_DOWN)
    return set(digits) <= set("01689") and turned != digits and not turned.startswith("0")
