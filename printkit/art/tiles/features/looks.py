"""The looks that a side feature can have, and which one each of a game's features gets."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from printkit.art.tiles.features import lying, running
from printkit.art.tiles.features.kinds import Lying, Running
from printkit.model.colours import Colour, lightness, parse_colour, shade, tone
from printkit.model.games import Feature, Game
from printkit.model.names import fold, listing, nearest, quoted
from printkit.model.problems import BadValue, Log

_WATER = "#4c9bd6"
FEATURE_LOOKS: dict[str, Running | Lying] = {
    "road": Running(running.road, "#e6cf9c", 6.2, ending=0.85, bridged=True),
    "trail": Running(running.trail, "#ecdcb4", 2.8, ending=0.9, bridged=True),
    "rail": Running(running.rail, "#d9d4c8", 4.25, ending=0.5, junction="switch", bridged=True),
    "river": Running(running.river, _WATER, 10, ending=0.7, wanders=True, wet=True),
    "canal": Running(running.canal, "#4aa8b8", 9.2, ending=0.75, wet=True, bridged=True),
    "line": Running(running.coloured_line, "", 7, ending=0.8, junction="stop"),
    "wall": Lying(lying.wall, running.STONE, 5.4),
    "fence": Lying(lying.fence, "#b9854d", 2.6),
    "hedge": Lying(lying.hedge, "#3c7a38", 4.4),
    "cliff": Lying(lying.cliff, "#a08f7a", 6.6),
    "coast": Lying(lying.coast, _WATER, 15, gated=False, overhang=0.5),
}
_ALSO_CALLED = {
    "road": "street highway lane avenue motorway route",
    "trail": "path footpath pathway",
    "rail": "railway railroad track train tram tramway",
    "river": "stream brook creek water waterway",
    "canal": "channel moat ditch aqueduct",
    "wall": "rampart battlement barrier",
    "fence": "palisade stockade",
    "hedge": "hedgerow",
    "cliff": "ridge crag escarpment",
    "coast": "shore shoreline coastline beach sea",
}
_SUGGESTED = {word: look for look in FEATURE_LOOKS for word in _ALSO_CALLED.get(look, "").split()}
_SUGGESTED |= {look: look for look in FEATURE_LOOKS}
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
        name = _look_name(feature)
        look, number = FEATURE_LOOKS[name], used[name]
        used[name] += 1
        colour = chosen[feature.name] or _usual_colour(look, number, spare)
        found[feature.name] = Dress(look, colour, number)
    return dict(sorted(found.items(), key=lambda entry: -entry[1].look.width))


def report_unknown_looks(game: Game, log: Log) -> None:
    for feature in game.features:
        name, place = feature.look
        if name and fold(name) not in FEATURE_LOOKS:
            meant = _SUGGESTED.get(nearest(name, _SUGGESTED, cutoff=0.7) or "")
            remedy = f"Use {listing(FEATURE_LOOKS, 'or', most=24)}."
            if meant:
                remedy = f"Did you mean {quoted(meant)}?"
            log.unusable("bad-value", f"A side has no look {quoted(name)}.", remedy, place)


def _words(name: str) -> list[str]:
    return name.replace("_", " ").replace("-", " ").split()


def _look_name(feature: Feature) -> str:
    """The look that it asks for, or else the one that its last telling word suggests."""
    if fold(feature.look.name) in FEATURE_LOOKS:
        return fold(feature.look.name)
    for word in reversed(_words(feature.name)):
        if suggested := _SUGGESTED.get(word) or _SUGGESTED.get(word.removesuffix("s")):
            return suggested
    return "line"


def _named_colour(name: str) -> Colour:
    """The colour in a name such as "red", "dark green" or "red line", or else none."""
    words = _words(name)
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
