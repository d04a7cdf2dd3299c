"""The files that builds of a source have written to a folder, to tell which have gone stale."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.build.folder.seals import with_unix_lines


class Entry(NamedTuple):
    """One file. Its size and checksum tell if someone has since made it their own."""

    size: int
    checksum: int
    job: str = ""  # the name of the source, of its changed pieces or of a part. A box has none
    pieces: int = 0  # how many the source had
    shows_edits: bool = False  # false for a file that holds for any edit which leaves that number
    layout: int = 0  # of the sheet that a cut file is for
    part: int | None = None  # how many pieces it shows, if just some were picked

    @classmethod
    def of(cls, data: bytes) -> "Entry":
        return cls(len(data), zlib.crc32(data))

    def matches(self, data: bytes) -> bool:
        forms = (data, with_unix_lines(data))
        return any(len(each) == self.size and zlib.crc32(each) == self.checksum for each in forms)

    def describes(self, path: Path) -> bool:
        try:
            return path.is_file() and self.matches(path.read_bytes())
        except (OSError, ValueError):
            return False

    def is_fuller_than(self, part: int | None) -> bool:
        """Whether it shows more than a build of that many picked pieces does."""
        return part is not None and self.shows_edits and (self.part is None or self.part > part)


Ledger = Mapping[str, Entry]


def same_series(names: Iterable[str], fresh: Iterable[str]) -> set[str]:
    """Those of the names that would pass for more of the fresh files."""
    series = set(map(_series, fresh))
    return {name for name in names if _series(name) in series}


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
    return folder if slash else re.sub(r"-\d\d+(?=\.\w+$)", "-#", name)
