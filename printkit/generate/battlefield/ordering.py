"""Listing a battlefield as the variant sets it up: 1..n, n..1, with all laying their own home."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache

from printkit.generate.generator import NOT_A_SETUP
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.model.problems import Log, Problem, refusal
from printkit.rules.battlefield import setup_problems
from printkit.rules.board import Board
from printkit.rules.connections import joined_pieces


def as_setup(laid: Map, given: Map, log: Log) -> Map:
    """The same table, listed so that it passes as the start of a game, if it can be.

    If not, that is an error where the `given` map says that it is one, and otherwise a note.
    A map that passes already is left alone, so that a seed keeps its map. The players of the
    `given` map keep their bases, and their turns too wherever some order of the tiles allows it.
    """
    if _faults(laid):
        laid = _relisted(laid, given, log)
    if faults := _faults(laid):
        fact = f"The map can't be the start of a game, with setup: true. {faults[0].fault}"
        if given.setup:
            raise refusal(NOT_A_SETUP, fact, "Keep less of it, or take setup off.", given.place)
        log.note(NOT_A_SETUP, fact, given.place)
    return replace(laid, setup=given.setup)


def can_be_listed(laid: Map, given: Map) -> bool:
    """Whether some order of its tiles and players makes it the start of a game."""
    return not _faults(laid) or not _faults(_relisted(laid, given, Log()))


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
