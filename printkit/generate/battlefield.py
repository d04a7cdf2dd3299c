"""What a battlefield asks of the search: two planets a player, fair homes, and then water.

A player's *home* is the tile with their base. Each home has minerals and gas, connects to two other
tiles, and touches no other home. A *back yard* is a tile that others can walk to only through a
home: everyone has one, or nobody has. The tiles are listed in a legal order of laying.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from printkit.generate.bases import Survey
from printkit.generate.plan import Condition, Plan, Unmet, measured_worth, worth_shares
from printkit.generate.regions import members
from printkit.generate.request import Request
from printkit.generate.summary import Wording, score_terms
from printkit.model.games import BasesOn, Check, Game, Reachable, Terrains
from printkit.model.hexes import Hex, distance, neighbours, touching_groups
from printkit.model.maps import Map, Placement, Player
from printkit.model.names import listing
from printkit.model.problems import Log, Mention, Phrase, Problem, Words, parts_of, refusal
from printkit.model.problems.words import alternatives
from printkit.model.tiles import WATER, Tile
from printkit.rules.battlefield import setup_problems
from printkit.rules.board import Board
from printkit.rules.common_checks import SETUP_OFF
from printkit.rules.connections import joined_pieces, laying_order
from printkit.rules.reachability import MoveGraph

_HOME_NEEDS = ("minerals", "gas")
# Found by trial on six players. Close-knit maps are fairer than long chains, and better to play on.
_CONNECTION, _NEARNESS, _ODD_YARD = 0.05, 3.5, 0.15
_NO_HOLES = Condition("water enough for its holes", "Give the set more water.")
_WITH_SETUP = Phrase("with-setup", ", with setup: true")
_IN_TURN = Condition(
    "an order in which each player can lay their own home in turn",
    "Keep fewer tiles or bases, or try another seed.",
    code="not-a-setup",
)


def plan(request: Request, _: Random, log: Log) -> Plan:
    game, needed = request.game, 2 * request.players
    ground, air = game.mode["ground"], game.mode["air"]
    musts = request.must_lay()
    pool = [tile for tile in request.pool(needed) if _supplies(game, tile, ())]
    _check_tiles(request, musts, pool)
    needs = _home_needs(request, log)
    _check_homes(request, [*(each.tile for each in request.kept.tiles), *musts, *pool], needs, log)
    if request.kept.setup and _is_begun(request.kept):
        fault = "A map with a further base can't be the start of a game", _WITH_SETUP, "."
        raise refusal(_IN_TURN.code, fault, ("Remove it, or ", SETUP_OFF, "."), request.kept.place)
    drawn = needed - len(request.kept.tiles) - len(musts)
    own_checks = (
        Check(Reachable(("ground",), ground.stop & set(game.tile_terrains)), place=game.place),
        Check(BasesOn(_base_terrains(game)), place=game.place),
    )
    return Plan(
        request,
        tuple(musts),
        tuple(pool),
        drawn,
        checks=(*own_checks, *game.checks),
        table=request.table,
        shares=worth_shares(game, ground),
        crossings_by=(ground, air),
        is_home=lambda tile: _is_home(game, tile, needs),
        # The roomiest hex under open sky.
        site_merit=lambda each: (each.terrain != "cavern", each.amount("limit")),
        conditions=_conditions(request, pool if drawn else []),
        preference=_straggle,
        is_strict=True,
        add_water=_with_given_water if request.given else _with_new_water,
        put_in_order=_as_setup,
    )


# Tiles enough, and which of them will do as homes


def _check_tiles(request: Request, musts: Sequence[Tile], pool: Sequence[Tile]) -> None:
    needed, fixed = 2 * request.players, len(request.kept.tiles) + len(musts)
    wanted, held = f"{request.players} players need {needed} tiles", fixed + len(pool)
    if held < needed:
        fault = f"{wanted} that can connect, and there are {held}."
        raise refusal("no-map", fault, _more_tiles(request, needed - held))
    if fixed > needed:
        fault = f"{wanted}, and {fixed} are kept or chosen."
        raise refusal("no-map", fault, "Keep or choose fewer.")


def _base_terrains(game: Game) -> Terrains:
    """Where a base may stand, and its units walk from."""
    rules = (each.rule for each in game.checks if each.level == "error")
    allowed = (rule.terrains for rule in rules if isinstance(rule, BasesOn))
    return game.group["walkable"].intersection(game.mode["ground"].start, *allowed)


def _more_tiles(request: Request, short: int) -> Words:
    ways: list[Words] = [f"Add {short} to the set"]
    if not request.expansions and any(tile.expansion for tile in request.kept.tile_set.tiles):
        ways.append(("use ", Mention("expansion")))
    if request.excluded:
        ways.append("exclude fewer")
    if request.players > 2:
        ways.append("try fewer players")
    return alternatives(ways)


def _supplies(game: Game, tile: Tile, resources: Sequence[str]) -> bool:
    """Whether the tile has ground, and each of these resources somewhere on it."""
    ground = [each for each in tile.hexes if each.terrain in game.mode["ground"].stop]
    return bool(ground) and all(any(each.amount(name) for each in ground) for name in resources)


def _is_home(game: Game, tile: Tile, resources: Sequence[str]) -> bool:
    has_site = not _base_terrains(game).isdisjoint(tile.terrain.values())
    return has_site and _supplies(game, tile, resources)


def _home_needs(request: Request, log: Log) -> tuple[str, ...]:
    """Minerals and gas, or as much of that as the set can give every player."""
    offered = [tile for tile in request.offered() for _ in range(min(tile.count, request.players))]

    def enough_have(needs: tuple[str, ...]) -> bool:
        return sum(_is_home(request.game, tile, needs) for tile in offered) >= request.players

    needs = next(filter(enough_have, [_HOME_NEEDS, *((name,) for name in _HOME_NEEDS)]), ())
    if lacking := [name for name in _HOME_NEEDS if name not in needs]:
        fact = "The set has too few tiles with both minerals and gas"
        fact += f", so a home may lack {listing(lacking, 'or')}."
        log.note("condition-dropped", fact, request.kept.tile_set.place)
    return needs


def _check_homes(request: Request, tiles: Sequence[Tile], needs: Sequence[str], log: Log) -> None:
    """Refuses if the map can't hold a fit home for every player who still needs one."""
    game = request.game
    fixed = [*(each.tile for each in request.kept.tiles), *request.must_lay()]
    room = 2 * request.players - sum(not _is_home(game, tile, needs) for tile in fixed)
    homes = min(room, sum(_is_home(game, tile, needs) for tile in tiles))
    if homes + _poor_kept_homes(Board(request.kept), needs, log) < request.players:
        fault = (
            f"Too few of the tiles have {listing(needs) or 'ground for a base'}"
            f" to give {request.players} players a home each."
        )
        raise refusal("no-map", fault, "Keep, choose or exclude fewer tiles.")


