"""Finding the paths of one move. A game says only which rule each step breaks, if any.

The same steps give the legal paths and, with rule-breaking steps allowed at a price, the reason why
there is none.
"""

import heapq
from collections.abc import Hashable, Iterator, Sequence
from itertools import count
from typing import Generic, NamedTuple, Protocol, TypeVar

from printkit.model.frozen import frozen
from printkit.model.games import Cost
from printkit.model.hexes import Hex

State = TypeVar("State", bound=Hashable)

# Naming an enemy in the way is more use than naming a rule that nobody can change.
ENEMY, RULE = 1, 1000


class Obstacle(NamedTuple):
    """A rule that one step breaks. `Mover.explain` puts it into words if anyone asks."""

    rule: str
    start: Hex
    end: Hex
    price: int = RULE


class Step(NamedTuple, Generic[State]):
    """A step onto a touching hex, with the mover's state after it and what it breaks."""

    to: Hex
    state: State
    obstacle: Obstacle | None = None
    cost: Cost = 1


class Mover(Protocol[State]):
    """One mode's move, for one player, from one hex.

    Its state is whatever it must remember along the way, such as the crossings used.
    """

    start: Hex
    budget: Cost | float  # the most that the steps' costs may add up to

    def first(self) -> State: ...

    def afresh(self, state: State) -> State:
        """The state on a hex that it was told to go via, where it may take any strand."""

    def cannot_start(self) -> str | None:
        """The reason why the mover can't stand on its start hex, if there is one."""

    def cannot_stop(self, at: Hex, state: State) -> Obstacle | None: ...

    def steps(self, at: Hex, state: State) -> Iterator[Step[State]]:
        """Every step from this hex, legal or not."""

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        """Obstacles of one rule, in words."""

    def is_lost(self, at: Hex) -> bool:
        """Whether the mover is destroyed if it ends on this hex."""


@frozen(slots=True)
class Trail(Generic[State]):
    """A path so far: its last hex, and the trail before that."""

    at: Hex
    state: State
    passed: int  # how many of the hexes to go via
    cost: Cost = 0
    length: int = 0
    before: "Trail[State] | None" = None
    obstacle: Obstacle | None = None  # what the last step broke

    def then(self, step: Step[State], mover: Mover[State], via: Sequence[Hex]) -> "Trail[State]":
        passed = _passed(via, self.passed, step.to)
        state = mover.afresh(step.state) if passed > self.passed else step.state
        cost = self.cost + step.cost
        return Trail(step.to, state, passed, cost, self.length + 1, self, step.obstacle)

    @property
    def situation(self) -> tuple[Hex, State, int]:
        """All that decides how the path may go on, its cost aside."""
        return self.at, self.state, self.passed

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


def _outset(mover: Mover[State], via: Sequence[Hex]) -> Trail[State]:
    return Trail(mover.start, mover.first(), _passed(via, 0, mover.start))


def legal_moves(
    mover: Mover[State], via: Sequence[Hex] = (), budget: Cost | float | None = None
) -> Iterator[Trail[State]]:
    """Every legal move: the cheapest first, and of those the shortest.

    A hex comes again for each other state in which it can be reached. A `budget` takes the place
    of the mover's own.
    """
    if mover.cannot_start():
        return
    budget = mover.budget if budget is None else budget
    order = count()  # settles ties, so that a map always gives the same path
    queue: list[tuple[Cost, int, int, Trail[State]]] = [(0, 0, next(order), _outset(mover, via))]
    seen = set()
    while queue:
        trail = heapq.heappop(queue)[-1]
        if trail.situation in seen:
            continue
        seen.add(trail.situation)
        went_somewhere = trail.at != mover.start and trail.passed == len(via)
        if went_somewhere and not mover.cannot_stop(trail.at, trail.state):
            yield trail
        for step in mover.steps(trail.at, trail.state):
            if not step.obstacle and trail.cost + step.cost <= budget:
                onward = trail.then(step, mover, via)
                heapq.heappush(queue, (onward.cost, onward.length, next(order), onward))


def fewest_obstacles(mover: Mover[State], end: Hex, via: Sequence[Hex]) -> list[Obstacle]:
    """What stands in the way of the nearest thing to a legal path, the mover's budget aside.

    The list is empty if nothing does, and also if no touching hexes lead there at all.
    """
    order = count()
    queue = [(0, 0, next(order), False, _outset(mover, via))]
    seen = set()
    while queue:
        price, _, _, stopped, trail = heapq.heappop(queue)
        if stopped:
            return [step.obstacle for step in trail.steps() if step.obstacle]
        if trail.situation in seen:
            continue
        seen.add(trail.situation)
        choices = [(step, False) for step in mover.steps(trail.at, trail.state)]
        if trail.at == end and trail.passed == len(via):
            # Stopping counts as one more step, since it can break a rule too.
            choices.append((Step(end, trail.state, mover.cannot_stop(end, trail.state)), True))
        for step, stops in choices:
            toll = step.obstacle.price if step.obstacle else 0
            onward = trail.then(step, mover, via)
            heapq.heappush(queue, (price + toll, onward.length, next(order), stops, onward))
    return []
