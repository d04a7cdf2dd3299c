"""Which house rules the fast search can follow, and the general search's plan for the others."""

from printkit.generate import scoring
from printkit.generate.general.plan import Plan
from printkit.generate.moves import is_plain
from printkit.generate.naval.search import NavalSearch
from printkit.generate.request import Request
from printkit.model.games import WATER_TERRAIN, BasesOn, Check, EachTouches, Game, HexFilter, Joined
from printkit.rules.board import Board
from printkit.rules.naval import SOURCES, access

_TOWNS = frozenset({"town"})


def suits_tables(game: Game) -> bool:
    """Whether walks are plain, sides play no part, and any score is measured on foot."""
    ground, ship = game.mode["ground"], game.mode["ship"]
    walks = is_plain(ground) and not (ground.along or ground.not_across or ground.hops)
    sails = WATER_TERRAIN in ship.stop
    on_foot = game.usual_move == ground.name or not game.counted
    plain = game.joined_by == "touch" and not game.matching_features
    return walks and ground.enter >= _TOWNS and sails and on_foot and plain


def shares(board: Board) -> dict[str, dict[str, float]]:
    """Each town's access to each source, after its score if a house rule gives hexes a worth."""
    found = {f"{kind}s": access(board, kind) for kind in SOURCES}
    return scoring.shares(board) | found if board.game.counted else found


def _shares_and_goals(board: Board) -> dict[str, dict[str, float]]:
    return shares(board) | {"objectives": access(board, "objective")}


def general_plan(request: Request, search: NavalSearch) -> Plan:
    """The same pieces as the fast search would lay."""
    game = request.game
    ground, ship = game.mode["ground"], game.mode["ship"]
    wishes = (
        Joined(HexFilter(ship.enter)),
        Joined(HexFilter(ground.enter)),
        EachTouches(HexFilter(_TOWNS), HexFilter(ship.stop)),
    )
    own_checks = [Check(rule, "warning", place=game.place) for rule in wishes]
    return Plan(
        request,
        least_water=search.water_to_lay(),
        musts=tuple(search.deal()),
        pool=(),
        drawn=0,
        checks=(Check(BasesOn(_TOWNS), place=game.place), *own_checks, *game.checks),
        table=request.table,
        shares=_shares_and_goals,
        main_shares=(scoring.SCORE,) if game.counted else tuple(f"{kind}s" for kind in SOURCES),
        spare_water=request.spare_water,
        least_gap=4,
        measures=3,
    )
