"""What builds of a source have left in a folder, kept there in one hidden file."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.art.piece import Piece
from printkit.build.ledgers import Entry, Ledger
from printkit.scene.fingerprints import Fingerprints

# A piece's front, and its back if that was printed, each as a fingerprint.
Sides = tuple[str, str]
_LONGEST_NAME = 200  # bytes


@dataclass(frozen=True)
class WholeBuild:
    """What the last whole build printed, so that a later one can tell what has changed."""

    bleed: float
    pieces: Counter[Sides]
    names: Counter[str]  # to say which pieces have since been dropped


@dataclass(frozen=True)
class Record:
    whole: WholeBuild | None = None
    files: Ledger = field(default_factory=dict)

    def as_bytes(self) -> bytes:
        keys: dict[str, object] = {"format": 1, "files": self.files}
        if whole := self.whole:
            pieces = [[*sides, count] for sides, count in whole.pieces.items()]
            keys |= {"bleed": whole.bleed, "pieces": pieces, "names": whole.names}
        return json.dumps(keys).encode()


def record_name(source: str) -> str:
    """The record's name in the output folder, which hides it from listings and from `*`."""
    data = source.encode(errors="replace")
    return f".{source if len(data) <= _LONGEST_NAME else zlib.crc32(data)}.printkit"


def read_record(folder: Path, source: str) -> Record:
    """It is empty if none can be read. Of its files, it keeps those still as written."""
    try:
        keys = json.loads((folder / record_name(source)).read_bytes())
        entries = {name: Entry(*entry) for name, entry in dict(keys["files"]).items()}
        files = {name: each for name, each in entries.items() if each.describes(folder / name)}
        return Record(_whole_build(keys) if "pieces" in keys else None, files)
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return Record()


def _whole_build(keys: Any) -> WholeBuild:
    pieces = Counter({(str(front), str(back)): int(n) for front, back, n in keys["pieces"]})
    names = Counter({name: int(count) for name, count in dict(keys["names"]).items()})
    return WholeBuild(min(max(0, float(keys["bleed"])), 100), pieces, names)


def sides_of(pieces: Iterable[Piece], with_backs: bool) -> list[Sides]:
    """Each piece's fingerprints. Copies are one object, and are read once."""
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
