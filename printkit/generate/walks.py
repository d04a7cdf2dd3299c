"""Where connections and moves lead, for every hex at once. A test holds it to `rules`."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from printkit.generate.bitboard import Bitboard, Gates, union
from printkit.generate.layout import Effort, Layout
from printkit.generate.poses import COVERED, LOOSE
from printkit.model.games import Cost, Game, Mode
from printkit.model.hexes import opposite

# The feature that a step follows, and its direction. It is told only where strands matter.
_Track = tuple[str, int] | None
# The steps of one cost, number of crossings and track.
_Leg = tuple[int, int, _Track, Gates]
_STANDING = (-1, -1, None)  # between moves, in place of what a move has spent, crossed and followed
_WAYS = range(6)


def _has_costs(mode: Mode) -> bool:
    return bool(mode.costs or mode.by or mode.tolls)


def is_plain(mode: Mode) -> bool:
    """Whether every step is a whole move, and can be taken back."""
    if mode.crossings == 0 or not mode.enter == mode.stop == mode.start:
        return False
    if mode.steps is None:
        return True
    dearest = max([1, *(cost for _, cost in mode.costs)]) + sum(toll for _, toll in mode.tolls)
    return max([dearest, *(cost for _, cost in mode.by)]) <= mode.steps


def _parts(mode: Mode) -> int:
    """Into how many parts a cost of 1 is cut, for all of the mode's costs to be whole numbers."""
    costs = (cost for _, cost in (*mode.costs, *mode.by, *mode.tolls))
    return math.lcm((mode.steps or 1).denominator, *(cost.denominator for cost in costs))


def _is_two_way(mode: Mode) -> bool:
    """Whether every move can be made backwards too."""
    is_level = not (mode.costs or mode.hops)
    return is_plain(mode) or (is_level and mode.start == mode.stop and mode.stop <= mode.enter)


class _Mover(NamedTuple):
    """A mode on one layout. What it doesn't limit has a limit of 0, and costs nothing."""

    start: int
    stop: int
    steps: int  # in parts, as all of its costs are
    crossings: int
    legs: dict[_Track, list[_Leg]]  # those that may follow a step on each track


class Group(NamedTuple):
    hexes: int
    reach: int  # all that its hexes lead to


