"""The printed pieces of a set, each drawn once however often a map shows it."""

from dataclasses import replace

from printkit.art.tile_layout import TileStyle
from printkit.art.tiles import LOOKS, draw_tile, draw_water, tile_marks
from printkit.model.problems import Log
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.scene.items import Group, put
from printkit.scene.outlines import outlined


class Miniatures:
    def __init__(self, tile_set: TileSet, log: Log) -> None:
        self.style = TileStyle(tile_set.game, tile_set.hex_size, tile_set.order_size)
        self._log = log
        self._drawn: dict[tuple[Tile, int], Group] = {}

    def of(self, tile: Tile, copy: int, hex_size: float) -> Group:
        if (key := (tile, copy % LOOKS)) not in self._drawn:
            self._drawn[key] = replace(outlined(self._draw(*key)), reusable=True)
        return put([self._drawn[key]], scale=hex_size / self.style.hex_size)

    def _draw(self, tile: Tile, look: int) -> Group:
        if tile is WATER:
            return draw_water(self.style.hex_size, 0, look).drawing
        marks = tile_marks(tile, self.style, self._log) or []
        return draw_tile(tile, marks, self.style, 0, look).drawing
