"""The looks that a terrain can have, each a painter and a band, by the name that a game gives."""

from collections.abc import Callable
from dataclasses import dataclass

from shapely import Polygon

from printkit.art.tiles.terrain import caverns, countryside, levels, wetlands
from printkit.art.tiles.terrain.patch import Patch
from printkit.model.colours import Colour, lightness, shade, tone
from printkit.scene.items import Item


@dataclass(frozen=True)
class Band:
    """The same on every tile, since players match bands to see a connection."""

    colour: Colour
    motif: str = ""  # path data, repeated along the band, in a box 2.5 wide and high

    @property
    def ink(self) -> Colour:
        return shade(self.colour, -0.3 if lightness(self.colour) > 0.66 else 0.3)


@dataclass(frozen=True)
class Look:
    paint: Callable[[Patch], list[Item]]
    band: Band
    light: bool = False  # so light that a seam across it must be dark
    shadow: Callable[[Polygon], list[Item]] | None = None  # what it throws on its neighbours


_PEAK = "M-.65 .4 L0 -.4 .65 .4"
_DOT = "M-.12 0 Q0 -.2 .12 0 Q0 .2 -.12 0 Z"
_WAVE = "M-1.25 0 Q-.62 -.8 0 0 Q.62 .8 1.25 0"
_CROSS = "M-.5 -.45 L.5 .45 M.5 -.45 L-.5 .45"
_STALKS = "M-.3 -.45 L-.3 .45 M.3 -.45 L.3 .45"
_BATTLEMENT = "M-1.25 .35 L-.6 .35 -.6 -.35 .6 -.35 .6 .35 1.25 .35"
_DIAMOND = "M-.55 0 L0 -.45 .55 0 0 .45 Z"

LOOKS = {
    "low": Look(levels.low, Band(tone(0.63, 0.11, 55), _DOT)),
    "high": Look(
        levels.high, Band(tone(0.94, 0.055, 95), _PEAK), light=True, shadow=levels.cliff_shadow
    ),
    "cavern": Look(caverns.cavern, Band(tone(0.41, 0.08, 305), _CROSS)),
    "island": Look(wetlands.island, Band(tone(0.78, 0.09, 220), _WAVE)),
    "swamp": Look(wetlands.swamp, Band(tone(0.52, 0.09, 140), _STALKS)),
    "water": Look(wetlands.water, Band(tone(0.7, 0.11, 238), _WAVE)),
    "clear": Look(countryside.clear, Band(tone(0.85, 0.11, 122)), light=True),
    "town": Look(countryside.town, Band(tone(0.62, 0.12, 35), _BATTLEMENT)),
    "forest": Look(countryside.forest, Band(tone(0.48, 0.095, 150), _STALKS)),
    "goldmine": Look(countryside.goldmine, Band(tone(0.78, 0.145, 85), _DOT)),
    "objective": Look(countryside.objective, Band(tone(0.94, 0.03, 95), _DIAMOND), light=True),
    "mountain": Look(countryside.mountain, Band(tone(0.53, 0.015, 260), _PEAK)),
}
