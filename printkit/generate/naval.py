"""What a naval board asks of the search: one sea, every town on its shore, and an equal start.

Every town has as many forests and goldmines at one, two and three steps, and the objectives within
three steps have a spread of at most 0.35. Towns are at least four steps apart on foot, and three by
air.
"""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from printkit.generate.bases import Survey
from printkit.generate.defaults import SPREAD
from printkit.generate.plan import Condition, Plan, Share, Shares, measured_worth, worth_shares
from printkit.generate.poses import COVERED
from printkit.generate.request import Request
from printkit.generate.summary import Wording
from printkit.model.games import BasesOn, Check, EachTouches, HexFilter, Joined, Terrain
from printkit.model.maps import Player
from printkit.model.names import listing
from printkit.model.problems import Log, Mention, Phrase, refusal
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.naval import HORIZON, SOURCES, access

_TOWNS = frozenset({"town"})
_MOST_HEXES = 150  # of a large set's land, in one board
_RINGS = {1: 0.48, 2: 0.32, 3: 0.16}  # the cost of one source too many or few, by its steps
_NEAR = 2  # steps: a worker's move


def plan(request: Request, rng: Random, log: Log) -> Plan:
    _check_set(request, log)
    game = request.game
    ground, ship = game.mode["ground"], game.mode["ship"]
    rules = (
        BasesOn(_TOWNS),
        Joined(HexFilter(ship.enter)),
        Joined(HexFilter(ground.enter)),
        EachTouches(HexFilter(_TOWNS), HexFilter(ship.stop)),
    )
    accesses = (
        Share(f"{kind}s", (Terrain(kind, worth=1),), kind in SOURCES, ground, HORIZON, weight=0.5)
        for kind in (*SOURCES, "objective")
    )
    conditions = [Condition("towns at least four steps apart on foot", measure=_crowding)]
    if request.spread <= SPREAD:
        wider = ("Allow a gap, as with ", Mention("spread", "0.15"), ".")
        conditions.append(Condition("equal access to forests and goldmines", wider, _inequality))
    water = _water_to_lay(request, rng)
    return Plan(
        request,
        musts=tuple(_deal(request, rng)),
        pool=(),
        drawn=0,
        checks=(*(Check(rule, place=game.place) for rule in rules), *game.checks),
        table=request.table,
        spare_water=water,
        least_water=water,
        shares=(*worth_shares(game, game.mode[game.usual_move])[:1], *accesses),
        measured=lambda board: {**_shares(board), "objectives": access(board, "objective")},
        conditions=tuple(conditions),
        preference=lambda survey, bases: 0.03 * survey.looseness,
        is_strict=True,
    )


# The pieces


def _check_set(request: Request, log: Log) -> None:
    tiles = [*(each.tile for each in request.kept.tiles), *request.supply(request.players)]
    terrains = {each.terrain for tile in tiles for each in tile.hexes}
    towns = sum(map(_towns_on, tiles))
    if towns < request.players:
        fault = f"{request.players} players need a town each, and the tiles have {towns}."
        raise refusal("no-map", fault, "Try fewer players, or add towns to the set.")
    if lacking := [f"{kind}s" for kind in SOURCES if kind not in terrains]:
        log.note("condition-dropped", f"There are no {listing(lacking, 'or')} to share out.")
    if not request.kept.tile_set.water and "water" not in terrains:
        fault = "The set has no water for a sea."
        remedy = "Give it some, as with ", Phrase("water-hexes", "water: 12"), "."
        raise refusal("no-map", fault, remedy)


def _towns_on(tile: Tile) -> int:
    return sum(each.terrain == "town" for each in tile.hexes)


def _part_used(request: Request) -> float:
    """The part of the set that this many players use: a half, for two players and four towns."""
    towns = sum(_towns_on(tile) * tile.count for tile in request.offered())
    return request.players / max(request.players, min(towns, 4))


