"""The search that both games use: small random changes, of which it keeps those that help."""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol, TypeVar

from printkit.model.maps import Map
from printkit.model.problems import Log

State = TypeVar("State")
# By how much each condition is missed. A map that misses none has none above 0.
Faults = Mapping[str, float]
_TURNED_DOWN = 0.25


class Search(Protocol[State]):
    steps: int
    restarts: int
    heat: tuple[float, float]  # the rise in cost that is often put up with, at first and at last

    def start(self) -> State | None: ...

    def changed(self, state: State) -> State | None: ...

    def weigh(self, state: State) -> tuple[float, Faults]:
        """The cost that steers the search, and what still keeps it from stopping."""

    def finished(self, state: State) -> Map | str:
        """The map, or else the condition on which `rules` turns it down."""


def missed(value: float, target: float, weight: float) -> float:
    return weight * (value - target) if value > target else 0


def unevenness(shares: Sequence[float]) -> float:
    """Unlike the spread, this falls when any player comes nearer the mean, so it steers better."""
    mean = sum(shares) / len(shares)
    return math.dist(shares, [mean] * len(shares)) / mean if mean else 0


def anneal(search: Search[State], rng: Random, log: Log) -> Map | list[str]:
    """The first map that meets every condition, or those that the nearest one missed.

    Steps are counted rather than timed, so that a seed gives the same map on any computer.
    """
    nearest: Faults = {"fit": math.inf}
    for _ in log.track(range(search.restarts), "Searching"):
        result = _attempt(search, rng)
        if isinstance(result, Map):
            return result
        nearest = min(nearest, result, key=lambda faults: sum(faults.values()))
    return [condition for condition, by in nearest.items() if by]


def _attempt(search: Search[State], rng: Random) -> Map | Faults:
    state, cost, least, (hot, cold) = search.start(), math.inf, math.inf, search.heat
    nearest: Faults = {"fit": math.inf}
    if state is None:
        return nearest
    for step in range(search.steps):
        other = search.changed(state) if step else state
        if other is None:
            continue
        new_cost, faults = search.weigh(other)
        if not any(faults.values()):
            if isinstance(result := search.finished(other), Map):
                return result
            faults, new_cost = {result: _TURNED_DOWN}, new_cost + _TURNED_DOWN
        if (missed_by := sum(faults.values())) < least:
            nearest, least = faults, missed_by
        heat = hot * (cold / hot) ** (step / search.steps)
        if new_cost <= cost or rng.random() < math.exp((cost - new_cost) / heat):
            state, cost = other, new_cost
    return nearest
