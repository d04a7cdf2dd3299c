"""printkit check"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.parameters import with_wildcards
from printkit.cli.reporting import finish, json_option, with_bar
from printkit.cli.settings import build_flags, chosen_options
from printkit.model.access import ANYTHING
from printkit.model.names import counted
from printkit.model.problems import Log
from printkit.model.problems.repeats import without_repeats
from printkit.model.projects import Project
from printkit.model.settings import settings_of
from printkit.tables.reading import Reading

if TYPE_CHECKING:
    from printkit.build.parts import Part
    from printkit.model.maps import Map
    from printkit.rules.checks import Report


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", callback=with_wildcards)
@build_flags("paper", "hex_size", *(each.name for each in settings_of(Reading)))
@json_option
def check(files: tuple[str, ...], as_json: bool, **given: object) -> None:
    """Check a project or any part of one, writing nothing.

    A map is checked against its game's rules. Cards, tiles and booklets are checked for whatever
    would stop them printing, a board for both, and a project part by part.
    """
    from printkit.build.parts import Part
    from printkit.formats.sources import read_source
    from printkit.model.cards import copies_line

    log = Log()
    options = chosen_options(given, log)
    lines: list[str] = []
    answer: dict[str, Any] = {}
    for name in files:
        own = Log(with_bar)
        report = None
        details: list[str] = []
        with own.carrying_on():
            part = Part(read_source(name, ANYTHING, own, options.reading), options)
            if isinstance(part.source.content, Project):
                details = _check_project(part, own)
            else:
                report = _check(part, own)
                details = [f"  {line}" for line in copies_line(part.printable.count_columns)]
            if as_json and report and len(files) == 1 and part.printable.map:
                answer = map_keys(part.printable.map, report)
        lines += [f"{name}: {_verdict(own, report is not None)}", *details, *fairness_lines(report)]
        log.add(*own.problems)
    finish(log, as_json, {"legal": not log.errors, **answer}, lines)


def map_keys(laid: Map, report: Report) -> dict[str, Any]:
    from printkit.formats.map.share_codes import share_code

    code = share_code(laid)
    fairness = {} if report.spread is None else {"scores": report.scores, "spread": report.spread}
    return fairness | ({"share_code": code} if code else {})


def _check_project(project: Part, log: Log) -> list[str]:
    """Logs the problems of all its parts, or else gives a line for each part."""
    from printkit.build.parts import UnreadPart
    from printkit.build.projects.describing import parts_lines
    from printkit.build.run import plan

    jobs = plan([UnreadPart(lambda *_: project.source, project.options)], ANYTHING, log)
    return [line for job in jobs for line in parts_lines(job) if job.bound]


def _check(part: Part, log: Log) -> Report | None:
    """Logs the part's problems. Only a map has a report."""
    if laid := part.printable.map:
        from printkit.rules.board import Board
        from printkit.rules.checks import check

        report = check(Board(laid))
        log.add(*report.problems)
        if part.printable.is_board and not log.errors:
            from printkit.build.plan.jobs import plan_parts

            plan_parts([part], log)
        return report
    from printkit.build.plan.jobs import plan_parts

    # Backs that have templates and pictures of their own may be at fault.
    backs = "long-edge" if part.printable.has_own_backs else "none"
    plan_parts([replace(part, options=replace(part.options, backs=backs))], log)
    return None


def _verdict(log: Log, is_map: bool) -> str:
    levels = [problem.level for problem in without_repeats(log.problems)]
    counts = [
        counted(levels.count(level), level) for level in ("error", "warning") if level in levels
    ]
    good, bad = ("legal", "not legal") if is_map else ("ready to print", "can't be used")
    return ", ".join([bad if log.errors else good, *counts])


def fairness_lines(report: Report | None) -> list[str]:
    if not report or report.spread is None:
        return []
    width = max(map(len, report.scores))
    scores = [f"  {name:<{width}}  score {score:.2f}" for name, score in report.scores.items()]
    return [*scores, f"  spread {report.spread:.3f} (0 is perfectly even)"]
