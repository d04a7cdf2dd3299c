"""A user's own pictures on a tile, in place of its terrain's art."""

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.pictures import Pictures
from printkit.art.tiles.border import with_bleed
from printkit.model.assets import Asset
from printkit.model.tiles import Tile
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry


def tile_pictures(tile: Tile, hex_size: float, bleed: float, pictures: Pictures) -> list[Item]:
    """The whole tile's first, then each hex's. They run on into the bleed."""
    if not tile.image and not any(each.image for each in tile.hexes):
        return []
    whole = lattice.grown(lattice.outline(tile.terrain, hex_size), bleed)
    areas: list[tuple[Asset, BaseGeometry]] = [(tile.image, whole)] if tile.image else []
    areas += [
        (
            each.image,
            shapely.intersection(whole, with_bleed(each.at, tile.terrain, hex_size, bleed)),
        )
        for each in tile.hexes
        if each.image
    ]
    items: list[Item] = []
    for asset, area in areas:
        left, top, right, bottom = area.bounds
        box = left, top, right - left, bottom - top
        with pictures.log.carrying_on():
            image = pictures.fitted(asset, box, True, tile.name, asset.place)
            items.append(clipped([image], from_geometry(area)))
    return items
