"""Where connections and moves lead, for every hex at once. A test holds it to `rules`."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from operator import mul
from typing import NamedTuple

from printkit.generate.bitboard import Bitboard, Gates
from printkit.generate.layout import Effort, Layout
from printkit.generate.poses import COVERED, LOOSE, Kit
from printkit.model.games import Game, Mode
from printkit.model.hexes import opposite

_STANDING = (-1, -1)  # between moves, in place of what a move has spent and crossed
_WAYS = range(6)


def is_plain(mode: Mode) -> bool:
    """Whether every step is a whole move, and can be taken back."""
    dearest = max((cost for _, cost in mode.costs), default=1)
    affordable = mode.crossings != 0 and (mode.steps is None or dearest <= mode.steps)
    return mode.enter == mode.stop == mode.start and affordable


def _is_two_way(mode: Mode) -> bool:
    """Whether every move can be made backwards too."""
    is_level = not (mode.costs or mode.hops)
    return is_plain(mode) or (is_level and mode.start == mode.stop and mode.stop <= mode.enter)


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
        self._priced: dict[str, _Mover] = {}

    def rings(self, start: int, mode: Mode, horizon: float) -> dict[int, int]:
        """The hexes where the move, made again and again, can end: by the least that it costs."""
        if mode.name not in self._priced:
            self._priced[mode.name] = self._mover(mode, is_priced=True)
        starts, stops, steps, crossings, legs = self._priced[mode.name]
        if not mode.costs and is_plain(mode):
            return self._rings_by_steps(start, legs[0][2], horizon)
        rings = {}
        seen: dict[tuple[int, int], int] = {}
        waiting = {0: {_STANDING: start}}
        while waiting:
            far = min(waiting)
            for state, arrived in waiting.pop(far).items():
                hexes = arrived & ~seen.get(state, 0)
                seen[state] = seen.get(state, 0) | hexes
                spent, crossed = state
                if hexes and state == _STANDING:
                    rings[far] = hexes
                    hexes, spent, crossed = hexes & starts, 0, 0
                for cost, crosses, gates in legs if hexes else ():
                    now = spent + cost if steps else 0, crossed + crosses
                    if far + cost <= horizon and now[0] <= steps and now[1] <= crossings:
                        self._effort.sweep(2)
                        there = self._grid.through(hexes, gates)
                        later = waiting.setdefault(far + cost, {})
                        later[_STANDING] = later.get(_STANDING, 0) | there & stops
                        if passing := there & ~(starts & stops):
                            later[now] = later.get(now, 0) | passing
        return rings

    def _rings_by_steps(self, start: int, gates: Gates, horizon: float) -> dict[int, int]:
        """The same, and far quicker, where each step is a move that costs 1."""
        rings, seen = {0: start}, start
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
        if is_plain(mode) and not (is_priced and mode.costs):
            return _Mover(starts, stops, 0, 0, [(int(is_priced), 0, gates)])
        by_crossings = {0: gates}
        if mode.crossings is not None:
            free = [inner | hopped for inner in self._inner]
            by_crossings = {0: _only(gates, free), 1: _except(gates, free)}
        by_cost: defaultdict[int, int] = defaultdict(int)
        for name in mode.enter:
            is_free = mode.steps is None and not is_priced
            by_cost[0 if is_free else dict(mode.costs).get(name, 1)] |= of([name])
        legs: list[tuple[int, int, Gates]] = [
            (cost, crosses, _only(each, self._between(-1, by_cost[cost])))
            for cost in sorted(by_cost)
            for crosses, each in by_crossings.items()
        ]
        self._effort.sweep(4 * len(legs))
        legs = [leg for leg in legs if any(leg[2])]
        return _Mover(starts, stops, mode.steps or 0, mode.crossings or 0, legs)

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


class Network:
    """A layout's regions and the crossings between them, where distances are in crossings.

    A set of regions is a mask with bit n for region n. This is many times quicker than walking
    hex by hex. It takes each crossing for a move, which is right but for some house rules.
    """

    def __init__(self, kit: Kit, layout: Layout, flight: Mode) -> None:
        self._layout = layout
        self._flight = flight
        self._pieces = layout.pieces()
        regions = [(first, each) for first, pose in self._pieces for each in pose.regions]
        self.owners = [first for first, _ in regions]  # by region, the first spot of its piece
        self.regions_on = dict.fromkeys([first for first, _ in self._pieces], 0)
        for n, first in enumerate(self.owners):
            self.regions_on[first] |= 1 << n
        self.region_at = region_at = {
            first + stride: n for n, (first, each) in enumerate(regions) for stride, _ in each.hexes
        }
        self.links = []
        halos, sides_in = layout.halos, kit.sides_in
        for first, each in regions:
            linked = 0
            for stride, crossable in each.hexes:
                if faces := halos[first + stride] & crossable:
                    for side in sides_in(faces):
                        linked |= 1 << region_at[first + stride + side]
            self.links.append(linked)
        self._worths = list(zip(*[each.worths for _, each in regions], strict=True))
        self._has_aloft = any(any(pose.aloft) for _, pose in self._pieces if pose.aloft)

    @property
    def whole_worth(self) -> float:
        """How much the first share has on the whole map, near or far."""
        worths = self._flights[2] if self._has_aloft else self._worths
        return math.fsum(map(abs, worths[0])) if worths else 0

    def regions_of(self, spots: Iterable[int]) -> int:
        return sum({1 << self.region_at[spot] for spot in spots if spot in self.region_at})

    def reach(self, start: int, barred: int = 0) -> int:
        """The regions that walks from these get to, without entering the `barred` ones."""
        seen, front, links = start | barred, start, self.links
        while front:
            onward = 0
            for each in members(front):
                onward |= links[each]
            front = onward & ~seen
            seen |= front
        return seen & ~barred

    def shares(self, base: int) -> list[float]:
        start = 1 << self.region_at[base] if base in self.region_at else 0
        weights = _halved(start, self.links, 1.0)
        worths = self._worths
        if self._has_aloft:
            numbers, flights, worths = self._flights
            weights += _halved(numbers.get(self._layout.owners[base], 0), flights, 0.5)
        return [math.fsum(map(mul, weights, each)) for each in worths]

    @cached_property
    def _flights(self) -> tuple[dict[int, int], list[int], list[tuple[float, ...]]]:
        """For the pieces where a flyer can stop: their bits, and where one crossing leads.

        Last come the worths of the regions and then of those pieces, by share.
        """
        layout = self._layout
        pads = {first: pose.aloft for first, pose in self._pieces if pose.aloft is not None}
        bits = {first: 1 << n for n, first in enumerate(pads)}

        def pads_beside(first: int) -> int:
            return sum([bits.get(other, 0) for other in layout.beside(first)])

        flights = [pads_beside(first) for first in pads]
        for first, pose in self._pieces:
            if pose.tile.is_loose and pose.tile.hexes[0].terrain in self._flight.hops:
                shores = pads_beside(first)
                for shore in members(shores):
                    flights[shore] |= shores
        aloft = zip(*pads.values(), strict=True)
        return bits, flights, [a + b for a, b in zip(self._worths, aloft, strict=True)]


def _halved(start: int, links: Sequence[int], weight: float) -> list[float]:
    """By node, a weight that is halved at each link from the start, and 0 if none leads there."""
    weights = [0.0] * len(links)
    seen = front = start
    while front:
        onward = 0
        for each in members(front):
            onward |= links[each]
            weights[each] = weight
        weight /= 2
        front = onward & ~seen
        seen |= front
    return weights


@lru_cache(maxsize=1 << 14)
def members(mask: int) -> tuple[int, ...]:
    """The numbers of the bits that are set: (1, 3) for 0b1010."""
    return tuple(n for n in range(mask.bit_length()) if mask >> n & 1)
