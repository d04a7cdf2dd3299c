"""Telling from a file alone that printkit made it, and that nobody has edited it since.

A map, a picture of one and a calibration sheet hold their own checksum, which moves with them.
"""

import re
import struct
import zlib
from collections.abc import Callable
from typing import BinaryIO, Literal

Kind = Literal["map", "picture", "calibration", "sheets"]

_SEAL = re.compile(rb"printkit may replace this (\w+) until it is edited: [0-9a-f]{8}")
_PNG, _PDF, _SVG = b"\x89PNG", b"%PDF", b"<?xml"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def sealed(data: bytes, kind: Kind) -> bytes:
    """The PNG, PDF, SVG or YAML file, with a comment that holds its checksum."""
    words = _words(kind, zlib.crc32(data))
    at = _end_of_seal(data)
    whole = memoryview(data)  # whose slices are no copies: a picture may be very large
    return b"".join([whole[:at], _comment(words, data), whole[at:]])


def write_sealed(write: Callable[[BinaryIO], None], kind: Kind, file: BinaryIO) -> None:
    """Writes an SVG and seals it, without ever holding all of it."""
    write(file)
    file.seek(0)
    checksum = 0
    while block := file.read(2**20):
        checksum = zlib.crc32(block, checksum)
    file.write(_comment(_words(kind, checksum), _SVG))


def _end_of_seal(data: bytes) -> int:
    """Where the part of the file starts that comes after its seal, or would if it had one."""
    if data.startswith(_PNG):
        return len(data) - len(_PNG_END)
    if data.startswith(_PDF):
        return data.rfind(b"startxref")  # nothing refers to what follows, so it may shift
    return len(data)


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


def is_sealed_as(data: bytes, kind: Kind) -> bool:
    """Whether it has that seal, and is still as it was sealed."""
    found = _SEAL.search(data)
    if not found:
        return False
    comment, end = _comment(found[0], data), _end_of_seal(data)
    if not data.endswith(comment, 0, end):
        return False
    whole = memoryview(data)
    checksum = zlib.crc32(whole[end:], zlib.crc32(whole[: end - len(comment)]))
    return found[0] == _words(kind, checksum)


def with_unix_lines(data: bytes) -> bytes:
    """Git and some editors change a text's line endings, and that is no edit."""
    return data if data.startswith((_PNG, _PDF)) else data.replace(b"\r\n", b"\n")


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
