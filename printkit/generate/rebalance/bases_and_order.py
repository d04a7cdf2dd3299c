"""Giving a new map what it can keep of the given one: its tiles' order, and who has which base."""

from dataclasses import replace

from printkit.generate.balancing import Trial
from printkit.generate.summary import paired
from printkit.model.hexes import Hex, distance
from printkit.model.maps import Map
from printkit.rules.board import Board


def listed_as_given(laid: Map, given: Map) -> Map:
    """Each tile takes the place in the list that it had, or that the tile which it replaces had."""
    pairs = [(was, now) for was, now in paired(given, laid) if now]
    pairs.sort(key=lambda pair: given.tiles.index(pair[0]) if pair[0] else len(given.tiles))
    return replace(laid, tiles=tuple(now for _, now in pairs))


def with_bases_as_given(laid: Map, given: Map, trial: Trial) -> Map:
    """Shares the sites out so that bases stay, or else stay on their tile, or move least."""
    board, before = Board(laid), Board(given)
    layout, grid = trial.survey.layout, trial.survey.grid
    were = {player.name: player.base for player in given.players}

    def offer(site: int, was: Hex | None) -> tuple[tuple[bool, bool, bool, int], Hex]:
        """How much it would upset the player to start there, and on which hex."""
        first, at = layout.owners[site], grid.hex_at(site)
        if was is None:
            return (True, True, True, 0), at
        strides = (s for s, same in layout.pose(first).site_of.items() if first + same == site)
        alike = [grid.hex_at(first + stride) for stride in strides]
        name = before.name(was) if was in before.cells else None
        same = [h for h in alike if h == was] or [h for h in alike if board.name(h) == name]
        at = same[0] if same else at
        return (False, at != was, not same, distance(was, at)), at

    offers = sorted(
        (*offer(site, were.get(player.name)), seat, site)
        for site in trial.bases
        for seat, player in enumerate(laid.players)
    )
    bases: dict[int, Hex] = {}
    free = set(trial.bases)
    for _, at, seat, site in offers:
        if seat not in bases and site in free:
            bases[seat] = at
            free.remove(site)
    players = (replace(each, base=bases.get(seat)) for seat, each in enumerate(laid.players))
    return laid.with_players(tuple(players))
