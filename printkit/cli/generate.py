"""printkit generate"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.build.options.generating import GENERATE_SETTINGS, GenerateOptions
from printkit.cli.parameters import Parsed, force_option
from printkit.cli.reporting import finish, finishing_on_failure, json_option, with_bar
from printkit.cli.settings import flags
from printkit.model.access import for_one_run
from printkit.model.names import as_argument, counted
from printkit.model.problems import Log
from printkit.model.settings import filled

if TYPE_CHECKING:
    from printkit.model.maps import Map

_PLAYERS, *_OTHER_SETTINGS = GENERATE_SETTINGS.values()


@click.command()
@flags([_PLAYERS])
@click.option(
    "-o", "--output", type=Parsed("map", Path), required=True, help="The map file to write."
)
@flags(_OTHER_SETTINGS)
@force_option
@json_option
def generate(output: Path, force: bool, as_json: bool, **given: object) -> None:
    """Make a legal, fair map."""
    from printkit.api.generating import generated
    from printkit.build.folder.inputs import Inputs
    from printkit.build.folder.map_files import check_target, save_map
    from printkit.build.folder.saving import refuse_replacing
    from printkit.generate.summary import changes

    log, access = Log(with_bar), for_one_run()
    options = filled(GenerateOptions, given)
    with finishing_on_failure(log, as_json, {"files": []}):
        kept, _ = log.both(
            lambda: options.kept_part(access, log), lambda: check_target(output, force)
        )
        refuse_replacing(output, Inputs(access))
    request = options.request(kept)
    with finishing_on_failure(log, as_json, {"files": [], "seed": request.seed}):
        laid = generated(request, log)
        save_map(laid, output, log, force)
    changed = changes(kept, laid) if request.given else None
    _report(laid, request.seed, changed, output, log, as_json)


def _report(
    laid: Map, seed: int | str, changed: list[str] | None, output: Path, log: Log, as_json: bool
) -> None:
    from printkit.cli.check import map_keys
    from printkit.generate.maps import back_yards, summary_of
    from printkit.rules.board import Board
    from printkit.rules.checks import check

    keys = map_keys(laid, check(Board(laid)))
    if yards := back_yards(laid):
        keys["back_yards"] = yards
    size = f"of {counted(len(laid.tiles), 'tile')}"
    if laid.players:
        size = f"for {counted(len(laid.players), 'player')}"
    lines = [f"{output}: a map {size}, from seed {seed}", *summary_of(laid)]
    if "share_code" in keys:
        lines.append(f"  share code {keys['share_code']}")
    if changed is not None:
        keys["changes"] = changed
        lines += [
            "What changed:" if changed else "Nothing changed.",
            *(f"  {each}" for each in changed),
        ]
    lines.append(f"Print its setup sheet with: printkit build {as_argument(output)}")
    finish(log, as_json, {"files": [{"path": str(output)}], "seed": seed, **keys}, lines)
