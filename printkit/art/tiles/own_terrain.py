"""Terrains that are the user's own picture or card template, in place of a look."""

from dataclasses import dataclass

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.pictures import picture_over
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.templates import HexTemplate, report_unknown_fields
from printkit.model.cards import DECK_COLUMN
from printkit.model.colours import WHITE
from printkit.model.games import Terrain
from printkit.model.hexes import Hex
from printkit.model.problems import Log
from printkit.model.tiles import Tile, TileHex, TileSet
from printkit.scene.items import Group, Item, Shape, Text, clipped, put
from printkit.scene.paths import from_geometry

_FIELDS = ("name", "tile", "terrain", "label", DECK_COLUMN)


@dataclass(frozen=True)
class Cover:
    """What a tile's own terrains print over its landscape."""

    items: tuple[Item, ...]
    hidden: frozenset[Hex]  # the hexes whose landscape can't show at all
    labelled: frozenset[Hex]  # the hexes whose template prints their label
    words: BaseGeometry  # where the templates' text is


NO_COVER = Cover((), frozenset(), frozenset(), Polygon())


class OwnTerrains:
    def __init__(self, tile_set: TileSet, style: TileStyle, pictures: Pictures, log: Log) -> None:
        self._tile_set = tile_set
        self._game = style.game
        self._size = style.hex_size
        self._pictures = pictures
        self._log = log
        self._templates: dict[str, HexTemplate] = {}
        fields = [*_FIELDS, *(each.name for each in self._game.properties)]
        for terrain in self._game.terrains:
            if terrain.template:
                report_unknown_fields(terrain.template, fields, "A hex", log)
                self._templates[terrain.name] = HexTemplate(
                    terrain.template, self._size, 0, tile_set.access, log
                )

    def cover(self, tile: Tile) -> Cover:
        items: list[Item] = []
        hidden, labelled, words = set(), set(), []
        for each in tile.hexes:
            terrain = self._game.terrain[each.terrain]
            if not terrain.image and not terrain.template:
                continue
            centre = lattice.centre(each.at, self._size)
            art = self._picture(terrain)
            if terrain.template:
                filled = self._templates[terrain.name].drawn(self._fields(tile, each), tile.place)
                art.append(filled)
                words.append(affinity.translate(_text_area(filled), *centre))
                if "label" in terrain.template.columns:
                    labelled.add(each.at)
            hexagon = lattice.outline([(0, 0)], self._size)
            window = from_geometry(lattice.grown(hexagon, 0.05))
            # A look that is asked for by name shows through wherever the art is clear.
            if not terrain.look.name:
                art.insert(0, Shape(window, terrain.colour or WHITE, saving="panel"))
                hidden.add(each.at)
            items.append(put([clipped(art, window)], *centre))
        return Cover(tuple(items), frozenset(hidden), frozenset(labelled), shapely.union_all(words))

    def _picture(self, terrain: Terrain) -> list[Item]:
        if terrain.image:
            hexagon = lattice.outline([(0, 0)], self._size)
            owner = f"The terrain {terrain.name}"
            with self._log.carrying_on():
                return [picture_over(hexagon, terrain.image, owner, self._pictures)]
        return []

    def _fields(self, tile: Tile, each: TileHex) -> dict[str, str]:
        texts = (tile.title, tile.title, each.terrain, each.label, self._tile_set.name)
        values = {name: "yes" if value is True else str(value) for name, value in each.values}
        return dict(zip(_FIELDS, texts, strict=True)) | values


def _text_area(item: Item) -> BaseGeometry:
    """The boxes round the lines of text in a drawing."""
    if isinstance(item, Text):
        width = item.size * sum(word.width for word in item.words)
        return shapely.box(item.x, item.y - item.size * 0.8, item.x + width, item.y + item.size / 4)
    if not isinstance(item, Group):
        return Polygon()
    a, b, c, d, e, f = item.matrix
    within = shapely.union_all([_text_area(each) for each in item.items])
    return affinity.affine_transform(within, (a, c, b, d, e, f))
