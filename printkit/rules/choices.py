"""A check's choice of hexes: which it picks, where those touch, and the choice in words."""

from collections.abc import Iterator

from printkit.model.games import Game, HexFilter, Wanted
from printkit.model.hexes import Hex, neighbours, opposite
from printkit.model.names import listing, quoted
from printkit.model.tiles import TileHex, compared
from printkit.rules.board import Board


def is_chosen(each: TileHex, choice: HexFilter) -> bool:
    return (
        not choice.terrains.isdisjoint(each.side_terrains)
        and all(_meets(each, want) for want in choice.wanted)
        and all(bool(each.ways(feature)) == has for feature, has in choice.features)
    )


def _meets(each: TileHex, wanted: Wanted) -> bool:
    value = compared(each.value(wanted.name))
    if not value:
        return not all(wanted.values)
    return wanted.some or value in wanted.values


def chosen(board: Board, choice: HexFilter) -> list[Hex]:
    return [at for at, cell in board.cells.items() if is_chosen(cell.hex, choice)]


def faces(board: Board, at: Hex, way: int, choice: HexFilter) -> bool:
    """Whether that side of the hex lies against a chosen hex, on a side of a chosen terrain."""
    other = board.cells.get(neighbours(at)[way])
    if other is None:
        return False
    return other.sides[opposite(way)].terrain in choice.terrains and is_chosen(other.hex, choice)


def touched(board: Board, at: Hex, own: HexFilter, theirs: HexFilter) -> Iterator[Hex]:
    """The hexes of one choice that this hex of another touches. Only chosen terrains touch."""
    sides = board.cells[at].sides
    for way, other in enumerate(neighbours(at)):
        if sides[way].terrain in own.terrains and faces(board, at, way, theirs):
            yield other


def filter_in_words(game: Game, choice: HexFilter, noun: str = "hex") -> str:
    """Such as "forest hex with roll 6 or 8". The noun may be "hexes"."""
    words = noun
    if choice.terrains and choice.terrains != set(game.terrain):
        words = f"{game.named(choice.terrains)} {noun}"
    having = [*map(_wanted_in_words, choice.wanted)]
    having += [feature if has else f"no {feature}" for feature, has in choice.features]
    return f"{words} with {listing(having)}" if having else words


def _wanted_in_words(wanted: Wanted) -> str:
    name = wanted.name
    ways = []
    if wanted.some or any(value is True for value in wanted.values):
        ways.append(name)
    elif given := [value for value in wanted.values if value]:
        shown = (quoted(value) if isinstance(value, str) else str(value) for value in given)
        ways.append(f"{name} {listing(shown, 'or')}")
    if not all(wanted.values):
        ways.append(f"no {name}")
    return listing(ways, "or") or name
