"""Telling from a file alone that printkit made it, and that nobody has edited it since.

A map, a picture of one and a calibration sheet hold their own checksum, which moves with them.
"""

import re
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO, Literal

Kind = Literal["map", "picture", "calibration", "sheets"]

_SEAL = re.compile(rb"printkit may replace this (\w+) until it is edited: [0-9a-f]{8}")
_PNG, _PDF, _SVG = b"\x89PNG", b"%PDF", b"<?xml"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_BLOCK = 2**20  # bytes that are read at a time, since a picture may be too large to hold
_TAIL = 256  # a seal lies within this many bytes of its file's end


def sealed(data: bytes, kind: Kind) -> bytes:
    """The PNG, PDF, SVG or YAML file, with a comment that holds its checksum."""
    words = _words(kind, zlib.crc32(data))
    at = _end_of_seal(data, data)
    whole = memoryview(data)  # whose slices are no copies: a picture may be very large
    return b"".join([whole[:at], _comment(words, data), whole[at:]])


def write_sealed(write: Callable[[BinaryIO], None], kind: Kind, file: BinaryIO) -> None:
    """Writes an SVG and seals it, without ever holding all of it."""
    write(file)
    file.seek(0)
    _, checksum = size_and_checksum(_blocks(file))
    file.write(_comment(_words(kind, checksum), _SVG))


def _end_of_seal(head: bytes, tail: bytes) -> int:
    """Where in a file's tail the part starts that comes after its seal, or would if it had one."""
    if head.startswith(_PNG):
        return len(tail) - len(_PNG_END)
    if head.startswith(_PDF):
        return tail.rfind(b"startxref")  # nothing refers to what follows, so it may shift
    return len(tail)


def _words(kind: Kind, checksum: int) -> bytes:
    return f"printkit may replace this {kind} until it is edited: {checksum:08x}".encode()


def _comment(words: bytes, data: bytes) -> bytes:
    if data.startswith(_PNG):
        chunk = b"tEXtComment\0" + words
        return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    if data.startswith(_PDF):
        return b"%% %s\n" % words
    return (b"\n<!-- %s -->\n" if data.startswith(_SVG) else b"# %s\n") % words


def has_seal(data: bytes) -> bool:
    return bool(_SEAL.search(data))


def is_sealed_as(path: Path, kind: Kind) -> bool:
    """Whether the file has that seal, and is still as it was sealed."""
    head, tail, checksum = b"", b"", 0
    for block in with_unix_lines(blocks_of(path)):
        head, tail = head or block, tail + block
        checksum, tail = zlib.crc32(tail[:-_TAIL], checksum), tail[-_TAIL:]
    found = _SEAL.search(tail)
    if not found:
        return False
    comment, end = _comment(found[0], head), _end_of_seal(head, tail)
    if not tail.endswith(comment, 0, end):
        return False
    return found[0] == _words(kind, zlib.crc32(tail[: end - len(comment)] + tail[end:], checksum))


def blocks_of(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from _blocks(file)


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    while block := file.read(_BLOCK):
        yield block


def with_unix_lines(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Git and some editors change a text's line endings, and that is no edit."""
    block = next(blocks, b"")
    if block.startswith((_PNG, _PDF)):
        yield from chain([block], blocks)
        return
    for following in chain(blocks, [b""]):
        if following.startswith(b"\n"):  # a line's ending may lie across the two
            block = block.removesuffix(b"\r")
        yield block.replace(b"\r\n", b"\n")
        block = following


def size_and_checksum(blocks: Iterable[bytes]) -> tuple[int, int]:
    size = checksum = 0
    for block in blocks:
        size, checksum = size + len(block), zlib.crc32(block, checksum)
    return size, checksum


# Files from an earlier release have no seal. They are known by their exact form, which
# no drawing program or PDF viewer keeps when it saves.
_PLAIN_PDF = re.compile(rb"%PDF-1\.7\n%\x93\x8c\x8b\x9e ReportLab ")
_PDF_END = re.compile(rb"startxref\n(\d+)\n%%EOF\n")
_PLAIN_SVG = re.compile(rb'<\?xml version="1.0" encoding="utf-8" \?>\n<svg baseProfile=.*</svg>')
_OUR_TAGS = rb"svg|title|defs|g|path|use|image|clipPath|linearGradient|radialGradient|stop"
_OTHERS_TAG = re.compile(rb"<(?![?/]|(%s)\b)" % _OUR_TAGS)
_PLAIN_PNG = re.compile(rb"\x89PNG.{8}IHDR.{21}pHYs(.{4}).{13}IDATx\^", re.DOTALL)
_SHEETS_PER_METRE = 11811  # pixels, at 300 dpi


def unsealed_kind(data: bytes) -> Kind | None:
    """What printkit wrote this as, going by its form."""
    if has_seal(data):
        return None
    if png := _PLAIN_PNG.match(data):
        if not data.endswith(_PNG_END):
            return None
        return "sheets" if int.from_bytes(png[1]) == _SHEETS_PER_METRE else "picture"
    if _PLAIN_SVG.fullmatch(data) and not _OTHERS_TAG.search(data):
        is_sheet = re.search(rb': sheet \d+ of \d+[^<]*</title>|<g id="cut">', data)
        return "sheets" if is_sheet else "picture"
    if _is_plain_pdf(data):
        from printkit.write.pdf_listing import contents_of

        if contents := contents_of(data):
            if contents.pages == (contents.title,):
                return "picture"
            return "calibration" if contents.title == "Calibration" else "sheets"
    return None


def _is_plain_pdf(data: bytes) -> bool:
    """A viewer that saves a note or a highlight adds it after the first ending."""
    end = _PDF_END.search(data)
    if not (_PLAIN_PDF.match(data) and b"/Creator (printkit)" in data and end):
        return False
    return end.end() == len(data) and data.startswith(b"xref", int(end[1]))