def _poor_kept_homes(board: Board, needs: Sequence[str], log: Log) -> int:
    """How many kept bases are on unfit tiles. A base that the user has put down always stays."""
    homes = sorted({board.cells[player.base].piece for player in board.map.players if player.base})
    if any(board.cells[at].piece in homes for home in homes for _, at in board.borders(home)):
        log.note("condition-dropped", "Two kept bases stay on tiles that touch.")
    poor = [home for home in homes if not _is_home(board.game, board.pieces[home].tile, needs)]
    if poor:
        names = listing(board.names[home] for home in poor)
        fact = f"A kept base stays on {names}, with no {listing(needs, 'or no')}."
        log.note("condition-dropped", fact)
    return len(poor)


# Conditions


def _conditions(request: Request, pool: Sequence[Tile]) -> tuple[Condition, ...]:
    found = [
        Condition("two connected tiles beside every home", measure=_dead_ends, is_per_base=True)
    ]
    if request.kept.water:
        wanted = "all of the kept water between two tiles"
        found.append(Condition(wanted, "Keep less water.", _idle_water))
    # A rebalanced map is not changed for the sake of these.
    if not request.given:
        is_bound = bool(request.kept.tiles)
        found.append(Condition("even back yards", measure=_odd_back_yards, gives_way=is_bound))
        if request.expansions and any(tile.expansion for tile in pool):
            found.append(Condition("a tile of an expansion", measure=_lack_of_expansion))
    return tuple(found)


