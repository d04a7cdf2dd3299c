"""Making an SVG safe to draw: resvg would read any file that it names, and take any time.

Its CSS is inlined, each linked picture that may be read is embedded, any other link is refused, and
its parts are counted against the limits.
"""

import base64
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from printkit.art.pictures import PictureWarning
from printkit.art.pictures.decoding import decoded, is_plain
from printkit.art.pictures.encoding import encoded
from printkit.art.pictures.svg.styles import inline_styles
from printkit.documents.paths import locate, missing_file_remedy
from printkit.formats.pictures.opening import opened
from printkit.formats.pictures.svg_files import (
    SAVE_PLAIN,
    SVG,
    is_svg,
    parse_svg,
    svg_size,
    too_intricate,
)
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.names import quoted
from printkit.model.problems import BadValue

_XLINK = "{http://www.w3.org/1999/xlink}href"
_XML = "{http://www.w3.org/XML/1998/namespace}"
_UNDRAWN = re.compile(r"style|script|foreignObject|metadata|title|desc|font.*|color-profile|\{.*")
_URL = re.compile(r"""url\(\s*["']?([^)"']*)""", re.IGNORECASE)
_EMBED = "Embed it in the SVG, or save the whole as PNG."
_DEEPEST_NESTING = 3  # of SVG pictures within SVG pictures
_MOST_PICTURES = 1_000


def svg_text(root: Element) -> str:
    root.set("xmlns", SVG)
    return tostring(root, encoding="unicode")


class Sanitizer:
    """Sanitizes one SVG file. The pictures within it share its limits."""

    def __init__(self, access: Access) -> None:
        self.warnings: list[PictureWarning] = []  # about the pictures within it
        self._access = access
        self._parts = 0
        self._pictures = 0
        self._pixels = 0
        self._bytes = 0

    def sanitize(self, root: Element, folder: Path, nesting: int = 0) -> None:
        """Afterwards every `href` is an element's id, or the data of a picture that was checked."""
        if nesting > _DEEPEST_NESTING:
            raise BadValue("holds itself, or SVG pictures nested too deep.", "Save it as PNG.")
        svg_size(root)
        try:
            inline_styles(root)
        except RecursionError:
            raise too_intricate() from None
        _drop_undrawn(root)
        for element in root.iter():
            self._sanitize_links(element, folder, nesting)
        self._parts += _PartCount(root).of(root)
        if self._parts > limits.SVG_ELEMENTS:
            raise too_intricate()

    def _sanitize_links(self, element: Element, folder: Path, nesting: int) -> None:
        link = (element.get("href") or element.get(_XLINK) or "").strip()
        element.attrib = {
            key: value
            for key, value in element.attrib.items()
            if key != "href" and (not key.startswith("{") or key in (f"{_XML}space", f"{_XML}lang"))
        }
        for address in _urls(element):
            if not address.startswith("#"):
                raise _outside(address)
        if not link or element.tag == "a":
            return
        # resvg takes an id that it can't find for a file's name, so it must not look like a path.
        names_element = element.tag == "feImage" and re.fullmatch(r"#[\w.-]+", link)
        if element.tag in ("image", "feImage") and not names_element:
            link = self._embedded(link, folder, nesting)
        elif not link.startswith("#"):
            raise _outside(link)
        element.set("href", link)

    def _embedded(self, link: str, folder: Path, nesting: int) -> str:
        if link[:5].lower() == "data:":
            data = _decoded(link)
            holds_svg = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        else:
            path = self._linked_file(link, folder)
            data, folder, holds_svg = _read(path), path.parent, is_svg(path)
        self._pictures += 1
        self._bytes += len(data)
        if self._pictures > _MOST_PICTURES or self._bytes > limits.FILE_BYTES:
            raise _too_much()
        if holds_svg:
            inner = parse_svg(data)
            self.sanitize(inner, folder, nesting + 1)
            kind, data = "svg+xml", svg_text(inner).encode()
        else:
            kind, data = self._checked_pixels(data)
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"

    def _linked_file(self, link: str, folder: Path) -> Path:
        name = unquote(link).replace("\\", "/")
        if name.lower().startswith("file:///"):
            name = re.sub(r"^/(?=[A-Za-z]:)", "", name[len("file://") :])
        # Two slashes start the name of another computer, on Windows even in a file's path.
        if name.startswith("//") or re.match(r"[A-Za-z][\w+.-]+:", name):
            raise BadValue(f"links to {quoted(link)}, and printkit fetches nothing.", _EMBED)
        path = locate(name, folder, self._access)
        # Drawing programs record a full path, which is wrong once the folder has moved.
        beside = locate(Path(name).name, folder, self._access)
        for each in (path, beside) if re.match(r"/|[A-Za-z]:", name) else (path,):
            if self._access.finds(each) and each.is_file():
                return each
        remedy = missing_file_remedy(path, self._access)
        raise BadValue(f"links to {quoted(link)}, which is missing.", remedy)

    def _checked_pixels(self, data: bytes) -> tuple[str, bytes]:
        """The picture's kind and data, in a format that resvg reads, and in sRGB."""
        try:
            with opened(io.BytesIO(data)) as picture:
                self._pixels += picture.width * picture.height
                if self._pixels > limits.IMAGE_PIXELS:
                    raise BadValue("takes it over the limit on pixels.", "Scale it down.")
                if picture.format and is_plain(picture):
                    picture.load()
                    return picture.format.lower(), data
            warnings: list[PictureWarning] = []
            # The drawing places the pixels as they are stored, whichever way the camera was held.
            converted = decoded(data, warnings)
        except BadValue as error:
            raise BadValue(f"holds a picture that {error.fault}", error.remedy) from None
        self.warnings += [
            replace(each, fault=f"holds a picture that {each.fault}") for each in warnings
        ]
        lossy = converted.format in ("JPEG", "MPO")
        return "jpeg" if lossy else "png", encoded(converted, lossy)