def _keeps_its_size(request: Request) -> bool:
    """A board to rebalance gets more pieces only for more players."""
    given = request.given
    return given is not None and bool(given.tiles) and len(given.players) == request.players


def _water_to_lay(request: Request, rng: Random) -> int:
    kept = request.kept
    water = min(kept.tile_set.water, _MOST_HEXES // 2) * _part_used(request) * rng.uniform(0.8, 1)
    if given := request.given:
        terrains = {terrain for each in given.tiles for terrain in each.terrain.values()}
        had = min(len({each.at for each in given.water}), kept.tile_set.water)
        has_sea = had or "water" in terrains
        water = had if has_sea and _keeps_its_size(request) else max(had, water)
    return max(0, math.ceil(water) - len(kept.water))


def _deal(request: Request, rng: Random) -> list[Tile]:
    """A town each, and the players' share of every other kind of tile."""
    kept = [each.tile for each in request.kept.tiles]
    supply = Counter(request.supply(_MOST_HEXES))
    given = Counter(each.tile for each in request.given.tiles) if request.given else Counter()
    held = Counter(request.must_lay()) | ((given - Counter(kept)) & supply)
    hand, rest = list(held.elements()), list((supply - held).elements())
    rng.shuffle(rest)
    share = min(_part_used(request), _MOST_HEXES / max(1, sum(len(tile.hexes) for tile in rest)))
    if _keeps_its_size(request):
        share = 0
    laid = Counter(tile.name for tile in (*kept, *hand))
    towns = sum(map(_towns_on, (*kept, *hand)))
    for tile in rest:
        if _towns_on(tile):
            wanted = towns < request.players
        else:
            wanted = laid[tile.name] < min(tile.count, _MOST_HEXES) * share
        if wanted:
            hand.append(tile)
            laid[tile.name] += 1
            towns += _towns_on(tile)
    return hand


# Conditions


def _on_foot(survey: Survey, base: int) -> dict[float, int]:
    return survey.rings(base, survey.plan.game.mode["ground"], HORIZON)


def _crowding(survey: Survey, bases: Sequence[int]) -> float:
    """By how often a new town is within two hexes of another, or three steps on foot."""
    new = sum(1 << base for base in bases[survey.plan.request.players - survey.plan.new_bases :])
    hexes, count = survey.layout.layers[COVERED], 0
    for base in bases:
        in_sight = sum(survey.grid.rings(1 << base, hexes, _NEAR + 1))
        for near in (in_sight, sum(_on_foot(survey, base).values())):
            count += (near & new & ~(1 << base)).bit_count()
    return 0.6 * count


def _inequality(survey: Survey, bases: Sequence[int]) -> float:
    """By how far the towns are from the median count of each source, at each distance.

    A kept source can't be taken from a town, so the others must come up to its count instead.
    """
    kept = sum(map(survey.layout.hexes, survey.layout.kept))
    walks, fault = [_on_foot(survey, base) for base in bases], 0.0
    near = [sum([walk.get(steps, 0) for steps in range(_NEAR + 1)]) for walk in walks]
    for kind in SOURCES if bases else ():
        sources = survey.layout.of([kind])
        for steps, weight in _RINGS.items():
            rings = [walk.get(steps, 0) & sources for walk in walks]
            counts = sorted(map(int.bit_count, rings))
            aim = max(counts[len(counts) // 2], *[(ring & kept).bit_count() for ring in rings])
            fault += weight * sum([abs(count - aim) for count in counts])
        # Having none within a worker's move is equal too, but no start.
        if sources.bit_count() >= len(walks):
            fault += 0.8 * sum(not each & sources for each in near)
    return fault


# The summary


def _shares(board: Board) -> Shares:
    """Each town's access to each source, after its score if a house rule gives hexes a worth."""
    return measured_worth(board) | {f"{kind}s": access(board, kind) for kind in SOURCES}


def _standing(_: Board, player: Player) -> str:
    assert player.base
    return f"town at {list(player.base)}"


WORDING = Wording(_shares, _standing)
