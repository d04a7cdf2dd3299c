"""Drawing the tiles of one set. Sheets, map pictures and the editor all draw them through this."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from printkit.art.pictures.loading import Pictures
from printkit.art.piece import Piece
from printkit.art.tiles.backs import tile_back
from printkit.art.tiles.badge_icons import own_icons
from printkit.art.tiles.badges import badge_size
from printkit.art.tiles.drawing import draw_tile, draw_water, tile_marks
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.own_terrain import OwnTerrains
from printkit.art.tiles.palettes import PALETTES
from printkit.art.tiles.pictures import tile_pictures
from printkit.art.tiles.shared_back import SharedBack
from printkit.art.tiles.style import TileStyle
from printkit.model.names import fold
from printkit.model.problems import Failure, Log
from printkit.model.tiles import Tile, TileSet
from printkit.scene.items import Group


class TileArtist:
    """What is wrong with a tile goes to the log, and the tile is drawn as far as it can be.

    So one run reports every tile's faults, and the editor can show a tile beside its fault.
    """

    def __init__(
        self, tile_set: TileSet, log: Log, hex_size: float | None = None, bleed: float = 0
    ) -> None:
        self.style = TileStyle.of(tile_set, hex_size)
        self._tile_set = tile_set
        self._log = log
        self._bleed = bleed
        self._pictures = Pictures(tile_set.access, log)
        self._icons = own_icons(tile_set.game, badge_size(self.style) * 0.75, self._pictures)
        self._own_terrains = OwnTerrains(tile_set, self.style, self._pictures, log)
        self._marks: dict[Tile, list[Mark]] = {}

    def marks(self, tile: Tile) -> list[Mark]:
        if tile not in self._marks:
            cover = self._own_terrains.cover(tile)
            try:
                self._marks[tile] = tile_marks(tile, self.style, self._log, self._icons, cover)
            except Failure as failure:
                self._log.add(*failure.problems)
                self._marks[tile] = []
        return self._marks[tile]

    def front(self, tile: Tile, variant: int = 0) -> Piece:
        cover = self._own_terrains.cover(tile)
        if tile.is_loose:
            return draw_water(self.style, self._bleed, variant, cover)
        marks = self.marks(tile)
        pictures = tile_pictures(tile, self.style.hex_size, self._pictures)
        return draw_tile(_paintable(tile), marks, self.style, self._bleed, variant, pictures, cover)

    def back(self, tile: Tile) -> Callable[[], Group]:
        """The painter of the tile's back."""
        if self._shared_back:
            return self._shared_back.painter(tile)
        return tile_back(_paintable(tile), self._tile_set.name, self.style, self._bleed, self._log)

    @cached_property
    def _shared_back(self) -> SharedBack | None:
        if template := self._tile_set.back:
            return SharedBack(template, self._tile_set, self.style.hex_size, self._bleed, self._log)
        return None


def _paintable(tile: Tile) -> Tile:
    """The tile without a palette that doesn't exist, which `marks` reports."""
    return tile if fold(tile.palette) in PALETTES else replace(tile, palette="")
