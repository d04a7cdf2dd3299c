"""Resizing pictures and rendering SVGs for print, in threads while the layout goes on.

The results are cached from one run to the next.
"""

import hashlib
import json
import tempfile
import threading
import weakref
from collections.abc import Callable
from dataclasses import astuple
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import IO, TYPE_CHECKING

import numpy as np
import PIL
import shapely
from PIL import Image as Pillow

from printkit.art.pictures import PictureWarning, encoding
from printkit.art.pictures.bleed import Extension, extend_edges, extended_box
from printkit.art.pictures.cache import Cache, cache_folder
from printkit.art.pictures.decoding import decoded
from printkit.formats.pictures import opening
from printkit.formats.pictures.in_workbooks import open_picture
from printkit.model.frozen import frozen
from printkit.model.lengths import INCH, PRINT_DPI, Pair, Rect
from printkit.model.problems import BadValue
from printkit.model.workers import Threads

if TYPE_CHECKING:
    from printkit.art.pictures.svg.picture import SvgPicture

_KEPT_IN_MEMORY = 8_000_000  # bytes
# A function that gives the finished picture, and the warnings about it.
_Outcome = tuple[Callable[[], bytes], list[PictureWarning]]


def printed_size(shape: Pair, width: float, height: float) -> tuple[int, int]:
    """The pixels for a box of that size in mm: PRINT_DPI, or fewer if the picture has fewer."""
    per_mm = min(shape[0] / width, shape[1] / height, PRINT_DPI / INCH)
    return max(1, round(width * per_mm)), max(1, round(height * per_mm))


@frozen
class Request:
    """A picture in so many pixels, over a box of that size in mm at the origin."""

    path: Path
    size: tuple[int, int]
    width: float
    height: float
    extension: Extension | None
    svg: "SvgPicture | None" = None  # the file as it was read, if it is an SVG

    @property
    def box(self) -> Rect:
        """Where it lies once its edges are extended."""
        if self.extension:
            return extended_box(self.size, self.width, self.height, self.extension)
        return 0, 0, self.width, self.height


@frozen
class Resized:
    """A picture that may not be ready yet. Its methods wait until it is."""

    wait: Callable[[], _Outcome]

    def warnings(self) -> list[PictureWarning]:
        """Raises BadValue if the picture can't be decoded."""
        return self.wait()[1]

    def data(self) -> bytes:
        """The PNG or JPEG. One that can't be decoded is clear, so the rest of its card shows."""
        try:
            read, _ = self.wait()
        except BadValue:
            return encoding.encoded(Pillow.new("RGBA", (1, 1)))
        return read()


class Resizer:
    def __init__(self) -> None:
        self._spool = _Spool()
        self._threads = Threads()

    @cached_property
    def _cache(self) -> Cache:
        return Cache(cache_folder())

    def submit(self, request: Request) -> Resized:
        """Queues the picture for resizing, and blocks while the queue is full."""
        stamp = opening.stamp(request.path)
        # Looked up here, since each new thread would have to open the cache's database again.
        key = _key(request) if self._cache.is_on else None
        if key and (entry := self._cache.get(key)):
            data, warnings = _unpack(entry)
            outcome = self._spool.keep(data), warnings
            return Resized(lambda: outcome)

        def work() -> _Outcome:
            data, warnings = _resize(request)
            # If the file was saved meanwhile, the key may be of the old picture.
            if key and stamp == opening.stamp(request.path):
                self._cache.put(key, _pack(data, warnings))
            return self._spool.keep(data), warnings

        return Resized(self._threads.submit(work).result)

    def close_cache(self) -> None:
        """Lets go of the cache's files, until another picture is submitted."""
        self._cache.close()


def _pack(data: bytes, warnings: list[PictureWarning]) -> bytes:
    return json.dumps(list(map(astuple, warnings))).encode() + b"\n" + data


def _unpack(entry: bytes) -> tuple[bytes, list[PictureWarning]]:
    header, _, data = entry.partition(b"\n")
    return data, [PictureWarning(*each) for each in json.loads(header)]


def _resize(request: Request) -> tuple[bytes, list[PictureWarning]]:
    warnings: list[PictureWarning] = []
    if request.svg:
        drawn = request.svg.pixels(request.size, (request.width, request.height))
        warnings += request.svg.warnings
    else:
        drawn = decoded(request.path, warnings, request.size)
    lossy = encoding.is_photograph(drawn)
    if request.extension:
        drawn = extend_edges(drawn, request.width, request.height, request.extension)
    return encoding.encoded(drawn, lossy), warnings


def _key(request: Request) -> str | None:
    """A digest of all that decides the result, or None if some of that can't be read."""
    try:
        with open_picture(request.path) as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(_code_digest())
        if request.svg:
            digest.update(request.svg.digest)
    except OSError:
        return None
    extension = request.extension and (request.extension.edge.wkb, request.extension.window.wkb)
    digest.update(repr((request.size, request.width, request.height, extension)).encode())
    return digest.hexdigest()


@lru_cache(maxsize=1)
def _code_digest() -> bytes:
    """A digest of the code itself, so that no entry outlasts a change to how it was made."""
    here = Path(__file__).parent
    beside = sorted({*here.rglob("*.py"), *here.glob("profiles/*.*")})
    versions = repr([library.__version__ for library in (PIL, np, shapely)]).encode()
    sources = (path.read_bytes() for path in (Path(opening.__file__), *beside))
    return hashlib.sha256(b"".join([versions, *sources])).digest()


class _Spool:
    """Holds finished pictures until their pages are written.

    The first few stay in memory, and the rest go to a temporary file while the disk has room.
    """

    def __init__(self) -> None:
        self._size = 0
        self._file: IO[bytes] | None = None
        self._lock = threading.Lock()

    def keep(self, data: bytes) -> Callable[[], bytes]:
        """Stores the data, and returns a function that reads it back."""
        with self._lock:
            self._size += len(data)
            start = self._write(data) if self._size > _KEPT_IN_MEMORY else None
        return (lambda: data) if start is None else partial(self._read, start, len(data))

    def _write(self, data: bytes) -> int | None:
        """Where it starts, or None if there is no room for it on the disk."""
        try:
            if not self._file:
                self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            start = self._file.seek(0, 2)
            return start if self._file.write(data) == len(data) else None
        except OSError:
            return None

    def _read(self, start: int, length: int) -> bytes:
        assert self._file
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)
