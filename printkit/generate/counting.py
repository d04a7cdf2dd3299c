"""What each check asks, in words, and how counting can show that no map meets it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from printkit.generate.choices import as_printed, having, meets
from printkit.generate.plan import Plan
from printkit.model.games import (
    Apart,
    BasesOn,
    Check,
    Corners,
    EachTouches,
    Edge,
    Faces,
    Game,
    HexFilter,
    Joined,
    Network,
    Property,
    Reachable,
    Rule,
    filters_of,
)
from printkit.model.maps import Map, Placement
from printkit.model.names import counted, listing
from printkit.model.problems import (
    Mention,
    Problem,
    Words,
)
from printkit.model.tiles import WATER, Tile, TileHex
from printkit.rules.board import Board
from printkit.rules.choices import filter_in_words, is_chosen
from printkit.rules.contact import outer_sides
from printkit.rules.fairness import worth
from printkit.rules.game_checks import networks, problems_of
from printkit.rules.tokens import value_in_words

# Why a check can't be met, and the ways out, if that is plain.
_Reason = tuple[str, list[Words]] | None


def demand(game: Game, check: Check) -> str:
    """What the check asks, in words that follow "in which", and the designer's own."""
    match check.rule:
        case Apart(hexes, same):
            alike = f" that have the same {same}" if same else ""
            words = f"no two {filter_in_words(game, hexes, 'hexes')}{alike} touch"
        case Edge(hexes, outside):
            words = f"{'every' if outside else 'no'} {filter_in_words(game, hexes)} is at the edge"
        case Faces(feature, hexes):
            words = f"every {feature} faces some {filter_in_words(game, hexes)}"
        case Network(feature):
            words = f"all {feature} is joined"
        case Corners(name, most):
            words = f"{name} is worth at most {most:g} at each corner"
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


def bounds(plan: Plan, counts: Callable[[TileHex], bool]) -> tuple[int, int]:
    """The fewest and the most such hexes that a map can have, whichever tiles are drawn."""

    def on(tile: Tile) -> int:
        return sum(map(counts, tile.hexes))

    kept = plan.request.kept
    fixed = sum(map(on, (*(each.tile for each in (*kept.tiles, *kept.water)), *plan.musts)))
    pool = sorted(map(on, plan.pool))
    return (
        fixed + sum(pool[: plan.drawn]) + plan.least_water * on(WATER),
        fixed + sum(pool[::-1][: plan.drawn]) + plan.spare_water * on(WATER),
    )


def _chosen(plan: Plan, choice: HexFilter) -> tuple[int, int]:
    """The fewest and the most such hexes, whichever tiles are drawn and wherever tokens lie."""
    printed = as_printed(plan, choice)
    asked = [each for each in choice.wanted if each.name in plan.supplies]

    def is_open(each: TileHex) -> bool:
        return is_chosen(each, printed) and any(plan.takes_token(w.name, each) for w in asked)

    least, most = bounds(plan, lambda each: is_chosen(each, choice) and not is_open(each))
    most_open = bounds(plan, is_open)[1] if asked else 0
    if len(asked) != 1 or meets(None, asked[0]):
        return least, most + most_open
    values = plan.supplies[asked[0].name].values
    fitting = sum(meets(value, asked[0]) for value in values)
    # Tokens that fit are dealt once the others run out, and may lie on hexes that aren't chosen.
    takes = partial(plan.takes_token, asked[0].name)
    elsewhere = bounds(plan, lambda each: takes(each) and not is_open(each))[1]
    sure = min(bounds(plan, takes)[0], len(values)) - (len(values) - fitting) - elsewhere
    return least + max(0, sure), most + min(most_open, fitting)


def _hexes_in_play(plan: Plan) -> list[TileHex]:
    has_water = plan.spare_water or plan.request.kept.water
    tiles = (tile for tile in plan.kinds if has_water or tile is not WATER)
    return [each for tile in tiles for each in tile.hexes]


def _is_simple(plan: Plan, choice: HexFilter) -> bool:
    """Whether a hex is chosen by what is printed on it, and then counts on all of its sides."""
    chosen = (each for each in _hexes_in_play(plan) if is_chosen(each, choice))
    is_whole = all(choice.terrains.issuperset(each.side_terrains) for each in chosen)
    return is_whole and choice == as_printed(plan, choice)


def _covers(plan: Plan, apart: HexFilter, *choices: HexFilter) -> bool:
    """Whether every hex in play that any of the choices takes in is one of those kept `apart`."""
    printed = [as_printed(plan, choice) for choice in choices]
    chosen = (each for each in _hexes_in_play(plan) if any(is_chosen(each, c) for c in printed))
    return _is_simple(plan, apart) and all(is_chosen(each, apart) for each in chosen)


