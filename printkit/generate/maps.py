"""A request to a map, or to the reason why there is none."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from printkit.generate import battlefield, naval
from printkit.generate.balancing import Balancer
from printkit.generate.feasibility import check_table, no_fair_map, no_legal_map, obstacles
from printkit.generate.plan import Plan, own_plan
from printkit.generate.rebalance.already_fair import with_same_tiles_and_bases
from printkit.generate.rebalance.locks import round_the_locks
from printkit.generate.rebalance.rebalancer import Rebalancer
from printkit.generate.request import Request, needs_players
from printkit.generate.search import Search
from printkit.generate.summary import OWN_WORDING, Wording, changes, summary
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.model.problems import Failure, Log, Mention
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.game_checks import problems_of

# What laying more tiles can't mend.
_LASTING = (
    "overlap",
    "tile-overused",
    "bad-base",
    "bad-force",
    "overloaded",
    "extra-water",
    "bad-token",
)


class _Game(NamedTuple):
    plan: Callable[[Request, Random, Log], Plan]
    wording: Wording


# By the name that a game file gives under `parts`. A game of one's own has none.
_GAMES = {
    "": _Game(own_plan, OWN_WORDING),
    "battlefield": _Game(battlefield.plan, battlefield.WORDING),
    "naval": _Game(naval.plan, naval.WORDING),
}


def generate(request: Request, log: Log) -> Map:
    """The request's map. What it falls short in is logged, and an error is a failure."""
    given, rng = request.given, Random(request.seed)
    if given:
        with log.stage():
            request = round_the_locks(request, log)
    with log.stage():
        request.check(log)
    with log.stage():
        _check_kept(request, log)
    plan = _GAMES[request.game.parts].plan(request, rng, log)
    laid = with_same_tiles_and_bases(plan, rng, log) if given else None
    laid = replace(laid or _searched(plan, rng, log), setup=(given or request.kept).setup)
    _report(plan, laid, log)
    return laid


def _searched(plan: Plan, rng: Random, log: Log) -> Map:
    with log.stage():
        log.add(*obstacles(plan))
    balancer = Rebalancer(plan, rng) if plan.request.given else Balancer(Search(plan, rng), rng)
    search = balancer.search
    check_table(plan, search.room.free.bit_count())
    if isinstance(balancer, Rebalancer):
        balancer.rebalance(log)
    else:
        layout, verdict = legal = search.best(log)
        if verdict.errors:
            search.dealer.fill(layout)
            raise no_legal_map(plan, verdict.missed, layout.hand, search.as_map(layout))
        balancer.balance(legal, log)
    if not balancer.found:
        raise _no_map(balancer)
    log.add(*balancer.found.notes)
    return balancer.found.map


def _no_map(balancer: Balancer) -> Failure:
    search, nearest = balancer.search, balancer.nearest
    assert nearest
    layout, verdict = nearest.survey.layout, nearest.survey.verdict
    laid = search.as_map(layout, nearest.bases)
    if verdict.errors:
        return no_legal_map(search.plan, verdict.missed, layout.hand, laid)
    return no_fair_map(search.plan, [each for each in nearest.faults if not each.gives_way], laid)


def _report(plan: Plan, laid: Map, log: Log) -> None:
    board, given = Board(laid), plan.request.given
    if given and not changes(given, laid) and not plan.first_unmet(laid, lenient=False):
        log.note("already-fair", "The map is legal and fair already, so nothing is changed.")
    for name, reached in plan.passed_limits(board).items():
        fact = f"No map was found with {plan.limits[name].wanted}."
        log.note("condition-dropped", f"{fact} This is the fairest, with {reached:.3f}.")
    if len({bool(tiles) for tiles in back_yards(laid).values()}) > 1:
        log.note("back-yards", _uneven(back_yards(laid)))
    # The map has no file yet, so a problem points to the check that it breaks.
    lines = {found: each.place for each in plan.game.checks for found in problems_of(board, each)}
    with log.stage():
        for found in check(board).problems:
            log.add(replace(found, place=lines.get(found, found.place)))


def _uneven(yards: dict[str, list[str]]) -> str:
    def who(owns: bool) -> str:
        names = [name for name, tiles in yards.items() if bool(tiles) == owns]
        return f"{listing(names)} {'has' if len(names) == 1 else 'have'}"

    return f"Back yards are uneven: {who(True)} one, and {who(False)} none."


def _check_kept(request: Request, log: Log) -> None:
    kept = Board(request.kept)
    lasting = (each for each in check(kept).problems if each.code in _LASTING)
    log.add(*(replace(each, level="error") for each in lasting))
    width, depth = kept.table_size(kept.map.tile_set.hex_size)
    limited = "table" in request.typed or needs_players(request.game)
    if kept.cells and limited and not request.fits((width, depth)):
        fault = (
            f"The part to keep takes {width:.0f} × {depth:.0f} mm, which is more than the table."
        )
        log.refuse("no-map", fault, ("Give a larger ", Mention("table"), "."), kept.map.place)


def could_be_generated(laid: Map) -> bool:
    """Whether the map meets all that a generated one of its game does, with the usual limits.

    Its back yards may be uneven, as those of a map from an earlier release may be.
    """
    game, rng, log = laid.tile_set.game, Random(0), Log()
    make_plan, blank = _GAMES[game.parts].plan, Map("", laid.tile_set)
    expansions = any(each.tile.expansion for each in laid.tiles)
    tiles = None if needs_players(game) else len(laid.tiles)
    request = Request(blank, len(laid.players), 0, expansions, tiles=tiles)
    try:
        with log.stage():
            request.check(log)
        fresh = make_plan(request, rng, log)
        plan = make_plan(replace(request, given=laid), rng, log)
    except Failure:
        return False
    if len(laid.tiles) != fresh.tile_count or plan.first_unmet(laid, lenient=False):
        return False
    is_listed = laid.ordered or game.joined_by != "connection"
    return is_listed and Rebalancer(plan, rng).is_as_planned()


def summary_of(laid: Map) -> list[str]:
    """The lines to show for a map that has just been generated."""
    return summary(laid, _GAMES[laid.tile_set.game.parts].wording)


def back_yards(laid: Map) -> dict[str, list[str]]:
    """By player. It is empty in a game that has no such thing."""
    return _GAMES[laid.tile_set.game.parts].wording.back_yards(Board(laid))
