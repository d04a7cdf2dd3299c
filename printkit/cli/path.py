"""printkit path"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.parameters import PICTURE, encoding_option, force_option
from printkit.cli.reporting import finish, finishing_on_failure, json_option
from printkit.model.access import for_one_run
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.names import counted, exactly
from printkit.model.problems import Log

if TYPE_CHECKING:
    from printkit.art.maps.picture import Overlay
    from printkit.rules.move_queries import Move, MoveQuery

_NOTHING = {"found": False, "path": [], "transport_lost": False, "reason": None}
_NO_COSTS = (
    "Every hex costs 1 here, even water, and roads and rivers count for nothing. To give costs,"
    " put a move in the board's rules, such as moves: {march: {enter: [clear, woods],"
    " costs: {woods: 2}, by: {road: 1/2}}}."
)


@frozen
class _Answer:
    keys: dict[str, Any]
    lines: list[str]
    overlay: Overlay


@click.command()
@click.argument("source", metavar="MAP")
@click.option(
    "--from",
    "start",
    required=True,
    metavar="HEX",
    help="The hex to start on, such as 1,0 or Torus:2, or 0402 on a board.",
)
@click.option(
    "--to",
    "end",
    metavar="HEX",
    help="The hex to get to. Without it, every hex in reach is listed.",
)
@click.option(
    "--as",
    "mode",
    metavar="MODE",
    help="One of the game's moves, such as ground or air.  [default: its usual one]",
)
@click.option("--player", metavar="NAME", help="Who moves.  [default: whoever is on the start hex]")
@click.option(
    "--via", multiple=True, metavar="HEX", help="A hex to pass. Repeat for several, in order."
)
@click.option("-o", "--output", type=PICTURE, help="Also draw the answer, as .svg, .png or .pdf.")
@encoding_option
@force_option
@json_option
def path(
    source: str,
    start: str,
    end: str | None,
    mode: str | None,
    player: str | None,
    via: tuple[str, ...],
    output: Path | None,
    encoding: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Find one move's cheapest path, or say why there is none."""
    from printkit.formats.map.move_queries import find_hex, read_question
    from printkit.formats.sources import open_map
    from printkit.rules.board import Board
    from printkit.rules.checks import check

    log = Log()
    with finishing_on_failure(log, as_json, _NOTHING):
        board = Board(open_map(source, for_one_run().with_encoding(encoding), log))
        question, goal = log.both(
            lambda: read_question(board, start, mode, player, via, log),
            lambda: None if end is None else find_hex(board, end),
        )
    answer = _path(question, goal) if goal else _reach(question)
    if _ignores_the_ground(question):
        log.note("no-costs", _NO_COSTS)
    if board.overlaps:
        log.add(*check(board).problems)
    no_path = goal is not None and not answer.keys["found"]
    if output and no_path:
        log.note("not-drawn", f"{output} was not written. Without --to, it shows what is in reach.")
    elif output:
        with log.carrying_on():
            _draw(question, answer, output, force, log)
    finish(log, as_json, answer.keys, answer.lines, answer_is_no=no_path)


def _ignores_the_ground(question: MoveQuery) -> bool:
    """Whether a board has terrains or roads, and only the move of a game that gives none."""
    game, mode = question.board.game, question.mode
    is_varied = len(game.terrains) > 1 or bool(game.features)
    is_free = mode.enter == frozenset(game.terrain) and not (
        mode.has_costs or mode.along or mode.not_across
    )
    return bool(question.board.map.as_board) and is_varied and is_free and mode.name == "walk"


def _heading(question: MoveQuery) -> str:
    player = f" for {question.player.name}" if question.player else ""
    return f"From {question.board.name(question.start)} as {question.mode.name}{player}"


def _row(question: MoveQuery, at: Hex) -> str:
    if question.board.map.as_board:
        return f"  {question.board.describe(at)} {question.board.cells[at].hex.label}".rstrip()
    return f"  {'{},{}'.format(*at):>7}  {question.board.describe(at)}"


def _cost(question: MoveQuery, move: Move) -> str:
    """Words to add, in a mode whose steps don't all cost the same."""
    return f", at a cost of {exactly(move.cost)}" if question.mode.has_costs else ""


def _path(question: MoveQuery, goal: Hex) -> _Answer:
    move = question.move_to(goal)
    keys = {key: getattr(move, key) for key in _NOTHING}
    if move.found and question.mode.has_costs:
        keys["cost"] = int(move.cost) if move.cost.denominator == 1 else float(move.cost)
        if move.cost.denominator > 1:
            keys["exact_cost"] = str(move.cost)
    heading = f"{_heading(question)} to {question.board.name(goal)}"
    lines = [f"{heading}: no path, {move.reason}."]
    if move.found:
        steps = counted(len(move.path) - 1, "step")
        lines = [
            f"{heading}: {steps}{_cost(question, move)}.",
            *(_row(question, at) for at in move.path),
        ]
    if move.transport_lost:
        lines.append(question.mode.loss)
    return _Answer(keys, lines, lambda view: view.path(move.path, question.mode))


def _reach(question: MoveQuery) -> _Answer:
    moves = question.reach()
    reason = None if moves else question.why_stuck()
    keys = _NOTHING | {"found": bool(moves), "reason": reason, "reach": sorted(moves)}
    outcome = reason or f"{counted(len(moves), 'hex', 'hexes')} in reach"
    lines = [f"{_heading(question)}: {outcome}."]
    for at in sorted(moves):
        fate = ", where it is destroyed" if moves[at].transport_lost else ""
        lines.append(_row(question, at) + _cost(question, moves[at]) + fate)
    return _Answer(keys, lines, lambda view: view.reach(question.start, moves, question.mode))


def _draw(question: MoveQuery, answer: _Answer, output: Path, force: bool, log: Log) -> None:
    from printkit.art.maps.picture import map_page
    from printkit.build.folder.map_pictures import save_picture
    from printkit.rules.checks import check

    caption = answer.lines[0]
    if question.mode.has_costs:
        caption += " A white tag is the cost of getting to its hex."
    if answer.keys["transport_lost"]:
        caption += f" {question.mode.loss}"
    draw = partial(map_page, question.board, check(question.board), log, caption, answer.overlay)
    save_picture(draw, question.board.map, output, log, force)