def lasts(plan: Plan, check: Check, found: Problem) -> bool:
    """Whether a problem on part of a map stays, whatever tiles and tokens are added to it."""
    wishes = (wanted for choice in filters_of(check.rule) for wanted in choice.wanted)
    asked = [each for each in wishes if each.name in plan.supplies]
    match check.rule:
        case Apart() | Edge(outside=True):
            return not any(meets(None, each) for each in asked)
        case Faces():
            return len(found.hexes) > 1 and not asked
        case Corners(name):
            blank = worth(having(name, None), _counted(plan, name))
            return min(_worths(plan, name), default=0) >= 0 and not blank
    return False


def _counted(plan: Plan, name: str) -> list[Property]:
    return [plan.game.property_named[name]]


def _worths(plan: Plan, name: str) -> list[float]:
    """What the property may be worth on a hex."""
    tokens = plan.supplies[name].values if name in plan.supplies else ()
    hexes = (*_hexes_in_play(plan), *(having(name, value) for value in tokens))
    return [worth(each, _counted(plan, name)) for each in hexes]


def _alone(plan: Plan, tile: Tile) -> Board:
    return Board(Map("", plan.request.kept.tile_set, (Placement(tile, (0, 0)),)))


def _within_a_tile(plan: Plan, check: Check, sure: Sequence[Tile]) -> _Reason:
    faults = {
        Apart: "two of them touch",
        Edge: "one is shut in",
        Faces: "one faces another kind of hex",
        Corners: "a corner has more",
    }
    kinds = {tile.name: tile for tile in sure if type(check.rule) in faults and tile is not WATER}
    for tile in kinds.values():
        part = _alone(plan, tile)
        if any(lasts(plan, check, each) for each in problems_of(part, check)):
            leave = ("leave it out with ", Mention("without", tile.name))
            return f"{faults[type(check.rule)]} within {tile.name}", ["Change that tile", leave]
    return None


def _brings_together(plan: Plan, check: Check, apart: HexFilter) -> bool:
    """Whether the check needs two hexes to touch that are kept `apart`."""
    match check.rule:
        case Joined(hexes):
            return _chosen(plan, hexes)[0] > 1 and _covers(plan, apart, hexes)
        case EachTouches(each, touches):
            return _chosen(plan, each)[0] > 0 and _covers(plan, apart, each, touches)
    return False


def _hexes(game: Game, count: int, choice: HexFilter) -> str:
    return counted(count, filter_in_words(game, choice), filter_in_words(game, choice, "hexes"))


def against(plan: Plan, check: Check, sure: Sequence[Tile]) -> _Reason:
    """Why no map meets the check, if counting shows it. Every map has the `sure` tiles."""
    if found := _within_a_tile(plan, check, sure):
        return found
    match check.rule:
        case Apart(hexes, ""):
            return _against_apart(plan, hexes)
        case Edge(hexes, False):
            return _against_inside(plan, hexes, sure)
        case Faces() as rule:
            return _against_facing(plan, rule, sure)
        case Network(feature):
            return _against_network(plan, feature, sure)
        case Corners() as rule:
            return _against_corners(plan, rule)
        case EachTouches(each, touches):
            return _against_touching(plan, each, touches)
        case Reachable() as rule:
            return _against_reaching(plan.game, rule, sure)
    return None


def _against_apart(plan: Plan, hexes: HexFilter) -> _Reason:
    for other in plan.checks:
        if other.level == "error" and _brings_together(plan, other, hexes):
            return f"another rule is that {demand(plan.game, other)}", ["Remove the check"]
    # One other hex can join up three that are apart, and each further one two more.
    least = _chosen(plan, hexes)[0]
    others = bounds(plan, lambda each: True)[1] - least
    if _is_simple(plan, hexes):
        others = bounds(plan, lambda each: not is_chosen(each, hexes))[1]
    if least > 2 * others + 1 and _is_simple(plan, as_printed(plan, hexes)):
        between = counted(others, "other hex", "other hexes")
        reason = f"the tiles have {_hexes(plan.game, least, hexes)}, and {between} to join them"
        return reason, ["Add other tiles", "leave some out"]
    return None


def _against_touching(plan: Plan, each: HexFilter, touches: HexFilter) -> _Reason:
    game, needy, needed = plan.game, _chosen(plan, each)[0], _chosen(plan, touches)[1]
    if needy and not needed:
        return f"the tiles have no {filter_in_words(game, touches)}", ["Add one"]
    aparts = (rule.hexes for rule in _binding(plan) if isinstance(rule, Apart) and not rule.same)
    round_one = 3 if any(_covers(plan, apart, each) for apart in aparts) else 6
    if needy > round_one * needed:
        have = _hexes(game, needed, touches)
        return f"the tiles have {have}, and {needy} to touch them", ["Add some"]
    both = bounds(plan, lambda own: is_chosen(own, each) and is_chosen(own, touches))[0]
    if both and needed == 1 and all(as_printed(plan, one) == one for one in (each, touches)):
        return f"the only {filter_in_words(game, touches)} can't touch itself", ["Add one"]
    return None