def _drop_undrawn(parent: Element) -> None:
    """Takes out what draws nothing, such as the drawing program's private notes."""
    parent[:] = [each for each in parent if not _UNDRAWN.fullmatch(each.tag)]
    for child in parent:
        if child.tag == "flowRoot" and "".join(child.itertext()).strip():
            remedy = "In Inkscape, select it and choose Text, Convert to Text."
            raise BadValue("has flowed text, which only Inkscape shows.", remedy)
        _drop_undrawn(child)


def _urls(element: Element) -> Iterator[str]:
    for key, value in element.attrib.items():
        if key != "href" and not key.startswith(("data-", "aria-")):
            yield from (address.strip() for address in _URL.findall(value))


def _outside(address: str) -> BadValue:
    return BadValue(f"takes a part from {quoted(address)}, outside itself.", _EMBED)


def _too_much() -> BadValue:
    return BadValue("holds too many pictures, or too large ones.", "Save it as PNG.")


def _decoded(address: str) -> bytes:
    heading, _, content = address.partition(",")
    data = unquote_to_bytes(content)
    try:
        return base64.b64decode(data + b"==") if "base64" in heading.lower() else data
    except ValueError:
        raise BadValue("holds a picture that is damaged.", SAVE_PLAIN) from None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError:
        raise BadValue(f"links to {quoted(path.name)}, which can't be opened.", _EMBED) from None


class _PartCount:
    """Counts what an element draws, with each part as often as it is used."""

    def __init__(self, root: Element) -> None:
        self._named: dict[str, list[Element]] = {}
        for element in root.iter():
            if "id" in element.attrib:
                self._named.setdefault(f"#{element.get('id')}", []).append(element)
        self._counts: dict[Element, int] = {}
        self._link_counts: dict[str, int] = {}
        self._open: set[Element] = set()

    def of(self, element: Element) -> int:
        if element in self._open:
            raise BadValue("has a part that uses itself, without end.", SAVE_PLAIN)
        if element not in self._counts:
            if len(self._open) > limits.SVG_DEPTH:
                raise too_intricate()
            self._open.add(element)
            count = 1 + sum(map(self.of, element))
            for link in (element.get("href", ""), *_urls(element)):
                count += self._of_link(link)
            if count > limits.SVG_ELEMENTS:
                raise too_intricate()
            self._open.remove(element)
            self._counts[element] = count
        return self._counts[element]

    def _of_link(self, link: str) -> int:
        if link not in self._link_counts:
            # Where an id is repeated, readers differ on which is meant.
            self._link_counts[link] = max(map(self.of, self._named.get(link, ())), default=0)
        return self._link_counts[link]
