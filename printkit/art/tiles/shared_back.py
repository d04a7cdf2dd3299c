"""A set's own back, the same on every hex of every tile, for games that draw tiles face down."""

from collections.abc import Callable

from printkit.art import lattice
from printkit.art.tiles.border import with_bleed
from printkit.art.tiles.templates import HexTemplate, report_unknown_fields
from printkit.model.cards import DECK_COLUMN, Template
from printkit.model.problems import Log
from printkit.model.tiles import Tile, TileSet
from printkit.scene.items import Group, clipped, put, reusable
from printkit.scene.paths import from_geometry


class SharedBack:
    def __init__(
        self, template: Template, tile_set: TileSet, hex_size: float, bleed: float, log: Log
    ) -> None:
        report_unknown_fields(template, [DECK_COLUMN], "A back that is on every tile", log)
        fields = {"name": tile_set.name, DECK_COLUMN: tile_set.name}
        on_a_hex = HexTemplate(template, hex_size, bleed, tile_set.access, log)
        self._art = on_a_hex.drawn(fields, tile_set.place)
        self._size = hex_size
        self._bleed = bleed

    def painter(self, tile: Tile) -> Callable[[], Group]:
        # The tile is turned over from left to right, but the art on it is not mirrored.
        hexes = [(-q - r, r) for q, r in tile.terrain]

        def paint() -> Group:
            whole = lattice.grown(lattice.outline(hexes, self._size), self._bleed)
            items = []
            for at in hexes:
                # A hair of overlap, so that no paper shows between two hexes.
                share = lattice.grown(with_bleed(at, hexes, self._size, self._bleed), 0.1)
                art = put([self._art], *lattice.centre(at, self._size))
                items.append(clipped([art], from_geometry(share.intersection(whole))))
            return reusable(items)

        return paint
