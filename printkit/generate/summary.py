"""A map in words: each player's share and where it comes from, and what rebalancing changed."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from printkit.generate.plan import SCORE, Shares, measured_worth
from printkit.model.hexes import distance
from printkit.model.maps import Map, Placement, Player
from printkit.model.names import counted, listing
from printkit.model.tiles import Value
from printkit.rules.board import Board
from printkit.rules.fairness import spread, worth
from printkit.rules.registry import parts_of
from printkit.rules.tokens import value_in_words

_TERMS = 4  # of a score that are spelt out, in a game of one's own


class Wording(NamedTuple):
    """What a game's summary says."""

    shares: Callable[[Board], Shares]
    standing: Callable[[Board, Player], str]  # a line on how one player is placed
    remarks: Callable[[Board], list[str]] = lambda board: []  # lines on the map as a whole
    # By player, the tiles that only that player's home leads to, in a game where that matters.
    back_yards: Callable[[Board], dict[str, list[str]]] = lambda board: {}


def summary(laid: Map, wording: Wording) -> list[str]:
    """The lines to show for a map that has just been generated."""
    board = Board(laid)
    shares = wording.shares(board)
    based = [player for player in laid.players if player.base]
    margin = max((len(player.name) for player in based), default=0)
    yards = wording.back_yards(board)
    lines = []
    for player in based:
        figures = ", ".join(f"{what} {each[player.name]:.2f}" for what, each in shares.items())
        standing = wording.standing(board, player)
        lines.append(f"  {player.name:<{margin}}  {figures or standing}")
        if figures:
            lines.append(f"  {'':<{margin}}  {standing}")
        if player.name in yards:
            lines.append(f"  {'':<{margin}}  back yard: {listing(yards[player.name]) or 'none'}")
    if shares and len(based) > 1:
        spreads = (f"{what} {spread(each.values()):.3f}" for what, each in shares.items())
        lines.append(f"  spread of {', '.join(spreads)}")
    lines += [f"  {remark}" for remark in wording.remarks(board)]
    lines += [f"  {remark}" for remark in _tokens_dealt(laid)]
    width, depth = map(math.ceil, board.table_size(laid.tile_set.hex_size))
    return [*lines, f"  table space {width} × {depth} mm"]


def _tokens_dealt(laid: Map) -> Iterator[str]:
    lying = Counter(each.name for each in laid.tokens)
    for each in laid.tile_set.tokens:
        yield f"{lying[each.name]:,} of the set's {counted(len(each.values), f'{each.name} token')}"


def score_terms(board: Board, player: Player) -> list[str]:
    """The parts of a score, by distance: "6 at home", "12/2", "29/4"."""
    by_distance: defaultdict[float, float] = defaultdict(float)
    for at, far in parts_of(board.game).distances(board)[player.name].items():
        by_distance[float(far)] += worth(board.cells[at].hex, board.game.counted)
    return [_term(value, far) for far, value in sorted(by_distance.items()) if value or not far]


def _term(value: float, far: float) -> str:
    if far > 20 or far % 1:
        return f"{value:g}/2^{far:.3g}"
    return f"{value:g}/{2 ** int(far)}" if far else f"{value:g} at home"


def _own_shares(board: Board) -> Shares:
    """The score, and each resource if there are several."""
    found = measured_worth(board)
    return {SCORE: found[SCORE]} if len(board.game.resources) == 1 else found


def _own_standing(board: Board, player: Player) -> str:
    assert player.base
    where = f"on {board.describe(player.base)}"
    if not board.game.counted:
        return where
    terms = score_terms(board, player)
    return f"{where}: {' + '.join(terms[:_TERMS])}{' + …' if terms[_TERMS:] else ''}"


def _own_remarks(board: Board) -> list[str]:
    laid = board.map
    held = sum(tile.count for tile in laid.tile_set.tiles)
    pieces = f"{len(laid.tiles):,} of the set's {counted(held, 'tile')}"
    if laid.tile_set.water:
        water = counted(laid.tile_set.water, "water hex", "water hexes")
        pieces += f", and {len(laid.water)} of its {water}"
    bases = [player.base for player in laid.players if player.base]
    gaps = [distance(*pair) for pair in combinations(bases, 2)]
    return [f"bases at least {counted(min(gaps), 'step')} apart", pieces] if gaps else [pieces]


