"""printkit check"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from printkit.build.options import Options
from printkit.cli.parameters import with_wildcards
from printkit.cli.reporting import finish, json_option, with_bar
from printkit.cli.settings import build_flags, chosen_options
from printkit.model.access import ANYTHING
from printkit.model.names import counted
from printkit.model.problems import Log
from printkit.model.repeated_problems import without_repeats
from printkit.model.settings import settings_of
from printkit.tables.reading import Reading

if TYPE_CHECKING:
    from printkit.formats.sources import Source
    from printkit.model.maps import Map
    from printkit.rules.checks import Report


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", callback=with_wildcards)
@build_flags("paper", "hex_size", *(each.name for each in settings_of(Reading)))
@json_option
def check(files: tuple[str, ...], as_json: bool, **given: object) -> None:
    """Check maps, tile sets and decks, writing nothing.

    A map is checked against its game's rules; a tile set or a deck for whatever would stop it
    printing.
    """
    from printkit.formats.sources import read_source
    from printkit.model.cards import Deck, copies_line
    from printkit.model.maps import Map

    log = Log()
    options = chosen_options(given, log)
    lines: list[str] = []
    answer: dict[str, Any] = {}
    for name in files:
        own = Log(with_bar)
        report = None
        details: list[str] = []
        with own.carrying_on():
            source = read_source(name, ANYTHING, own, options.reading)
            report = _check(source, options, own)
            if isinstance(source.content, Deck):
                details = [f"  {line}" for line in copies_line(source.content.count_columns)]
            if as_json and report and len(files) == 1 and isinstance(source.content, Map):
                answer = map_keys(source.content, report)
        lines += [f"{name}: {_verdict(own, report is not None)}", *details, *fairness_lines(report)]
        log.add(*own.problems)
    finish(log, as_json, {"legal": not log.errors, **answer}, lines)


def map_keys(laid: Map, report: Report) -> dict[str, Any]:
    from printkit.formats.map.share_codes import share_code

    code = share_code(laid)
    fairness = {} if report.spread is None else {"scores": report.scores, "spread": report.spread}
    return fairness | ({"share_code": code} if code else {})


def _check(source: Source, options: Options, log: Log) -> Report | None:
    """Logs the source's problems. Only a map has a report."""
    from printkit.model.maps import Map

    if isinstance(source.content, Map):
        from printkit.rules.board import Board
        from printkit.rules.checks import check

        report = check(Board(source.content))
        log.add(*report.problems)
        return report
    from printkit.build.plan.jobs import plan_sources
    from printkit.model.cards import Deck

    backs = "long-edge" if isinstance(source.content, Deck) else "none"
    plan_sources([source], replace(options, backs=backs), log)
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
