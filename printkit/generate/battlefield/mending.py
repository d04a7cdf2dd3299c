"""The battlefield's search, started from a given map and drawn back towards it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from printkit.generate.annealing import Faults, no_start
from printkit.generate.battlefield.layout import EVERY_SLOT, Home, Layout
from printkit.generate.battlefield.poses import Kind, Pose
from printkit.generate.battlefield.refitting import refitted
from printkit.generate.battlefield.search import BattlefieldSearch
from printkit.generate.changes import lies_alike
from printkit.generate.request import Request
from printkit.model.hexes import Hex, distance, offset
from printkit.model.maps import Map, Placement
from printkit.model.tiles import Tile

Position = tuple[Pose, int]  # a turned tile, and its spot
_PUT_BACK = 0.1  # the share of changes that return a tile to where it was
_AGAIN = 0.6  # and of the others, the share that go to a tile that has changed
_BASE = 0.25  # what moving a base costs, where changing a tile costs 1


def _within_reach(request: Request, given: Map) -> list[Placement]:
    """The given tiles, less any so far off that no chain of the others would get there."""

    def apart(one: Placement, other: Placement) -> int:
        return distance(one.on_map(one.tile.hexes[0].at), other.on_map(other.tile.hexes[0].at))

    def remoteness(one: Placement) -> int:
        return sum(apart(one, other) for other in given.tiles)

    tiles = sorted(given.tiles, key=remoteness)
    chain = sum(len(each.tile.hexes) for each in tiles[: 2 * request.players])
    return [each for each in tiles if apart(each, (*request.kept.tiles, *tiles)[0]) <= chain]


class MendingSearch(BattlefieldSearch):
    """The request keeps the locked tiles. Set `price`, `most` and `begin` before each attempt."""

    steps = 2000

    def __init__(
        self, request: Request, given: Map, is_home: Callable[[Tile], bool], rng: Random
    ) -> None:
        near = _within_reach(request, given)
        super().__init__(request, is_home, rng, [at for each in near for at in each.terrain])
        self.restarts = 1
        self.price = 0.0  # of each tile that is changed
        self.most = len(self._free)  # how many may be
        self.begin: Callable[[], Layout] = self.as_given
        self.found: Layout | None = None  # the last that was finished
        self.loose_slots = self._free
        self._map = given
        self._fixed = set(self._musts)
        usable = [each for each in near if each.tile.name in self._kinds]
        locked = request.kept.tiles
        loose = [each for each in usable if not any(lies_alike(each, lock) for lock in locked)]
        self._were = [self._position(each) for each in loose]
        self._were_set = set(self._were)
        self._were_homes = {
            (self._position(each), posed.region)
            for each in usable
            for at, posed in zip(each.terrain, self._position(each)[0].hexes, strict=True)
            if any(player.base == at for player in given.players)
        }

    def _position(self, placed: Placement) -> Position:
        first = offset(self._origin, placed.on_map(placed.tile.hexes[0].at))
        return self._kinds[placed.tile.name].poses[placed.turn], self._spots.spot(first)

    def changed_slots(self, layout: Layout) -> list[int]:
        poses, spots = layout.poses, layout.spots
        return [slot for slot in self._free if (poses[slot], spots[slot]) not in self._were_set]

    def moved_bases(self, layout: Layout) -> int:
        return sum(not self._was_home(layout, home) for home in layout.homes)

    def _was_home(self, layout: Layout, home: Home) -> bool:
        slot, region = home
        return ((layout.poses[slot], layout.spots[slot]), region) in self._were_homes

    def _is_free(self, layout: Layout, pose: Pose, spot: int) -> bool:
        return self._spots.holds(layout.berths(pose, hosts=0, shunned=0).free, spot)

    def spare(self, layout: Layout) -> list[Kind]:
        """The tiles that are not on the table: first those that must be, then those that were."""
        laid = Counter(pose.kind for pose in layout.poses[self._free.start :] if pose)
        were = Counter(pose.kind for pose, _ in self._were) - laid
        missing = [kind for kind in self._musts if not laid[kind]]
        left = Counter(self._supply) - laid
        return missing or sorted(left, key=lambda kind: not were[kind])

    def as_it_lies(self) -> Layout:
        """The given tiles that can stay, and empty slots. Of two that overlap, either may."""
        layout, left = self._kept.without(), Counter(self._supply)
        slots, missing = list(self._free), set(self._musts)
        for pose, spot in self._rng.sample(self._were, len(self._were)):
            has_slot = len(slots) > len(missing - {pose.kind})
            if has_slot and left[pose.kind] and self._is_free(layout, pose, spot):
                layout.put(slots.pop(), pose, spot)
                left[pose.kind] -= 1
                missing.discard(pose.kind)
        return layout

    def as_given(self) -> Layout:
        """The given map, with its gaps filled anyhow and a home for every player."""
        layout = self.as_it_lies()
        for slot in self.changed_slots(layout):
            kind = self.spare(layout)[0]
            if not (self._lay(layout, slot, kind) or self._lay_apart(layout, slot, kind)):
                raise no_start()
        old = {home[0]: home for home in self._sites(layout) if self._was_home(layout, home)}
        layout.homes = list(old.values())
        while len(layout.homes) < self._request.players:
            if not (home := self._new_home(layout)):
                return self.afresh()
            layout.homes.append(home)
        return layout

    def afresh(self) -> Layout:
        layout = super().start()
        self._fixed = set(self._musts)
        return layout

    def start(self) -> Layout:
        return self.begin()

    def _sites(self, layout: Layout) -> list[Home]:
        kinds = (layout.pose(slot).kind for slot in range(len(layout.poses)))
        fit = ((slot, kind) for slot, kind in enumerate(kinds) if kind in self._homely)
        return [(slot, region) for slot, kind in fit for region in range(len(kind.regions))]

    def fair_seatings(self, layout: Layout) -> Iterator[Layout]:
        """These very tiles, with each choice of homes that meets every condition."""
        sites = [home for home in self._sites(layout) if len(layout.connected(home[0])) > 1]
        for homes in _apart(layout, sites, self._request.players):
            seated = replace(layout, homes=homes)
            # The judge alone is much quicker than a house rule's checks, so it goes first.
            if not any(self.judge.weigh(seated)[1].values()):
                yield seated

    def placings(self, layout: Layout, slot: int, kind: Kind) -> Iterator[Layout]:
        """The layout with this tile in its empty slot, in every way in which it connects."""
        for pose in kind.poses:
            for spot in self._spots.each(layout.berths(pose, EVERY_SLOT, 0).connected):
                other = layout.without()
                other.put(slot, pose, spot)
                yield other

    def shift(self, layout: Layout) -> int:
        """How many steps the changed tiles lie from the nearest place that a tile has left."""
        left = self._were_set - set(zip(layout.poses, layout.spots, strict=True))
        gaps = [at for position in left for at in self._hexes(*position)]
        slots = self.changed_slots(layout)
        hexes = (at for slot in slots for at in self._hexes(layout.pose(slot), layout.spots[slot]))
        return sum(min((distance(at, gap) for gap in gaps), default=0) for at in hexes)

    def _hexes(self, pose: Pose, spot: int) -> list[Hex]:
        return [self._spots.hex_at(spot + each.spot) for each in pose.hexes]

    def changed(self, layout: Layout) -> Layout | None:
        if self._were and self._rng.random() < _PUT_BACK:
            return self._put_back(layout)
        return super().changed(layout)

    def _any_slot(self, layout: Layout) -> int:
        """A tile that has changed already costs nothing to change again, so it is tried more."""
        changed = self.changed_slots(layout) if self._rng.random() < _AGAIN else None
        return self._rng.choice(changed or self._free)

    def _put_back(self, layout: Layout) -> Layout | None:
        """A tile returns to where it was, if there is room."""
        slots = self.changed_slots(layout)
        ways = [(n, was) for n in slots for was in self._were if was[0].kind is layout.pose(n).kind]
        if not ways:
            return None
        slot, (pose, spot) = self._rng.choice(ways)
        other = layout.without(slot)
        if not self._is_free(other, pose, spot):
            return None
        other.put(slot, pose, spot)
        return other

    def weigh(self, layout: Layout) -> tuple[float, Faults]:
        cost, faults = super().weigh(layout)
        changed = len(self.changed_slots(layout))
        cost += self.price * (changed + _BASE * self.moved_bases(layout))
        return cost, {**faults, "changes": max(0, changed - self.most)}

    def finished(self, layout: Layout) -> Map:
        laid = refitted(self.as_map(layout), self._map, self._request)
        self.found = layout
        return laid


def _apart(layout: Layout, sites: list[Home], count: int) -> Iterator[list[Home]]:
    """Each choice of so many sites whose tiles don't touch."""
    if not count:
        yield []
        return
    for n, home in enumerate(sites[: max(0, len(sites) - count + 1)]):
        barred = layout.touch[home[0]] | 1 << home[0]
        rest = [other for other in sites[n + 1 :] if not barred >> other[0] & 1]
        yield from ([home, *others] for others in _apart(layout, rest, count - 1))
