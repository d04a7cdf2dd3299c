"""Bytes on disk to text, in whichever encoding an editor or spreadsheet saved them."""

import codecs
import re
from pathlib import Path

from printkit.files import limits
from printkit.model.names import quoted
from printkit.model.problems import BadValue, Log, Place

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


def read_bytes(path: Path, log: Log, asked_at: Place | None = None) -> bytes | None:
    """`asked_at` is the line that names this file, which is where a wrong name gets mended."""
    place = asked_at or Place(str(path))
    try:
        if path.exists() and not path.is_file():
            inside = [str(each) for each in sorted(path.glob("*.yaml"))]
            remedy = f"Name a file instead{f', such as {inside[0]}' if inside else ''}."
            log.unusable("unreadable", f"{path} is not a file.", remedy, place)
            return None
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        log.unusable("unreadable", f"Can't read {path}: {reason}.", "Check the name.", place)
        return None
    if len(data) > limits.FILE_BYTES:
        fault = f"{path.name} is over the limit of {limits.FILE_BYTES // 10**6} MB."
        log.unusable("over-limit", fault, "Split it into smaller files.", place)
        return None
    return data


def read_text(path: Path, log: Log, asked_at: Place | None = None) -> str | None:
    data = read_bytes(path, log, asked_at)
    return None if data is None else decode(data, str(path), log)


def encoding_named(name: str) -> str:
    try:
        b"name".decode(name, errors="ignore")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        remedy = "Use a name such as utf-8, windows-1251, mac-roman or shift-jis."
        raise BadValue(f"There is no encoding {quoted(name)}.", remedy) from None


def decode(
    data: bytes, file: str, log: Log, encoding: str = "", remedy: str = _SAVE_AGAIN
) -> str | None:
    """No guessing by statistics: guessers misread short Western text."""
    encoding = _evident(data) or encoding
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)]
        place = Place(file, len(re.findall(b"\r\n|[\r\n]", before)) + 1)
        if encoding or _NOT_WESTERN.search(data):
            fault = f"The file is not {encoding or 'UTF-8, nor Western European text'}."
            log.unusable("encoding", fault, remedy, place)
            return None
        fault = "The file is not UTF-8, so it was read as Windows-1252: check its accented letters."
        log.warn("encoding", fault, remedy, place)
        text = data.decode("cp1252")
    return re.sub("\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))


def _evident(data: bytes) -> str:
    """From a byte order mark, or from the zero bytes that UTF-16 gives every Latin letter."""
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    if found := re.match(rb"((?:[^\0]\0){4})|(?:\0[^\0]){4}", data):
        return "utf-16-le" if found[1] else "utf-16-be"
    return ""
