"""What the search is to lay, and all that the map must meet.

The search knows no game. A game that is all in its file gets the plan that `own_plan` makes, and
a game with Python parts says in its plan what those parts ask for.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from printkit.generate.request import Request
from printkit.model import limits
from printkit.model.frozen import frozen
from printkit.model.games import (
    Apart,
    BasesOn,
    Check,
    Corners,
    Counted,
    Game,
    Mode,
    Rule,
    filters_of,
)
from printkit.model.lengths import Pair
from printkit.model.maps import Map
from printkit.model.names import counted
from printkit.model.problems import Log, Mention, Words, refusal
from printkit.model.tiles import WATER, Tile, TileHex, TokenSupply
from printkit.rules.board import Board
from printkit.rules.checks import problems
from printkit.rules.connections import laying_order
from printkit.rules.fairness import scores, spread
from printkit.rules.game_checks import problems_of
from printkit.rules.registry import parts_of

if TYPE_CHECKING:
    from printkit.generate.bases import Survey

SCORE = "score"
# Each thing that is shared out, with every player's share of it.
Shares = Mapping[str, Mapping[str, float]]
# A figure for a layout with bases on these spots, the kept ones first.
Measure = Callable[["Survey", Sequence[int]], float]


@frozen(eq=False)
class Condition:
    """Something that a map must have, in words that follow "with", and how to loosen it.

    `measure` is 0 where it is met. Otherwise it is about 0.3 for each slip that one change of the
    layout could mend. If it `gives_way`, a map that misses it is better than none.
    """

    wanted: str
    remedy: Words = "Offer more tiles, keep less, or try fewer players."
    measure: Measure | None = None
    is_per_base: bool = False  # each base meets it or not, wherever the others are
    gives_way: bool = False
    code: str = "no-map"


LEGAL = Condition("no error or warning from check")


class Unmet(Exception):
    """A map that looked right to the search turns out to miss this condition."""

    def __init__(self, condition: Condition) -> None:
        self.condition = condition


class Share(NamedTuple):
    """Something of which every base should get as much: worth ÷ 2^distance, added up."""

    name: str
    counted: tuple[Counted, ...]
    is_main: bool  # it is held to `spread`, and not to `resource_spread`
    move: Mode
    horizon: float = 24  # a hex beyond this adds too little to steer by
    weight: float = 1  # how strongly its unevenness steers the search


def worth_shares(game: Game, move: Mode) -> tuple[Share, ...]:
    """The score, and then each resource alone. A game without worth shares nothing."""
    if not game.counted:
        return ()
    resources = (Share(_alone(name), each, False, move) for name, each in game.resources.items())
    return Share(SCORE, game.counted, True, move, weight=4), *resources


def own_shares(game: Game) -> tuple[Share, ...]:
    """The shares by the usual move. A lone resource is left out: it is the score over again."""
    shares = worth_shares(game, game.mode[game.usual_move])
    return shares if len(game.resources) > 1 else shares[:1]


def measured_worth(board: Board) -> dict[str, dict[str, float]]:
    """The same shares, as the rules measure them."""
    game = board.game
    if not game.counted:
        return {}
    distances = parts_of(game).distances(board)
    things = {SCORE: game.counted} | {_alone(name): each for name, each in game.resources.items()}
    return {name: scores(board, distances, each) for name, each in things.items()}


def _alone(resource: str) -> str:
    return f"{resource} alone" if resource == SCORE else resource


def properties_of(rule: Rule) -> set[str]:
    """The properties that decide whether a map meets the rule."""
    names = {wanted.name for choice in filters_of(rule) for wanted in choice.wanted}
    if isinstance(rule, Apart) and rule.same:
        names.add(rule.same)
    if isinstance(rule, Corners):
        names.add(rule.name)
    return names


def in_laying_order(plan: Plan, laid: Map, _: Log) -> Map:
    """Each tile comes after one that it connects to, unless a rebalanced map had no such order."""
    given = plan.request.given
    if plan.game.joined_by != "connection" or (given and not (given.ordered or given.setup)):
        return replace(laid, ordered=given.ordered) if given else laid
    tiles = tuple(laid.tiles[n] for n in laying_order(Board(laid)))
    return replace(laid, tiles=tiles, ordered=given.ordered if given else True)


@frozen
class Plan:
    request: Request

    # What is laid: all of `musts`, and so many of `pool`.
    musts: tuple[Tile, ...]
    pool: tuple[Tile, ...]
    drawn: int
    checks: tuple[Check, ...]
    table: Pair | None
    spare_water: int = 0  # how many loose hexes the search may lay,
    least_water: int = 0  # and how many it must, even if no check needs them

    # What is shared out, and the same as the rules measure it.
    shares: tuple[Share, ...] = ()
    measured: Callable[[Board], Shares] = measured_worth
    # With these two moves, a distance is in crossings: by the first, or else 1 more by the second.
    crossings_by: tuple[Mode, Mode] | None = None

    # With `is_home`, each base needs such a tile, which touches no other base's.
    is_home: Callable[[Tile], bool] | None = None
    # Of hexes that are no distance apart, a base takes the one for which this is highest.
    site_merit: Callable[[TileHex], tuple[int, ...]] = lambda each: ()

    conditions: tuple[Condition, ...] = ()
    preference: Measure | None = None  # less is better, though any amount will do
    # Whether the plan says all that is wanted, and the usual limits bind. If not, the search
    # also seeks a close-knit shape and well-spaced bases, and settles for the fairest map found.
    is_strict: bool = False

    # The finishing steps. Either may raise Unmet.
    add_water: Callable[[Plan, Map, Random], Map] | None = None
    put_in_order: Callable[[Plan, Map, Log], Map] = in_laying_order

    @property
    def game(self) -> Game:
        return self.request.game

    @property
    def tile_count(self) -> int:
        return len(self.request.kept.tiles) + len(self.musts) + self.drawn

    @cached_property
    def new_bases(self) -> int:
        players = self.request.seats() if self.request.players else []
        return sum(not player.base for player in players)

    @cached_property
    def kinds(self) -> list[Tile]:
        """One of each tile that may be on the map."""
        kept = self.request.kept
        tiles = [*(each.tile for each in kept.tiles), *self.musts, *self.pool]
        tiles += [WATER] if kept.water or kept.tile_set.water else []
        return list({tile.name: tile for tile in tiles}.values())

    @cached_property
    def supplies(self) -> dict[str, TokenSupply]:
        """The set's tokens, by their property."""
        return {each.name: each for each in self.request.kept.tile_set.tokens if each.values}

    @cached_property
    def token_checks(self) -> tuple[Check, ...]:
        """The checks that moving a token may mend or break."""
        return tuple(each for each in self.checks if properties_of(each.rule) & set(self.supplies))

    def takes_token(self, name: str, each: TileHex) -> bool:
        return each.terrain in self.supplies[name].terrains and each.value(name) is None

    def takes_base(self, tile: Tile, each: TileHex) -> bool:
        """Whether a base on this hex is no error."""
        rules = (check.rule for check in self.checks if check.level == "error")
        allowed = all(each.terrain in rule.terrains for rule in rules if isinstance(rule, BasesOn))
        return allowed and (self.is_home is None or self.is_home(tile))

    def room_for_bases(self, tile: Tile) -> int:
        hexes = sum(self.takes_base(tile, each) for each in tile.hexes)
        return min(hexes, 1) if self.is_home else hexes

    @cached_property
    def limits(self) -> dict[str, Condition]:
        """The condition for each limit on unfairness, by the name of its setting."""
        request = self.request

        def limit(name: str, wanted: str, wider: str) -> Condition:
            remedy = ("Allow more, as with ", Mention(name, wider), ".")
            return Condition(
                wanted, remedy, gives_way=not (self.is_strict or name in request.typed)
            )

        each_resource = f"a spread of {request.resource_spread:g} at most for each resource"
        return {
            "spread": limit("spread", f"a spread of {request.spread:g} at most", "0.15"),
            "resource_spread": limit("resource_spread", each_resource, "0.7"),
        }

    def limit_on(self, share: Share) -> tuple[str, float]:
        """The setting that limits the share's spread, and its value."""
        if share.is_main:
            return "spread", self.request.spread
        return "resource_spread", self.request.resource_spread

    def passed_limits(self, board: Board) -> dict[str, float]:
        """By setting, the widest spread that passes it, as the rules measure."""
        measured = self.measured(board)
        passed: dict[str, float] = {}
        for share in self.shares:
            name, limit = self.limit_on(share)
            if (found := spread(measured[share.name].values())) > limit:
                passed[name] = max(found, passed.get(name, 0))
        return passed

    def first_unmet(self, laid: Map, lenient: bool = True) -> Condition | None:
        """The rules' last word on a map. Unless it is `lenient`, nothing gives way."""
        board = Board(laid)
        if board.overlaps:
            return LEGAL
        found = list(problems(board))
        if lenient:
            own = {each for check in self.game.checks for each in problems_of(board, check)}
            excused = own if self.is_strict else set(found)
            found = [each for each in found if each.level == "error" or each not in excused]
        if found:
            return LEGAL
        for name in self.passed_limits(board):
            if not (lenient and self.limits[name].gives_way):
                return self.limits[name]
        if self.table and not self.request.fits(board.table_size(laid.tile_set.hex_size)):
            wanted = "a size within {:g} × {:g} mm".format(*self.table)
            return Condition(wanted, ("Give a larger ", Mention("table"), "."))
        return None


