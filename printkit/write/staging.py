"""Writing a run's files all together or not at all."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path


def write_together(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Saves the files, each a name and its data, in the folder.

    Whatever goes wrong, in making the files or in saving them, the folder stays as it was.
    """
    created = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Inside the folder, so that moving into place is a rename on one disk.
        with tempfile.TemporaryDirectory(prefix=".printkit-", dir=folder) as staging:
            names: list[str] = []
            for name, data in files:
                Path(staging, f"{len(names)}.new").write_bytes(data)
                names.append(name)
            _move_in(Path(staging), [folder / name for name in names])
    except BaseException:
        for each in created:
            with contextlib.suppress(OSError):
                each.rmdir()
        raise


def _move_in(staging: Path, targets: list[Path]) -> None:
    """Moves the staged files into place, and puts the old ones back if that fails halfway.

    It can: on Windows, a PDF that is open in a viewer can't be replaced.
    """
    done: list[tuple[Path, Path]] = []
    try:
        for number, target in enumerate(targets):
            old = staging / f"{number}.old"
            new = staging / f"{number}.new"
            if target.is_file():
                shutil.copy2(target, old)
                shutil.copymode(target, new)
            target.parent.mkdir(exist_ok=True)
            new.replace(target)
            done.append((target, old))
    except BaseException:
        for target, old in done:
            if old.exists():
                old.replace(target)
            else:
                target.unlink()
        raise
