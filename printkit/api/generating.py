"""Generating a map from Python, and saving one."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from printkit.api.errors import as_input_error
from printkit.api.settings import File, GenerateSettings, generate_arguments
from printkit.build.folder import map_files
from printkit.formats.python_data import read_data
from printkit.generate.maps import generate
from printkit.generate.request import Request
from printkit.model.access import ANYTHING
from printkit.model.maps import Map
from printkit.model.names import counted
from printkit.model.problems import Log, unusable
from printkit.model.tiles import TileSet
from printkit.tables.reading import Reading


def generate_map(
    players: int | None = None, seed: int | str | None = None, **settings: Unpack[GenerateSettings]
) -> Map:
    """A legal, fair map, the same as `printkit generate` gives for that seed.

    Raises InputError if the settings can't be used, or if no such map is found.
    """
    given: dict[str, object] = {"players": players, "seed": seed, **settings}
    loaded = None
    for name in ("keep", "rebalance"):
        if isinstance(value := given.get(name), Map):
            loaded = value
            given[name] = "the map given"
    with as_input_error() as log, log.stage():
        if isinstance(tiles := given.get("tileset"), Mapping | list | tuple) and not loaded:
            del given["tileset"]
            options = generate_arguments(given, log)
            kept = Map("", _tile_set(tiles, options.encoding, log))
        else:
            options = generate_arguments(given, log)
            kept = options.kept_part(ANYTHING, log, loaded)
        log.raise_errors()
        return generated(options.request(kept), log)


def _tile_set(data: Any, encoding: str, log: Log) -> TileSet:
    tiles = data if isinstance(data, Mapping) else list(data)
    reading = Reading(kind="tiles", encoding=encoding)
    content = read_data(tiles, Path("tiles"), ANYTHING, log, reading).content
    if not isinstance(content, TileSet):
        raise unusable("wrong-kind", "tileset: These are not tiles.", "Give each tile its hexes.")
    return content


def generated(request: Request, log: Log) -> Map:
    """The request's map, which knows its seed. This is for the function above and the command."""
    verb = "Rebalanced" if request.given else "Generated"
    whom = f" for {counted(request.players, 'player')}" if request.players else ""
    return replace(generate(request, log), origin=f"{verb}{whom} from seed {request.seed!r}.")


def save_map(map: Map, path: File, force: bool = False) -> None:
    """Writes the map as a YAML file. Without `force`, it replaces only an unedited one of its own.

    Raises InputError, with nothing written, if the file can't be.
    """
    with as_input_error() as log, log.stage():
        if not isinstance(map, Map):
            remedy = "Give what load_map or generate_map returned, and then the file's name."
            raise unusable("bad-value", f"A {type(map).__name__} is not a map.", remedy)
        if not Path(map.tile_set.place.file or "").is_file():
            fault = "A map's file names its tile set's, and this set is in no file."
            remedy = "Write the set's dict to a file with json.dump, and give that as the tileset."
            raise unusable("missing-file", fault, remedy)
        map_files.check_target(Path(path), force, "path")
        map_files.save_map(map, Path(path), log, force, "path")
