"""Why there is no map: what counting shows to be impossible, and what a search could not meet."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.generate.counting import against, bounds, demand, lasts
from printkit.generate.layout import middle
from printkit.generate.plan import Condition, Plan
from printkit.generate.request import needs_players
from printkit.generate.scoring import Aim, is_binding
from printkit.model.games import (
    Apart,
    BasesOn,
    Check,
    Corners,
    Edge,
    Faces,
    Game,
    Network,
)
from printkit.model.hexes import distance
from printkit.model.maps import Map
from printkit.model.names import counted, listing
from printkit.model.problems import (
    Failure,
    Mention,
    Phrase,
    Place,
    Problem,
    Words,
    as_text,
    refusal,
)
from printkit.model.problems.words import alternatives, sentences
from printkit.model.tiles import WATER, Tile
from printkit.rules.board import Board
from printkit.rules.checks import check as check_map
from printkit.rules.contact import contact, outer_sides
from printkit.rules.game_checks import problems_of

_WIDEST_KEPT = 100  # steps from its middle


def obstacles(plan: Plan) -> Iterator[Problem]:
    """What makes a map impossible, where that can be seen without a search."""
    kept = Board(plan.request.kept)
    # The tiles that every map has, and those that any may have.
    sure = [*(each.tile for each in kept.pieces), *plan.musts]
    possible = [*sure, *plan.pool, *[WATER] * plan.spare_water]
    if plan.drawn == len(plan.pool):
        sure += plan.pool
    yield from _in_kept_part(plan, kept)
    yield from _unconnectable(plan, sure, possible)
    yield from _too_few_homes(plan, possible)
    for check in plan.checks:
        if check.level == "error" and (found := against(plan, check, sure)):
            reason, ways = found
            fault = f"There is no map in which {demand(plan.game, check)}: {reason}."
            yield _no_map(fault, alternatives([*ways, *_easing(plan, check)]), check.place)


def _no_map(fault: str, remedy: Words, place: Place) -> Problem:
    return Problem("no-map", "error", fault, remedy, place)


def too_wide(board: Board) -> bool:
    """Whether the search's masks would be too large to hold its hexes."""
    centre = middle(list(board.cells))
    return any(distance(centre, at) > _WIDEST_KEPT for at in board.cells)


def _in_kept_part(plan: Plan, kept: Board) -> Iterator[Problem]:
    if too_wide(kept):
        fault = f"The part to keep is over {2 * _WIDEST_KEPT} hexes across."
        yield _no_map(fault, "Bring its tiles together, or keep fewer.", kept.map.place)
    for each in check_map(kept).problems:
        if each.level == "error" and each.code == "side-mismatch":
            yield each
    for check in plan.checks:
        if check.level == "error" and isinstance(check.rule, Apart | Edge | Faces | Corners):
            yield from (each for each in problems_of(kept, check) if lasts(plan, check, each))


def _ends(game: Game, tiles: Sequence[Tile]) -> dict[str, int]:
    """By tile, how many of its sides could connect to another, or to its own twin, and match."""
    rims = {tile.name: outer_sides(tile) for tile in tiles}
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
    count = plan.tile_count
    if count < 2 or game.joined_by == "touch":
        return
    ends = _ends(game, tiles)
    have = sum(sorted((ends[tile.name] for tile in tiles), reverse=True)[:count])
    needed = 2 * (count - 1)
    if lonely := {tile.name: tile for tile in sure if ends.get(tile.name) == 0}:
        first, them = next(iter(lonely.values())), "it" if len(lonely) == 1 else "them"
        fault = f"{listing(lonely)} can never connect to another tile"
        fault += (
            " with sides that match." if game.matching_features or game.matching_terrains else "."
        )
        leave = (f"leave {them} out, as with ", Mention("without", first.name))
        connects = "change the game's ", Phrase("connects", "connects")
        remedy = alternatives([f"Change {them}", connects, leave])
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


def check_table(plan: Plan, room: int) -> None:
    """Refuses if the table, which has `room` for so many hexes, is too small."""
    hexes = bounds(plan, lambda each: True)[0]
    if plan.table and hexes > room:
        size = "{:g} × {:g} mm".format(*plan.table)
        fault = f"The map has {counted(hexes, 'hex', 'hexes')}, and a table of {size} holds {room}."
        less = "try fewer players" if needs_players(plan.game) else "lay fewer tiles"
        raise refusal("no-map", fault, ("Give a larger ", Mention("table"), f", or {less}."))


