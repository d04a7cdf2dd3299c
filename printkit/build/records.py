"""What a whole build printed, kept beside its files so that a later one can tell what changed."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from printkit.art.piece import Piece
from printkit.scene.fingerprints import Fingerprints

# A piece's front, and its back if that was printed, each as a fingerprint.
Sides = tuple[str, str]


@dataclass(frozen=True)
class Record:
    bleed: float
    with_backs: bool
    pieces: Counter[Sides]
    names: Counter[str]  # to say which pieces have since been dropped

    def as_bytes(self) -> bytes:
        pieces = [[*sides, count] for sides, count in self.pieces.items()]
        keys = {"format": 1, "bleed": self.bleed, "backs": self.with_backs, "pieces": pieces}
        return json.dumps(keys | {"names": self.names}).encode()


def record_name(source: str) -> str:
    """The record's name in the output folder, which hides it from listings and from `*`."""
    return f".{source}.printkit"


def read_record(folder: Path, source: str) -> Record | None:
    """None if there is none, or none that can be read: the next whole build replaces it."""
    try:
        keys = json.loads((folder / record_name(source)).read_bytes())
        pieces = Counter({(str(front), str(back)): int(n) for front, back, n in keys["pieces"]})
        names = Counter({name: int(count) for name, count in dict(keys["names"]).items()})
        bleed = float(keys["bleed"])
        return Record(bleed, bool(keys["backs"]), pieces, names) if 0 <= bleed <= 100 else None
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return None


def sides_of(pieces: Iterable[Piece], with_backs: bool) -> list[Sides]:
    """Each piece's fingerprints. Copies are one object, and are read once."""
    fingerprints = Fingerprints()
    known: dict[Piece, Sides] = {}
    found = []
    for piece in pieces:
        if piece not in known:
            back = fingerprints.of(piece.back.drawing) if with_backs else ""
            # A plain card shows nothing of its size, so that goes with its front.
            size = "{:.1f},{:.1f}".format(*piece.outline.bounds[2:])
            known[piece] = f"{fingerprints.of(piece.drawing)} {size}", back
        found.append(known[piece])
    return found
