"""Pictures made of pixels, got ready for print on other cores while the layout goes on.

Threads will do, since Pillow lets them run side by side. What is ready is kept in the cache.
"""

import hashlib
import json
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import astuple, dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import PIL
import shapely
from PIL import Image as Pillow

from printkit.art.pictures import pixels
from printkit.art.pictures.bleed import Carry, Rect, carried_box, carried_on
from printkit.art.pictures.cache import Cache, cache_folder
from printkit.art.pictures.decoding import decoded
from printkit.art.pictures.doubts import Doubt
from printkit.art.pictures.spool import Spool
from printkit.formats.pictures import finding as picture_files
from printkit.formats.pictures.in_workbooks import open_picture
from printkit.model.cores import cores
from printkit.model.problems import BadValue


@dataclass(frozen=True)
class Order:
    """A picture in so many pixels, over a box of that size in mm at the origin."""

    path: Path
    size: tuple[int, int]
    width: float
    height: float
    carry: Carry | None

    @property
    def box(self) -> Rect:
        """Where it lies once its edge is carried on."""
        if self.carry:
            return carried_box(self.size, self.width, self.height, self.carry)
        return 0, 0, self.width, self.height


class Developing:
    """A picture that may not be ready yet. Whatever is asked of it waits until it is."""

    def __init__(self) -> None:
        self.outcome: Future[tuple[Callable[[], bytes], list[Doubt]]] = Future()

    def doubts(self) -> list[Doubt]:
        """Raises BadValue if it can't be decoded."""
        return self.outcome.result()[1]

    def data(self) -> bytes:
        """One that can't be decoded is clear, so that the rest of its card can still be shown."""
        if isinstance(self.outcome.exception(), BadValue):
            return pixels.encoded(Pillow.new("RGBA", (1, 1)))
        return self.outcome.result()[0]()


class Darkroom:
    def __init__(self) -> None:
        self._spool = Spool()
        # One more than the cores, so that none is idle while the next order is made out.
        self._trays = threading.Semaphore(cores() + 1)

    @cached_property
    def _cache(self) -> Cache:
        return Cache(cache_folder())

    def develop(self, order: Order) -> Developing:
        """Starts on it, once few enough are under way."""
        developing = Developing()
        self._trays.acquire()
        # A thread for each leaves none behind in a caller's program, as a pool would.
        thread = threading.Thread(target=self._work_on, args=(order, developing), daemon=True)
        try:
            thread.start()
        except RuntimeError:
            thread.run()  # the system allows no more
        return developing

    def _work_on(self, order: Order, developing: Developing) -> None:
        try:
            data, doubts = self._cached(order)
            developing.outcome.set_result((self._spool.keep(data), doubts))
        except BaseException as error:
            developing.outcome.set_exception(error)
        finally:
            self._trays.release()

    def _cached(self, order: Order) -> tuple[bytes, list[Doubt]]:
        stamp = picture_files.stamp(order.path)
        key = _key(order) if self._cache.is_on else None
        if key and (entry := self._cache.get(key)):
            said, _, data = entry.partition(b"\n")
            return data, [Doubt(*each) for each in json.loads(said)]
        data, doubts = _developed(order)
        # If the file was saved meanwhile, the key may be of the old picture and this of the new.
        if key and stamp == picture_files.stamp(order.path):
            self._cache.put(key, json.dumps(list(map(astuple, doubts))).encode() + b"\n" + data)
        return data, doubts


def _developed(order: Order) -> tuple[bytes, list[Doubt]]:
    doubts: list[Doubt] = []
    drawn = decoded(order.path, doubts, order.size)
    lossy = pixels.is_photograph(drawn)
    if order.carry:
        drawn = carried_on(drawn, order.width, order.height, order.carry)
    return pixels.encoded(drawn, lossy), doubts


def _key(order: Order) -> str | None:
    """A digest of all that decides the result, or None if some of that can't be read."""
    try:
        with open_picture(order.path) as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(_method())
    except OSError:
        return None
    carry = order.carry and (order.carry.edge.wkb, order.carry.window.wkb)
    digest.update(repr((order.size, order.width, order.height, carry)).encode())
    return digest.hexdigest()


@cache
def _method() -> bytes:
    """A digest of the code itself, so that no entry outlasts a change to how it was made."""
    here = Path(__file__).parent
    beside = sorted([*here.glob("*.py"), *here.glob("profiles/*.*")])
    versions = repr([library.__version__ for library in (PIL, np, shapely)]).encode()
    sources = (path.read_bytes() for path in (Path(picture_files.__file__), *beside))
    return hashlib.sha256(b"".join([versions, *sources])).digest()
