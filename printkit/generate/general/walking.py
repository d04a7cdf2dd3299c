"""Where connections and moves lead, for every hex at once. A test holds it to `rules`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from printkit.generate.bitboard import Bitboard, Gates
from printkit.generate.general.effort import Effort
from printkit.generate.general.layout import Layout
from printkit.generate.general.pieces import COVERED, LOOSE
from printkit.generate.moves import is_plain
from printkit.model.games import Game, Mode
from printkit.model.hexes import opposite

_WAYS = range(6)


class _Mover(NamedTuple):
    """A mode on one layout. What it doesn't limit has a limit of 0, and costs nothing."""

    start: int
    stop: int
    steps: int
    crossings: int
    legs: list[tuple[int, int, Gates]]  # the steps of each cost and number of crossings


class Group(NamedTuple):
    hexes: int
    reach: int  # all that its hexes lead to


class Walks:
    def __init__(self, game: Game, grid: Bitboard, layout: Layout, effort: Effort) -> None:
        self._game = game
        self._grid = grid
        self._layout = layout
        self._effort = effort

    def touching_groups(self, hexes: int) -> list[Group]:
        return self._groups(hexes, lambda front: self._grid.around(front) & hexes)

    def connected_groups(self) -> list[Group]:
        hexes = self._layout.layers[COVERED]
        if self._game.joined_by != "touch":
            hexes &= ~self._layout.layers[LOOSE]
        if self._game.any_touch_connects:
            return self.touching_groups(hexes)
        return self._groups(hexes, lambda front: self._grid.through(front, self._links))

    def _groups(self, hexes: int, onward: Callable[[int], int]) -> list[Group]:
        groups = []
        while hexes:
            group = front = hexes & -hexes
            while front:
                self._effort.sweep()
                front = onward(front) & ~group
                group |= front
            groups.append(Group(group, group))
            hexes &= ~group
        return groups

    def reachable_groups(self, modes: Sequence[Mode], hexes: int) -> list[Group]:
        """The hexes in groups, within which the moves get from each to each other."""
        movers = [self._mover(mode) for mode in modes]
        reverse = [] if all(map(is_plain, modes)) else [self._reversed(each) for each in movers]
        groups = []
        while hexes:
            first = hexes & -hexes
            reach = self._reach(first, movers)
            group = hexes & reach
            if reverse and group != first:
                group &= self._reach(first, reverse)
            groups.append(Group(group, reach))
            hexes &= ~group
        return groups

    def _reach(self, start: int, movers: Sequence[_Mover]) -> int:
        reached = front = start
        seen: defaultdict[tuple[int, int, int], int] = defaultdict(int)
        # Moves that are under way, by their mode, what they have spent and their crossings.
        moving: dict[tuple[int, int, int], int] = {}
        while front or moving:
            for n, mover in enumerate(movers):
                moving[n, 0, 0] = moving.get((n, 0, 0), 0) | front & mover.start
            now, moving, front = moving, {}, 0
            for (n, spent, crossed), hexes in now.items():
                starts, stops, steps, crossings, legs = movers[n]
                for cost, crosses, gates in legs if hexes else ():
                    if spent + cost <= steps and crossed + crosses <= crossings:
                        self._effort.sweep()
                        there = self._grid.through(hexes, gates)
                        front |= there & stops
                        state = n, spent + cost, crossed + crosses
                        if passing := there & ~(starts & stops | seen[state]):
                            seen[state] |= passing
                            moving[state] = moving.get(state, 0) | passing
            front &= ~reached
            reached |= front
        return reached

    def _between(self, here: int, there: int) -> list[int]:
        """The gates from hexes of one mask to hexes of the other."""
        return [here & self._grid.facing(there, way) for way in _WAYS]

    def _sides_with(self, features: Iterable[str]) -> tuple[list[int], list[int]]:
        """The gates where both hexes have the same one of the features, and where either has."""
        layers, both, either = self._layout.layers, [0] * 6, [0] * 6
        for name in features:
            self._effort.sweep(3)
            for way in _WAYS:
                own = layers["feature", name, way]
                theirs = self._grid.facing(layers["feature", name, opposite(way)], way)
                both[way] |= own & theirs
                either[way] |= own | theirs
        return both, either

    @cached_property
    def _inner(self) -> list[int]:
        return [self._layout.layers["inner", "", way] for way in _WAYS]

    @cached_property
    def _links(self) -> Gates:
        """The gates within a tile, and those of connections."""
        game, layout = self._game, self._layout
        solid = layout.layers[COVERED]
        if game.joined_by != "touch":
            solid &= ~layout.layers[LOOSE]
        if game.any_touch_connects:
            return self._between(solid, solid)
        found = [self._inner, self._sides_with(game.connecting_features)[0]]
        for name in game.tile_terrains:
            self._effort.sweep(3)
            partners = (other for other in game.tile_terrains if (name, other) in game.connects)
            found.append(self._between(layout.of([name]) & solid, layout.of(partners) & solid))
        links = [0] * 6
        for gates in found:
            links = [link | gate for link, gate in zip(links, gates, strict=True)]
        return links

    def _mover(self, mode: Mode) -> _Mover:
        of = self._layout.of
        self._effort.sweep(10)
        gates = self._between(of(mode.enter | mode.start), of(mode.enter))
        if mode.across == "connection":
            gates = _only(gates, self._links)
        if mode.along:
            gates = _only(gates, self._sides_with(mode.along)[0])
        if mode.not_across:
            gates = _except(gates, self._sides_with(mode.not_across)[1])
        hopped = of(mode.hops)
        if hopped:
            gates = _except(gates, self._between(hopped, hopped))
        if is_plain(mode):
            return _Mover(of(mode.start), of(mode.stop), 0, 0, [(0, 0, gates)])
        by_crossings = {0: gates}
        if mode.crossings is not None:
            free = [inner | hopped for inner in self._inner]
            by_crossings = {0: _only(gates, free), 1: _except(gates, free)}
        by_cost: defaultdict[int, int] = defaultdict(int)
        for name in mode.enter:
            by_cost[0 if mode.steps is None else dict(mode.costs).get(name, 1)] |= of([name])
        legs: list[tuple[int, int, Gates]] = [
            (cost, crosses, _only(each, self._between(-1, by_cost[cost])))
            for cost in sorted(by_cost)
            for crosses, each in by_crossings.items()
        ]
        self._effort.sweep(4 * len(legs))
        legs = [leg for leg in legs if any(leg[2])]
        return _Mover(of(mode.start), of(mode.stop), mode.steps or 0, mode.crossings or 0, legs)

    def _reversed(self, mover: _Mover) -> _Mover:
        legs: list[tuple[int, int, Gates]] = [
            (cost, crosses, [self._grid.facing(gates[opposite(way)], way) for way in _WAYS])
            for cost, crosses, gates in mover.legs
        ]
        return mover._replace(start=mover.stop, stop=mover.start, legs=legs)


def _only(gates: Gates, others: Gates) -> list[int]:
    return [gate & other for gate, other in zip(gates, others, strict=True)]


def _except(gates: Gates, others: Gates) -> list[int]:
    return [gate & ~other for gate, other in zip(gates, others, strict=True)]
