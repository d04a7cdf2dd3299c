"""Bytes on disk to text. No encoding is guessed: a file is Unicode, or the user says what it is."""

import codecs
import json
import re
from contextlib import suppress
from pathlib import Path

from printkit.model import limits
from printkit.model.access import Access
from printkit.model.names import quoted
from printkit.model.problems import Answer, BadValue, Failure, Place, answer, question, unusable

# What a question offers. Any other that Python knows may be named too.
USUAL_ENCODINGS = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "mac-roman": "older Mac",
    "cp850": "MS-DOS",
    "cp932": "Japanese",
    "gbk": "simplified Chinese",
    "cp950": "traditional Chinese",
    "cp949": "Korean",
}
OUTSIDE_REMEDY = "The editor opens only what is inside its folder: move the file in."
ENCODING_HELP = "For files that are not Unicode, such as windows-1252."
_OWN_KEY = re.compile(rb"^encoding: *[\"']?([\w-]+)", re.MULTILINE)
_SAMPLE_WORDS = 3
_BETWEEN_WORDS = re.compile(r'[\0- ,;|"]')
_NO_LETTER = re.compile("[\x80-\x9f\ue000-\uf8ff]")  # control and private characters


def read_bytes(path: Path, access: Access, asked_at: Place | None = None) -> bytes:
    """`asked_at` is the line that names this file, which is where a wrong name gets corrected."""
    place = asked_at or Place(str(path))
    if not access.allows(path):
        raise unusable("unreadable", f"Can't read {path}.", OUTSIDE_REMEDY, place)
    if (unsaved := access.unsaved_at(path)) is not None:
        return unsaved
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


def read_text(path: Path, access: Access, asked_at: Place | None = None) -> str:
    return decode(read_bytes(path, access, asked_at), str(path), access.encoding)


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


def decode(data: bytes, file: str, encoding: str = "", chosen: str = "") -> str:
    """The text, with plain line ends.

    `encoding` is for a file that is not Unicode. One run reads files of both sorts, and a deck's
    key must do no harm once its spreadsheet has been saved as UTF-8. `chosen` is the same, but
    is the user's answer for this very file, and so goes before the file's own key.
    """
    encoding = legacy_encoding(data, encoding, chosen)
    try:
        text = data.decode(encoding or json.detect_encoding(data))
    except UnicodeError as error:
        line = len(re.findall(b"\r\n|[\r\n]", data[: getattr(error, "start", 0)])) + 1
        raise _which_encoding(data, encoding, Place(file, line)) from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    return re.sub("\r(\r*\n)?", "\n", text)


def legacy_encoding(data: bytes, encoding: str = "", chosen: str = "") -> str:
    """The encoding in which `decode` reads the data, or a blank if it is Unicode."""
    return "" if is_unicode(data) else chosen or _own_encoding(data) or encoding


def _own_encoding(data: bytes) -> str:
    """A deck's or a tile set's key, which holds for that very file too."""
    with suppress(BadValue):
        if own := _OWN_KEY.search(data):
            return encoding_named(own[1].decode())
    return ""


def encode_like(original: bytes, text: str, encoding: str = "") -> bytes:
    """The text with the line ends and the byte order mark of the file that it replaces.

    It is UTF-8, unless `encoding` names another that has all its letters.
    """
    if original.count(b"\r") * 2 > original.count(b"\n"):
        text = text.replace("\n", "\r\n")
    if encoding:
        with suppress(UnicodeError):
            return text.encode(encoding)
    return text.encode("utf-8-sig" if original.startswith(codecs.BOM_UTF8) else "utf-8")


def is_unicode(data: bytes) -> bool:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        return False
    # Unmarked UTF-16 and ISO-2022 can pass for UTF-8, but for these control characters.
    return not re.search("[\0\x1b]", text.rstrip("\0"))


def _which_encoding(data: bytes, named: str, place: Place) -> Failure:
    if b"\0" in data.rstrip(b"\0") or data.startswith(codecs.BOM_UTF8):
        fault = "The file is damaged, or is not text."
        return unusable("encoding", fault, "Save it again as UTF-8.", place)
    answers: list[Answer] = []
    for name, region in USUAL_ENCODINGS.items():
        with suppress(UnicodeError):
            sample = _sample(data.decode(name))
            if not _NO_LETTER.search(sample):
                answers.append(answer(f"{sample} ({region})", "encoding", name))
    fault = "The file is not Unicode, so its letters can be read in several ways."
    remedy = "Save it again as UTF-8, or choose the encoding in which its words read right:"
    if named:
        fault = f"The file is neither Unicode nor {named}."
        remedy = f"If a key encoding: says so, change that. {remedy}"
    return question("encoding", fault, answers, place, remedy)


def _sample(text: str) -> str:
    """The first words that are not ASCII. Each brings a new letter, since encodings share some."""
    words: list[str] = []
    for _ in range(_SAMPLE_WORDS):
        shown = re.escape("".join(words))
        if not (new := re.search(rf"[^\0-\x7f{shown}]", text)):
            break
        at = new.start()
        start = _BETWEEN_WORDS.split(text[max(at - 12, 0) : at])[-1]
        words.append(start + _BETWEEN_WORDS.split(text[at : at + 12])[0])
    return " … ".join(words)