def own_plan(request: Request, _: Random, __: Log) -> Plan:
    """The plan for a game that is all in its file."""
    game, musts, pool = request.game, request.must_lay(), request.pool(limits.GENERATED_TILES + 1)
    return Plan(
        request,
        tuple(musts),
        tuple(pool),
        _how_many_to_draw(request, len(request.kept.tiles) + len(musts), pool),
        checks=game.checks,
        table=request.table if "table" in request.typed else None,
        spare_water=request.spare_water,
        shares=own_shares(game) if request.players else (),
    )


def _how_many_to_draw(request: Request, fixed: int, pool: Sequence[Tile]) -> int:
    held = fixed + len(pool)
    wanted = held if request.tiles is None else request.tiles
    if request.tiles is None and request.given and request.given.tiles:
        wanted = min(held, max(fixed, len(request.given.tiles)))
    tiles, place = Mention("tiles"), request.kept.tile_set.place
    if not held:
        remedy = ("Add some to the set, exclude fewer, or give ", Mention("expansion"), ".")
        raise refusal("no-map", "There are no tiles to lay.", remedy, place)
    if wanted > held and held <= limits.GENERATED_TILES:
        fault = f"{counted(wanted, 'tile')} can't be laid, as there are {held} to choose from."
        raise refusal("no-map", fault, ("Lower ", tiles, ", or raise the set's counts."), place)
    if wanted < fixed:
        fault = f"{fixed} tiles are kept or chosen, which is more than {wanted}."
        raise refusal("no-map", fault, ("Raise ", tiles, ", or keep or choose fewer."))
    hexes = sum(len(tile.hexes) for tile in pool) * (wanted - fixed) // max(1, len(pool))
    if wanted > limits.GENERATED_TILES or hexes > limits.GENERATED_HEXES:
        fault = f"A generated map has at most {limits.GENERATED_TILES:,} tiles"
        fault += f" and {limits.GENERATED_HEXES:,} hexes."
        raise refusal("no-map", fault, ("Lay fewer, with ", tiles, "."), place)
    return wanted - fixed
