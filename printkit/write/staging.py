"""Writing a run's files all together or not at all."""

import contextlib
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.write.workrooms import turn_in, workroom


class Changes(NamedTuple):
    """What else to do to a folder as files go into it."""

    files: Sequence[tuple[str, bytes]] = ()
    removals: Sequence[str] = ()


def write_together(
    folder: Path, files: Iterable[tuple[str, bytes]], check: Callable[[], Changes] = Changes
) -> None:
    """Saves the files, each a name and its data, in the folder.

    `check` is called once all are ready, and no other run changes the folder until they are in it.
    Whatever goes wrong, in making the files or in saving them, the folder stays as it was.
    """
    created = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Inside the folder, so that moving into place is a rename on one disk.
        with workroom(folder) as staging:
            targets: list[Path] = []

            def stage(batch: Iterable[tuple[str, bytes]]) -> None:
                for name, data in batch:
                    (staging / f"{len(targets)}.new").write_bytes(data)
                    targets.append(folder / name)

            stage(files)
            with turn_in(folder):
                changes = check()
                stage(changes.files)
                created[:0] = {each.parent for each in targets if not each.parent.exists()}
                _move_in(staging, targets, [folder / name for name in changes.removals])
    except BaseException:
        for each in created:
            with contextlib.suppress(OSError):
                each.rmdir()
        raise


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
            target.parent.mkdir(exist_ok=True)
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
