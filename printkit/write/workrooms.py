"""The hidden folders in which files wait until all are ready, and clearing away abandoned ones.

A run that is killed can't clean up. The system does let go of what it held, though, which tells its
folder from that of a run still at work: a lock on the folder, or on Windows an open file in it.
"""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PREFIX = ".printkit-"
_NAME = re.compile(re.escape(_PREFIX) + r"\w{8}")
_HELD = "held"
_CONTENT = re.compile(rf"\d+\.(new|old)|{_HELD}")


@contextmanager
def workroom(folder: Path) -> Iterator[Path]:
    """A new hidden folder inside that one, removed afterwards."""
    # Not by mkdtemp: on Windows, files made in its folders would stay closed to other users.
    room = folder / f"{_PREFIX}{secrets.token_hex(4)}"
    try:
        with ExitStack() as holding:
            # Runs take turns here, so that none sees another's folder before it is held.
            with turn_in(folder):
                _clear_abandoned(folder)
                room.mkdir()
                holding.enter_context(_held(room))
            yield room
    finally:
        shutil.rmtree(room, ignore_errors=True)


def _clear_abandoned(folder: Path) -> None:
    for room in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            is_ours = _NAME.fullmatch(room.name) and not room.is_symlink()
            if is_ours and all(_CONTENT.fullmatch(each.name) for each in room.iterdir()):
                _check_unheld(room)
                shutil.rmtree(room)


if sys.platform == "win32":
    import time

    @contextmanager
    def _held(room: Path) -> Iterator[None]:
        with (room / _HELD).open("wb"):
            yield

    @contextmanager
    def turn_in(folder: Path) -> Iterator[None]:
        """Waits until no other run has its turn in the folder."""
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

    def _check_unheld(room: Path) -> None:
        """Raises OSError if a run holds the folder."""
        (room / _HELD).unlink(missing_ok=True)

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
    def _held(room: Path) -> Iterator[None]:
        """On a disk that has no locks this does nothing, and nor is anything cleared there."""
        with ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(_locked(room, fcntl.LOCK_EX))
            yield

    turn_in = _held

    def _check_unheld(room: Path) -> None:
        """Raises OSError if a run holds the folder."""
        with _locked(room, fcntl.LOCK_EX | fcntl.LOCK_NB):
            pass