def _dead_ends(survey: Survey, bases: Sequence[int]) -> float:
    layout, sides_in, count = survey.layout, survey.kit.sides_in, 0
    owners, halos = layout.owners, layout.halos
    for home in [owners[base] for base in bases]:
        exits = {
            owners[home + stride + side]
            for stride, tastes in layout.pose(home).hexes
            for side in sides_in(halos[home + stride] & tastes.seeks)
        }
        count += len(exits) < 2
    return 0.35 * count


def _idle_water(survey: Survey, _: Sequence[int]) -> float:
    layout = survey.layout
    water = {first for first, pose in layout.kept.items() if pose.tile is WATER}
    return 0.4 * sum(len(layout.beside(first) - water) < 2 for first in water)


def _odd_back_yards(survey: Survey, bases: Sequence[int]) -> float:
    """By how many players have a back yard, or how many have none, whichever is fewer."""
    regions, owners = survey.regions, survey.layout.owners
    starts = regions.regions_of(bases)
    reached, yards = regions.reach(starts), 0
    for base in bases:
        home = regions.regions_on[owners[base]]
        round_home = regions.reach(starts & ~home, barred=home)
        behind = members(reached & ~round_home & ~home)
        yards += any(not regions.regions_on[regions.owners[each]] & round_home for each in behind)
    return _ODD_YARD * min(yards, len(bases) - yards)


def _lack_of_expansion(survey: Survey, _: Sequence[int]) -> float:
    return 0 if any(pose.tile.expansion for _, pose in survey.layout.pieces()) else 0.6


def _straggle(survey: Survey, bases: Sequence[int]) -> float:
    """This falls with each connection, and as the players come nearer to all that has worth."""
    regions = survey.regions
    cost = -_CONNECTION * sum(map(int.bit_count, regions.links)) / 2
    if not survey.plan.shares:
        return cost
    scores = math.fsum([abs(survey.shares(base)[0]) for base in bases])
    return cost - _NEARNESS * math.log((1 + scores) / (1 + regions.whole_worth))


# Water


