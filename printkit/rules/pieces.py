"""The checks that every game makes of its pieces: overlaps, supply, and what is off the map."""

from collections import defaultdict
from collections.abc import Iterator

from printkit.model.maps import Placement
from printkit.model.names import counted, listing
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.mending import Mender
from printkit.rules.reporting import problem


def overlaps(board: Board) -> Iterator[Problem]:
    mender = Mender(board)
    for (first, second), hexes in board.overlaps.items():
        fault = (
            f"{board.names[second]} overlaps {board.names[first]} at"
            f" {listing(str(list(at)) for at in hexes)}."
        )
        is_tile = second in board.tiles
        remedy = "Move or remove one."
        if not is_tile:
            remedy = "Put the water on an empty hex, or remove it."
        found = problem("error", "overlap", fault, remedy, board.pieces[second].place, hexes)
        mending = mender.for_overlap(second) if is_tile else None
        yield mending.onto(found, "work") if mending else found


def supply(board: Board) -> Iterator[Problem]:
    copies: defaultdict[str, list[Placement]] = defaultdict(list)
    for placement in board.map.tiles:
        copies[placement.tile.name].append(placement)
    for name, placed in copies.items():
        if extra := placed[placed[0].tile.count :]:
            fault = (
                f"{name} is placed {counted(len(placed), 'time')},"
                f" but the set has {placed[0].tile.count}."
            )
            remedy = "Use another tile, or raise its count in the set."
            hexes = [at for each in extra for at in each.terrain]
            yield problem("error", "tile-overused", fault, remedy, extra[0].place, hexes)
    water, held = board.map.water, board.map.tile_set.water
    if spare := water[held:]:
        fault = (
            f"The map uses {counted(len(water), 'water hex', 'water hexes')},"
            f" but the set has {held}."
        )
        remedy = f"Remove {len(spare)}, or print this map, which gives as many as it uses."
        hexes = [each.at for each in spare]
        yield problem("warning", "extra-water", fault, remedy, spare[0].place, hexes)


def off_the_map(board: Board) -> Iterator[Problem]:
    remedy = "Give the coordinates of a hex that a tile covers."
    for player, at, place in board.placed_bases():
        if at not in board.cells:
            fault = f"{player.name}'s base is on {board.describe(at)}."
            yield problem("error", "bad-base", fault, remedy, place, [at])
    for force in board.map.forces:
        if force.units and force.at not in board.cells:
            units = listing(dict.fromkeys(unit.name for unit in force.units))
            fault = f"{force.player.name} has {units} on {board.describe(force.at)}."
            yield problem("error", "bad-force", fault, remedy, force.place, [force.at])


def missing_bases(board: Board) -> Iterator[Problem]:
    """For a map that is the start of a game."""
    for player in board.map.players:
        if player.base is None:
            fault = f"{player.name} has no base, and each player starts with one."
            remedy = "Give one, as in base: [0, 0], or take setup off."
            yield problem("error", "bad-setup", fault, remedy, player.place, [])
