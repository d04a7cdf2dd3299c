"""The zip archive that an xlsx or ods file is: its XML, read as a stream, and its pictures."""

import io
import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile, ZipInfo

from printkit.model import limits
from printkit.tables.workbooks.cells import UNREAD_PICTURE, Cell
from printkit.tables.workbooks.tabs import too_large

_PICTURES = re.compile("xl/media/|Pictures/")
_OF_NUMBERS = re.compile(r"(^|/)index(/[^/]+\.iwa|\.zip)$")
# In a flat file, a chart is written out where it lies, with a table of its own.
_CHART = re.compile(rb"<draw:object(?: [^<>]*)?(?<!/)>.*?(?:</draw:object>|\Z)", re.DOTALL)
_INLINE_PICTURE = re.compile(rb"<office:binary-data>([^<]*)</office:binary-data>")
# Many times what the widest row takes. Without it, one endless row would be held whole.
_ELEMENTS_AT_ONCE = 2_000_000


class Archive:
    def __init__(self, zipped: ZipFile) -> None:
        self._zipped = zipped
        self._parts = {each.filename.replace("\\", "/").lower(): each for each in zipped.infolist()}
        self._bytes_read = 0
        self._pictures: set[str] = set()  # those that have been counted
        others = (each for each in zipped.infolist() if not _PICTURES.match(each.filename))
        if sum(each.file_size for each in others) > limits.UNPACKED_BYTES:
            raise too_large()

    @property
    def is_of_numbers(self) -> bool:
        """Whether Apple's Numbers wrote it."""
        return any(map(_OF_NUMBERS.search, self._parts))

    def has(self, name: str) -> bool:
        return name.lower() in self._parts

    def picture(self, name: str) -> Cell:
        """The cell that stands for the picture in that part, which isn't read until drawn."""
        part = self._parts.get(name.lower())
        if part is None:
            return UNREAD_PICTURE
        if name not in self._pictures:
            self._pictures.add(name)
            self._count(part)
        return Cell(picture_name(part.CRC, part.file_size), is_picture=True)

    def pictures(self) -> dict[str, Callable[[], bytes]]:
        """How to read each part that could be a picture, by the name that a cell would give it."""
        return {
            picture_name(part.CRC, part.file_size): partial(self._zipped.read, part)
            for part in self._parts.values()
            if part.file_size <= limits.UNPACKED_BYTES
        }

    def _count(self, part: ZipInfo) -> None:
        self._bytes_read += part.file_size
        if self._bytes_read > limits.UNPACKED_BYTES:
            raise too_large()

    def elements(self, name: str, *tags: str) -> Iterator[tuple[str, Element]]:
        """Each element with one of the tags, as it ends. It is emptied once it has been seen."""
        part = self._parts[name.lower()]
        # Counted at each reading, since many tabs could name one part.
        self._count(part)
        held = 0
        with self._zipped.open(part) as file:
            for _, element in iterparse(file):
                # Namespaces differ between versions of a format, and no tag here needs one.
                element.tag = tag = element.tag.rpartition("}")[2]
                held += 1
                if tag in tags:
                    yield tag, element
                    element.clear()
                    held = 0
                elif held > _ELEMENTS_AT_ONCE:
                    raise too_large()


def picture_name(checksum: int, size: int) -> str:
    """A picture's content says what its format is, so one ending serves for all."""
    return f"picture-{checksum:08x}-{size:x}.png"


def archive_of(data: bytes) -> Archive:
    """A flat OpenDocument file becomes an archive whose content has the styles in it too."""
    if data.startswith(b"PK"):
        return Archive(ZipFile(io.BytesIO(data)))
    with ZipFile(file := io.BytesIO(), "w") as zipped:

        def moved_out(found: re.Match[bytes]) -> bytes:
            name = f"Pictures/{found.start()}"
            zipped.writestr(name, b64decode(found[1]))
            return f'<office:binary-data href="{name}"/>'.encode()

        content = _INLINE_PICTURE.sub(moved_out, _CHART.sub(b"<draw:object/>", data))
        zipped.writestr("content.xml", content)
    return Archive(ZipFile(file))


def attributes(element: Element) -> dict[str, str]:
    """The element's attributes, without their namespaces."""
    return {_bare(name): value for name, value in element.attrib.items()}


@lru_cache(maxsize=1024)
def _bare(name: str) -> str:
    return name.rpartition("}")[2]
