"""The cache of resized pictures, which diskcache keeps from one run to the next.

An entry's key covers all that went into it, and the entry holds a checksum. So it is right or else
ignored, and the folder may be deleted at any time. A cache that can't be used only costs time.
"""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import diskcache

MOST_BYTES = 500_000_000
# The user names the cache's folder, which may hold other files. Only this one in it is ours.
_OWN_FOLDER = "printkit-resized"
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
        self.is_on = folder is not None
        self._store: Any = None
        if folder:
            self._folder = folder / _OWN_FOLDER
            with self._turning_off_on_failure():
                self._store = diskcache.Cache(
                    self._folder,
                    timeout=2,  # seconds to wait for another run
                    disk=_BytesOnly,
                    size_limit=most_bytes,
                    eviction_policy="least-recently-used",
                    cull_limit=0,  # `put` culls, since `set` may stop before there is room
                    sqlite_synchronous=0,  # nothing here is worth waiting for the disk
                    sqlite_mmap_size=0,  # a mapped file that is cut short would crash the run
                )

    def get(self, key: str) -> bytes | None:
        """Leaves the database open in this thread until `close`, since opening it is slow."""
        if self.is_on:
            with self._turning_off_on_failure():
                entry: bytes = self._store.get(key, b"")
                value = entry[_CHECKSUM:]
                if entry[:_CHECKSUM] == _checksum(key, value):
                    return value
        return None

    def put(self, key: str, value: bytes) -> None:
        if self.is_on:
            with self._turning_off_on_failure(), self._store:
                self._store.set(key, _checksum(key, value) + value)
                self._store.cull()

    def close(self) -> None:
        if self._store is not None:
            self._store.close()

    @contextmanager
    def _turning_off_on_failure(self) -> Iterator[None]:
        """The run goes on without a cache that fails. If it is damaged, the next starts afresh."""
        try:
            yield
        except (OSError, sqlite3.OperationalError, diskcache.Timeout):  # unwritable, full or busy
            self.is_on = False
        except Exception:  # a damaged database can make diskcache raise anything
            self.is_on = False
            self.close()
            shutil.rmtree(self._folder, ignore_errors=True)


class _BytesOnly(diskcache.Disk):  # type: ignore[misc]
    """diskcache would unpickle an entry that is marked as a pickle, and so run any code in it."""

    def fetch(self, mode: int, filename: str | None, value: object, read: bool) -> Any:
        if mode not in (diskcache.core.MODE_RAW, diskcache.core.MODE_BINARY):
            return b""
        return super().fetch(mode, filename, value, read)


def _checksum(key: str, value: bytes) -> bytes:
    return zlib.crc32(value, zlib.crc32(key.encode())).to_bytes(_CHECKSUM)
