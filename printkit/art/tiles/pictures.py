"""A user's own pictures on a tile, in place of its terrain's art."""

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.edges import Carry
from printkit.art.pictures import MUCH_CROPPED, Pictures
from printkit.art.tiles.border import with_bleed
from printkit.model.assets import Asset
from printkit.model.problems import Problem
from printkit.model.tiles import Tile
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry


def tile_pictures(tile: Tile, hex_size: float, bleed: float, pictures: Pictures) -> list[Item]:
    """The whole tile's first, then each hex's. Their edges are carried on into the bleed."""
    if not tile.image and not any(each.image for each in tile.hexes):
        return []
    outline = lattice.outline(tile.terrain, hex_size)
    whole = lattice.grown(outline, bleed)
    areas: list[tuple[Asset, BaseGeometry, BaseGeometry]] = []
    if tile.image:
        areas.append((tile.image, outline, whole))
    for each in tile.hexes:
        if each.image:
            window = shapely.intersection(whole, with_bleed(each.at, tile.terrain, hex_size, bleed))
            areas.append((each.image, lattice.outline([each.at], hex_size), window))
    items: list[Item] = []
    for asset, area, window in areas:
        with pictures.log.carrying_on():
            art = picture_over(area, asset, tile.name, pictures, window)
            items.append(clipped([art], from_geometry(window)))
    return items


def picture_over(
    area: BaseGeometry, asset: Asset, owner: str, pictures: Pictures, window: BaseGeometry
) -> Item:
    """The picture cropped to cover the area, with its edge carried on to fill the window."""
    left, top, right, bottom = area.bounds
    box = left, top, right - left, bottom - top
    picture = pictures.open(asset, owner, asset.place)
    if (lost := picture.share_lost(box)) > MUCH_CROPPED:
        fault = f"{picture.subject} loses {lost:.0%} when it is cropped to fit."
        remedy = f"To choose what shows, crop it to the shape of {box[2]:.0f} × {box[3]:.0f} mm."
        pictures.log.add(Problem("cropped", "note", fault, remedy, asset.place))
    bleeds = window.area > area.area + 1e-3
    return pictures.covering(picture, box, Carry(area, window) if bleeds else None)
