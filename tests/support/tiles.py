"""Random tiles to nest."""

from random import Random

from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.model.hexes import neighbours
from printkit.scene.items import Group
from printkit.sheets.sheet import Paper

A4 = Paper((210, 297), 6.35)


def random_tiles(seed, count, size, most=5):
    rng, tiles = Random(seed), []
    for number in range(count):
        hexes, wanted = [(0, 0)], rng.randint(2, most)
        while len(hexes) < wanted:
            hexes = list(dict.fromkeys([*hexes, rng.choice(neighbours(rng.choice(hexes)))]))
        tiles.append(Piece(str(number), Grid(size).outline(hexes), lambda: Group(()), tuple(hexes)))
    return tiles
