"""Bytes on disk to text, in whichever encoding an editor or spreadsheet saved them."""

import codecs
import re
from pathlib import Path

from printkit.files import limits
from printkit.model.problems import Log, Place

# UTF-32's little-endian mark begins with UTF-16's, so it must be tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path, log: Log, asked_at: Place | None = None) -> bytes | None:
    """`asked_at` is the line that names this file, which is where a wrong name gets mended."""
    place = asked_at or Place(str(path))
    try:
        if path.exists() and not path.is_file():
            log.unusable("unreadable", f"{path} is not a file.", "Name a file instead.", place)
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
    text = None if data is None else _decode(data, Place(str(path)), log)
    return None if text is None else re.sub("\r+\n|\r", "\n", text)


def _decode(data: bytes, place: Place, log: Log) -> str | None:
    """No guessing by statistics: guessers misread short Western text."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(place.file, data.count(b"\n", 0, error.start) + 1)
    if marked:
        fault = "The file is damaged: part of it is not in the encoding that it starts in."
        log.unusable("encoding", fault, "Save it again as UTF-8.", place)
        return None
    fault = "The file is not UTF-8, so it was read as Windows-1252."
    log.warn("encoding", fault, "If letters come out wrong, save it as UTF-8.", place)
    return data.decode("cp1252", errors="replace")
