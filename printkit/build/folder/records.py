"""What builds of a source have left in a folder, kept there in one hidden file."""

from __future__ import annotations

import json
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from printkit.build.folder.manifest import Entry, Ledger
from printkit.build.folder.origins import Origin

if TYPE_CHECKING:
    from printkit.art.piece import Piece

# A piece's front, and its back if that was printed, each as a fingerprint.
Sides = tuple[str, str]
_LONGEST_NAME = 200  # bytes


@dataclass(frozen=True)
class WholeBuild:
    """What the last whole build printed, so that a later one can tell what has changed."""

    bleed: float
    pieces: Counter[Sides]
    names: Counter[str]  # to say which pieces have since been dropped
    is_printed: bool  # false for pages as SVG or PNG, which may have been just to look at


@dataclass(frozen=True)
class Record:
    origin: Origin = field(default_factory=Origin)
    whole: WholeBuild | None = None
    files: Ledger = field(default_factory=dict)

    def unedited(self, folder: Path) -> list[str]:
        return [name for name, entry in self.files.items() if entry.describes(folder / name)]

    def as_bytes(self) -> bytes:
        keys: dict[str, object] = {"format": 1, "files": self.files}
        keys |= {"sources": self.origin.sources, "source_names": sorted(self.origin.names)}
        keys |= {"tabs": sorted(self.origin.tabs)}
        if whole := self.whole:
            pieces = [[*sides, count] for sides, count in whole.pieces.items()]
            keys |= {"bleed": whole.bleed, "pieces": pieces, "names": whole.names}
            keys |= {"printed": whole.is_printed}
        return json.dumps(keys).encode()


def record_name(source: str) -> str:
    """The record's name in the output folder, which hides it from listings and from `*`."""
    data = source.encode(errors="replace")
    return f".{source if len(data) <= _LONGEST_NAME else zlib.crc32(data)}.printkit"


def read_record(folder: Path, source: str) -> Record:
    """It is empty if none can be read."""
    return _read(folder / record_name(source))


def read_records(folder: Path) -> dict[str, Record]:
    """All that are in the folder, by their files' names."""
    try:
        return {path.name: _read(path) for path in sorted(folder.glob(".*.printkit"))}
    except (OSError, ValueError):
        return {}  # saving will say what is wrong with the folder


def _read(path: Path) -> Record:
    try:
        keys = json.loads(path.read_bytes())
        entries = dict(keys["files"]).items()
        files = {name: _entry(*entry) for name, entry in entries if _is_inside(name)}
        names = frozenset(map(str, keys.get("source_names", keys.get("names", ()))))
        tabs = frozenset(map(str, keys.get("tabs", ())))
        origin = Origin(tuple(map(str, keys.get("sources", ()))), names, tabs)
        return Record(origin, _whole_build(keys) if "pieces" in keys else None, files)
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return Record()


def _entry(*fields: Any) -> Entry:
    entry = Entry(*fields)
    return entry._replace(job=str(entry.job), part=entry.part and int(entry.part))


def _is_inside(name: str) -> bool:
    """A record may come with someone else's folder, and what it lists may be removed."""
    return not PurePath(name).anchor and ".." not in PurePath(name).parts


def _whole_build(keys: Any) -> WholeBuild:
    pieces = Counter({(str(front), str(back)): int(n) for front, back, n in keys["pieces"]})
    names = Counter({name: int(count) for name, count in dict(keys["names"]).items()})
    is_printed = keys.get("printed", any(name.endswith(".pdf") for name in keys["files"]))
    return WholeBuild(min(max(0, float(keys["bleed"])), 100), pieces, names, bool(is_printed))


def sides_of(pieces: Iterable[Piece], with_backs: bool) -> list[Sides]:
    """Each piece's fingerprints. Copies are one object, and are read once."""
    from printkit.scene.fingerprints import Fingerprints

    fingerprints = Fingerprints()
    known: dict[Piece, Sides] = {}
    found = []
    for piece in pieces:
        if piece not in known:
            back = fingerprints.of(piece.back.drawing) if with_backs else ""
            # A plain card shows nothing of its shape, so that goes with its front.
            shape = f"{piece.outline.area:.0f},{piece.outline.length:.0f}"
            known[piece] = f"{fingerprints.of(piece.drawing)} {shape}", back
        found.append(known[piece])
    return found