def _with_new_water(plan: Plan, laid: Map, rng: Random) -> Map:
    """Water fills the holes, and then gives flyers second routes."""
    request, board = plan.request, Board(laid)
    gaps = _holes(board)
    fillable = [at for at in gaps if len(board.shores(at)) > 1]
    # Where a set has water, a hole that it can't fill would be a blot. A kept one is the user's.
    blot = len(fillable) > request.spare_water or len(fillable) < len(gaps)
    if blot and laid.tile_set.water and not request.kept.tiles:
        raise Unmet(_NO_HOLES)
    filled = fillable[: request.spare_water]
    laid = _with_water(laid, filled)
    if condition := plan.first_unmet(laid):
        raise Unmet(condition)
    wanted = len(laid.water) + max(1, request.players // 2 - len(fillable) // 2)
    for _ in range(min(wanted, laid.tile_set.water) - len(laid.water)):
        laid = _with_second_route(plan, laid, len(gaps) - len(filled), rng)
    return laid


def _with_second_route(plan: Plan, laid: Map, still_open: int, rng: Random) -> Map:
    """The map with one more water hex, if any makes no new hole and leaves the map fair."""
    for at in _second_routes(Board(laid), rng):
        tried = _with_water(laid, [at])
        if len(_holes(Board(tried))) <= still_open and not plan.first_unmet(tried):
            return tried
    return laid


def _second_routes(board: Board, rng: Random) -> list[Hex]:
    """Places for water, best where it gives flyers a new crossing, and never from home to home."""
    homes = {board.cells[at].piece for _, at in board.all_bases()}
    crossable = {
        (tile, board.cells[at].piece) for tile in board.tiles for _, at in board.borders(tile)
    }
    for water in board.map.water:
        crossable |= set(combinations(sorted(board.shores(water.at)), 2))
    ranks = {}
    for at in sorted({n for each in board.cells for n in neighbours(each)} - set(board.cells)):
        shores = board.shores(at)
        if len(shores) > 1 and len(shores & homes) < 2:
            new = sum(pair not in crossable for pair in combinations(sorted(shores), 2))
            ranks[at] = new, len(board.touching(at)), rng.random()
    return sorted(ranks, key=ranks.__getitem__, reverse=True)[:6]


def _with_given_water(plan: Plan, laid: Map, _: Random) -> Map:
    """The given water that lies between tiles, and more in any new hole, if the map stays fair."""
    given, board = plan.request.given, Board(laid)
    assert given
    hexes = dict.fromkeys(each.at for each in given.water)
    useful = [at for at in hexes if at not in board.cells and len(board.shores(at)) > 1]
    with_all = _with_water(laid, useful)
    laid = _with_any_that_suit(plan, laid, useful) if plan.first_unmet(with_all) else with_all
    were_open = _holes(Board(given))
    new_holes = [at for at in _holes(Board(laid)) if at not in were_open]
    return _with_any_that_suit(plan, laid, new_holes)


def _with_any_that_suit(plan: Plan, laid: Map, hexes: list[Hex]) -> Map:
    for at in hexes:
        if len(laid.water) < laid.tile_set.water:
            tried = _with_water(laid, [at])
            laid = laid if plan.first_unmet(tried) else tried
    return laid


def _with_water(laid: Map, hexes: list[Hex]) -> Map:
    return replace(laid, water=(*laid.water, *(Placement(WATER, at) for at in hexes)))


def _holes(board: Board) -> list[Hex]:
    """The empty hexes that the map closes in, smallest hole first; a ring's own aside."""
    hexes = list(board.cells)
    # This visits every hex of a box round the map, which a stray tile would make vast.
    if not hexes or any(distance(hexes[0], at) > len(hexes) for at in hexes):
        return []
    qs, rs = zip(*board.cells, strict=True)
    # A box one hex wider than the map all round, so that the open table is one group.
    box = [(q, r) for q in range(min(qs) - 1, max(qs) + 2) for r in range(min(rs) - 1, max(rs) + 2)]
    empty = touching_groups(at for at in box if at not in board.cells)
    closed = (group for group in reversed(empty) if box[0] not in group)
    return [
        at
        for hole in closed
        if len({n for each in hole for n in board.shores(each)}) > 1
        for at in hole
    ]


# The laying order: 1..n and then n..1, with every player laying their own home


def _as_setup(plan: Plan, laid: Map, log: Log) -> Map:
    """The same table, listed as the start of a game.

    Kept players keep their bases, and their turns too wherever some order of the tiles allows it.
    """
    given = plan.request.given or plan.request.kept
    laid = replace(laid, ordered=given.ordered or not plan.request.given)
    if _faults(laid):
        laid = replace(laid, tiles=tuple(laid.tiles[n] for n in laying_order(Board(laid))))
        laid = _relisted(laid, given, log)
    if faults := _faults(laid):
        if given.setup or not _is_begun(laid):
            raise Unmet(_IN_TURN)
        fact = "The map can't be the start of a game", _WITH_SETUP, ". "
        log.note(_IN_TURN.code, (*fact, *parts_of(faults[0].fault)), given.place)
    return laid


def _is_begun(laid: Map) -> bool:
    """With a further base it is a game in progress, however it is laid."""
    return any(force.base and force.at != force.player.base for force in laid.forces)


def _faults(laid: Map) -> list[Problem]:
    # The setup leaves an ordered map's order to another check, and here it must be judged too.
    return list(setup_problems(Board(replace(laid, ordered=False))))


def _relisted(laid: Map, given: Map, log: Log) -> Map:
    board, players = Board(laid), laid.players
    homes = [board.cells[player.base].piece for player in players if player.base]
    if len(laid.tiles) != 2 * len(set(homes)):
        return laid
    stays = {(player.name, player.base) for player in given.players}
    everyone = {home: seat for seat, home in enumerate(homes)}
    settled = {
        home: seat
        for home, seat in everyone.items()
        if (players[seat].name, players[seat].base) in stays
    }
    for pinned in (everyone, settled, {}):
        if order := _laying_order(board, homes, pinned):
            break
    else:
        return laid
    turns = {tile: min(n, len(order) - 1 - n) for n, tile in enumerate(order)}
    in_turn = tuple(players[everyone[home]] for home in sorted(homes, key=turns.__getitem__))
    if all(turns[home] == seat for home, seat in settled.items()):
        in_turn = tuple(replace(p, base=q.base) for p, q in zip(players, in_turn, strict=True))
    else:
        names = listing(player.name for player in in_turn)
        fact = f"The players are now in the order {names}, so that each can lay their own home."
        log.note("players-reordered", fact, given.place)
    tiles = tuple(laid.tiles[tile] for tile in order)
    return replace(laid.with_players(in_turn), tiles=tiles, ordered=True)


def _laying_order(
    board: Board, homes: Collection[int], pinned: Mapping[int, int]
) -> tuple[int, ...] | None:
    """An order in which each seat lays one home, if there is any. `pinned` gives homes' seats."""
    count = len(board.tiles)
    links = [set(joined_pieces(board, tile)) for tile in board.tiles]

    def may_lay(seat: int, tile: int, housed: frozenset[int], is_last_turn: bool) -> bool:
        if tile not in homes:
            return seat in housed or not is_last_turn
        is_theirs = pinned[tile] == seat if tile in pinned else seat not in pinned.values()
        return is_theirs and seat not in housed

    @cache
    def rest(down: frozenset[int], housed: frozenset[int]) -> tuple[int, ...] | None:
        """The order of the other tiles, once these are down and these seats have laid a home."""
        if len(down) == count:
            return ()
        seat = min(len(down), count - 1 - len(down))
        for tile in board.tiles:
            fits = tile not in down and (not down or links[tile] & down)
            if fits and may_lay(seat, tile, housed, is_last_turn=seat < len(down)):
                others = rest(down | {tile}, housed | {seat} if tile in homes else housed)
                if others is not None:
                    return tile, *others
        return None

    return rest(frozenset(), frozenset())


# The summary


def _standing(board: Board, player: Player) -> str:
    """The player's hex and neighbours, and the score as a sum: "6 at home + 12/2 + 29/4"."""
    assert player.base
    home = board.cells[player.base].piece
    beside = sorted({board.cells[at].piece for _, at in board.borders(home)} & set(board.tiles))
    names = listing(board.names[tile] for tile in beside)
    return f"on {board.name(player.base)}, by {names}: {' + '.join(score_terms(board, player))}"


def _back_yards(board: Board) -> dict[str, list[str]]:
    """By player, the tiles that the others can walk to only through that player's home tile."""
    bases = {player.name: player.base for player in board.map.players if player.base}
    found = {}
    for name, base in bases.items():
        home = board.cells[base].piece
        others = [at for at in bases.values() if board.cells[at].piece != home]
        rest = tuple(board.map.tiles[tile] for tile in board.tiles if tile != home)
        without_home = Board(replace(board.map, tiles=rest))
        reached = {board.cells[at].piece for at in _walks(board, others)}
        round_home = {board.cells[at].piece for at in _walks(without_home, others)}
        behind = reached - round_home - {home}
        found[name] = [board.names[tile] for tile in board.tiles if tile in behind]
    return found


def _walks(board: Board, starts: list[Hex]) -> list[Hex]:
    """Every hex that ground units get to from any of these, in any number of moves."""
    return list(MoveGraph(board, [board.game.mode["ground"]]).distances(starts, lambda leg: 0))


WORDING = Wording(measured_worth, _standing, back_yards=_back_yards)
