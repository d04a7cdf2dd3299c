"""The parts of a map that moves can't reach or leave, and what stands in their way."""

from collections.abc import Iterator

from printkit.model.checks import Reachable
from printkit.model.hexes import Hex, touching_groups
from printkit.model.modes import Mode
from printkit.model.names import listing
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.movement import counting_crossing
from printkit.rules.reporting import problem, stray_part
from printkit.rules.routes import Routes
from printkit.rules.steps import Land


def unreachable(board: Board, rule: Reachable) -> Iterator[Problem]:
    """A problem for each stretch of hexes that lies outside the largest part."""
    modes = [board.game.mode[name] for name in rule.moves]
    routes = Routes(board, modes)
    parts = routes.parts([at for at in board.cells if board.terrain(at) in rule.among])
    if len(parts) < 2:
        return
    reached = routes.distances(parts[0][:1], lambda leg: 0).keys()
    strays = [at for part in parts[1:] for at in part]
    moves = listing(rule.moves, "or")
    for stretch in touching_groups(at for at in strays if at not in reached):
        names, place = stray_part(board, stretch)
        fault = f"No {moves} moves lead to {names} from {board.name(parts[0][0])}"
        fault += _because(board, modes[0], stretch, entering=True)
        remedy = "Turn or move a tile to open a way in."
        yield problem("error", "unreachable", fault, remedy, place, stretch)
    for stretch in touching_groups(at for at in strays if at in reached):
        names, place = stray_part(board, stretch)
        fault = f"No {moves} moves lead back from {names} to {board.name(parts[0][0])}"
        fault += _because(board, modes[0], stretch, entering=False)
        remedy = "Turn or move a tile to open a way out."
        yield problem("error", "unreachable", fault, remedy, place, stretch)


def _because(board: Board, mode: Mode, stretch: list[Hex], entering: bool) -> str:
    """The end of the sentence, with what stops the move at the stretch's edge if that is plain."""
    ends = mode.stop if entering else mode.start
    if all(board.terrain(at) not in ends for at in stretch):
        verb = "stop" if entering else "start"
        return f": {mode.who} can't {verb} on {board.describe(stretch[0])}."
    land, inside = Land(board, mode), set(stretch)
    edge = [(out, at) for at in stretch for out in board.touching(at) if out not in inside]
    # A wall or a missing road says more than terrain that can't be entered at all.
    edge.sort(key=lambda pair: any(board.terrain(at) not in mode.enter for at in pair))
    for outside, at in edge:
        if board.terrain(outside) not in mode.enter:
            return f": {mode.who} can't enter {board.describe(outside)}."
        start, end = (outside, at) if entering else (at, outside)
        if obstacle := land.barrier(start, end):
            return f": {land.explain(obstacle)}."
        if counting_crossing(mode, land, 0, start, end)[1]:
            return f": {mode.who} can't leave its tile."
        if mode.steps is not None and land.cost(end) > mode.steps:
            cost = f"a step onto {board.describe(end)} costs {land.cost(end)}"
            return f": {cost}, and {mode.who} has {mode.steps}."
    return "."
