"""The variant's setup: two tiles a player, laid there and back, with a base on one of them."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.model.maps import Player
from printkit.model.names import counted, listing
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.connections import connected_parts
from printkit.rules.joining import out_of_order
from printkit.rules.pieces import missing_bases
from printkit.rules.reporting import problem

_PLAYERS = range(2, 7)


def laying_turns(players: int) -> list[int]:
    return [*range(players), *reversed(range(players))] if players in _PLAYERS else []


def setup_problems(board: Board) -> Iterator[Problem]:
    laid = board.map
    players, tiles = len(laid.players), len(laid.tiles)
    yield from missing_bases(board)
    yield from _further_bases(board)
    if players not in _PLAYERS:
        fault = f"The map has {counted(players, 'player')}, and a game starts with 2 to 6."
        remedy = "List that many as its players, or take setup off."
        yield problem("error", "bad-setup", fault, remedy, laid.place, [])
    elif tiles != 2 * players:
        fault = f"{players} players lay {2 * players} tiles, and the map has {tiles}."
        verb = "Add" if tiles < 2 * players else "Remove"
        remedy = f"{verb} {counted(abs(tiles - 2 * players), 'tile')}."
        yield problem("error", "bad-setup", fault, remedy, laid.place, [])
    else:
        # With any other number of tiles, there is no telling whose each is.
        for seat, player in enumerate(laid.players):
            yield from _base_on_others_tile(board, player, seat)
    # An ordered map has had this check already.
    if not laid.ordered and len(connected_parts(board)) == 1:
        for found in out_of_order(board):
            remedy = "List the tiles in the order in which they are laid."
            yield replace(found, code="bad-setup", remedy=remedy)


def _base_on_others_tile(board: Board, player: Player, seat: int) -> Iterator[Problem]:
    turns = laying_turns(len(board.map.players))
    own = [tile for tile in board.tiles if turns[tile] == seat]
    cell = board.cells.get(player.base) if player.base else None
    if player.base and cell and cell.piece in board.tiles and cell.piece not in own:
        owner = board.map.players[turns[cell.piece]]
        fault = f"{player.name}'s base is on {board.names[cell.piece]}, which {owner.name} lays."
        names = listing((board.names[tile] for tile in own), "or")
        remedy = f"Put it on {names}, or change the order of the tiles or the players."
        yield problem("error", "bad-setup", fault, remedy, player.place, [player.base])


def _further_bases(board: Board) -> Iterator[Problem]:
    for force in board.map.forces:
        if force.base and force.at != force.player.base:
            fault = f"{force.player.name} has a further base, and each player starts with one."
            remedy = "Remove it, or take setup off."
            yield problem("error", "bad-setup", fault, remedy, force.place, [force.at])