def _binding(plan: Plan) -> list[Rule]:
    return [check.rule for check in plan.checks if check.level == "error"]


def _against_inside(plan: Plan, hexes: HexFilter, sure: Sequence[Tile]) -> _Reason:
    for rule in _binding(plan):
        if isinstance(rule, Edge) and rule.outside:
            both = [as_printed(plan, each) for each in (hexes, rule.hexes)]
            for tile in sure if both == [hexes, rule.hexes] else ():
                if any(all(is_chosen(each, choice) for choice in both) for each in tile.hexes):
                    reason = f"another rule is that a hex of {tile.name} is at the edge"
                    return reason, ["Change that tile", "narrow one of the checks"]
    inner = _chosen(plan, hexes)[0]
    # The fewest hexes that go round so many, as they do round the roundest shape.
    rim = math.isqrt(12 * inner - 4) + 4 if inner else 0
    if (others := bounds(plan, lambda each: True)[1] - inner) < rim:
        reason = f"it takes {rim} hexes to go round {_hexes(plan.game, inner, hexes)}"
        return f"{reason}, and there are {others}", [f"Add {rim - others} for the edge"]
    return None


def _loose_ends(tile: Tile, feature: str) -> int:
    """How many of the sides round the tile have the feature."""
    return sum(feature in side.features for side in outer_sides(tile))


def _against_facing(plan: Plan, rule: Faces, sure: Sequence[Tile]) -> _Reason:
    ends = sum(_loose_ends(tile, rule.feature) for tile in sure)
    if ends and not _chosen(plan, rule.hexes)[1]:
        return f"the tiles have no {filter_in_words(plan.game, rule.hexes)}", ["Add one"]
    others = plan.pool if plan.drawn < len(plan.pool) else ()
    may_change = plan.drawn and any(_loose_ends(tile, rule.feature) % 2 for tile in others)
    if ends % 2 and rule.feature in plan.game.matching_features and not may_change:
        reason = f"it must match, and the tiles have {counted(ends, 'end')} of it, an odd number"
        return reason, ["Add a tile on which it ends", "leave one out"]
    return None


def _against_network(plan: Plan, feature: str, sure: Sequence[Tile]) -> _Reason:
    tiles = [tile for tile in plan.kinds if any(each.ways(feature) for each in tile.hexes)]
    parts = {tile.name: len(networks(_alone(plan, tile), feature)) for tile in tiles}
    count = sum(parts.get(tile.name, 0) for tile in sure)
    ends = sum(_loose_ends(tile, feature) for tile in sure)
    # Each further stretch uses up two ends, so only what it has beyond those can help.
    spare = (_loose_ends(t, feature) - 2 * parts[t.name] for t in plan.pool if t.name in parts)
    helping = sorted((each for each in spare if each > 0), reverse=True)
    more = sum(helping[: plan.drawn]) if plan.drawn < len(plan.pool) else 0
    if ends + more < 2 * (count - 1):
        reason = f"joining its {count} stretches takes {2 * (count - 1)} ends, and they have {ends}"
        return reason, ["Add tiles on which it forks", "lay fewer dead ends"]
    return None


def _against_corners(plan: Plan, rule: Corners) -> _Reason:
    if rule.name not in plan.supplies or min(_worths(plan, rule.name)) < 0:
        return None
    values, counts = plan.supplies[rule.name].values, _counted(plan, rule.name)
    rich = [each for each in values if worth(having(rule.name, each), counts) > rule.most]
    takers = bounds(plan, partial(plan.takes_token, rule.name))[0]
    if rich and takers > len(values) - len(rich):
        reason = f"the token with {value_in_words(rule.name, rich[0])} is worth more by itself"
        return reason, ["Raise the check's most", "change the tokens"]
    return None


def _against_reaching(game: Game, rule: Reachable, sure: Sequence[Tile]) -> _Reason:
    terrains = [each.terrain for tile in sure for each in tile.hexes if each.terrain in rule.among]
    modes = [game.mode[name] for name in rule.moves]
    ends = {"stop": [mode.stop for mode in modes], "start": [mode.start for mode in modes]}
    for verb, allowed in ends.items():
        barred = game.in_order(set(terrains).difference(*allowed))
        if barred and len(terrains) > 1:
            reason = f"no such move can {verb} on {listing(barred, 'or')}"
            return reason, ["Change the moves", "narrow the check's among"]
    return None
