"""The looks that a terrain can have, and which one each of a game's terrains gets.

No two terrains are alike, even in greyscale. A terrain gives way only to those before it in the
game's file, so one that is added at the end changes no tile that has been printed.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from shapely.geometry.base import BaseGeometry

from printkit.art.tiles import bands, palettes
from printkit.art.tiles.bands import SPARE_MOTIFS, Band, light_enough
from printkit.art.tiles.palettes import KINGDOM, Palette
from printkit.art.tiles.terrain import (
    barrens,
    countryside,
    high_and_low,
    outer_space,
    patterns,
    settlements,
    waters,
)
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.patterns import PATTERNS, Pattern
from printkit.art.tiles.tints import Tint
from printkit.model.colours import WHITE, Colour, at_lightness, chroma_and_hue, lightness, mix, tone
from printkit.model.frozen import frozen
from printkit.model.games import PLAYER_COLOURS, Seat, Terrain
from printkit.model.look_names import hint_in
from printkit.model.names import fold
from printkit.scene.items import Item

Painter = Callable[[Patch], list[Item]]
# A seam across ground that is lighter than this must be dark.
LIGHT_GROUND = 0.7

_WHOLE = 1  # as a reach: every colour changes with the ground
_PLANETS = palettes.PALETTES
_WATERS = (waters.water, waters.ocean, waters.lake, waters.island)
_SKIES = (outer_space.space, outer_space.nebula, outer_space.asteroids, outer_space.planet)

# The least difference in lightness between two grounds of one pattern.
_GROUND_GAP = 0.12
# Beyond these, a ground has no room for its shades.
_DARKEST, _LIGHTEST = 0.3, 0.96
# How far a ground's lightness may be moved: from a colour that was asked for, and from any other.
_LEEWAY_IF_ASKED, _LEEWAY = 0.2, 0.4
# The most chroma that a ground and a band take, since pure red or blue would glare.
_STRONGEST_GROUND, _STRONGEST_BAND = 0.155, 0.18


@frozen
class Look:
    paint: Painter
    band: Band
    ground: Colour  # its main colour, which a terrain's own colour replaces
    light: bool = False  # so light that a seam across it must be dark
    shadow: Callable[[BaseGeometry], list[Item]] | None = None  # thrown on its neighbours
    palette: Palette | None = None  # of its scenery, if not the tile's
    furnished: bool = False  # its painter finds places for the landmarks
    reach: float = 0.06  # how far from `ground` a colour may be, and still change with it
    tint: Tint | None = None
    pattern: Pattern | None = None  # in place of its own ground, with just a little of its scenery

    @property
    def colour(self) -> Colour:
        """Its main colour as it is printed."""
        return self.tint.new if self.tint else self.ground

    @property
    def surface(self) -> Literal["land", "water", "sky"]:
        """What it has at its rim, which decides how it meets another terrain in a hex."""
        if self.paint in _WATERS:
            return "water"
        return "sky" if self.paint in _SKIES else "land"


def _look(
    paint: Painter,
    ground: Colour,
    band: Colour,
    motif: str,
    palette: Palette = KINGDOM,
    reach: float = 0.06,
) -> Look:
    """A look that keeps its own colours, whatever the tile's palette."""
    light = lightness(ground)
    return Look(
        paint,
        Band(band, motif, bold=True),
        ground,
        light=light > LIGHT_GROUND,
        palette=palette,
        reach=reach,
    )


def home_look(look: Look, seat: Seat) -> Look:
    """The look with a player's own buildings and colour. Its band stays, as its terrain does."""
    colour = PLAYER_COLOURS.get(seat.colour or fold(seat.name), PLAYER_COLOURS["brown"])
    # A little softer than on a map, so that no roof is as loud as a badge.
    palette = replace(KINGDOM, glow=mix(colour, WHITE, 0.14))
    return replace(
        look, paint=settlements.HOMES[seat.home], palette=palette, tint=None, pattern=None
    )


