"""Giving each of a game's terrains a look, so that no two are alike even in greyscale.

A terrain gives way only to those before it in the game's file. So a terrain that is added at the
end changes no tile that has been printed.
"""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.art.tiles.bands import SPARE_MOTIFS, Band, light_enough
from printkit.art.tiles.looks import LIGHT_GROUND, LOOKS, PATTERNED, Look
from printkit.art.tiles.palettes import KINGDOM
from printkit.art.tiles.terrain.patterns import PATTERNS
from printkit.art.tiles.tints import Tint
from printkit.model.colours import Colour, at_lightness, chroma_and_hue, lightness, tone
from printkit.model.games import Terrain
from printkit.model.looks import hint_in

# The least difference in lightness between two grounds of one pattern.
_GROUND_GAP = 0.12
# Beyond these, a ground has no room for its shades.
_DARKEST, _LIGHTEST = 0.3, 0.96
# How far a ground's lightness may be moved: from a colour that was asked for, and from any other.
_LEEWAY_IF_ASKED, _LEEWAY = 0.2, 0.4
# The most chroma that a ground and a band take, since pure red or blue would glare.
_STRONGEST_GROUND, _STRONGEST_BAND = 0.155, 0.18


@lru_cache(maxsize=32)
def looks_of(terrains: tuple[Terrain, ...]) -> dict[str, Look]:
    chosen: dict[str, Look] = {}
    for terrain in terrains:
        earlier = list(chosen.values())
        look = _with_own_motif(_look_for(terrain, earlier), earlier)
        if (terrain.image or terrain.template) and not terrain.look.name:
            # No scenery shows through a picture's gaps.
            look = replace(_coloured(LOOKS["blank"], look.ground), band=look.band)
        chosen[terrain.name] = look
    return chosen


def _look_for(terrain: Terrain, earlier: Sequence[Look]) -> Look:
    hint = hint_in(terrain.name)
    name = terrain.look.name or hint.look
    # Whoever names a look gets it as the gallery shows it, whatever else the terrain's name says.
    colour = terrain.colour or ("" if terrain.look.name else hint.colour)
    if name:
        look = LOOKS[name]
    else:
        look = _least_used_pattern(terrain.name, earlier)
        look = _coloured(look, _fresh_colour(terrain.name, earlier))
    if colour:
        look = _coloured(look, colour)
    if hint.lighter and not terrain.look.name and not terrain.colour:
        light = lightness(_ground(look)) + hint.lighter * (_GROUND_GAP + 0.01)
        look = _coloured(look, at_lightness(_ground(look), light))
    return _with_own_ground(look, earlier, asked=bool(colour))


def _ground(look: Look) -> Colour:
    """The look's main colour as it is printed."""
    return look.tint.new if look.tint else look.ground


def _coloured(look: Look, colour: Colour) -> Look:
    chroma, hue = chroma_and_hue(colour)
    light = min(max(lightness(colour), _DARKEST), _LIGHTEST)
    ground = tone(light, min(chroma, _STRONGEST_GROUND), hue)
    band = tone(lightness(colour), min(chroma, _STRONGEST_BAND), hue)
    return replace(
        look,
        band=Band(light_enough(band), look.band.motif, bold=True),
        light=light > LIGHT_GROUND,
        palette=look.palette or KINGDOM,
        tint=Tint(look.ground, ground, look.reach),
    )


def _luck(name: str) -> int:
    return zlib.crc32(name.encode())


def _least_used_pattern(name: str, earlier: Sequence[Look]) -> Look:
    start = _luck(name) % len(PATTERNED)
    used = [look.pattern for look in earlier]
    return min(PATTERNED[start:] + PATTERNED[:start], key=lambda look: used.count(look.pattern))


def _fresh_colour(name: str, earlier: Sequence[Look]) -> Colour:
    """A soft colour, as far round the wheel from the earlier terrains' colours as it can be."""
    used = [chroma_and_hue(_ground(look))[1] for look in earlier]

    def room(hue: int) -> float:
        return min((abs((hue - other + 180) % 360 - 180) for other in used), default=0)

    hue = max(((_luck(name) + step) % 360 for step in range(0, 360, 10)), key=room)
    return tone((0.8, 0.68, 0.87, 0.74)[len(earlier) % 4], 0.095, hue)


def _with_own_ground(look: Look, earlier: Sequence[Look], asked: bool) -> Look:
    """The look, lighter or darker if its like is taken, or on a pattern if no shade is left.

    With `asked`, its colour is the game's own choice, and changes as little as it can.
    """
    light = lightness(_ground(look))
    chroma, hue = chroma_and_hue(_ground(look))
    leeway = round(100 * (_LEEWAY_IF_ASKED if asked else _LEEWAY))
    # Of two shades that are equally near, the lighter comes first: it takes less ink.
    shades = [light + way * step / 100 for step in range(1, leeway + 1) for way in (1, -1)]
    shades = [light, *(each for each in shades if _DARKEST + 0.05 <= each <= _LIGHTEST - 0.05)]
    used = [other.pattern for other in earlier]
    for pattern in (look.pattern, *sorted(PATTERNS, key=used.count)):
        candidate = replace(look, pattern=pattern)
        rivals = [lightness(_ground(other)) for other in earlier if _alike(candidate, other)]
        free = (each for each in shades if all(abs(each - r) >= _GROUND_GAP for r in rivals))
        shade = next(free, None)
        if shade == light and pattern == look.pattern:
            return look
        if shade is not None:
            turn = 0 if asked else (32, -18, 18, -32)[len(rivals) % 4]
            return _coloured(candidate, tone(shade, chroma, hue + turn))
    return look


def _alike(one: Look, other: Look) -> bool:
    """Whether only their colours tell two grounds apart."""
    return (one.pattern or one.paint) == (other.pattern or other.paint)


def _with_own_motif(look: Look, earlier: Sequence[Look]) -> Look:
    """The look, with another motif if its own is taken. The ink saver leaves a band no more."""
    used = [other.band.motif for other in earlier]
    if look.band.motif not in used:
        return look
    motifs = (*reversed(SPARE_MOTIFS), *(each.band.motif for each in reversed(LOOKS.values())))
    return replace(look, band=replace(look.band, motif=min(motifs, key=used.count)))
