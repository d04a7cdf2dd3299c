"""A colour for each side's counters. They differ in lightness, and so in greyscale too."""

import re
from collections.abc import Iterable

from printkit.formats.auto_layout.kind_styles import distinct, is_colour_name, written_colour
from printkit.model.colours import Colour, chroma_and_hue, lightness, tone
from printkit.model.names import fold

NO_SIDE = "#efe6cd"
# Each colour's lightness, chroma and hue, and the words that suggest it. The earlier keep their
# lightness where two clash, and are handed out first.
_COLOURS = {
    (0.52, 0.175, 28): "red rouge rot rojo soviet soviets ussr russia russian rome roman romans",
    (0.74, 0.105, 245): "blue bleu blau azul french france union federal nato",
    (0.89, 0.15, 97): "yellow gold jaune gelb amarillo japan japanese",
    (0.42, 0.09, 150): "green vert grün verde italy italian",
    (0.4, 0.13, 305): "purple violet lila morado",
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
_LIGHTNESSES = [n / 100 for n in (*range(30, 55), *range(69, 96))]
_GAPS = 0.18, 0.15, 0.12, 0.09, 0.06, 0.03, 0
_STRONGEST = 0.16

_Tone = tuple[float, float, float]


def is_no_side(value: str) -> bool:
    return fold(value) in _WITHOUT


def side_colours(values: Iterable[str]) -> dict[str, Colour]:
    """A colour's number is kept exactly. A name keeps its hue, and gives way in lightness."""
    sides = distinct(values)
    colours = {each: NO_SIDE for each in sides if is_no_side(each)}
    exact = {
        each: colour
        for each in sides
        if not is_colour_name(each) and not each.isdecimal() and (colour := written_colour(each))
    }
    wishes = _wishes([each for each in sides if each not in colours and each not in exact])
    for gap in _GAPS:
        taken = [lightness(each) for each in exact.values()]
        chosen = {}
        for side, (light, chroma, hue) in wishes.items():
            free = [each for each in _LIGHTNESSES if all(abs(each - t) >= gap for t in taken)]
            nearest = min(free, key=lambda each: abs(each - light), default=9)
            # Any further, and yellow would be brown, or black grey.
            if abs(nearest - light) > 0.2:
                break
            taken.append(nearest)
            chosen[side] = tone(nearest, chroma, hue)
        else:
            break
    colours |= exact | chosen
    return {each: colours[each] for each in sides}


def _wishes(sides: list[str]) -> dict[str, _Tone]:
    """The colour that each side would have alone, starting with those whose names ask for one."""
    order = list(_COLOURS)
    sides = sorted(sides, key=fold)
    asked = {side: found for side in sides if (found := _suggested(side))}
    ranked = sorted(asked, key=lambda side: (*order, asked[side]).index(asked[side]))
    wishes = {side: asked[side] for side in ranked}
    spare = [each for each in order if each not in asked.values()] or order
    for n, side in enumerate(each for each in sides if each not in asked):
        light, chroma, hue = spare[n % len(spare)]
        wishes[side] = light, chroma, hue + 37 * (n // len(spare))
    return wishes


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
