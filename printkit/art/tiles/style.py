"""All that decides how a set's tiles are drawn, apart from the tiles themselves."""

import math
from functools import cached_property

from printkit.art.lattice import Grid
from printkit.art.tiles.border import SMALL, band_width, rim_width
from printkit.art.tiles.looks import Look, looks_of
from printkit.art.tiles.palettes import Palette, palette_for
from printkit.art.tiles.terrain.patch import SIZE
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.names import fold
from printkit.model.tiles import Tile, TileSet, TokenSupply
from printkit.scene.fonts.typefaces import Typeface, typeface


@frozen
class TileStyle:
    game: Game
    hex_size: float
    order_size: float | None = None
    squeeze: float = 1  # under 1, badges and the order hexagon make room on a crowded tile
    terrain_names: bool = True  # a diagram's hexes have only their numbers
    has_strands: bool = False  # some hex of the set has separate strands of one feature
    tokens: tuple[TokenSupply, ...] = ()  # the set's loose ones

    @classmethod
    def of(cls, tile_set: TileSet, hex_size: float | None = None) -> "TileStyle":
        """The set's style, at its own hex size unless another is given."""
        has_strands = any(each.separate for tile in tile_set.tiles for each in tile.hexes)
        size = hex_size or tile_set.hex_size
        return cls(
            tile_set.game,
            size,
            tile_set.order_size,
            has_strands=has_strands,
            tokens=tile_set.tokens,
        )

    @property
    def grid(self) -> Grid:
        return Grid(self.hex_size, self.game.tops)

    @property
    def band(self) -> float:
        """How far the band reaches in from the cut. A single border's is narrow."""
        share = {"double": 1, "single": 0.48, "none": 0}[self.game.style.border]
        return share * band_width(self.hex_size)

    @property
    def rim(self) -> float:
        """How far the pale rim reaches in from the band. Only a double border has one."""
        return rim_width(self.hex_size) if self.game.style.border == "double" else 0

    @property
    def margin(self) -> float:
        """How far marks keep from the cut. Even with no border, a knife may stray."""
        return max(self.band, 0.48 * band_width(self.hex_size))

    @property
    def bleeds(self) -> bool:
        """Whether the terrain itself runs on into the bleed, for want of a band to do so."""
        return self.game.style.border == "none"

    @property
    def border_width(self) -> float:
        """How far in from the cut the terrain starts."""
        return self.band + self.rim

    @property
    def scale(self) -> float:
        """How much larger the hexes are than those for which all art is drawn."""
        return self.hex_size / SIZE

    @property
    def terrain_scale(self) -> float:
        """The same for terrain, which on small hexes shrinks no further: they show less of it."""
        return max(self.hex_size, SMALL) / SIZE

    @property
    def terrain_grid(self) -> Grid:
        """The hexes on which terrain is painted, before it is scaled."""
        return Grid(SIZE * min(1, self.hex_size / SMALL), self.game.tops)

    @property
    def face(self) -> Typeface:
        return typeface(self.game.style.font)

    @cached_property
    def looks(self) -> dict[str, Look]:
        """Each terrain's look, in the order of painting."""
        return looks_of(self.game.terrains)

    def palette(self, tile: Tile) -> Palette:
        return palette_for(tile.title, fold(tile.palette) or self.game.style.palette.name)

    @property
    def order(self) -> float:
        """The order hexagon's size. Tokens don't grow with the hexes, so it only ever shrinks."""
        if not self.game.style.order_hexagon:
            return 0
        if self.order_size is not None:
            return self.order_size
        seam = (self.hex_size - 4 * band_width(self.hex_size)) / math.sqrt(3)
        # A quarter of the seam is left for a ramp.
        return min(28, seam * 0.75) * self.squeeze**2
