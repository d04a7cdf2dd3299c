"""Giving each of a game's terrains a look, so that no two are alike even in greyscale.

A terrain gives way only to those before it in the game's file. So a terrain that is added at the
end changes no tile that has been printed.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from printkit.art.tiles.bands import SPARE_MOTIFS, Band, light_enough
from printkit.art.tiles.looks import LIGHT_GROUND, LOOKS, PATTERNED, Look, Painter
from printkit.art.tiles.palettes import KINGDOM
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.patterns import PATTERNS, Pattern
from printkit.art.tiles.tints import Tint
from printkit.model.colours import Colour, at_lightness, chroma_and_hue, lightness, tone
from printkit.model.games import Terrain
from printkit.model.looks import hint_in
from printkit.scene.items import Item

# The least difference in lightness between two grounds of one pattern, and two bands of one motif.
_GROUND_GAP = 0.12
_BAND_GAP = 0.075
# Beyond these, a ground has no room for its shades.
_DARKEST, _LIGHTEST = 0.3, 0.96
_STRONGEST = 0.18  # the most chroma that a ground takes, since pure red or blue would glare


@lru_cache(maxsize=32)
def looks_of(terrains: tuple[Terrain, ...]) -> dict[str, Look]:
    chosen: dict[str, Look] = {}
    for terrain in terrains:
        earlier = list(chosen.values())
        look = _with_own_motif(_look_for(terrain, earlier), earlier)
        if (terrain.image or terrain.template) and not terrain.look.name:
            # No scenery shows through a picture's gaps.
            look = replace(_coloured(LOOKS["blank"], look.ground), band=look.band, furnished=True)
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
        colour = colour or _fresh_colour(terrain.name, earlier)
    if colour:
        look = _coloured(look, colour)
    if hint.lighter and not terrain.look.name and not terrain.colour:
        light = lightness(_ground(look)) + hint.lighter * (_GROUND_GAP + 0.01)
        look = _coloured(look, at_lightness(_ground(look), light))
    return _with_own_ground(look, earlier, keep_hue=bool(colour))


def _ground(look: Look) -> Colour:
    """The look's main colour as it is printed."""
    return look.tint.new if look.tint else look.ground


def _coloured(look: Look, colour: Colour) -> Look:
    chroma, hue = chroma_and_hue(colour)
    light = min(max(lightness(colour), _DARKEST), _LIGHTEST)
    ground = tone(light, min(chroma, _STRONGEST), hue)
    return replace(
        look,
        band=Band(light_enough(colour), look.band.motif),
        light=light > LIGHT_GROUND,
        palette=look.palette or KINGDOM,
        rimmed=light < LIGHT_GROUND or lightness(look.ground) < LIGHT_GROUND,
        tint=Tint(look.ground, ground, look.reach),
    )


def _luck(name: str) -> int:
    return zlib.crc32(name.encode())


def _least_used_pattern(name: str, earlier: Sequence[Look]) -> Look:
    start = _luck(name) % len(PATTERNED)
    painters = [look.paint for look in earlier]
    return min(PATTERNED[start:] + PATTERNED[:start], key=lambda look: painters.count(look.paint))


def _fresh_colour(name: str, earlier: Sequence[Look]) -> Colour:
    """A soft colour, as far round the wheel from the earlier terrains' colours as it can be."""
    used = [chroma_and_hue(_ground(look))[1] for look in earlier]

    def room(hue: int) -> float:
        return min((abs((hue - other + 180) % 360 - 180) for other in used), default=0)

    hue = max(((_luck(name) + step) % 360 for step in range(0, 360, 10)), key=room)
    return tone((0.8, 0.68, 0.87, 0.74)[len(earlier) % 4], 0.095, hue)


def _with_own_ground(look: Look, earlier: Sequence[Look], keep_hue: bool) -> Look:
    """The look, lighter or darker if its like is taken. When no shade is left, it is patterned."""
    light = lightness(_ground(look))
    chroma, hue = chroma_and_hue(_ground(look))
    # Of two shades that are equally near, the lighter comes first: it takes less ink.
    shades = [light + way * step / 100 for step in range(1, 70) for way in (1, -1)]
    shades = [light, *(each for each in shades if _DARKEST + 0.05 <= each <= _LIGHTEST - 0.05)]
    painters: list[Painter] = [look.paint, *(_Overprinted(look.paint, each) for each in PATTERNS)]
    for paint in painters:
        rivals = [lightness(_ground(other)) for other in earlier if other.paint == paint]
        free = (each for each in shades if _clear_of(each, rivals, _GROUND_GAP))
        if (shade := next(free, None)) is None:
            continue
        if shade != light:
            turn = 0 if keep_hue else (-18, 18, -32, 32)[(len(rivals) - 1) % 4]
            look = _coloured(look, tone(shade, chroma, hue + turn))
        return replace(look, paint=paint)
    return look


def _clear_of(light: float, others: Iterable[float], gap: float) -> bool:
    return all(abs(light - other) >= gap for other in others)


@dataclass(frozen=True)
class _Overprinted:
    """A painter whose ground has a pattern laid over it."""

    paint: Painter
    pattern: Pattern

    def __call__(self, patch: Patch) -> list[Item]:
        return [*self.paint(patch), *self.pattern.overprint(patch)]


def _with_own_motif(look: Look, earlier: Sequence[Look]) -> Look:
    """The look, with another motif if its band could be taken for an earlier one."""
    rivals = [other for other in earlier if other.band.motif == look.band.motif]
    shades = [lightness(other.band.colour) for other in rivals]
    # The ink saver leaves only the motif, so no more than the looks' own bands may share one.
    as_designed = all(each in LOOKS.values() for each in (look, *rivals))
    if not rivals or (as_designed and _clear_of(lightness(look.band.colour), shades, _BAND_GAP)):
        return look
    used = [other.band.motif for other in earlier]
    motifs = (*reversed(SPARE_MOTIFS), *(each.band.motif for each in reversed(LOOKS.values())))
    return replace(look, band=Band(look.band.colour, min(motifs, key=used.count)))
