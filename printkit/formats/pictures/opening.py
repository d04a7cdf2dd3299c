"""Opening a picture file and reading its size, without decoding it.

A BadValue from here is worded to follow the picture's name: "can't be read as a picture."
"""

from __future__ import annotations

import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from printkit.formats.pictures.in_workbooks import open_picture
from printkit.formats.pictures.svg_files import is_svg, read_svg, svg_size, svg_size_in_mm
from printkit.model import limits
from printkit.model.lengths import INCH, Pair
from printkit.model.problems import BadValue

if TYPE_CHECKING:
    from PIL.Image import Image

# Other formats make Pillow run outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
# What Pillow raises on a damaged file.
_DAMAGE = (OSError, EOFError, OverflowError, SyntaxError, TypeError, ValueError, struct.error)
_ORIENTATION = 0x0112  # the EXIF tag
ON_ITS_SIDE = (5, 6, 7, 8)
_LEAST_MEANT_DPI = 150  # programs write a screen's 72, 96 or 144 unasked


def picture_shape(path: Path) -> Pair:
    """The width and height in pixels of a picture that was found, the right way up."""
    if is_svg(path):
        return svg_size(read_svg(path))
    return _shape_in_pixels(path, stamp(path))


def stated_size(path: Path) -> Pair | None:
    """The width and height in mm that the file gives itself, whichever way up, if it gives any."""
    if is_svg(path):
        return svg_size_in_mm(read_svg(path))
    with opened(path) as picture:
        across, down = map(float, picture.info.get("dpi", (0, 0)))
        if not (across >= _LEAST_MEANT_DPI and abs(across - down) < 1):
            return None
        # A PNG keeps dots per metre, and so gives 299.9994 for 300.
        pixel = INCH / round(across, 1)
        return picture.width * pixel, picture.height * pixel


def stamp(path: Path) -> tuple[int, ...] | None:
    """Something that changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=limits.PIECES)
def _shape_in_pixels(path: Path, _stamp: object) -> Pair:
    """Remembered, since it is needed both to choose a deck's layout and to draw it."""
    with opened(path) as picture:
        # Asked for EXIF that isn't in its header, a PNG would decode itself to look further.
        has_exif = picture.format != "PNG" or "exif" in picture.info
        # Pillow gives a TIFF's size already turned.
        turned = has_exif and picture.format != "TIFF"
        if turned and orientation(picture) in ON_ITS_SIDE:
            return picture.height, picture.width
        return picture.size


def orientation(picture: Image) -> int | None:
    """How the camera was held, as EXIF numbers it from 1 to 8. None if its EXIF is damaged."""
    try:
        number = picture.getexif().get(_ORIENTATION)
    except _DAMAGE:
        return None
    return number if isinstance(number, int) else 1


@contextmanager
def opened(file: Path | BinaryIO) -> Iterator[Image]:
    """A picture made of pixels, not yet decoded. A failure to decode it is a BadValue too."""
    from PIL import Image as Pillow

    Pillow.preinit()  # or it would load every format that it has, in search of the first
    too_large = BadValue(
        f"is over the limit of {limits.IMAGE_PIXELS // 10**6} million pixels.", "Scale it down."
    )
    try:
        with (
            _quietly,
            open_picture(file) if isinstance(file, Path) else file as stream,
            Pillow.open(stream, formats=_FORMATS) as picture,
        ):
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise too_large
            yield picture
    except Pillow.DecompressionBombError:
        raise too_large from None
    except _DAMAGE:
        raise BadValue("can't be read as a picture.", "Save it again as PNG or JPEG.") from None


class _Quiet:
    """Hides Pillow's warnings about odd files, since the user is told in printkit's words.

    Threads share Python's filter, so the first one in sets it and the last one out undoes it.
    """

    def __init__(self) -> None:
        self._inside = 0
        self._lock = threading.Lock()
        self._undoing = ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._undoing.enter_context(warnings.catch_warnings(action="ignore"))
            self._inside += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                self._undoing.close()


_quietly = _Quiet()
