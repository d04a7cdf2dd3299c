"""A colour for each side's counters. They differ in lightness, and so in greyscale too."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar
from zlib import crc32

from printkit.formats.auto_layout.kind_styles import distinct, is_colour_name, written_colour
from printkit.model.colours import Colour, chroma_and_hue, lightness, tone
from printkit.model.names import fold

NO_SIDE = "#efe6cd"
# Each colour's lightness, chroma and hue, and the words that suggest it. The earlier are handed
# out first.
_COLOURS = {
    (0.52, 0.175, 28): "red rouge rot rojo soviet soviets ussr russia russian rome roman romans",
    (0.74, 0.105, 245): "blue bleu blau azul french france union federal nato",
    (0.89, 0.15, 97): "yellow gold jaune gelb amarillo japan japanese",
    (0.38, 0.13, 305): "purple violet lila morado",
    (0.37, 0.09, 150): "green vert grün verde italy italian",
    (0.74, 0.15, 60): "orange naranja dutch",
    (0.72, 0.015, 200): "grey gray gris grau german germans germany axis confederate csa prussian",
    (0.81, 0.07, 80): "tan khaki british britain uk commonwealth",
    (0.54, 0.085, 118): "olive us usa american americans allied allies",
    (0.46, 0.07, 55): "brown marron braun",
    (0.82, 0.085, 355): "pink rose rosa",
    (0.28, 0.01, 280): "black noir schwarz negro",
    (0.96, 0.008, 90): "white blanc weiss blanco austria austrian",
}
_WITHOUT = {"neutral", "none", "marker", "markers", "both", "all", "any", "game", "-", "–", "—"}
# Neither white nor black type reads well on the lightnesses between these two runs.
_LIGHTNESSES: list[float] = [n / 100 for n in (*range(30, 55), *range(69, 96))]
_GAPS = 0.125, 0.09, 0.06, 0.03, 0
_PLAINEST = 4  # the first so many colours differ in grey, and to the colour-blind, as they stand
_STRONGEST = 0.16

_Tone = tuple[float, float, float]
_T = TypeVar("_T")


def is_no_side(value: str) -> bool:
    return fold(value) in _WITHOUT


def in_order_of_choosing(values: Iterable[str]) -> list[str]:
    """The sides, whatever their rows' order: first those whose names say most about a colour."""

    def turn(side: str) -> tuple[bool, bool, bool, int, str]:
        # By its length, Player 10 comes after Player 9.
        claims = not _exact(side), not is_colour_name(side), not _suggested(side)
        return *claims, len(side), fold(side)

    return sorted(distinct(values), key=turn)


def side_colours(values: Iterable[str]) -> dict[str, Colour]:
    """A colour's number is kept exactly. A name keeps its hue, and gives way in lightness.

    Each side's colour comes from its name, and gives way only to the sides that choose before it.
    """
    held: list[_Tone] = []
    taken: list[float] = []
    colours: dict[str, Colour] = {}
    for side in in_order_of_choosing(values):
        if is_no_side(side):
            colours[side] = NO_SIDE
        elif exact := _exact(side):
            colours[side] = exact
            taken.append(lightness(exact))
        else:
            light, chroma, hue = wish = _wish(side, held, taken)
            turns = 0 if is_colour_name(side) else held.count(wish)
            held.append(wish)
            taken.append(_free_lightness(light, taken))
            colours[side] = tone(taken[-1], chroma, hue + 37 * turns)
    return colours


def starting_for(side: str, choices: Sequence[_T]) -> list[_T]:
    """The choices, starting from one that depends on nothing but the side's name."""
    start = int(side) - 1 if re.fullmatch("[0-9]{1,3}", side) else crc32(fold(side).encode())
    start %= len(choices)
    return [*choices[start:], *choices[:start]]


def _exact(side: str) -> Colour | None:
    return None if is_colour_name(side) or side.isdecimal() else written_colour(side)


def _wish(side: str, held: list[_Tone], taken: list[float]) -> _Tone:
    """The colour that its name asks for, or else a spare one that is unlike the others in grey."""
    asked = _suggested(side)
    if asked and (is_colour_name(side) or asked not in held):
        return asked
    tones = list(_COLOURS)
    spare = *starting_for(side, tones[:_PLAINEST]), *tones[_PLAINEST:]
    return min(spare, key=lambda each: (held.count(each), not _is_apart(each[0], taken, _GAPS[0])))


def _is_apart(light: float, taken: list[float], gap: float) -> bool:
    return all(abs(light - each) >= gap for each in taken)


def _free_lightness(wish: float, taken: list[float]) -> float:
    # Any further, and yellow would be brown, or black grey.
    near: list[float] = sorted(
        (n for n in _LIGHTNESSES if abs(n - wish) <= 0.2), key=lambda n: abs(n - wish)
    )
    return next(each for gap in _GAPS for each in near if _is_apart(each, taken, gap))


def _suggested(side: str) -> _Tone | None:
    words = re.findall(r"\w+", fold(side))
    colour = written_colour(side) if is_colour_name(side) else None
    for word in words if len(words) == 1 or not colour else ():
        for found, names in _COLOURS.items():
            if {word, word.removesuffix("s")} & set(names.split()):
                return found
    if not colour:
        return None
    chroma, hue = chroma_and_hue(colour)
    return max(0.3, lightness(colour)), min(chroma, _STRONGEST), hue
