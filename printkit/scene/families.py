"""A family's regular, bold, italic and bold italic, found among the fonts that were named."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from printkit.model.markup import BOLD, BOLD_ITALIC, ITALIC, REGULAR, Style
from printkit.scene.font_files import bundled_font
from printkit.scene.fonts import Font
from printkit.scene.variable_fonts import BOLD_WEIGHT, REGULAR_WEIGHT

NORMAL_WIDTH = 100
_LOOKS_BOLD = 600  # a weight from which a font needs no bolder one


class Family(Protocol):
    def font(self, style: Style) -> Font:
        """The font of that style, or the one that prints instead."""

    def has(self, style: Style) -> bool: ...


@dataclass(frozen=True)
class BundledFamily:
    """Each of its files is opened only when text asks for that style."""

    name: str

    def font(self, style: Style) -> Font:
        return bundled_font(self.name, style)

    def has(self, style: Style) -> bool:
        return True


@dataclass(frozen=True)
class Choice:
    """A font that the user named, and the other styles that came with it."""

    font: Font
    relatives: Sequence[Font]

    @staticmethod
    def among(fonts: Sequence[Font], style: Style) -> "Choice":
        """The one of a family's fonts that is nearest to the style."""
        weight = BOLD_WEIGHT if style.bold else REGULAR_WEIGHT
        return Choice(_nearest(fonts, weight, style.italic, NORMAL_WIDTH), fonts)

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

    def __init__(self, named: Mapping[Style, Choice]) -> None:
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
