"""The colours that stand in for a template's own, once the ground beneath them is white."""

from functools import lru_cache

from printkit.model.colours import (
    INK,
    WHITE,
    Colour,
    alpha,
    chroma_and_hue,
    contrast,
    lightness,
    mix,
    opaque,
    tone,
    with_alpha,
)
from printkit.scene.items import Gradient

Paint = Colour | Gradient

_GREYISH = 0.04  # a colour with less chroma than this was meant as black, white or grey
_READABLE = 3.9  # the contrast with white that letters need
_PALE = 2.0  # a shape with less contrast than this needs a line round it
_GREY = "#707070"


def stops(paint: Paint) -> tuple[Colour, ...]:
    return (paint,) if isinstance(paint, str) else paint.colours


def strongest(paint: Paint) -> Colour:
    """The colour in it that shows most on white paper, as it shows there."""
    return min((mix(WHITE, each, alpha(each)) for each in stops(paint)), key=lightness)


def is_pale(paint: Paint) -> bool:
    return contrast(strongest(paint), WHITE) < _PALE


def is_tinted(paint: Paint) -> bool:
    return chroma_and_hue(strongest(paint))[0] > _GREYISH / 2


@lru_cache(maxsize=1024)
def for_letters(colour: Colour) -> Colour:
    """Dark enough to read, and of the same hue: a red suit stays red."""
    chroma, hue = chroma_and_hue(colour)
    if contrast(colour, WHITE) >= _READABLE:
        return colour
    dark = INK if chroma < _GREYISH else tone(0.54, max(chroma, 0.12), hue)
    return with_alpha(dark, alpha(colour))


def for_signs(colour: Colour) -> Colour:
    """As for letters, but a white sign turns grey, to differ from a black one."""
    dark = for_letters(colour)
    return with_alpha(_GREY, alpha(colour)) if dark != colour and opaque(dark) == INK else dark


@lru_cache(maxsize=1024)
def for_lines(colour: Colour) -> Colour:
    """The colour itself, or if that is pale a deeper one of its hue."""
    if not is_pale(opaque(colour)):
        return colour
    chroma, hue = chroma_and_hue(colour)
    deeper = tone(0.66, max(chroma, 0.09), hue) if is_tinted(opaque(colour)) else _GREY
    return with_alpha(deeper, alpha(colour))


def for_edges(colour: Colour) -> Colour:
    """For the line round a pale icon. It tells even faint tints apart."""
    chroma, hue = chroma_and_hue(colour)
    return tone(0.48, 0.12 if chroma > _GREYISH / 4 else 0, hue)


def whitened(paint: Paint) -> Paint:
    """White that lets as much show through as the paint did."""
    whites = tuple(with_alpha(WHITE, alpha(colour)) for colour in stops(paint))
    if isinstance(paint, str) or len(set(whites)) == 1:
        return whites[0]
    return Gradient(whites, paint.start, paint.end, paint.radial)
