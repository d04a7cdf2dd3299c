"""Searching one move. A game says only what each step breaks, if anything.

The same steps give the legal paths and, with rule-breaking steps allowed at a price, the reason
why there is none.
"""

import heapq
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Generic, NamedTuple, Protocol, TypeVar

from printkit.model.hexes import Hex

State = TypeVar("State", bound=Hashable)

# Naming an enemy in the way is more use than naming a rule that nobody can change.
ENEMY, RULE = 1, 1000


class Obstacle(NamedTuple):
    """`rule` keys the game's wording, which is left until someone asks."""

    rule: str
    start: Hex
    end: Hex
    price: int = RULE


class Mover(Protocol[State]):
    """One mode's move, for one player, from one hex."""

    start: Hex

    def first(self) -> State: ...

    def cannot_start(self) -> str | None: ...

    def cannot_stop(self, at: Hex, state: State) -> Obstacle | None: ...

    def steps(self, at: Hex, state: State) -> Iterator[tuple[Hex, State, Obstacle | None]]: ...

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        """In words, for obstacles of one rule."""

    def is_lost(self, at: Hex) -> bool: ...


@dataclass(frozen=True, slots=True)
class Trail(Generic[State]):
    at: Hex
    state: State
    passed: int  # how many of the hexes to go via
    before: "Trail[State] | None" = None
    obstacle: Obstacle | None = None

    def steps(self) -> "list[Trail[State]]":
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]

    @property
    def path(self) -> tuple[Hex, ...]:
        return tuple(step.at for step in self.steps())


def _passed(via: Sequence[Hex], passed: int, at: Hex) -> int:
    while passed < len(via) and via[passed] == at:
        passed += 1
    return passed


def legal_moves(mover: Mover[State], via: Sequence[Hex] = ()) -> Iterator[Trail[State]]:
    """Shortest first. A hex comes again for each other state in which it can be reached."""
    if mover.cannot_start():
        return
    trails = [Trail(mover.start, mover.first(), _passed(via, 0, mover.start))]
    seen = {(trails[0].at, trails[0].state, trails[0].passed)}
    for trail in trails:
        if (
            trail.at != mover.start
            and trail.passed == len(via)
            and not mover.cannot_stop(trail.at, trail.state)
        ):
            yield trail
        for at, state, obstacle in mover.steps(trail.at, trail.state):
            if not obstacle and (key := (at, state, _passed(via, trail.passed, at))) not in seen:
                seen.add(key)
                trails.append(Trail(*key, trail))


def fewest_obstacles(mover: Mover[State], end: Hex, via: Sequence[Hex]) -> list[Obstacle] | None:
    """What stands in the way of the nearest thing to a legal path; None if no hexes lead there."""
    order = count()
    queue = [
        (0, 0, next(order), False, Trail(mover.start, mover.first(), _passed(via, 0, mover.start)))
    ]
    seen = set()
    while queue:
        price, length, _, arrived, trail = heapq.heappop(queue)
        if arrived:
            return [step.obstacle for step in trail.steps() if step.obstacle]
        if (key := (trail.at, trail.state, trail.passed)) in seen:
            continue
        seen.add(key)
        onward = [(*step, False) for step in mover.steps(trail.at, trail.state)]
        if trail.at == end and trail.passed == len(via):
            onward.append((end, trail.state, mover.cannot_stop(end, trail.state), True))
        for at, state, obstacle, arriving in onward:
            step = Trail(at, state, _passed(via, trail.passed, at), trail, obstacle)
            toll = obstacle.price if obstacle else 0
            heapq.heappush(queue, (price + toll, length + 1, next(order), arriving, step))
    return None
