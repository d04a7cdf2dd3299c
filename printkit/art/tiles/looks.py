"""The looks that a terrain can have, each a painter and a band, by the name that a game gives."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from shapely import Polygon

from printkit.art.tiles import bands, palettes
from printkit.art.tiles.bands import Band
from printkit.art.tiles.palettes import KINGDOM, Palette
from printkit.art.tiles.terrain import (
    caverns,
    coasts,
    countryside,
    drylands,
    extremes,
    farmland,
    heavens,
    homes,
    levels,
    masonry,
    patterns,
    wetlands,
    wilds,
)
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.patterns import Pattern
from printkit.art.tiles.tints import Tint
from printkit.model.colours import WHITE, Colour, lightness, mix, tone
from printkit.model.games import PLAYER_COLOURS, Seat
from printkit.model.names import fold
from printkit.scene.items import Item

__all__ = ["LOOKS", "Band", "Look"]

Painter = Callable[[Patch], list[Item]]
# A seam across ground that is lighter than this must be dark.
LIGHT_GROUND = 0.7


@dataclass(frozen=True)
class Look:
    paint: Painter
    band: Band
    ground: Colour  # its main colour, which a terrain's own colour replaces
    light: bool = False  # so light that a seam across it must be dark
    shadow: Callable[[Polygon], list[Item]] | None = None  # what it throws on its neighbours
    palette: Palette | None = None  # of its scenery, if not the tile's
    furnished: bool = False  # its painter finds places for the landmarks
    reach: float = 0.06  # how far from `ground` a colour may be, and still change with it
    tint: Tint | None = None
    pattern: Pattern | None = None  # in place of its own ground, with just a little of its scenery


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
    return replace(look, paint=homes.HOMES[seat.home], palette=palette, tint=None, pattern=None)


_WHOLE = 1  # as a reach: every colour changes with the ground
_PLANETS = palettes.PALETTES

# fmt: off
LOOKS = {
    "low": Look(levels.low, Band(tone(.75, .115, 58), bands.DOT), KINGDOM.low,
                light=True, furnished=True),
    "high": Look(levels.high, Band(tone(.952, .055, 95), bands.PEAK), KINGDOM.high,
                 light=True, shadow=levels.cliff_shadow, furnished=True),
    "cavern": Look(caverns.cavern, Band(tone(.64, .105, 305), bands.CROSS, bold=True),
                   tone(.5, .02, 70), furnished=True),
    "island": Look(wetlands.island, Band(tone(.83, .09, 220), bands.WAVE), tone(.83, .095, 118),
                   furnished=True),
    "swamp": Look(wetlands.swamp, Band(tone(.895, .11, 135), bands.STALKS, bold=True),
                  tone(.58, .075, 130), furnished=True),
    "water": Look(wetlands.water, Band(tone(.7, .11, 238), bands.WAVE), wetlands.SEA),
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
    "meadow": _look(farmland.meadow, farmland.MEADOW, tone(.8, .14, 140), bands.TUFT),
    "pasture": _look(farmland.pasture, farmland.PASTURE, tone(.9, .11, 128), bands.FENCE),
    "field": _look(farmland.field, farmland.CORN, tone(.88, .15, 96), bands.EARS),
    "orchard": _look(farmland.orchard, farmland.ORCHARD, tone(.78, .1, 10), bands.FRUIT),
    "plains": _look(wilds.plains, wilds.STRAW, tone(.83, .09, 105), bands.DASH, _PLANETS["steppe"]),
    "hills": _look(wilds.hills, wilds.TURF, tone(.71, .1, 105), bands.HUMPS),
    "jungle": _look(wilds.jungle, wilds.UNDERGROWTH, tone(.7, .14, 160), bands.LEAF,
                    _PLANETS["jungle"]),
    "clay": _look(drylands.clay, drylands.CLAY, tone(.72, .13, 42), bands.BRICK,
                  _PLANETS["copper"]),
    "desert": _look(drylands.desert, drylands.DUNE, tone(.85, .11, 78), bands.DUNES,
                    _PLANETS["desert"]),
    "badlands": _look(drylands.badlands, drylands.OCHRE, tone(.76, .13, 60), bands.MESA,
                      _PLANETS["badlands"]),
    "wasteland": _look(drylands.wasteland, drylands.DUST, tone(.73, .03, 80), bands.FORK,
                       _PLANETS["scorched"]),
    "beach": _look(coasts.beach, coasts.SHELL_SAND, tone(.94, .06, 98), bands.SCALLOPS),
    "lake": _look(coasts.lake, coasts.FRESH_WATER, tone(.85, .08, 205), bands.RIPPLES),
    "ocean": _look(coasts.ocean, coasts.DEEP_WATER, tone(.68, .12, 258), bands.SWELL),
    "snow": _look(extremes.snow, extremes.SNOW, tone(.97, .01, 250), bands.FLAKE,
                  _PLANETS["glacier"], reach=.04),
    "ice": _look(extremes.ice, extremes.ICE, tone(.89, .06, 215), bands.GLINTS, reach=_WHOLE),
    "lava": _look(extremes.lava, tone(.6, .165, 38), tone(.72, .17, 48), bands.ZIGZAG,
                  _PLANETS["volcanic"], _WHOLE),
    "volcano": _look(extremes.volcano, extremes.ASH, tone(.69, .12, 22), bands.CONE,
                     _PLANETS["volcanic"]),
    "city": _look(masonry.city, masonry.CONCRETE, tone(.78, .035, 260), bands.SKYLINE),
    "ruins": _look(masonry.ruins, masonry.OVERGROWN, tone(.86, .035, 90), bands.LINTEL),
    "dungeon": _look(masonry.dungeon, masonry.FLAGSTONE, tone(.69, .025, 290), bands.CHAIN),
    "space": _look(heavens.space, heavens.NIGHT, tone(.72, .09, 280), bands.SPARKLE),
    "nebula": _look(heavens.nebula, heavens.GLOW, tone(.78, .12, 330), bands.CURL, reach=_WHOLE),
    "asteroids": _look(heavens.asteroids, heavens.DUSK, tone(.8, .04, 60), bands.PEBBLES,
                       reach=.04),
    "planet": _look(heavens.planet, heavens.NIGHT, tone(.82, .09, 180), bands.ORBIT),
    "moon": _look(heavens.moon, heavens.REGOLITH, tone(.88, .01, 270), bands.CRESCENT,
                  _PLANETS["asteroid"]),
    "blank": _look(patterns.blank, patterns.PAPER, tone(.9, .03, 85), bands.LINE),
}
# fmt: on

# For terrains that have no look. Each is painted in one colour, and then tinted.
PATTERNED = tuple(
    replace(_look(patterns.blank, patterns.CLOTH, patterns.CLOTH, motif), pattern=pattern)
    for pattern, motif in zip(patterns.PATTERNS, bands.SPARE_MOTIFS, strict=False)
)
