"""The plan for a game that is all in its file, and the words of its summary."""

from collections import defaultdict
from itertools import combinations

from printkit.generate import scoring
from printkit.generate.general.plan import Plan
from printkit.generate.request import Request
from printkit.model.hexes import distance
from printkit.model.maps import Player
from printkit.model.names import counted
from printkit.model.problems import Mention, refusal
from printkit.rules.board import Board
from printkit.rules.fairness import costs_from_bases, worth

MOST_TILES, MOST_HEXES = 1000, 3000
_TERMS = 4  # of a score that the summary spells out


def plan_for(request: Request) -> Plan:
    kept, musts = len(request.kept.tiles), request.must_lay()
    pool = request.pool(MOST_TILES + 1)
    held = kept + len(musts) + len(pool)
    wanted = held if request.tiles is None else request.tiles
    drawn = wanted - kept - len(musts)
    tiles, place = Mention("tiles"), request.kept.tile_set.place
    if not held:
        remedy = ("Add some to the set, exclude fewer, or give ", Mention("expansion"), ".")
        raise refusal("no-map", "There are no tiles to lay.", remedy, place)
    if wanted > held and held <= MOST_TILES:
        fault = f"{counted(wanted, 'tile')} can't be laid, as there are {held} to choose from."
        raise refusal("no-map", fault, ("Lower ", tiles, ", or raise the set's counts."), place)
    if drawn < 0:
        fault = f"{kept + len(musts)} tiles are kept or chosen, which is more than {wanted}."
        raise refusal("no-map", fault, ("Raise ", tiles, ", or keep or choose fewer."))
    hexes = sum(len(tile.hexes) for tile in pool) * drawn // max(1, len(pool))
    if wanted > MOST_TILES or hexes > MOST_HEXES:
        fault = f"A generated map has at most {MOST_TILES:,} tiles and {MOST_HEXES:,} hexes."
        raise refusal("no-map", fault, ("Lay fewer, with ", tiles, "."), place)
    return Plan(
        request,
        tuple(musts),
        tuple(pool),
        drawn,
        checks=request.game.checks,
        table=request.table if "table" in request.typed else None,
        shares=shares,
        main_shares=(scoring.SCORE,),
        spare_water=request.spare_water,
    )


def shares(board: Board) -> dict[str, dict[str, float]]:
    """The score, and each resource if there are several. A game without worth shares nothing."""
    if not board.game.counted:
        return {}
    found = scoring.shares(board)
    return found if len(board.game.resources) > 1 else {scoring.SCORE: found[scoring.SCORE]}


def standing(board: Board, player: Player) -> str:
    """The player's hex, and the score as a sum: "3 at home + 12/2 + 29/4"."""
    assert player.base
    where = f"on {board.describe(player.base)}"
    if not board.game.counted:
        return where
    by_cost: defaultdict[float, float] = defaultdict(float)
    for at, far in costs_from_bases(board)[player.name].items():
        by_cost[far] += worth(board.cells[at].hex, board.game.counted)
    found = [(far, value) for far, value in sorted(by_cost.items()) if value or not far]
    terms = [scoring.term(value, far) for far, value in found[:_TERMS]]
    return f"{where}: {' + '.join(terms)}{' + …' if found[_TERMS:] else ''}"


def remarks(board: Board) -> list[str]:
    laid = board.map
    held = sum(tile.count for tile in laid.tile_set.tiles)
    pieces = f"{len(laid.tiles):,} of the set's {counted(held, 'tile')}"
    if laid.tile_set.water:
        water = counted(laid.tile_set.water, "water hex", "water hexes")
        pieces += f", and {len(laid.water)} of its {water}"
    bases = [player.base for player in laid.players if player.base]
    gaps = [distance(*pair) for pair in combinations(bases, 2)]
    return [f"bases at least {counted(min(gaps), 'step')} apart", pieces] if gaps else [pieces]
