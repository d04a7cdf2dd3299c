"""The printed pieces of a set, each drawn once however often a map shows it."""

import math
from dataclasses import replace

from printkit.art import lattice
from printkit.art.tiles.artist import TileArtist
from printkit.art.tiles.border import seams
from printkit.art.tiles.drawing import variant_of
from printkit.model.problems import Log
from printkit.model.tiles import Tile, TileSet
from printkit.scene.items import Group, put
from printkit.scene.paths import Point, between
from printkit.scene.text import outlined


class Miniatures:
    def __init__(self, tile_set: TileSet, log: Log) -> None:
        self._artist = TileArtist(tile_set, log)
        self._drawn_at = tile_set.hex_size
        self._drawn: dict[tuple[Tile, int], Group] = {}

    def of(self, tile: Tile, copy: int, hex_size: float) -> Group:
        """One copy of the tile, with its hex [0, 0] on the origin."""
        key = tile, variant_of(tile, copy, self._artist.style.game)
        if key not in self._drawn:
            self._drawn[key] = replace(outlined(self._artist.front(*key).drawing), reusable=True)
        return put([self._drawn[key]], scale=hex_size / self._drawn_at)

    def name_spot(self, tile: Tile, hex_size: float) -> Point:
        """Where an upright name hides least: on the order hexagon, a seam, or the first hex."""
        scale = hex_size / self._drawn_at
        for mark in self._artist.marks(tile):
            if mark.name == "order hexagon" and len(tile.hexes) > 1:
                return mark.footprint.centroid.x * scale, mark.footprint.centroid.y * scale
        # Roads cross a seam in its middle, so the name goes to one side of that.
        sides = [lattice.side(at, way, hex_size) for at, way, _ in seams(tile.terrain)]
        if spots := [between(a, b, share) for a, b in sides for share in (0.25, 0.75)]:
            middle = lattice.outline(tile.terrain, hex_size).centroid.coords[0]
            return min(spots, key=lambda spot: round(math.dist(spot, middle), 6))
        x, y = lattice.centre(tile.hexes[0].at, hex_size)
        return x, y - 0.3 * hex_size