class Walks:
    def __init__(self, game: Game, grid: Bitboard, layout: Layout, effort: Effort) -> None:
        self._game = game
        self._grid = grid
        self._layout = layout
        self._effort = effort
        self._priced: dict[str, _Mover] = {}

    def rings(self, start: int, mode: Mode, horizon: float) -> dict[float, int]:
        """The hexes where the move, made again and again, can end: by the least that it costs."""
        if mode.name not in self._priced:
            self._priced[mode.name] = self._mover(mode, is_priced=True)
        starts, stops, steps, crossings, legs = self._priced[mode.name]
        if not _has_costs(mode) and is_plain(mode):
            return self._rings_by_steps(start, legs[None][0][-1], horizon)
        rings, parts = {}, _parts(mode)
        horizon *= parts
        seen: dict[tuple[int, int, _Track], int] = {}
        waiting: dict[int, dict[tuple[int, int, _Track], int]] = {0: {_STANDING: start}}
        while waiting:
            far = min(waiting)
            for state, arrived in waiting.pop(far).items():
                hexes = arrived & ~seen.get(state, 0)
                seen[state] = seen.get(state, 0) | hexes
                spent, crossed, came = state
                if hexes and state == _STANDING:
                    rings[far / parts] = hexes
                    hexes, spent, crossed = hexes & starts, 0, 0
                for cost, crosses, track, gates in legs[came] if hexes else ():
                    now = spent + cost if steps else 0, crossed + crosses, track
                    if far + cost <= horizon and now[0] <= steps and now[1] <= crossings:
                        self._effort.sweep(2)
                        there = self._grid.through(hexes, gates)
                        later = waiting.setdefault(far + cost, {})
                        later[_STANDING] = later.get(_STANDING, 0) | there & stops
                        if passing := there & ~(starts & stops):
                            later[now] = later.get(now, 0) | passing
        return rings

    def _rings_by_steps(self, start: int, gates: Gates, horizon: float) -> dict[float, int]:
        """The same, and far quicker, where each step is a move that costs 1."""
        rings: dict[float, int] = {0: start}
        seen = start
        while len(rings) <= horizon and (start := self._grid.through(start, gates) & ~seen):
            rings[len(rings)] = start
            seen |= start
        self._effort.sweep(2 * len(rings) - 2)
        return rings

    def touching_groups(self, hexes: int) -> list[Group]:
        return self._groups(hexes, lambda front: self._grid.around(front) & hexes)

    def connected_groups(self) -> list[Group]:
        hexes = self._layout.layers[COVERED]
        if self._game.joined_by != "touch":
            hexes &= ~self._layout.layers[LOOSE]
        if self._game.any_touch_connects:
            return self.touching_groups(hexes)
        return self.groups_through(hexes, self._links)

    def groups_through(self, hexes: int, gates: Gates) -> list[Group]:
        return self._groups(hexes, lambda front: self._grid.through(front, gates))

    def strand_groups(self, feature: str) -> list[Group]:
        """The hexes of each group of joined strands. One hex may be in several."""
        layers = self._layout.layers
        left = [layers["feature", feature, way] for way in _WAYS]
        if not layers["separate", feature, 0]:
            return self.groups_through(union(left), self._sides_with([feature])[0])
        # Here the flood runs over sides: for each direction, a mask of the hexes that they are on.
        joins = [[self._joining(feature, one, other) for other in _WAYS] for one in _WAYS]
        groups = []
        while any(left):
            first = next(way for way in _WAYS if left[way])
            front, hexes = [left[way] & -left[way] if way == first else 0 for way in _WAYS], 0
            while any(front):
                self._effort.sweep(7)
                hexes |= union(front)
                left = _except(left, front)
                within = [union(_only(front, joins[way])) | front[way] for way in _WAYS]
                left = _except(left, within)
                front = self.meeting(left, within)
                for way in _WAYS:  # strands that share a side are joined too
                    front[way] |= left[way] & union(_only(within, joins[way]))
            groups.append(Group(hexes, hexes))
        return groups

    def _joining(self, feature: str, one: int, other: int) -> int:
        """The mask of the hexes on which one strand of the feature has both of these sides."""
        layers = self._layout.layers
        both = layers["feature", feature, one] & layers["feature", feature, other]
        return both & ~layers["separate", feature, 0] | layers["strand", feature, 6 * one + other]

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
        reverse = [] if all(map(_is_two_way, modes)) else list(map(self._reversed, movers))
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
        seen: defaultdict[tuple[int, int, int, _Track], int] = defaultdict(int)
        # Moves that are under way, by their mode, what they have spent, their crossings and track.
        moving: dict[tuple[int, int, int, _Track], int] = {}
        while front or moving:
            for n, mover in enumerate(movers):
                moving[n, 0, 0, None] = moving.get((n, 0, 0, None), 0) | front & mover.start
            now, moving, front = moving, {}, 0
            for (n, spent, crossed, came), hexes in now.items():
                starts, stops, steps, crossings, legs = movers[n]
                for cost, crosses, track, gates in legs[came] if hexes else ():
                    if spent + cost <= steps and crossed + crosses <= crossings:
                        self._effort.sweep()
                        there = self._grid.through(hexes, gates)
                        front |= there & stops
                        state = n, spent + cost, crossed + crosses, track
                        if passing := there & ~(starts & stops | seen[state]):
                            seen[state] |= passing
                            moving[state] = moving.get(state, 0) | passing
            front &= ~reached
            reached |= front
        return reached

    def _between(self, here: int, there: int) -> list[int]:
        """The gates from hexes of one mask to hexes of the other."""
        return [here & self._grid.facing(there, way) for way in _WAYS]

    def meeting(self, here: Gates, there: Gates) -> list[int]:
        """The gates where one of these sides lies against one of those."""
        return [here[way] & self._grid.facing(there[way - 3], way) for way in _WAYS]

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
            partners = [other for other in game.tile_terrains if (name, other) in game.connects]
            found.append(self.meeting(layout.showing([name]), layout.showing(partners)))
        links = [0] * 6
        for gates in found:
            links = _either(links, gates)
        return _only(links, self._between(solid, solid))

    def _mover(self, mode: Mode, is_priced: bool = False) -> _Mover:
        """If it `is_priced`, its steps have their costs even where those never hold it back."""
        of = self._layout.of
        self._effort.sweep(10)
        starts, stops, entered = of(mode.start), of(mode.stop), of(mode.enter)
        gates = self._between(starts | entered, entered)
        all_connect = self._game.any_touch_connects and self._game.joined_by == "touch"
        if mode.across == "connection" and not all_connect:
            gates = _only(gates, self._links)
        if mode.along:
            gates = _only(gates, self._sides_with(mode.along)[0])
        if mode.not_across:
            gates = _except(gates, self._sides_with(mode.not_across)[1])
        hopped = of(mode.hops)
        if hopped:
            gates = _except(gates, self._between(hopped, hopped))
        if is_plain(mode) and not (is_priced and _has_costs(mode)):
            return _Mover(starts, stops, 0, 0, {None: [(int(is_priced), 0, None, gates)]})
        by_crossings = {0: gates}
        if mode.crossings is not None:
            free = [inner | hopped for inner in self._inner]
            by_crossings = {0: _only(gates, free), 1: _except(gates, free)}
        is_free, parts = mode.steps is None and not is_priced, _parts(mode)
        by_cost: dict[Cost, Gates] = (
            {0: self._between(-1, entered)} if is_free else self._by_cost(mode)
        )
        legs: list[_Leg] = [
            (int(cost * parts), crosses, None, _only(each, by_cost[cost]))
            for cost in sorted(by_cost)
            for crosses, each in by_crossings.items()
        ]
        self._effort.sweep(4 * len(legs))
        # A move starts afresh wherever it can, so strands bind only on the hexes that it must pass.
        separate = union(self._layout.layers["separate", name, 0] for name in mode.along)
        if separate & entered & ~(starts & stops):
            legs = self._on_tracks(legs, mode.along)
        steps = int((mode.steps or 0) * parts)
        return _Mover(starts, stops, steps, mode.crossings or 0, self._after_each_track(legs))

    def _by_cost(self, mode: Mode) -> dict[Cost, Gates]:
        """The gates of the steps that cost so much."""
        onto: defaultdict[Cost, int] = defaultdict(int)
        for name in mode.enter:
            onto[dict(mode.costs).get(name, 1)] |= self._layout.of([name])
        priced = [(cost, self._between(-1, hexes)) for cost, hexes in onto.items()]
        for name, toll in mode.tolls:
            tolled = self._sides_with([name])[1]
            priced = [
                *((cost, _except(gates, tolled)) for cost, gates in priced),
                *((cost + toll, _only(gates, tolled)) for cost, gates in priced),
            ]
            priced = [(cost, gates) for cost, gates in priced if any(gates)]
        for name, own in sorted(mode.by, key=lambda pair: -pair[1]):  # the cheapest comes last
            followed = self._sides_with([name])[0]
            priced = [
                *((cost, _except(gates, followed)) for cost, gates in priced),
                (own, followed),
            ]
        by_cost: dict[Cost, Gates] = {}
        for cost, gates in priced:
            by_cost[cost] = _either(gates, by_cost[cost]) if cost in by_cost else gates
        return by_cost

    def _on_tracks(self, legs: Sequence[_Leg], features: Sequence[str]) -> list[_Leg]:
        """The legs, cut up by the feature that they follow and by direction."""
        followed = {name: self._sides_with([name])[0] for name in features}
        return [
            (cost, crosses, (name, way), _one_way(way, gates[way] & both[way]))
            for cost, crosses, _, gates in legs
            for name, both in followed.items()
            for way in _WAYS
        ]

    def _after_each_track(self, legs: Sequence[_Leg]) -> dict[_Track, list[_Leg]]:
        """A move doesn't turn back, nor change from one strand of a feature to another."""
        legs = [leg for leg in legs if any(leg[-1])]
        after: dict[_Track, list[_Leg]] = {None: legs}
        for came in {track for _, _, track, _ in legs if track}:
            after[came], entry = [], opposite(came[1])
            self._effort.sweep(len(legs))
            for cost, crosses, track, gates in legs:
                assert track
                name, way = track
                allowed = self._joining(name, entry, way) if name == came[0] else -1
                if way != entry and (hexes := gates[way] & allowed):
                    after[came].append((cost, crosses, track, _one_way(way, hexes)))
        return after

    def _reversed(self, mover: _Mover) -> _Mover:
        legs: list[_Leg] = [
            (cost, crosses, track and (track[0], opposite(track[1])), self.meeting([-1] * 6, gates))
            for cost, crosses, track, gates in mover.legs[None]
        ]
        return mover._replace(start=mover.stop, stop=mover.start, legs=self._after_each_track(legs))


def _one_way(way: int, hexes: int) -> list[int]:
    return [hexes if each == way else 0 for each in _WAYS]


def _either(gates: Gates, others: Gates) -> list[int]:
    return [gate | other for gate, other in zip(gates, others, strict=True)]


def _only(gates: Gates, others: Gates) -> list[int]:
    return [gate & other for gate, other in zip(gates, others, strict=True)]


def _except(gates: Gates, others: Gates) -> list[int]:
    return [gate & ~other for gate, other in zip(gates, others, strict=True)]
