"""What makes a map impossible, where that can be seen without a search."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from printkit.generate.general.plan import Plan
from printkit.generate.general.reasons import demand, easing
from printkit.generate.general.room import middle
from printkit.model.games import Apart, BasesOn, Check, EachTouches, Game, HexFilter, Reachable
from printkit.model.hexes import distance, neighbours
from printkit.model.names import counted, listing
from printkit.model.problems import Mention, Place, Problem, Words
from printkit.model.tiles import WATER, Side, Tile
from printkit.model.wording import alternatives
from printkit.rules.board import Board
from printkit.rules.checks import check as check_map
from printkit.rules.contact import contact
from printkit.rules.game_checks import filter_in_words, is_chosen

_WIDEST_KEPT = 100  # steps from its middle


def obstacles(plan: Plan) -> Iterator[Problem]:
    kept = Board(plan.request.kept)
    # The tiles that every map has, and those that any may have.
    sure = [*(each.tile for each in kept.pieces), *plan.musts]
    possible = [*sure, *plan.pool, *[WATER] * plan.spare_water]
    if plan.drawn == len(plan.pool):
        sure += plan.pool
    yield from _in_kept_part(kept)
    yield from _unconnectable(plan, sure, possible)
    yield from _too_few_homes(plan, possible)
    for check in plan.checks:
        if check.level == "error" and (found := _against(plan, check, sure, possible)):
            reason, ways = found
            fault = f"There is no map in which {demand(plan.game, check)}: {reason}."
            yield _no_map(fault, alternatives([*ways, *easing(plan, check)]), check.place)


def _no_map(fault: str, remedy: Words, place: Place) -> Problem:
    return Problem("no-map", "error", fault, remedy, place)


def _in_kept_part(kept: Board) -> Iterator[Problem]:
    centre = middle(list(kept.cells))
    if any(distance(centre, at) > _WIDEST_KEPT for at in kept.cells):
        fault = f"The part to keep is over {2 * _WIDEST_KEPT} hexes across."
        yield _no_map(fault, "Bring its tiles together, or keep fewer.", kept.map.place)
    for each in check_map(kept).problems:
        if each.level == "error" and each.code in ("side-mismatch", "too-close"):
            yield each


def _rim(tile: Tile) -> list[Side]:
    hexes = tile.terrain
    return [
        side
        for each in tile.hexes
        for side, beyond in zip(each.sides(), neighbours(each.at), strict=True)
        if beyond not in hexes
    ]


def _ends(game: Game, tiles: Sequence[Tile]) -> dict[str, int]:
    """By tile, how many of its sides could connect to another, or to its own twin, and match."""
    rims = {tile.name: _rim(tile) for tile in tiles}
    holders = Counter(side for tile in tiles for side in set(rims[tile.name]))
    partners = {
        side: [other for other in holders if contact(game, side, other) == (True, frozenset())]
        for side in holders
    }
    return {
        name: sum(any(holders[other] > (other in rim) for other in partners[side]) for side in rim)
        for name, rim in rims.items()
    }


def _unconnectable(plan: Plan, sure: Sequence[Tile], possible: Sequence[Tile]) -> Iterator[Problem]:
    game, tiles = plan.game, [tile for tile in possible if tile is not WATER]
    count = len(plan.request.kept.tiles) + len(plan.musts) + plan.drawn
    if count < 2 or game.joined_by == "touch":
        return
    ends = _ends(game, tiles)
    have = sum(sorted((ends[tile.name] for tile in tiles), reverse=True)[:count])
    needed = 2 * (count - 1)
    if lonely := {tile.name: tile for tile in sure if ends.get(tile.name) == 0}:
        first, them = next(iter(lonely.values())), "it" if len(lonely) == 1 else "them"
        fault = f"{listing(lonely)} can never connect to another tile"
        fault += " with sides that match." if game.matching_features else "."
        leave = (f"leave {them} out, as with ", Mention("without", first.name))
        remedy = alternatives([f"Change {them}", "change the game's connects", leave])
        yield _no_map(fault, remedy, first.place)
    elif have < needed:
        fault = f"Joining {count} tiles takes {needed} sides that connect, and they have {have}."
        yield _no_map(fault, "Add tiles with more such sides, or lay fewer dead ends.", game.place)


def _too_few_homes(plan: Plan, possible: Sequence[Tile]) -> Iterator[Problem]:
    players, room = plan.request.players, sum(map(plan.room_for_bases, possible))
    if room < players:
        checks = [c for c in plan.checks if isinstance(c.rule, BasesOn) and c.level == "error"]
        fault = f"The tiles have room for {counted(room, 'base')}, and not for {players}"
        if checks:
            fault += f", if {listing(demand(plan.game, each) for each in checks)}"
        remedy = ("Lower ", Mention("players"), ", or add tiles that can take a base.")
        yield _no_map(f"{fault}.", remedy, checks[0].place if checks else plan.game.place)


def _count(tiles: Sequence[Tile], choice: HexFilter) -> int:
    return sum(is_chosen(each, choice) for tile in tiles for each in tile.hexes)


def _against(
    plan: Plan, check: Check, sure: Sequence[Tile], possible: Sequence[Tile]
) -> tuple[str, list[Words]] | None:
    """Why the check can't be met, and the ways out, if that is plain."""
    game = plan.game
    match check.rule:
        case Apart(hexes):
            for tile in sure:
                chosen = [each.at for each in tile.hexes if is_chosen(each, hexes)]
                if any(distance(*pair) == 1 for pair in combinations(chosen, 2)):
                    leave = ("leave it out with ", Mention("without", tile.name))
                    return f"two of them touch within {tile.name}", ["Change that tile", leave]
        case EachTouches(each, touches):
            needy, needed = _count(sure, each), _count(possible, touches)
            if needy and not needed:
                return f"the tiles have no {filter_in_words(game, touches)}", ["Add one"]
            if needy > 6 * needed:
                have = counted(
                    needed, filter_in_words(game, touches), filter_in_words(game, touches, "hexes")
                )
                return f"the tiles have {have}, and {needy} to touch them", ["Add some"]
        case Reachable(moves, among):
            terrains = [each.terrain for tile in sure for each in tile.hexes]
            terrains = [name for name in terrains if name in among]
            modes = [game.mode[name] for name in moves]
            ends = {"stop": [mode.stop for mode in modes], "start": [mode.start for mode in modes]}
            for verb, allowed in ends.items():
                barred = game.in_order(set(terrains).difference(*allowed))
                if barred and len(terrains) > 1:
                    reason = f"no such move can {verb} on {listing(barred, 'or')}"
                    return reason, ["Change the moves", "narrow the check's among"]
    return None
