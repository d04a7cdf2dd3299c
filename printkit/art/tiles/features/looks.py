"""The looks that a side feature can have, and which one each of a game's features gets."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from printkit.art.tiles.features import lying, running
from printkit.art.tiles.features.kinds import Lying, Running
from printkit.model.colours import Colour, lightness, parse_colour, shade, tone
from printkit.model.games import Game
from printkit.model.looks import suggested_side_look, words_in
from printkit.model.problems import BadValue

_WATER = "#4c9bd6"
FEATURE_LOOKS: dict[str, Running | Lying] = {
    "road": Running(running.road, "#e6cf9c", 6.2, ending=0.85, bridged=True),
    "trail": Running(running.trail, "#ecdcb4", 2.8, ending=0.9, bridged=True),
    "rail": Running(running.rail, "#d9d4c8", 4.25, ending=0.5, junction="switch", bridged=True),
    "river": Running(running.river, _WATER, 10, ending=0.7, wanders=True, wet=True),
    "canal": Running(running.canal, "#4aa8b8", 9.2, ending=0.75, wet=True, bridged=True),
    "line": Running(running.coloured_line, "", 7, ending=0.8, junction="stop"),
    "wall": Lying(lying.wall, running.STONE, 5.4),
    "door": Lying(lying.door, "#b4702f", 5.3, gated=False, set_in=True),
    "fence": Lying(lying.fence, "#b9854d", 2.6),
    "hedge": Lying(lying.hedge, "#3c7a38", 4.4),
    "cliff": Lying(lying.cliff, "#a08f7a", 6.6),
    "coast": Lying(lying.coast, _WATER, 15, gated=False, overhang=0.5),
}
# The pure colours of a screen print harshly, so a line that is named after one gets these.
_LINE_COLOURS = {
    "red": "#d6382e",
    "blue": "#2359b8",
    "yellow": "#f7d02e",
    "green": "#3aa655",
    "purple": "#7a3fb0",
    "orange": "#f08a24",
    "pink": "#f08fc0",
    "brown": "#7d4e2a",
}


@dataclass(frozen=True)
class Dress:
    """A feature's look and colour."""

    look: Running | Lying
    colour: Colour
    number: int  # among the game's features of the same look, from 0


def dresses(game: Game) -> dict[str, Dress]:
    """Each feature's dress, by its name. The widest is first, since it is painted lowest."""
    found = {}
    used: Counter[str] = Counter()
    chosen = {each.name: each.colour or _named_colour(each.name) for each in game.features}
    spare = [colour for colour in _LINE_COLOURS.values() if colour not in chosen.values()]
    for feature in game.features:
        name = feature.look.name or suggested_side_look(feature.name) or "line"
        look, number = FEATURE_LOOKS[name], used[name]
        used[name] += 1
        colour = chosen[feature.name] or _usual_colour(look, number, spare)
        found[feature.name] = Dress(look, colour, number)
    return dict(sorted(found.items(), key=lambda entry: -entry[1].look.width))


def _named_colour(name: str) -> Colour:
    """The colour in a name such as "red", "dark green" or "red line", or else none."""
    words = words_in(name)
    for text in (" ".join(words), " ".join(words[:-1])):
        # A word such as "facade" is made of hexadecimal digits, but is not meant as a colour.
        if text.strip("0123456789abcdef"):
            with suppress(BadValue):
                return _LINE_COLOURS.get(text) or parse_colour(text)
    return ""


def _usual_colour(look: Running | Lying, number: int, spare: list[Colour]) -> Colour:
    """The look's colour, shaded if another feature has that. A line takes one from `spare`."""
    if not look.colour:
        return spare.pop(0) if spare else tone(0.45 + number % 3 * 0.17, 0.13, number * 137.5)
    if not number:
        return look.colour
    step = -0.2 if lightness(look.colour) > 0.6 else 0.2
    return shade(look.colour, step * min(number, 2))