OWN_WORDING = Wording(_own_shares, _own_standing, _own_remarks)


def paired(before: Map, after: Map) -> list[tuple[Placement | None, Placement | None]]:
    """Each tile as it was and as it is. One that was swapped is paired with its replacement."""
    old, new = list(before.tiles), list(after.tiles)
    pairs: list[tuple[Placement | None, Placement | None]] = []
    for belong in (lies_alike, _same_tile, _share_a_hex, lambda was, now: True):
        for was in old.copy():
            if now := next((each for each in new if belong(was, each)), None):
                pairs.append((was, now))
                old.remove(was)
                new.remove(now)
    return [*pairs, *((was, None) for was in old), *((None, now) for now in new)]


def lies_alike(was: Placement, now: Placement) -> bool:
    return _same_tile(was, now) and (was.at, was.turn) == (now.at, now.turn)


def _same_tile(was: Placement, now: Placement) -> bool:
    return was.tile.name == now.tile.name


def _share_a_hex(was: Placement, now: Placement) -> bool:
    return not was.terrain.keys().isdisjoint(now.terrain)


def changes(before: Map, after: Map) -> list[str]:
    """A line for each change: to the tiles, then the bases, the water, the tokens and the rest."""
    pairs = paired(before, after)
    lines = [*_tiles(pairs), *_bases(before, after), *_water(before, after)]
    lines += _tokens(before, after)
    stayed = [(was, now) for was, now in pairs if was and now]
    if any(before.tiles.index(was) != after.tiles.index(now) for was, now in stayed):
        lines.append("listed the tiles in a new laying order")
    names = [player.name for player in after.players]
    if names[: len(before.players)] != [player.name for player in before.players]:
        lines.append(f"put the players in the order {listing(names)}")
    if before.forces and not after.forces:
        lines.append("left out the forces")
    return lines


def _tiles(pairs: Sequence[tuple[Placement | None, Placement | None]]) -> Iterator[str]:
    for was, now in pairs:
        if was and now and not _same_tile(was, now):
            yield f"swapped {was.tile.name} for {now.tile.name}, at {_spot(now)}"
        elif was and now and was.at != now.at:
            yield f"moved {was.tile.name} from {_spot(was)} to {_spot(now)}"
        elif was and now and was.turn != now.turn:
            yield f"turned {was.tile.name} at {list(was.at)} from turn {was.turn} to {now.turn}"
        elif was and not now:
            yield f"removed {was.tile.name} from {list(was.at)}"
        elif now and not was:
            yield f"added {now.tile.name} at {_spot(now)}"


def _spot(placed: Placement) -> str:
    return f"{list(placed.at)} turn {placed.turn}"


def _bases(before: Map, after: Map) -> Iterator[str]:
    board, bases = Board(after), {player.name: player.base for player in before.players}
    for player in after.players:
        was = bases.get(player.name)
        if player.base and player.base != was:
            now = f"{board.name(player.base)} at {list(player.base)}"
            if was:
                yield f"moved {player.name}'s base from {list(was)} to {now}"
            else:
                yield f"gave {player.name} a base on {now}"


def _tokens(before: Map, after: Map) -> Iterator[str]:
    old, new = (
        Counter((each.name, each.at, each.value) for each in laid.tokens)
        for laid in (before, after)
    )
    lifted = list((old - new).elements())
    for name, at, value in (new - old).elements():
        was = next((each for each in lifted if (each[0], each[2]) == (name, value)), None)
        if was:
            lifted.remove(was)
            yield f"moved {_token(name, value)} from {list(was[1])} to {list(at)}"
        else:
            yield f"added {_token(name, value)} at {list(at)}"
    for name, at, value in lifted:
        yield f"removed {_token(name, value)} from {list(at)}"


def _token(name: str, value: Value) -> str:
    return f"the token with {value_in_words(name, value)}"


def _water(before: Map, after: Map) -> Iterator[str]:
    old, new = (Counter(each.at for each in laid.water) for laid in (before, after))
    for verb, hexes in (("removed", old - new), ("added", new - old)):
        if hexes:
            yield f"{verb} water at {listing(str(list(at)) for at in hexes)}"