# fmt: off
LOOKS = {
    "low": Look(high_and_low.low, Band(tone(.75, .115, 58), bands.DOT), KINGDOM.low,
                light=True, furnished=True),
    "high": Look(high_and_low.high, Band(tone(.952, .055, 95), bands.PEAK), KINGDOM.high,
                 light=True, shadow=high_and_low.cliff_shadow, furnished=True),
    "cavern": Look(high_and_low.cavern, Band(tone(.64, .105, 305), bands.CROSS, bold=True),
                   tone(.5, .02, 70), furnished=True),
    "island": Look(waters.island, Band(tone(.83, .09, 220), bands.WAVE), tone(.83, .095, 118),
                   furnished=True),
    "swamp": Look(waters.swamp, Band(tone(.895, .11, 135), bands.STALKS, bold=True),
                  tone(.58, .075, 130), furnished=True),
    "water": Look(waters.water, Band(tone(.7, .11, 238), bands.WAVE), waters.SEA),
    "clear": Look(countryside.clear, Band(tone(.85, .11, 122)), countryside.GRASS, light=True),
    "town": Look(countryside.town, Band(tone(.74, .11, 38), bands.BATTLEMENT),
                 tone(.7, .125, 124)),
    "forest": Look(countryside.forest, Band(tone(.66, .13, 150), bands.STALKS),
                   tone(.43, .095, 146)),
    "goldmine": Look(countryside.goldmine, Band(tone(.78, .145, 85), bands.DOT),
                     tone(.64, .1, 76), reach=.035),
    "objective": Look(countryside.objective, Band(tone(.94, .03, 95), bands.DIAMOND),
                      tone(.87, .085, 105), light=True, reach=.035),
    "mountain": Look(countryside.mountain, Band(tone(.72, .015, 260), bands.PEAK),
                     tone(.5, .025, 75)),
    "meadow": _look(countryside.meadow, countryside.MEADOW, tone(.8, .14, 140), bands.TUFT),
    "pasture": _look(countryside.pasture, countryside.PASTURE, tone(.9, .11, 128), bands.FENCE),
    "field": _look(countryside.field, countryside.CORN, tone(.88, .15, 96), bands.EARS),
    "orchard": _look(countryside.orchard, countryside.ORCHARD, tone(.78, .1, 10), bands.FRUIT),
    "plains": _look(countryside.plains, countryside.STRAW, tone(.83, .09, 105), bands.DASH,
                    _PLANETS["steppe"]),
    "hills": _look(countryside.hills, countryside.TURF, tone(.71, .1, 105), bands.HUMPS),
    "jungle": _look(countryside.jungle, countryside.UNDERGROWTH, tone(.7, .14, 160), bands.LEAF,
                    _PLANETS["jungle"]),
    "clay": _look(barrens.clay, barrens.CLAY, tone(.72, .13, 42), bands.BRICK,
                  _PLANETS["copper"]),
    "desert": _look(barrens.desert, barrens.DUNE, tone(.85, .11, 78), bands.DUNES,
                    _PLANETS["desert"]),
    "badlands": _look(barrens.badlands, barrens.OCHRE, tone(.76, .13, 60), bands.MESA,
                      _PLANETS["badlands"]),
    "wasteland": _look(barrens.wasteland, barrens.DUST, tone(.73, .03, 80), bands.FORK,
                       _PLANETS["scorched"]),
    "beach": _look(waters.beach, waters.SHELL_SAND, tone(.94, .06, 98), bands.SCALLOPS),
    "lake": _look(waters.lake, waters.FRESH_WATER, tone(.85, .08, 205), bands.RIPPLES),
    "ocean": _look(waters.ocean, waters.DEEP_WATER, tone(.68, .12, 258), bands.SWELL),
    "snow": _look(barrens.snow, barrens.SNOW, tone(.97, .01, 250), bands.FLAKE,
                  _PLANETS["glacier"], reach=.04),
    "ice": _look(barrens.ice, barrens.ICE, tone(.89, .06, 215), bands.GLINTS, reach=_WHOLE),
    "lava": _look(barrens.lava, tone(.6, .165, 38), tone(.72, .17, 48), bands.ZIGZAG,
                  _PLANETS["volcanic"], _WHOLE),
    "volcano": _look(barrens.volcano, barrens.ASH, tone(.69, .12, 22), bands.CONE,
                     _PLANETS["volcanic"]),
    "city": _look(settlements.city, settlements.CONCRETE, tone(.78, .035, 260), bands.SKYLINE),
    "ruins": _look(settlements.ruins, settlements.OVERGROWN, tone(.86, .035, 90), bands.LINTEL),
    "dungeon": _look(settlements.dungeon, settlements.FLAGSTONE, tone(.69, .025, 290), bands.CHAIN),
    "space": _look(outer_space.space, outer_space.NIGHT, tone(.72, .09, 280), bands.SPARKLE),
    "nebula": _look(outer_space.nebula, outer_space.GLOW, tone(.78, .12, 330), bands.CURL,
                    reach=_WHOLE),
    "asteroids": _look(outer_space.asteroids, outer_space.DUSK, tone(.8, .04, 60), bands.PEBBLES,
                       reach=.04),
    "planet": _look(outer_space.planet, outer_space.NIGHT, tone(.82, .09, 180), bands.ORBIT),
    "moon": _look(outer_space.moon, outer_space.REGOLITH, tone(.88, .01, 270), bands.CRESCENT,
                  _PLANETS["asteroid"]),
    "blank": _look(patterns.blank, patterns.PAPER, tone(.9, .03, 85), bands.LINE),
}
# fmt: on

