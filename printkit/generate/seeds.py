"""Which seed's map is given: the one typed, or else a new one whose back yards are even."""

import time
from dataclasses import replace
from typing import NamedTuple

from printkit.generate.generator import NOT_A_SETUP
from printkit.generate.maps import generate
from printkit.generate.registry import generator_of
from printkit.generate.request import Request, new_seed
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.model.problems import Failure, Log, Problem
from printkit.rules.board import Board

# No further seed is drawn after so many, or after so many seconds of computing. The clock only
# picks among seeds, and has no say in any seed's map.
MOST_DRAWS, PATIENCE = 40, 15.0


class Generated(NamedTuple):
    seed: int | str
    map: Map
    back_yards: dict[str, list[str]]  # by player; empty in a game that has no such thing
    problems: tuple[Problem, ...]

    @property
    def odd_ones_out(self) -> int:
        """How many players have a back yard, or how many have none, whichever is fewer."""
        owners = sum(map(bool, self.back_yards.values()))
        return min(owners, len(self.back_yards) - owners)

    @property
    def flaws(self) -> tuple[bool, int]:
        """What another seed might mend, the gravest first."""
        return any(each.code == NOT_A_SETUP for each in self.problems), self.odd_ones_out


def generate_evenly(request: Request, log: Log) -> Generated:
    """The request's map. If any seed will do, the best of those drawn."""
    deadline = time.thread_time() + PATIENCE
    best = _drawn(request, log)
    for _ in log.track(range(MOST_DRAWS - 1 if request.any_seed else 0), "Trying other seeds"):
        if not any(best.flaws) or time.thread_time() > deadline:
            break
        try:
            other = _drawn(replace(request, seed=new_seed()), Log())
        except Failure:
            continue
        if other.flaws < best.flaws:
            best = other
    log.add(*best.problems)
    if best.odd_ones_out:
        log.note("back-yards", _uneven(best, request))
    return best


def _drawn(request: Request, log: Log) -> Generated:
    """One seed's map. What is said of it is held back, since another seed may be chosen."""
    own = Log(log.track)
    try:
        laid = generate(request, own)
    except Failure:
        log.add(*own.problems)
        raise
    yards = generator_of(request.game).back_yards(Board(laid))
    return Generated(request.seed, laid, yards, own.problems)


def _uneven(found: Generated, request: Request) -> str:
    def who(owns: bool) -> str:
        names = [name for name, tiles in found.back_yards.items() if bool(tiles) == owns]
        return f"{listing(names)} {'has' if len(names) == 1 else 'have'}"

    fact = f"Back yards are uneven: {who(True)} one, and {who(False)} none."
    if request.rebalances:
        return fact
    if request.any_seed:
        return f"{fact} No seed that was tried did better."
    return f"{fact} Another seed may even them out."
