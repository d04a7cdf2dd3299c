"""Finding the file that a name stands for."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printkit.documents.text_files import OUTSIDE_REMEDY, read_bytes
from printkit.documents.yaml_files import kind_in, read_yaml
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.bundled import (
    BUILT_IN_PROJECTS,
    BUILT_INS,
    EXAMPLE_BOARDS,
    EXAMPLE_SETS,
    LAYOUTS,
)
from printkit.model.names import fold, listing, nearest, quoted
from printkit.model.problems import Failure, Log, Place, unusable

BUILT_IN_FILES = {name: LAYOUTS / f"{name}.yaml" for name in (*BUILT_INS, *EXAMPLE_SETS)}
EXAMPLE_MAPS = {file.stem: file for file in sorted(LAYOUTS.glob("map-*.yaml"))}
# Example maps go by name too: an installed printkit has no layouts folder in sight.
BUILT_IN_SOURCES = (
    BUILT_IN_FILES
    | EXAMPLE_MAPS
    | {name: LAYOUTS / f"{name}.yaml" for name in EXAMPLE_BOARDS}
    | BUILT_IN_PROJECTS
)


def built_in_or_path(
    name: str, built_ins: Mapping[str, Path], folder: Path, place: Place, access: Access, log: Log
) -> Path:
    """The built-in of that name if there is one, and otherwise the file in the folder."""
    built_in = built_ins.get(fold(name))
    if built_in is None:
        return find_file(name, folder, place, access, list(built_ins))
    if built_in.stem != fold(name):
        return built_in  # a folder's project, whose file has the name of every other
    # A source may be of any kind, where a key such as `template` takes only one.
    report_shadowing(built_in, folder, place, access, log, any_kind=built_ins is BUILT_IN_SOURCES)
    return built_in


def report_shadowing(
    built_in: Path, folder: Path, place: Place, access: Access, log: Log, any_kind: bool = False
) -> None:
    """An error if the built-in's name could as well mean a different file in the folder."""
    own = folder / built_in.name
    naming_file = Path(place.file or "")
    # A copy of a built-in may name the original: it doesn't shadow itself.
    if not access.finds(own) or own.resolve() in (built_in, naming_file.resolve()):
        return
    # What the editor's page names was picked from a list, and so is in no doubt.
    if access.folder and not naming_file.is_file():
        return
    mine, theirs = _keys(own, access), _keys(built_in, access)
    if not any_kind and fold(str(mine.get("kind"))) != theirs["kind"]:
        return
    if mine == theirs:
        fault = f"{built_in.stem} is the built-in, and not its copy {own}, which is still the same."
        log.warn("shadowed", fault, f"To use the copy, write {built_in.name}.", place)
    else:
        fault = f"{built_in.stem} could be the built-in, or your own file {own}."
        remedy = f"Write {built_in.name} for your file, or rename it to use the built-in."
        raise unusable("shadowed", fault, remedy, place)


def _keys(path: Path, access: Access) -> dict[str, object]:
    """What the file says. Of a broken one, that is at most its kind."""
    with suppress(Failure):
        if isinstance(keys := read_yaml(path, access, Log()).plain(), dict):
            return keys
    with suppress(Failure):
        return {"kind": kind_in(read_bytes(path, access))}
    return {}


def find_file(
    name: str, folder: Path, place: Place, access: Access, built_ins: Sequence[str] = ()
) -> Path:
    """The file that must be there. `built_ins` are further names to suggest if it isn't."""
    path = locate(name, folder, access)
    if not access.finds(path):
        remedy = missing_file_remedy(path, access, built_ins)
        raise unusable("missing-file", f"There is no file {quoted(name)}.", remedy, place)
    return path


def missing_file_remedy(path: Path, access: Access, built_ins: Sequence[str] = ()) -> str:
    if not access.allows(path):
        return OUTSIDE_REMEDY
    beside = _names_in(path.parent, access)
    same_stem = (
        name for name in beside if fold(Path(name).stem) == fold(path.stem) and name != path.name
    )
    if meant := next(same_stem, None) or nearest(path.name, [*built_ins, *beside], cutoff=0.75):
        return f"Did you mean {quoted(meant)}?"
    choices = f", or use {listing(built_ins, 'or', most=20)}" if built_ins else ""
    return f"Check the name and the folder{choices}."


def locate(name: str, folder: Path, access: Access) -> Path:
    """Where the file is, or would be if it existed."""
    path = folder / name
    if not access.finds(path):
        path = _as_on_windows(name, folder, access)
    access.watch(path)
    return path


def locate_asset(asset: Asset, access: Access) -> Path:
    return locate(asset.name, Path(asset.place.file or "").parent, access)


def reference(file: Path, folder: Path) -> str:
    """The path from the folder to the file, with forward slashes on every system."""
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return file.resolve().as_posix()


def _as_on_windows(name: str, folder: Path, access: Access) -> Path:
    """A path written on Windows still works elsewhere: its backslashes and its letter case."""
    path = folder
    for part in Path(name.replace("\\", "/")).parts:
        alike = [each for each in _names_in(path, access) if fold(each) == fold(part)]
        path /= alike[0] if len(alike) == 1 else part
    return path


def _names_in(folder: Path, access: Access) -> list[str]:
    if not access.allows(folder):
        return []
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except (OSError, ValueError):
        return []
