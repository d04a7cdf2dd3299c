"""Setting a game up as at the table: tiles are dealt, laid in turn with the bases, then water."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Literal

from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, neighbours
from printkit.model.maps import Map, Placement, Player
from printkit.model.problems import Mention, Words, refusal
from printkit.model.problems.words import alternatives
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.rules.board import Board
from printkit.rules.common_checks import supply
from printkit.rules.game_checks import problems_of
from printkit.rules.placements import legal_placements
from printkit.rules.registry import parts_of

Hands = Sequence[Sequence[Tile]]  # by seat


@frozen
class Deal:
    hands: Hands
    pile: Sequence[Tile]  # what was not dealt


@frozen
class Turn:
    step: Literal["tile", "base", "water", "done"]
    seat: int = 0
    hexes: Sequence[Hex] = ()  # where the base or the water may go
    may_wait: bool = False  # the base could go on a tile that is still in hand
    stuck: bool = False  # no tile in hand fits anywhere
    spare: Tile | None = None  # then, one from the pile that does


def seats_in_turn(tile_set: TileSet, players: int) -> Sequence[int]:
    """Whose each tile is, in the order of laying. Empty if there is no such setup."""
    return parts_of(tile_set.game).laying_turns(players)


def deal(tile_set: TileSet, players: int, expansions: bool, rng: Random) -> Deal:
    """Deals hands that each have a tile for a base, and no tile that could never connect."""
    turns = seats_in_turn(tile_set, players)
    kinds = [tile for tile in tile_set.tiles if expansions or not tile.expansion]
    kinds = [tile for tile in kinds if _can_connect(tile, tile_set)]
    pile = [tile for tile in kinds for _ in range(min(tile.count, len(turns)))]
    rng.shuffle(pile)
    with_base_site = {tile.name for tile in kinds if _takes_a_base(tile, tile_set)}
    homes = [tile for tile in pile if tile.name in with_base_site][:players]
    if len(pile) < len(turns) or len(homes) < players:
        fault = f"{players} players need {len(turns)} tiles that can connect, and there are"
        fault += f" {len(pile)}."
        if len(pile) >= len(turns):
            fault = f"Too few of the tiles can take a base for {players} players."
        ways: list[Words] = ["Add tiles to the set"]
        if not expansions and any(tile.expansion for tile in tile_set.tiles):
            ways.append(("use ", Mention("expansion")))
        raise refusal("no-map", fault, alternatives([*ways, "try fewer players"]))
    for home in homes:
        pile.remove(home)
    hands = [
        [home, *(pile.pop() for _ in range(turns.count(seat) - 1))]
        for seat, home in enumerate(homes)
    ]
    return Deal(hands, pile)


def still_in_hand(laid: Map, hands: Hands) -> Hands:
    left = [list(hand) for hand in hands]
    for seat, placed in zip(seats_in_turn(laid.tile_set, len(hands)), laid.tiles, strict=False):
        if placed.tile in left[seat]:
            left[seat].remove(placed.tile)
    return left


def next_turn(laid: Map, dealt: Deal, waits: bool = False, passes: int = 0) -> Turn:
    """Who acts next in the setup, and what they lay.

    `waits` is true if the last tile's owner keeps the base for later. `passes` counts the turns on
    which no water was laid.
    """
    turns, down = seats_in_turn(laid.tile_set, len(laid.players)), len(laid.tiles)
    left = still_in_hand(laid, dealt.hands)
    if 0 < down <= len(turns) and laid.players[seat := turns[down - 1]].base is None:
        sites = _base_sites(laid, seat)
        may_wait = any(_takes_a_base(tile, laid.tile_set) for tile in left[seat])
        if sites and not (waits and may_wait):
            return Turn("base", seat, sites, may_wait)
    if down < len(turns):
        return _tile_turn(laid, turns[down], left[turns[down]], dealt.pile)
    if sites := _water_sites(laid):
        return Turn("water", (len(laid.water) + passes) % len(laid.players), sites)
    return Turn("done")


def _tile_turn(laid: Map, seat: int, hand: Sequence[Tile], pile: Sequence[Tile]) -> Turn:
    board = Board(laid)

    def fits(tile: Tile) -> bool:
        return any(legal_placements(board, tile, turn) for turn in range(6))

    if not laid.tiles or any(map(fits, hand)):
        return Turn("tile", seat)
    housed = laid.players[seat].base is not None
    spares = (tile for tile in pile if housed or _takes_a_base(tile, laid.tile_set))
    return Turn("tile", seat, stuck=True, spare=next(filter(fits, spares), None))


def _can_connect(tile: Tile, tile_set: TileSet) -> bool:
    """Whether it could be laid against any tile of the set."""
    boards = (Board(Map("", tile_set, (Placement(other, (0, 0)),))) for other in tile_set.tiles)
    return any(legal_placements(board, tile, turn) for board in boards for turn in range(6))


def _takes_a_base(tile: Tile, tile_set: TileSet) -> bool:
    alone = Map("", tile_set, (Placement(tile, (0, 0)),), players=(Player("Anyone"),))
    return bool(_base_sites(alone, 0))


def _base_sites(laid: Map, seat: int) -> list[Hex]:
    """The hexes of the last tile where that player's base breaks no rule."""

    def based(at: Hex) -> Map:
        players = list(laid.players)
        players[seat] = replace(players[seat], base=at)
        return laid.with_players(tuple(players))

    before = _faults(laid)
    return [at for at in laid.tiles[-1].terrain if _faults(based(at)) <= before]


def _water_sites(laid: Map) -> list[Hex]:
    """The free hexes where one more water hex is of use, and breaks no rule."""
    if len(laid.water) >= laid.tile_set.water:
        return []

    def watered(at: Hex) -> Map:
        return replace(laid, water=(*laid.water, Placement(WATER, at)))

    cells, before = Board(laid).cells, _faults(laid)
    shore = sorted({free for at in cells for free in neighbours(at) if free not in cells})
    return [at for at in shore if _faults(watered(at)) <= before]


def _faults(laid: Map) -> set[tuple[str, tuple[Hex, ...]]]:
    """What is wrong with the map and where, leaving aside reach and the setup's own checks."""
    board = Board(laid)
    found = [*supply(board), *parts_of(board.game).problems(board)]
    for check in board.game.checks:
        found += problems_of(board, check, connected=False)
    return {(each.code, each.hexes) for each in found}
