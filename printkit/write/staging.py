"""Writing a run's files all together or not at all.

They wait in a hidden staging folder until all are ready. A run that is killed leaves that folder
behind, so the next one clears it away. It tells an abandoned folder from one in use by what the
system releases when a run ends: a lock on the folder, or on Windows an open file in it.
"""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

# A file's bytes or, if it may be too large to hold, a function that writes them.
Data = bytes | Callable[[BinaryIO], None]

_PREFIX = ".printkit-"
_NAME = re.compile(re.escape(_PREFIX) + r"\w{8}")
_HELD = "held"
_CONTENT = re.compile(rf"\d+\.(new|old)|{_HELD}")


class Changes(NamedTuple):
    """What else to do to a folder as files go into it."""

    files: Sequence[tuple[str, bytes]] = ()
    removals: Sequence[str] = ()


def write_together(
    folder: Path, files: Iterable[tuple[str, Data]], check: Callable[[], Changes] = Changes
) -> None:
    """Saves the files, each a name and its data, in the folder.

    `check` is called once all are ready, and no other run changes the folder until they are in it.
    Whatever goes wrong, in making the files or in saving them, the folder stays as it was.
    """
    created = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Inside the folder, so that moving into place is a rename on one disk.
        with _staging_folder(folder) as staging:
            targets: list[Path] = []

            def stage(batch: Iterable[tuple[str, Data]]) -> None:
                for name, data in batch:
                    _write(staging / f"{len(targets)}.new", data)
                    targets.append(folder / name)

            stage(files)
            with _exclusive(folder):
                changes = check()
                stage(changes.files)
                above = {parent for each in targets for parent in each.parents}
                created[:0] = sorted((each for each in above if not each.exists()), reverse=True)
                _move_in(staging, targets, [folder / name for name in changes.removals])
    except BaseException:
        for each in created:
            with suppress(OSError):
                each.rmdir()
        raise


def _write(path: Path, data: Data) -> None:
    if isinstance(data, bytes):
        path.write_bytes(data)
    else:
        with path.open("w+b") as file:
            data(file)


def _move_in(staging: Path, targets: list[Path], removals: list[Path]) -> None:
    """Moves the staged files into place, and puts the old ones back if that stops halfway.

    It can: on Windows, a PDF that is open in a viewer can't be replaced.
    """
    moves = [(staging / f"{n}.new", to, staging / f"{n}.old") for n, to in enumerate(targets)]
    removed = {path: staging / f"{n}.old" for n, path in enumerate(removals, len(targets))}
    try:
        # These go first: where letter case doesn't count, one may have a new file's name.
        for path, old in removed.items():
            path.replace(old)
        for new, target, old in moves:
            if target.is_file():
                shutil.copy2(target, old)
                shutil.copymode(target, new)
            target.parent.mkdir(parents=True, exist_ok=True)
            new.replace(target)
    except BaseException:
        # What is on the disk tells how far it got, wherever a signal may have come.
        for new, target, old in moves:
            if new.exists():
                continue
            if old.exists():
                old.replace(target)
            else:
                target.unlink()
        for path, old in removed.items():
            if old.exists():
                old.replace(path)
        raise


@contextmanager
def _staging_folder(folder: Path) -> Iterator[Path]:
    """Makes a hidden folder inside that one, and removes it afterwards."""
    # Not by mkdtemp: on Windows, files made in its folders would stay closed to other users.
    staging = folder / f"{_PREFIX}{os.urandom(4).hex()}"
    try:
        with ExitStack() as holding:
            # The lock is taken so that none sees another's folder before it is held.
            with _exclusive(folder):
                _clear_abandoned(folder)
                staging.mkdir()
                holding.enter_context(_held(staging))
            yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _clear_abandoned(folder: Path) -> None:
    for staging in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            is_ours = _NAME.fullmatch(staging.name) and not staging.is_symlink()
            if is_ours and all(_CONTENT.fullmatch(each.name) for each in staging.iterdir()):
                _raise_if_held(staging)
                shutil.rmtree(staging)


if sys.platform == "win32":
    import time

    @contextmanager
    def _held(staging: Path) -> Iterator[None]:
        with (staging / _HELD).open("wb"):
            yield

    @contextmanager
    def _exclusive(folder: Path) -> Iterator[None]:
        """Locks the folder, and first waits for any other run that has locked it."""
        # Windows deletes such a file when it is closed, even by a run that is killed.
        flags = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
        with ExitStack() as stack:
            for _ in range(600):
                try:
                    stack.callback(os.close, os.open(folder / f"{_PREFIX}turn", flags))
                    break
                except FileExistsError:
                    time.sleep(0.05)
                except OSError:
                    break  # saving will say what is wrong with the folder
            yield

    def _raise_if_held(staging: Path) -> None:
        """Raises OSError if a run holds the folder."""
        (staging / _HELD).unlink(missing_ok=True)

else:
    import fcntl

    @contextmanager
    def _locked(folder: Path, how: int) -> Iterator[None]:
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, how)
            yield
        finally:
            os.close(handle)

    @contextmanager
    def _held(staging: Path) -> Iterator[None]:
        """On a disk that has no locks this does nothing, and nor is anything cleared there."""
        with ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(_locked(staging, fcntl.LOCK_EX))
            yield

    _exclusive = _held

    def _raise_if_held(staging: Path) -> None:
        """Raises OSError if a run holds the folder."""
        with _locked(staging, fcntl.LOCK_EX | fcntl.LOCK_NB):
            pass