# For terrains that have no look. Each is painted in one colour, and then tinted.
PATTERNED = tuple(
    replace(_look(patterns.blank, patterns.CLOTH, patterns.CLOTH, motif), pattern=pattern)
    for pattern, motif in zip(patterns.PATTERNS, bands.SPARE_MOTIFS, strict=False)
)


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
    hint = hint_in(terrain.first_name)
    name = terrain.look.name or hint.look
    # Whoever names a look gets it as the gallery shows it, whatever else the terrain's name says.
    colour = terrain.colour or ("" if terrain.look.name else hint.colour)
    if name:
        look = LOOKS[name]
    else:
        look = _least_used_pattern(terrain.first_name, earlier)
        look = _coloured(look, _fresh_colour(terrain.first_name, earlier))
    if colour:
        look = _coloured(look, colour)
    if hint.lighter and not terrain.look.name and not terrain.colour:
        light = lightness(look.colour) + hint.lighter * (_GROUND_GAP + 0.01)
        look = _coloured(look, at_lightness(look.colour, light))
    return _with_own_ground(look, earlier, asked=bool(colour))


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


def _name_hash(name: str) -> int:
    return zlib.crc32(name.encode())


def _least_used_pattern(name: str, earlier: Sequence[Look]) -> Look:
    start = _name_hash(name) % len(PATTERNED)
    used = [look.pattern for look in earlier]
    return min(PATTERNED[start:] + PATTERNED[:start], key=lambda look: used.count(look.pattern))


def _fresh_colour(name: str, earlier: Sequence[Look]) -> Colour:
    """A soft colour, as far round the wheel from the earlier terrains' colours as it can be."""
    used = [chroma_and_hue(look.colour)[1] for look in earlier]

    def room(hue: int) -> float:
        return min((abs((hue - other + 180) % 360 - 180) for other in used), default=0)

    hue = max(((_name_hash(name) + step) % 360 for step in range(0, 360, 10)), key=room)
    return tone((0.8, 0.68, 0.87, 0.74)[len(earlier) % 4], 0.095, hue)


def _with_own_ground(look: Look, earlier: Sequence[Look], asked: bool) -> Look:
    """The look, lighter or darker if its like is taken, or on a pattern if no shade is left.

    With `asked`, its colour is the game's own choice, and changes as little as it can.
    """
    light = lightness(look.colour)
    chroma, hue = chroma_and_hue(look.colour)
    leeway = round(100 * (_LEEWAY_IF_ASKED if asked else _LEEWAY))
    # Of two shades that are equally near, the lighter comes first: it takes less ink.
    shades = [light + way * step / 100 for step in range(1, leeway + 1) for way in (1, -1)]
    shades = [light, *(each for each in shades if _DARKEST + 0.05 <= each <= _LIGHTEST - 0.05)]
    used = [other.pattern for other in earlier]
    for pattern in (look.pattern, *sorted(PATTERNS, key=used.count)):
        candidate = replace(look, pattern=pattern)
        rivals = [lightness(other.colour) for other in earlier if _alike(candidate, other)]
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
