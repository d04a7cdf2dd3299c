"""Which house rules the fast search can follow, and the general search's plan for the others."""

from collections.abc import Callable, Sequence

from printkit.generate import scoring
from printkit.generate.general.plan import Plan
from printkit.generate.moves import is_plain
from printkit.generate.request import Request
from printkit.model.games import WATER_TERRAIN, BasesOn, Check, Game, Reachable, Terrains
from printkit.model.tiles import Tile
from printkit.rules.fairness import worth


def base_terrains(game: Game) -> Terrains:
    """Where a base may stand, and its units walk from."""
    rules = (each.rule for each in game.checks if each.level == "error")
    allowed = (rule.terrains for rule in rules if isinstance(rule, BasesOn))
    return game.group["walkable"].intersection(game.mode["ground"].start, *allowed)


def suits_tables(game: Game, tiles: Sequence[Tile]) -> bool:
    """Whether walks go by connections, flights go tile by tile, and no worth is negative."""
    ground, air = game.mode["ground"], game.mode["air"]
    walks = is_plain(ground) and ground.across == "connection" and not (ground.along or ground.hops)
    flies = (
        (air.crossings, air.steps, air.across) == (1, None, "touch")
        and (air.enter == set(game.terrain) and air.hops == {WATER_TERRAIN})
        and air.start == air.stop
        and not (air.along or air.not_across)
    )
    dry = WATER_TERRAIN not in ground.enter | air.stop and game.joined_by == "connection"
    worths = (worth(each, [what]) for t in tiles for each in t.hexes for what in game.counted)
    return walks and flies and dry and all(0 <= each < 1e6 for each in worths)


def general_plan(request: Request, is_home: Callable[[Tile], bool]) -> Plan:
    game, needed = request.game, 2 * request.players
    ground, air = game.mode["ground"], game.mode["air"]
    land = frozenset(game.tile_terrains)
    own_checks = (
        Check(Reachable(("ground", "air"), (ground.stop | air.stop) & land), place=game.place),
        Check(Reachable(("ground",), ground.stop & land), "warning", place=game.place),
        Check(BasesOn(game.group["walkable"]), place=game.place),
    )
    musts, pool = request.must_lay(), request.pool(needed)
    return Plan(
        request,
        tuple(musts),
        tuple(pool),
        drawn=needed - len(request.kept.tiles) - len(musts),
        checks=(*own_checks, *game.checks),
        table=request.table,
        shares=scoring.shares,
        main_shares=(scoring.SCORE,),
        home_tiles=is_home,
        least_gap=2,
        measures=2,
    )
