"""Finding the file that a name stands for."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from printkit.files.confinement import allowed, watch
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_INS, LAYOUTS
from printkit.model.names import fold, listing, nearest, quoted
from printkit.model.problems import Log, Place

BUILT_IN_FILES = {name: LAYOUTS / f"{name}.yaml" for name in BUILT_INS}
EXAMPLE_MAPS = {file.stem: file for file in sorted(LAYOUTS.glob("map-*.yaml"))}
# Example maps go by name too: an installed printkit has no layouts folder in sight.
BUILT_IN_SOURCES = BUILT_IN_FILES | EXAMPLE_MAPS


def built_in_or_path(
    name: str, built_ins: Mapping[str, Path], folder: Path, place: Place, log: Log
) -> Path | None:
    built_in = built_ins.get(fold(name))
    if built_in is None:
        return find_file(name, folder, place, log, built_ins)
    if exists(own := folder / built_in.name) and own.resolve() not in (built_in, _file_of(place)):
        fault = f"{built_in.stem} is the built-in, and not the file {own}."
        log.warn("shadowed", fault, f"If you meant the file, write {built_in.name}.", place)
    return built_in


def _file_of(place: Place) -> Path:
    return Path(place.file or "").resolve()


def exists(path: Path) -> bool:
    # Path.exists raises on an overlong name.
    return allowed(path) and os.path.exists(path)  # noqa: PTH110


def find_file(
    name: str, folder: Path, place: Place, log: Log, built_ins: Mapping[str, Path] | None = None
) -> Path | None:
    path = locate(name, folder)
    if exists(path):
        return path
    remedy = missing_file_remedy(path, list(built_ins or ()))
    log.unusable("missing-file", f"There is no file {quoted(name)}.", remedy, place)
    return None


def missing_file_remedy(path: Path, built_ins: Sequence[str] = ()) -> str:
    if not allowed(path):
        return "The editor opens only what is inside its folder: move the file in."
    beside = _names_in(path.parent)
    same_stem = (
        name for name in beside if fold(Path(name).stem) == fold(path.stem) and name != path.name
    )
    if meant := next(same_stem, None) or nearest(path.name, [*built_ins, *beside], cutoff=0.75):
        return f"Did you mean {quoted(meant)}?"
    choices = f", or use {listing(built_ins, 'or', most=20)}" if built_ins else ""
    return f"Check the name and the folder{choices}."


def locate(name: str, folder: Path) -> Path:
    """A path written on Windows still works elsewhere: its backslashes and its letter case."""
    path = folder / name if exists(folder / name) else _as_on_windows(name, folder)
    watch(path)
    return path


def locate_asset(asset: Asset) -> Path:
    return locate(asset.name, Path(asset.place.file or "").parent)


def _as_on_windows(name: str, folder: Path) -> Path:
    path = folder
    for part in Path(name.replace("\\", "/")).parts:
        names = _names_in(path)
        alike = [each for each in names if fold(each) == fold(part)]
        path /= alike[0] if len(alike) == 1 else part
    return path


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir()) if allowed(folder) else []
    except (OSError, ValueError):
        return []