def no_fair_map(plan: Plan, missed: Sequence[Condition], laid: Map) -> Failure:
    """The conditions that the nearest try missed. `laid` is that try."""
    if not plan.is_strict:
        for name, reached in plan.passed_limits(Board(laid)).items():
            if (limit := plan.limits[name]) in missed:
                fault = f"No map was found with {limit.wanted}. The fairest had {reached:.3f}."
                enough = Mention(name, f"{math.ceil(reached * 100) / 100:g}")
                return refusal("no-map", fault, ("Allow more, as with ", enough, "."))
    fault = f"No map was found with {listing(each.wanted for each in missed)}, along with the rest."
    return refusal(missed[0].code, fault, sentences(dict.fromkeys(each.remedy for each in missed)))


def _easing(plan: Plan, check: Check) -> list[Words]:
    """The way out that the game's file offers, if the check is written there."""
    return ["give the check level: warning"] if check in plan.game.checks else []


def no_legal_map(plan: Plan, aims: Sequence[Aim], hand: Sequence[Tile], laid: Map) -> Failure:
    """The aims that the nearest try missed. `laid` is that try, and `hand` what it left over."""
    errors = filter(is_binding, aims)
    return Failure(dict.fromkeys(_missed(plan, aim, hand, laid) for aim in errors))


def _missed(plan: Plan, aim: Aim, hand: Sequence[Tile], laid: Map) -> Problem:
    game, place = plan.game, plan.game.place
    ways = list(_ways_out(plan, len(hand)))
    if isinstance(aim, Check):
        fault, place = f"No map was found in which {demand(game, aim)}.", aim.place
        if example := next(problems_of(Board(laid), replace(aim, message="")), None):
            fault += f" In the nearest try: {as_text(example.fault)}"
        helpful = "Change the tokens" if aim in plan.token_checks else "Add tiles that help"
        ways = [helpful, *ways, *_easing(plan, aim)]
    elif aim == "bases":
        fault = f"No map was found with room for {counted(plan.request.players, 'base')}."
        ways = [("Lower ", Mention("players")), "lay more tiles"]
    else:
        # A tile that is left over and one that is cut off are held back by the same rules.
        fault = f"No map was found in which {listing(_hindrances(plan))}."
        if names := listing(dict.fromkeys(tile.name for tile in hand)):
            fault += f" The nearest try had no place for {names}."
        lines = [each.place for each in game.features if each.must_match or each.connects]
        lines += [each.place for each in game.terrains if each.must_match]
        lines += [each.place for each in _limits_on_laying(plan)]
        place = lines[0] if lines else place
        ways = ["Add tiles that fit in between", *ways]
    return Problem("no-map", "error", fault, alternatives(ways), place)


def _limits_on_laying(plan: Plan) -> list[Check]:
    """The checks for whose sake the search would sooner leave a tile over."""
    errors = (each for each in plan.checks if each.level == "error")
    return [
        each
        for each in errors
        if isinstance(each.rule, Apart | Faces | Network) and each not in plan.token_checks
    ]


def _hindrances(plan: Plan) -> Iterator[str]:
    """All that limits where a tile may be laid."""
    game = plan.game
    yield "all tiles are joined up" if game.any_touch_connects else "all tiles are connected"
    matching = [each.name for each in game.features if each.must_match]
    if matching := [*matching, *game.in_order(game.matching_terrains)]:
        yield f"every {listing(matching)} matches"
    yield from (demand(game, check) for check in _limits_on_laying(plan))
    if plan.table:
        yield "the map is within {:g} × {:g} mm".format(*plan.table)


def _ways_out(plan: Plan, left_over: int) -> Iterator[Words]:
    request = plan.request
    if plan.table:
        yield "give a larger ", Mention("table")
    count = plan.tile_count
    fewer = count - max(left_over, count // 4, 1)
    if not needs_players(plan.game) and fewer > max(3, len(request.kept.tiles)):
        yield "lay fewer with ", Mention("tiles", str(fewer))
    if request.kept.tiles:
        yield "keep less"
    yield "try another ", Mention("seed")
