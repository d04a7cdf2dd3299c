"""printkit generate"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.parameters import Parsed
from printkit.cli.progress import with_bar
from printkit.cli.reporting import finish, finishing_on_failure, json_option
from printkit.model import lengths
from printkit.model.access import ANYTHING
from printkit.model.problems import Log, Place

if TYPE_CHECKING:
    from printkit.model.maps import Map

_SHARE = click.FloatRange(0, 6)


@click.command()
@click.option("--players", type=int, required=True, help="2 to 6; on a naval map, 2 to 4.")
@click.option(
    "-o", "--output", type=Parsed("map", Path), required=True, help="The map file to write."
)
@click.option("--seed", metavar="S", help="The same seed gives the same map.  [default: a new one]")
@click.option("--expansion", "expansions", is_flag=True, help="Use the tiles of expansions too.")
@click.option(
    "--tileset", metavar="SET", help="battlefield (the default), naval, or your own file."
)
@click.option(
    "--table",
    type=Parsed("size", lambda text: lengths.size(text, {}, 20, 20_000)),
    help="The room that you have, as WxH.  [default: 900x900mm]",
)
@click.option("--keep", metavar="MAP", help="Keep this part of a map, and generate the rest.")
@click.option("--with", "chosen", multiple=True, metavar="TILE", help="Use this tile. Repeatable.")
@click.option(
    "--without", "excluded", multiple=True, metavar="TILE", help="Don't use it. Repeatable."
)
@click.option("--spread", type=_SHARE, help="The largest spread of scores.  [default: 0.05]")
@click.option("--resource-spread", type=_SHARE, help="The same for each resource.  [default: 0.35]")
@json_option
def generate(
    output: Path,
    seed: str | None,
    tileset: str | None,
    keep: str | None,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Make a legal, fair map."""
    from printkit.build.map_files import check_target, save_map
    from printkit.generate.maps import generate
    from printkit.generate.request import Request, seed_named

    log = Log(with_bar)
    with finishing_on_failure(log, as_json, {"files": []}):
        kept, _ = log.both(
            lambda: _kept(keep, tileset, log), lambda: check_target(output, ANYTHING)
        )
    given = {name: wish for name, wish in wishes.items() if wish is not None}
    request = Request(kept, seed=seed_named(seed), **given)
    heading = f"Generated for {request.players} players from seed {request.seed!r}."
    with finishing_on_failure(log, as_json, {"files": [], "seed": request.seed}):
        laid = generate(request, log)
        log.raise_errors()
        assert laid is not None
        save_map(laid, output, heading, log)
    _report(laid, output, request.seed, log, as_json)


def _kept(keep: str | None, tileset: str | None, log: Log) -> Map:
    from printkit.files.sources import open_map
    from printkit.files.tile_sets import open_tile_set
    from printkit.model.maps import Map

    if keep and tileset:
        log.unusable("bad-option", "The map to keep already names its set.", "Drop --tileset.")
    if keep:
        return open_map(keep, ANYTHING, log)
    tile_set = open_tile_set(tileset or "battlefield", Path(), Place(tileset), ANYTHING, log)
    return Map("", tile_set)


def _report(laid: Map, output: Path, seed: int | str, log: Log, as_json: bool) -> None:
    from printkit.cli.check import map_keys
    from printkit.generate.summary import summary
    from printkit.rules.board import Board
    from printkit.rules.checks import check

    keys = map_keys(laid, check(Board(laid)))
    lines = [f"{output}: a map for {len(laid.players)} players, from seed {seed}", *summary(laid)]
    lines += [f"  share code {keys['share_code']}"] if "share_code" in keys else []
    lines.append(f"Print its setup sheet with: printkit build {output}")
    finish(log, as_json, {"files": [{"path": str(output)}], "seed": seed, **keys}, lines)
