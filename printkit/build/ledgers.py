"""The files that builds of a source have written to a folder, to tell which have gone stale."""

import re
import zlib
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Entry(NamedTuple):
    """One file. Its size and checksum tell if someone has since made it their own."""

    size: int
    checksum: int
    job: str  # the name of the source, or of its changed pieces
    pieces: int  # how many the job had
    shows_edits: bool  # false for a file that holds for any edit which leaves that number
    layout: int = 0  # of the sheet that a cut file is for

    @classmethod
    def of(cls, data: bytes, job: str, pieces: int, shows_edits: bool, layout: int = 0) -> "Entry":
        return cls(len(data), zlib.crc32(data), job, pieces, shows_edits, layout)

    def describes(self, path: Path) -> bool:
        try:
            is_alike = path.is_file() and path.stat().st_size == self.size
            return is_alike and zlib.crc32(path.read_bytes()) == self.checksum
        except (OSError, ValueError):
            return False


Ledger = Mapping[str, Entry]


def shorter_run_of(ledger: Ledger, job: str, fresh: Collection[str]) -> set[str]:
    """Of a job's earlier files, those that would pass for part of its fresh ones."""
    series = set(map(_series, fresh))
    own = (name for name, entry in ledger.items() if entry.job == job)
    return {name for name in own if _series(name) in series or not fresh}


def outdated(ledger: Ledger, folder: Path, pieces: int, last_edited: int) -> set[str]:
    """The earlier files, of any format, that show the source otherwise than it now is."""
    return {
        name
        for name, entry in ledger.items()
        if entry.pieces != pieces
        or (entry.shows_edits and (folder / name).stat().st_mtime_ns <= last_edited)
    }


def cuts_of_other_sheets(ledger: Ledger, pdf: str, layouts: Sequence[int]) -> set[str]:
    """The earlier cut files that would spoil this PDF's sheets, whose `layouts` these are."""
    now = dict(enumerate(layouts, 1))
    own = re.compile(rf"{re.escape(pdf.removesuffix('.pdf'))}-cut-(\d+)\.\w+")
    cuts = (found for name in ledger if (found := own.fullmatch(name)))
    return {each[0] for each in cuts if ledger[each[0]].layout != now.get(int(each[1]))}


def _series(name: str) -> str:
    """What the numbered files of one build have in common."""
    # Images of pieces have a folder to themselves. Pages, such as naval-03.svg, differ in number.
    folder, slash, _ = name.partition("/")
    if found := re.fullmatch(r"(.+)-back(-like-\d+)?\.png", name):
        return folder if slash else f"{found[1]}-cards"
    return folder if slash else re.sub(r"-\d+(?=\.\w+$)", "", name)
