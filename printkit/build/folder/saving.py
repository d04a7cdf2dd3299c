"""Saving a run's files, with any failure as a problem."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from printkit.model.names import fold
from printkit.model.problems import Log, Mention, Place, unusable
from printkit.write.staging import Changes, Data, write_together

if TYPE_CHECKING:
    from printkit.build.folder.inputs import Inputs

_Data = TypeVar("_Data", bound=Data)
_ELSEWHERE = "or choose another place."


def save(
    folder: Path,
    files: Iterable[tuple[str, Data]],
    log: Log,
    inputs: Inputs | None = None,
    check: Callable[[], Changes] = Changes,
) -> None:
    """Writes every file or none. A run that has had an error writes nothing.

    Outputs come with a `check` by the rule in replacing.py. A document's caller makes its own.
    """

    def checked() -> Changes:
        log.raise_errors()  # drawing the files may have found more
        return check()

    log.raise_errors()
    try:
        write_together(folder, without_clashes(folder, files, inputs), checked)
    except OSError as error:
        raise unusable("unwritable", *_explained(error, folder)) from None
    except ValueError as error:
        if "null" not in str(error):
            raise
        raise unusable("unwritable", f"{folder} can't be a name.", "Choose another.") from None


def refuse_replacing(path: Path, inputs: Inputs) -> None:
    if inputs.include(path):
        fault = "This is one of the files that are read, and an output would replace it."
        remedy = "Nothing was written. Name another place with ", Mention("output"), "."
        raise unusable("would-replace", fault, remedy, Place(str(path)))


def without_clashes(
    folder: Path, files: Iterable[tuple[str, _Data]], inputs: Inputs | None = None
) -> Iterator[tuple[str, _Data]]:
    """The files, unless one would take the place of another or of an input."""
    names: dict[str, str] = {}
    for name, data in files:
        # Windows and macOS tell no names apart by their letter case.
        if fold(name) in names:
            fault = f"Two of the files to write would both be called {name}."
            remedy = "Rename one of the sources, or build them into different folders."
            raise unusable("duplicate-name", fault, remedy, Place(str(folder)))
        names[fold(name)] = name
        yield name, data
    # Only now has every picture been opened. Nothing has been moved into place yet.
    if inputs:
        for name in names.values():
            refuse_replacing(folder / name, inputs)


def _explained(error: OSError, folder: Path) -> tuple[str, str]:
    """The fault and its remedy."""
    target = Path(error.filename2 or error.filename or folder)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"Can't write to {folder}: the disk is full.", f"Free some space, {_ELSEWHERE}"
    if error.errno == errno.ENAMETOOLONG:
        name = error.filename2 or folder
        return (
            f"Can't write {name}: the name is too long.",
            "Give the source or folder a shorter one.",
        )
    if error.filename2 and target.is_dir():
        return f"Can't write {target}: a folder has that name.", f"Move it away, {_ELSEWHERE}"
    if error.errno in (errno.ENOTDIR, errno.EEXIST):
        in_the_way = (each for each in (target, *target.parents) if os.path.lexists(each))
        fault = (
            f"Can't make the folder {folder}: the file {next(in_the_way, target)} is in the way."
        )
        return fault, f"Move or rename that, {_ELSEWHERE}"
    # Only Windows refuses to replace a file for being open, and only it has these numbers.
    if getattr(error, "winerror", None) in (5, 32) and target.is_file():
        fault = f"Can't replace {target}: it is open in another program, or read-only."
        return fault, f"Close any program that shows it, {_ELSEWHERE}"
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        fault = f"Can't write to {folder}: it is read-only, or you lack the permission."
        return fault, "Choose a folder of your own."
    return f"Can't write to {folder}: {error.strerror}.", "Choose another place."
