"""Results that are slow to work out, kept on disk from one run to the next.

An entry is named by all that went into it, and holds a checksum. So it is right or else ignored,
and the folder may be deleted at any time. A cache that can't be used only costs time.
"""

import os
import re
import tempfile
import threading
import zlib
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 500_000_000
_TRIMMED_TO = 0.8  # of the limit, so that the folder isn't listed again for every entry
_ENDING = ".printkit-cache"
# The folder is the user's to name and may hold other files, so only these are ever deleted.
_OURS = re.compile(rf"\w+{re.escape(_ENDING)}")
_CHECKSUM = 4  # bytes


def cache_folder() -> Path | None:
    named = os.environ.get("PRINTKIT_CACHE", "")
    if named:
        return None if named.lower() == "off" else Path(os.path.expanduser(named))  # noqa: PTH111
    import platformdirs

    try:
        return platformdirs.user_cache_path("printkit", appauthor=False)
    except (OSError, RuntimeError):
        return None  # the user has no home


class Cache:
    """Threads and other runs may share it. The entries unused for longest make room."""

    def __init__(self, folder: Path | None, most_bytes: int = MOST_BYTES) -> None:
        self._folder = folder
        self._most_bytes = most_bytes
        self._size: int | None = None  # as last listed, and with what has been added since
        self._lock = threading.Lock()

    @property
    def is_on(self) -> bool:
        return self._folder is not None

    def get(self, key: str) -> bytes | None:
        if not self._folder:
            return None
        path = self._folder / f"{key}{_ENDING}"
        try:
            entry = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        value = entry[_CHECKSUM:]
        return value if entry[:_CHECKSUM] == _checksum(key, value) else None

    def put(self, key: str, value: bytes) -> None:
        if not self._folder:
            return
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            # A draft that a crash leaves has the same ending, and so is cleared away in its turn.
            handle, draft = tempfile.mkstemp(_ENDING, dir=self._folder)
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(_checksum(key, value) + value)
                Path(draft).replace(self._folder / f"{key}{_ENDING}")
            finally:
                Path(draft).unlink(missing_ok=True)
            with self._lock:
                if self._size is not None:
                    self._size += _CHECKSUM + len(value)
                if self._size is None or self._size > self._most_bytes:
                    self._size = self._trim(self._folder)

    def _trim(self, folder: Path) -> int:
        """Deletes entries if there are too many, and gives the size of the rest."""
        entries = []
        with os.scandir(folder) as listed:
            for each in listed:
                with suppress(OSError):
                    if _OURS.fullmatch(each.name):
                        entries.append((each.stat().st_mtime_ns, each.stat().st_size, each.path))
        total = sum(size for _, size, _ in entries)
        if total > self._most_bytes:
            for _, size, path in sorted(entries):
                if total <= self._most_bytes * _TRIMMED_TO:
                    break
                Path(path).unlink(missing_ok=True)
                total -= size
        return total


def _checksum(key: str, value: bytes) -> bytes:
    return zlib.crc32(value, zlib.crc32(key.encode())).to_bytes(_CHECKSUM)
