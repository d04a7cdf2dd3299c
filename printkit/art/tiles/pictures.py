"""A user's own pictures on a tile, in place of its terrain's art."""

from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.pictures.loading import MUCH_CROPPED, Pictures
from printkit.model.assets import Asset
from printkit.model.problems import Problem
from printkit.model.tiles import Tile
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry


def tile_pictures(tile: Tile, hex_size: float, pictures: Pictures) -> list[Item]:
    """The whole tile's first, then each hex's. They need no bleed, which is the band's."""
    wanted = [(tile.image, list(tile.terrain)), *((each.image, [each.at]) for each in tile.hexes)]
    items: list[Item] = []
    for asset, hexes in wanted:
        if asset:
            area = lattice.outline(hexes, hex_size)
            with pictures.log.carrying_on():
                art = picture_over(area, asset, tile.name, pictures)
                items.append(clipped([art], from_geometry(area)))
    return items


def picture_over(area: BaseGeometry, asset: Asset, owner: str, pictures: Pictures) -> Item:
    """The picture cropped to cover the area."""
    left, top, right, bottom = area.bounds
    box = left, top, right - left, bottom - top
    picture = pictures.open(asset, owner, asset.place)
    if (lost := picture.share_lost(box)) > MUCH_CROPPED:
        fault = f"{picture.subject} loses {lost:.0%} when it is cropped to fit."
        remedy = f"To choose what shows, crop it to the shape of {box[2]:.0f} × {box[3]:.0f} mm."
        pictures.log.add(Problem("cropped", "note", fault, remedy, asset.place))
    return pictures.covering(picture, box, None)
