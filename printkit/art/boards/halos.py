"""Lettering as a map sets it: straight on the ground, in a halo that keeps it readable."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from printkit.art.tiles.looks import Look
from printkit.model.colours import INK, WHITE, Colour, at_lightness, lightness
from printkit.scene.fonts.font import Font
from printkit.scene.items import Group, Item, Shape, Text, reusable
from printkit.scene.paths import moved

_DARK_GROUND = 0.47  # a lightness


def ink_and_halo(look: Look | None) -> tuple[Colour, Colour]:
    """The colours of lettering on that ground. None is ground that could be any colour."""
    return _on(look.colour if look else WHITE)


@lru_cache(maxsize=256)
def _on(ground: Colour) -> tuple[Colour, Colour]:
    if lightness(ground) < _DARK_GROUND:
        return WHITE, at_lightness(ground, 0.2, 0.6)
    return INK, at_lightness(ground, max(0.95, lightness(ground)), 0.35)


def halos(items: Sequence[Item], colour: Colour, ems: float) -> Iterator[Item]:
    """A halo for each letter. A board has thousands, so each letter's is stored only once."""
    for text in (item for item in items if isinstance(item, Text)):
        x = text.x
        for word in text.words:
            for glyph, across, down in word.glyphs:
                halo = _halo(word.font, glyph, text.size, colour, ems)
                yield Group(
                    (halo,), (1, 0, 0, 1, x + across * text.size, text.y + down * text.size)
                )
            x += word.width * text.size


@lru_cache(maxsize=2048)
def _halo(font: Font, glyph: int, size: float, colour: Colour, ems: float) -> Group:
    outline = moved(font.outline(glyph), 0, 0, size)
    return reusable([Shape(outline, stroke=colour, width=2 * ems * size, saving="halo")])
