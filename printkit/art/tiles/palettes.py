"""Each planet's colours and scenery.

A palette chooses hues only. Lightness belongs to the terrain, so that high ground is lighter than
low on every planet, in greyscale and with colour blindness too.
"""

from random import Random

from printkit.model.colours import Colour, tone
from printkit.model.frozen import frozen

Hue = tuple[float, float]  # chroma, angle


@frozen
class Palette:
    high: Colour
    low: Colour
    rock: Colour
    leaf: Colour
    glow: Colour
    high_texture: str
    low_texture: str
    high_scenery: tuple[str, ...]
    low_scenery: tuple[str, ...]


def _palette(high: Hue, low: Hue, rock: Hue, leaf: Hue, glow: float, up: str, down: str) -> Palette:
    """`up` and `down` name the texture, and then the scenery, of the high and the low ground."""
    (high_texture, *high_scenery), (low_texture, *low_scenery) = up.split(), down.split()
    return Palette(
        tone(0.92, *high),
        tone(0.765, *low),
        tone(0.6, *rock),
        tone(0.58, *leaf),
        tone(0.8, 0.16, glow),
        high_texture,
        low_texture,
        tuple(high_scenery),
        tuple(low_scenery),
    )


# fmt: off
PALETTES = {
    "volcanic": _palette((.03, 55), (.11, 30), (.04, 30), (.05, 40), 62,
                         "cracks spire snag", "lava vent spire"),
    "badlands": _palette((.07, 70), (.10, 48), (.10, 45), (.10, 140), 80,
                         "cracks cactus spire", "dunes spire cactus"),
    "steppe": _palette((.085, 98), (.08, 112), (.04, 75), (.11, 128), 90,
                       "grass dome tree", "grass acacia dome"),
    "jungle": _palette((.09, 132), (.10, 152), (.05, 75), (.14, 146), 130,
                       "grass palm pillar", "grass tree palm"),
    "scorched": _palette((.035, 85), (.035, 60), (.025, 55), (.04, 70), 50,
                         "craters snag ribs", "cracks snag ribs"),
    "shipyard": _palette((.018, 235), (.055, 250), (.03, 255), (.07, 200), 75,
                         "plates tank dome", "plates tank tower"),
    "meadow": _palette((.10, 116), (.11, 136), (.03, 85), (.13, 140), 350,
                       "flowers blossom pillar", "flowers blossom tree"),
    "desert": _palette((.105, 90), (.095, 64), (.09, 62), (.11, 135), 85,
                       "dunes pillar ribs", "dunes palm pillar"),
    "lagoon": _palette((.06, 160), (.085, 174), (.03, 190), (.15, 22), 190,
                       "dunes coral palm", "grass coral palm"),
    "city": _palette((.02, 80), (.025, 295), (.02, 285), (.10, 145), 90,
                     "plates tower dome", "plates tower tower"),
    "fungal": _palette((.05, 330), (.10, 312), (.06, 300), (.17, 15), 340,
                       "craters mushroom spire", "grass mushroom coral"),
    "glacier": _palette((.022, 225), (.06, 268), (.055, 245), (.07, 185), 210,
                        "dunes conifer conifer", "cracks conifer spire"),
    "ember": _palette((.05, 45), (.09, 22), (.05, 25), (.12, 50), 48,
                      "plates tank dome", "lava vent tank"),
    "midnight": _palette((.04, 290), (.08, 285), (.06, 290), (.10, 300), 315,
                         "craters dome spire", "craters mushroom dome"),
    "sulphur": _palette((.11, 104), (.09, 90), (.045, 88), (.11, 110), 100,
                        "cracks vent spire", "cracks vent snag"),
    "fen": _palette((.07, 140), (.075, 160), (.03, 150), (.12, 140), 170,
                    "grass conifer palm", "grass conifer mushroom"),
    "copper": _palette((.055, 58), (.085, 42), (.06, 45), (.08, 175), 65,
                       "cracks tank spire", "craters spire tank"),
    "asteroid": _palette((.008, 270), (.022, 265), (.015, 270), (.09, 165), 200,
                         "craters dome spire", "craters spire dome"),
}
KINGDOM = _palette((.11, 122), (.11, 140), (.025, 70), (.12, 142), 85, "flowers tree", "grass tree")
# fmt: on


def palette_for(tile_name: str, chosen: str) -> Palette:
    """The palette of that name. With "any", the tile's name draws one of the planets'."""
    if chosen == "any":
        return PALETTES[Random(tile_name).choice(list(PALETTES))]
    return KINGDOM if chosen in ("kingdom", "") else PALETTES[chosen]
