"""Small games of one's own, written as a designer would write them."""

from support.running import write


def game(keys, name="game.yaml"):
    """A game file whose first key is on line 2."""
    return write(name, f"kind: game\n{keys}\n")


def singles(hexes, name="set.yaml", keys="rules: game.yaml"):
    """A set of single hexes. `hexes` maps each tile's name to its hex's keys, from line 4 on."""
    tiles = (
        f"  - {{name: {tile}, hexes: [{{at: [0, 0], {each}}}]}}" for tile, each in hexes.items()
    )
    return write(name, f"kind: tiles\n{keys}\ntiles:\n" + "\n".join(tiles) + "\n")


def laid(tiles, name="map.yaml", keys="", tileset="set.yaml"):
    """A map of (name, q, r) or (name, q, r, turn), with the first tile on line 4."""
    lines = (
        f"  - {{name: {tile}, at: [{q}, {r}], turn: {sum(turn)}}}" for tile, q, r, *turn in tiles
    )
    return write(
        name, f"kind: map\ntileset: {tileset}\ntiles:\n" + "\n".join(lines) + f"\n{keys}\n"
    )
