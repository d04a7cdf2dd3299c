"""The search that every generator uses: small random changes, of which it keeps those that help."""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol, TypeVar

from printkit.model.maps import Map
from printkit.model.problems import Failure, Log

State = TypeVar("State")
# By how much each condition is missed. A map that misses none has none above 0.
Faults = Mapping[str, float]
_TURNED_DOWN = 0.25  # what it costs a state that the rules have turned down
_NO_START: Faults = {"fit": math.inf}


class Unmet(Failure):
    """There is no map that meets these conditions. Whoever catches this puts them into words."""

    def __init__(self, faults: Faults) -> None:
        super().__init__([])
        self.faults = faults

    @property
    def conditions(self) -> list[str]:
        return [condition for condition, missed_by in self.faults.items() if missed_by]


def turned_down(condition: str) -> Unmet:
    """The failure to raise for a state that looked right to the search, but isn't."""
    return Unmet({condition: _TURNED_DOWN})


class Search(Protocol[State]):
    steps: int
    restarts: int
    heat: tuple[float, float]  # the rise in cost that is often put up with, at first and at last

    def start(self) -> State:
        """A first layout. Raises Unmet if this deal of tiles can't be laid at all."""

    def changed(self, state: State) -> State | None:
        """The state after one random change, or None if that change doesn't apply to it."""

    def weigh(self, state: State) -> tuple[float, Faults]:
        """The cost that steers the search, and what still keeps it from stopping."""

    def finished(self, state: State) -> Map:
        """The state as a map. Raises Unmet if `rules` turns it down."""


def no_start() -> Unmet:
    """The failure to raise for tiles that can't all be put on the table."""
    return Unmet(_NO_START)


def missed(value: float, target: float, weight: float) -> float:
    """The fault of a value that should be no more than its target."""
    return weight * (value - target) if value > target else 0


def unevenness(shares: Sequence[float]) -> float:
    """Unlike the spread, this falls when any player comes nearer the mean, so it steers better."""
    mean = sum(shares) / len(shares)
    return math.dist(shares, [mean] * len(shares)) / mean if mean else 0


def anneal(search: Search[State], rng: Random, log: Log) -> Map:
    """The first map that meets every condition, or else Unmet with what the nearest one missed.

    Steps are counted rather than timed, so that a seed gives the same map on any computer.
    """
    nearest = _NO_START
    for _ in log.track(range(search.restarts), "Searching"):
        try:
            return _attempt(search, rng)
        except Unmet as unmet:
            nearest = nearer(nearest, unmet.faults)
    raise Unmet(nearest)


def nearer(earlier: Faults, later: Faults) -> Faults:
    return later if sum(later.values()) < sum(earlier.values()) else earlier


def _attempt(search: Search[State], rng: Random) -> Map:
    state = search.start()
    cost = math.inf
    nearest = _NO_START
    hot, cold = search.heat
    for step in range(search.steps):
        other = search.changed(state) if step else state
        if other is None:
            continue
        new_cost, faults = search.weigh(other)
        if not any(faults.values()):
            try:
                return search.finished(other)
            except Unmet as unmet:
                faults = unmet.faults
                new_cost += _TURNED_DOWN
        nearest = nearer(nearest, faults)
        # A change for the worse is sometimes kept, which lets the search climb out of a dead end.
        heat = hot * (cold / hot) ** (step / search.steps)
        if new_cost <= cost or rng.random() < math.exp((cost - new_cost) / heat):
            state = other
            cost = new_cost
    raise Unmet(nearest)
