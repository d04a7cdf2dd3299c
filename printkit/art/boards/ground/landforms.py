"""How each look is painted on a board: its texture, its edge and its scenery.

A board's hexes are small, so it shows the tiles' colours and props more sparely than a tile does.
Lengths are in the units in which props are drawn. A hex is some 45 of those across.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Literal

from printkit.art.boards.ground import textures
from printkit.art.boards.ground.textures import Texture
from printkit.art.brushes import blob
from printkit.art.tiles.looks import LOOKS, Look
from printkit.art.tiles.palettes import KINGDOM, Palette
from printkit.art.tiles.terrain import barrens, countryside, waters
from printkit.model.colours import WHITE, Colour, mix, shade, tone
from printkit.model.frozen import frozen
from printkit.model.games import Terrain
from printkit.model.look_names import BLANK_LOOK, HOME_LOOK, VILLAGE_NAMES, is_one_of
from printkit.scene.items import Item, Shape

_PAPER = tone(0.95, 0.04, 100)
_GREEN = tone(0.86, 0.09, 105)  # of a village
_STREET = tone(0.82, 0.06, 62)


@frozen
class Planting:
    """Props in staggered rows that run on from hex to hex."""

    props: str  # their names. One that is given twice is twice as common
    gap: float  # between two of them
    scale: float
    chance: float = 1  # that a place has one
    crowding: float = 0.6  # under 1, a prop may overlap its neighbours
    jitter: float = 0.27  # how far one may stray from its place, as a share of the gap
    middle: float = 0.65  # the share of them that stay in a hex's middle, where counters go


@frozen
class Landform:
    texture: Texture = textures.grass
    plantings: tuple[Planting, ...] = ()
    edge: Literal["soft", "line", "haze", "cliff", "sunken"] = "soft"
    pale: float = 0  # how far its colour is mixed with the paper's, so that counters stand out
    centrepiece: tuple[str, float] | None = None  # the prop that a hex is known by, and its scale
    floor: Callable[[Random], list[Item]] | None = None  # drawn for the middle of a 75 mm hex
    turn: float = 0  # of its texture
    leaves: float = 0  # how much lighter its plants are, so that the grid shows across them


def _island(rng: Random) -> list[Item]:
    return waters.island_within(waters.island_shore(rng, (0, 0)), KINGDOM, rng)


def _streets(rng: Random) -> list[Item]:
    return [Shape(blob(rng, (0, 0), 35, 35, 0.07, 13), _STREET, shade(_STREET, -0.25), 0.6)]


def _few(props: str, chance: float, scale: float = 1) -> Planting:
    return Planting(props, 11, scale, chance, crowding=1, middle=0)


# In the order of painting: a later one's edge lies over an earlier one.
# fmt: off
LANDFORMS = {
    BLANK_LOOK: Landform(textures.bare),
    "low": Landform(textures.hollow, (_few("bush", .05),), "sunken"),
    "clear": Landform(plantings=(_few("bush", .004, .9),), pale=.42),
    "plains": Landform(plantings=(_few("acacia", .03, 1.2), _few("tussock", .45, 1.1)), pale=.15),
    "meadow": Landform(textures.flowers, (_few("wildflowers", .3),), pale=.2),
    "pasture": Landform(plantings=(_few("sheep sheep sheep fence", .22, 1.1),), pale=.1),
    "beach": Landform(textures.sand, (_few("palm starfish starfish", .16, 1.1),)),
    "desert": Landform(textures.dunes, (_few("cactus", .04),)),
    "snow": Landform(textures.drifts, (_few("snowy_fir", .07),)),
    "moon": Landform(textures.craters, (_few("boulder", .08, .7),)),
    "wasteland": Landform(textures.crazing, (_few("snag snag snag ribs", .15, 1.2),), pale=.15),
    "clay": Landform(textures.cracks, (_few("bricks", .12),), pale=.1,
                     floor=lambda rng: barrens.pit(rng, (0, -1))),
    "objective": Landform(plantings=(_few("menhir", .49),), centrepiece=("standard", 1.3),
                          floor=lambda rng: countryside.court(0, 0)),
    "ruins": Landform(textures.paving, (_few("broken_wall pillar", .4),),
                      centrepiece=("archway", 1.4)),
    "town": Landform(plantings=(Planting("house", 11, 1.15, crowding=.72, jitter=.16),
                                # These fill what room is left among roads and names.
                                Planting("house", 4.8, .8, crowding=.76)),
                     pale=.6, centrepiece=("keep", 1.1), floor=_streets),
    "swamp": Landform(textures.pools, (Planting("reeds", 11, 1.25, .6, .9, .4),), "haze",
                      pale=.3),
    "field": Landform(textures.crops, (_few("haystack", .04),), "line", pale=.25, turn=-17),
    "orchard": Landform(plantings=(Planting("fruit_tree", 11, 1.05, jitter=.03, middle=1),),
                        edge="line"),
    "hills": Landform(plantings=(Planting("hill", 21, 1.25, crowding=.62, middle=1),
                                 Planting("hill", 14, .85, .6, .8), _few("bush", .1, .8)),
                      edge="haze", pale=.27),
    "badlands": Landform(textures.cracks, (Planting("mesa", 21, 1, .85, .8), _few("spire", .15))),
    "goldmine": Landform(textures.cracks, (_few("nuggets boulder", .45),), pale=.15,
                         centrepiece=("mine", 1.25)),
    "volcano": Landform(textures.embers, (_few("vent boulder", .15, .8),),
                        centrepiece=("volcano", 1.35)),
    "mountain": Landform(textures.grit, (Planting("peak", 21, 1.4, crowding=.5, middle=1),
                                         Planting("peak", 14, .85, .8, .62),
                                         _few("conifer boulder", .3, .75)), "haze", pale=.52),
    "jungle": Landform(plantings=(Planting("palm palm tree", 13, 1.6, .95),
                                  Planting("fern", 11, 1.1, .7)), pale=.15, leaves=.05),
    "forest": Landform(textures.bare, (Planting("tree tree conifer", 8.8, 1.38, crowding=.54),
                                       Planting("tree bush", 11, .95, .7, .78, middle=1)),
                       "haze", pale=.4, leaves=.075),
    "ice": Landform(textures.floes, (_few("shards", .06),), "line"),
    "lava": Landform(textures.crust, (_few("vent", .04),), "line"),
    "city": Landform(textures.paving, (Planting("offices offices tower", 11, 1.1, .9, .75, .12),),
                     "line"),
    "cavern": Landform(textures.cracks, (_few("stalagmite stalagmite glowcaps", .42),), "sunken",
                       pale=.1),
    "dungeon": Landform(textures.flagstones, (_few("barrel brazier", .07),), "line", pale=.1),
    "high": Landform(plantings=(_few("bush boulder", .05, .8),), edge="cliff"),
    "space": Landform(textures.stars, edge="haze"),
    "planet": Landform(textures.stars, edge="haze", centrepiece=("globe", 1.3)),
    "asteroids": Landform(textures.stars, (Planting("asteroid", 15, 1.2, .7, 1.1),
                                           _few("asteroid", .45, .5)), "haze"),
    "nebula": Landform(textures.clouds, edge="haze"),
    "water": Landform(textures.waves, edge="haze", pale=.16),
    "island": Landform(textures.waves, edge="haze", pale=.16, centrepiece=("palm", 1.3),
                       floor=_island),
    "lake": Landform(textures.ripples, edge="haze", pale=.1),
    "ocean": Landform(textures.breakers, edge="haze", pale=.1),
}
_VILLAGE = Landform(plantings=(Planting("house", 15, 1.1, crowding=.9, jitter=.2),
                               Planting("house tree", 8, .8, .55, .9)), pale=.3)
# fmt: on
_NAME_OF = {look.paint: name for name, look in LOOKS.items()}


@frozen
class Ground:
    """One terrain as a board shows it."""

    look: Look
    form: Landform
    colour: Colour
    palette: Palette  # of its scenery
    rank: int  # in the order of painting

    @classmethod
    def of(cls, terrain: Terrain, look: Look) -> "Ground":
        name = _NAME_OF[look.paint]
        form, colour = LANDFORMS[name], look.colour
        if name == HOME_LOOK and is_one_of(VILLAGE_NAMES, terrain.first_name):
            form = _VILLAGE
            colour = colour if terrain.colour or look.tint else _GREEN
        if name == BLANK_LOOK and not look.tint:
            colour = WHITE
        elif name == "island":
            # Its own colour is that of its land, which is its floor.
            colour = mix(waters.SEA, WHITE, form.pale)
        elif not terrain.colour:
            colour = mix(colour, WHITE if look.surface == "water" else _PAPER, form.pale)
        if look.pattern:
            # Just a little scenery, which tells what it is but leaves its pattern in view.
            sparse = tuple(replace(each, chance=each.chance / 4) for each in form.plantings)
            form = replace(form, plantings=sparse, edge="line")
        palette = look.palette or KINGDOM
        palette = replace(palette, leaf=shade(palette.leaf, form.leaves))
        return cls(look, form, colour, palette, list(LANDFORMS).index(name))

    def as_sample(self) -> "Ground":
        """The ground for a key, whose one hex must show its scenery and will hold no counter."""
        fuller = (replace(each, chance=each.chance * 2, middle=1) for each in self.form.plantings)
        return replace(self, form=replace(self.form, plantings=tuple(fuller)))

    @property
    def is_water(self) -> bool:
        return self.look.surface == "water"
