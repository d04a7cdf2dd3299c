"""Bytes on disk to text, in whichever encoding an editor or spreadsheet saved them."""

import codecs
import re
from pathlib import Path

from printkit.files import limits
from printkit.files.paths import OUTSIDE_REMEDY
from printkit.model.access import Access
from printkit.model.names import quoted
from printkit.model.problems import BadValue, Log, Place, Words, unusable

# UTF-32's little-endian mark begins with UTF-16's, so it must be tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Bytes that Windows-1252 lacks, a whole word of accents, or UTF-8 mixed in.
_NOT_WESTERN = re.compile(rb"[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{4}|\xc3[\xa0-\xbf]|\xe2\x80")
_SAVE_AGAIN = "Save it again as UTF-8."


def read_bytes(path: Path, access: Access, asked_at: Place | None = None) -> bytes:
    """`asked_at` is the line that names this file, which is where a wrong name gets mended."""
    place = asked_at or Place(str(path))
    if not access.allows(path):
        raise unusable("unreadable", f"Can't read {path}.", OUTSIDE_REMEDY, place)
    try:
        if path.exists() and not path.is_file():
            inside = sorted(path.glob("*.yaml"))
            example = f", such as {inside[0]}" if inside else ""
            remedy = f"Name a file instead{example}."
            raise unusable("unreadable", f"{path} is not a file.", remedy, place)
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        fault = f"Can't read {path}: {getattr(error, 'strerror', None) or error}."
        raise unusable("unreadable", fault, "Check the name.", place) from None
    if len(data) > limits.FILE_BYTES:
        fault = f"{path.name} is over the limit of {limits.FILE_BYTES // 10**6} MB."
        raise unusable("over-limit", fault, "Split it into smaller files.", place)
    return data


def read_text(path: Path, access: Access, log: Log, asked_at: Place | None = None) -> str:
    return decode(read_bytes(path, access, asked_at), str(path), log)


def unfenced(text: str) -> str:
    """Data pasted from a web page may still be between lines of ```. Those are left blank."""
    found = re.fullmatch(r"(\s*)```\w*(\n.*\n)```\s*", text, re.DOTALL)
    return found[1] + found[2] if found else text


def encoding_named(name: str) -> str:
    try:
        b"name".decode(name, errors="ignore")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        remedy = "Use a name such as utf-8, windows-1251, mac-roman or shift-jis."
        raise BadValue(f"There is no encoding {quoted(name)}.", remedy) from None


def decode(
    data: bytes, file: str, log: Log, encoding: str = "", remedy: Words = _SAVE_AGAIN
) -> str:
    """The text with plain line ends: in the encoding named, or UTF-8, or else Windows-1252.

    Nothing is guessed by statistics, since guessers misread short Western text.
    """
    encoding = _evident(data) or encoding
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)]
        place = Place(file, len(re.findall(b"\r\n|[\r\n]", before)) + 1)
        if encoding or _NOT_WESTERN.search(data):
            fault = f"The file is not {encoding or 'UTF-8, nor Western European text'}."
            raise unusable("encoding", fault, remedy, place) from None
        fault = "The file is not UTF-8, so it was read as Windows-1252: check its accented letters."
        log.warn("encoding", fault, remedy, place)
        text = data.decode("cp1252")
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    return re.sub("\r+\n|\r", "\n", text) if "\r" in text else text


def _evident(data: bytes) -> str:
    """From a byte order mark, or from the zero bytes that UTF-16 gives every Latin letter."""
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    if found := re.match(rb"((?:[^\0]\0){4})|(?:\0[^\0]){4}", data):
        return "utf-16-le" if found[1] else "utf-16-be"
    return ""
