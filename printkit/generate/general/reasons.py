"""Why there is no map, in the game's own words."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.generate.general.judging import Aim
from printkit.generate.general.plan import Plan
from printkit.generate.general.search import Judged
from printkit.model.games import Apart, BasesOn, Check, EachTouches, Game, Joined, Reachable
from printkit.model.maps import Map
from printkit.model.names import counted, listing
from printkit.model.problems import Failure, Mention, Problem, Words, as_text
from printkit.model.wording import alternatives
from printkit.rules.board import Board
from printkit.rules.game_checks import filter_in_words, problems_of


def demand(game: Game, check: Check) -> str:
    """What the check asks, in words that follow "in which", and the designer's own."""
    match check.rule:
        case Apart(hexes):
            words = f"no two {filter_in_words(game, hexes, 'hexes')} touch"
        case EachTouches(each, touches):
            words = (
                f"every {filter_in_words(game, each)} touches some {filter_in_words(game, touches)}"
            )
        case Joined(hexes):
            words = f"all {filter_in_words(game, hexes, 'hexes')} are joined"
        case Reachable(moves, among):
            what = "hex" if among == set(game.terrain) else f"{game.named(among)} hex"
            words = f"{listing(moves, 'or')} moves lead from every {what} to every other"
        case BasesOn(terrains):
            words = f"every base is on {game.named(terrains)}"
    return f'{words} ("{check.message}")' if check.message else words


def easing(plan: Plan, check: Check) -> list[Words]:
    """The way out that the game's file offers, if the check is written there."""
    return ["give the check level: warning"] if check in plan.game.checks else []


def no_map(plan: Plan, nearest: Judged, laid: Map) -> Failure:
    """What the nearest layout missed. `laid` is the same as a map."""
    aims = nearest.verdict.missed
    errors = (aim for aim in aims if not isinstance(aim, Check) or aim.level == "error")
    return Failure(dict.fromkeys(_missed(plan, aim, nearest, laid) for aim in errors))


def _missed(plan: Plan, aim: Aim, nearest: Judged, laid: Map) -> Problem:
    game, place = plan.game, plan.game.place
    ways = list(_ways_out(plan, len(nearest.layout.hand)))
    if isinstance(aim, Check):
        fault, place = f"No map was found in which {demand(game, aim)}.", aim.place
        if example := next(problems_of(Board(laid), replace(aim, message="")), None):
            fault += f" In the nearest try: {as_text(example.fault)}"
        ways = ["Add tiles that help", *ways, *easing(plan, aim)]
    elif aim == "bases":
        fault = f"No map was found with room for {counted(plan.request.players, 'base')}."
        ways = [("Lower ", Mention("players")), "lay more tiles"]
    else:
        # A tile that is left over and one that is cut off are held back by the same rules.
        fault = f"No map was found in which {listing(_hindrances(plan))}."
        if names := listing(dict.fromkeys(tile.name for tile in nearest.layout.hand)):
            fault += f" The nearest try had no place for {names}."
        lines = [each.place for each in game.features if each.must_match or each.connects]
        lines += [each.place for each in _kept_apart(plan)]
        place = lines[0] if lines else place
        ways = ["Add tiles that fit in between", *ways]
    return Problem("no-map", "error", fault, alternatives(ways), place)


def _kept_apart(plan: Plan) -> list[Check]:
    return [each for each in plan.checks if isinstance(each.rule, Apart) and each.level == "error"]


def _hindrances(plan: Plan) -> Iterator[str]:
    """All that limits where a tile may be laid."""
    game = plan.game
    yield "all tiles are joined up" if game.any_touch_connects else "all tiles are connected"
    if matching := [each.name for each in game.features if each.must_match]:
        yield f"every {listing(matching)} matches"
    yield from (demand(game, check) for check in _kept_apart(plan))
    if plan.table:
        yield "the map is within {:g} × {:g} mm".format(*plan.table)


def _ways_out(plan: Plan, left_over: int) -> Iterator[Words]:
    request = plan.request
    if plan.table:
        yield "give a larger ", Mention("table")
    count = len(request.kept.tiles) + len(plan.musts) + plan.drawn
    fewer = count - max(left_over, count // 4, 1)
    if not plan.game.parts and fewer > max(3, len(request.kept.tiles)):
        yield "lay fewer with ", Mention("tiles", str(fewer))
    if request.kept.tiles:
        yield "keep less"
    yield "try another ", Mention("seed")
