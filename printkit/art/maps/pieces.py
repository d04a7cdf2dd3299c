"""The printed pieces of a set, each drawn once however often a map shows it."""

from dataclasses import replace

from printkit.art import lattice
from printkit.art.pictures import Pictures
from printkit.art.tiles.drawing import LOOKS, draw_tile, draw_water, tile_marks
from printkit.art.tiles.layout import TileStyle
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.pictures import tile_pictures
from printkit.model.problems import Log
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.scene.items import Group, put
from printkit.scene.outlines import outlined
from printkit.scene.paths import Point


class Miniatures:
    def __init__(self, tile_set: TileSet, log: Log) -> None:
        self._style = TileStyle(tile_set.game, tile_set.hex_size, tile_set.order_size)
        self._log = log
        self._pictures = Pictures(tile_set.access, log)
        self._marks: dict[Tile, list[Mark]] = {}
        self._drawn: dict[tuple[Tile, int], Group] = {}

    def of(self, tile: Tile, copy: int, hex_size: float) -> Group:
        if (key := (tile, copy % LOOKS)) not in self._drawn:
            self._drawn[key] = replace(outlined(self._draw(*key)), reusable=True)
        return put([self._drawn[key]], scale=hex_size / self._style.hex_size)

    def name_spot(self, tile: Tile, hex_size: float) -> Point:
        """Where an upright name hides least: on the order hexagon, or high in the first hex."""
        scale = hex_size / self._style.hex_size
        for mark in self._marks_of(tile):
            if mark.name == "order hexagon" and len(tile.hexes) > 1:
                return mark.footprint.centroid.x * scale, mark.footprint.centroid.y * scale
        x, y = lattice.centre(tile.hexes[0].at, hex_size)
        return x, y - 0.3 * hex_size

    def _marks_of(self, tile: Tile) -> list[Mark]:
        if tile not in self._marks:
            self._marks[tile] = tile_marks(tile, self._style, self._log) or []
        return self._marks[tile]

    def _draw(self, tile: Tile, look: int) -> Group:
        if tile is WATER:
            return draw_water(self._style.hex_size, 0, look).drawing
        pictures = tile_pictures(tile, self._style.hex_size, 0, self._pictures)
        return draw_tile(tile, self._marks_of(tile), self._style, 0, look, pictures).drawing
