"""The manifest: a hidden file in the output folder for each source that was built there.

It lists the files written, the sources that they came from, and the pieces last printed.
"""

from __future__ import annotations

import json
import os
import re
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field, replace
from itertools import chain
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.build.folder.checksums import blocks_of, size_and_checksum, with_unix_lines
from printkit.build.parts import Part
from printkit.documents.paths import reference
from printkit.formats.sources import Source
from printkit.model.bundled import LAYOUTS
from printkit.model.frozen import frozen
from printkit.model.names import fold, listing, quoted
from printkit.model.projects import PROJECT_FILE
from printkit.tables.reading import is_spreadsheet

if TYPE_CHECKING:
    from printkit.art.piece import Piece

_FILE = "file:"
_LONGEST_NAME = 200  # bytes
# A piece's front, and its back if that was printed, each as a fingerprint.
Sides = tuple[str, str]


@frozen
class Origin:
    """The sources that files were made from.

    A source goes by its path from the output folder, so that the two may be moved together.
    """

    sources: tuple[str, ...] = ()  # such as file:../cards.csv. An older manifest has none
    names: frozenset[str] = frozenset()  # of their pieces
    tabs: frozenset[str] = frozenset()  # those that were chosen for that run

    @classmethod
    def of(cls, parts: Sequence[Part], folder: Path) -> Origin:
        keys = tuple(_key(_file_of(part.source), folder) for part in parts)
        names = frozenset(name for part in parts for name in part.printable.names())
        tabs = frozenset(fold(tab) for part in parts for tab in part.options.reading.sheet)
        return cls(keys, names, tabs)

    def is_same(self, parts: Sequence[Part], folder: Path) -> bool:
        """Whether the parts have these sources.

        One that has been moved, or was never noted, is known by the names of its pieces.
        So is another tab of the same workbook, which may be a new version or another deck.
        """
        new = Origin.of(parts, folder)
        is_other_tab = self.tabs and new.tabs and self.tabs.isdisjoint({*new.tabs, "all"})
        files = [file for part in parts for file in _standing_for(part)]
        others = [key for key in self.sources if not any(_is(key, f, folder) for f in files)]
        if self.sources and not others and (not is_other_tab or "all" in new.tabs):
            return True
        if not all(key.startswith(_FILE) and not _is_there(key, folder) for key in others):
            return False
        return are_alike(self.names, new.names)

    def shown(self, folder: Path) -> str:
        files = listing(_shown(key, folder) for key in self.sources) or "another source"
        return f"{listing(map(quoted, sorted(self.tabs)))} of {files}" if self.tabs else files


@frozen
class Manifest:
    """What the builds of one source have left in the folder."""

    origin: Origin = field(default_factory=Origin)
    whole: WholeBuild | None = None
    files: Mapping[str, Entry] = field(default_factory=dict)

    def unedited(self, folder: Path) -> list[str]:
        return [name for name, entry in self.files.items() if entry.describes(folder / name)]

    def as_bytes(self) -> bytes:
        keys: dict[str, object] = {"format": 1, "files": self.files}
        keys |= {"sources": self.origin.sources, "source_names": sorted(self.origin.names)}
        keys |= {"tabs": sorted(self.origin.tabs)}
        return json.dumps(keys | (_whole_keys(self.whole) if self.whole else {})).encode()


@frozen
class WholeBuild:
    """What the last whole build printed, so that a later one can tell what has changed."""

    bleed: float
    pieces: Counter[Sides]
    names: Counter[str]  # to say which pieces have since been dropped
    is_printed: bool  # false for pages as SVG or PNG, which may have been just to look at
    version: str = ""  # the project's, as its pieces were drawn
    parts: Mapping[str, WholeBuild] = field(default_factory=dict)  # a project's, by their names
    language: str = ""
    # Each language is a printed set of its own, so a build in one keeps the records of the rest.
    other_languages: Sequence[WholeBuild] = ()
    setup: str | None = ""  # its setup sheet's fingerprint. An older manifest doesn't say

    def by_language(self) -> dict[str, WholeBuild]:
        own = replace(self, other_languages=())
        return {each.language: each for each in (*self.other_languages, own)}


def printed_after(earlier: WholeBuild | None, new: WholeBuild | None) -> WholeBuild | None:
    """A look at the pages does not change what lies printed on the table."""
    if not (earlier and new):
        return new or earlier
    records = earlier.by_language()
    last = records.pop(new.language, None)
    if last and last.is_printed and not new.is_printed:
        return earlier
    return replace(new, other_languages=tuple(records.values()))


class Entry(NamedTuple):
    """One file that was written. Its size and checksum tell if it has been edited since."""

    size: int
    checksum: int
    job: str = ""  # the name of the job that made it, such as cards-changed. A box has none
    pieces: int = 0  # how many the source had
    shows_edits: bool = False  # false for a file that holds for any edit which leaves that number
    layout: int = 0  # of the sheet that a cut file is for
    picked: int | None = None  # how many pieces it shows, if just some were picked

    @classmethod
    def of(cls, data: bytes) -> Entry:
        return cls(len(data), zlib.crc32(data))

    def describes(self, path: Path) -> bool:
        forms = blocks_of(path), with_unix_lines(blocks_of(path))
        try:
            return path.is_file() and (self.size, self.checksum) in map(size_and_checksum, forms)
        except (OSError, ValueError):
            return False

    def is_fuller_than(self, picked: int | None) -> bool:
        """Whether it shows more than a build of that many picked pieces does."""
        return (
            picked is not None
            and self.shows_edits
            and (self.picked is None or self.picked > picked)
        )


def manifest_name(source: str) -> str:
    """The manifest's name in the output folder, which hides it from listings and from `*`."""
    data = source.encode(errors="replace")
    return f".{source if len(data) <= _LONGEST_NAME else zlib.crc32(data)}.printkit"


def read_manifest(folder: Path, source: str) -> Manifest:
    """The source's manifest, or an empty one if it is missing or can't be read."""
    return _read(folder / manifest_name(source))


def record_name(part: Part, folder: Path) -> str:
    """The manifest that keeps what was printed of a part that has built no files in the folder.

    Its name tells the source from others of its name, whose records it must not replace.
    """
    key = _key(_file_of(part.source), folder).encode(errors="replace")
    return manifest_name(f"{part.name}.{zlib.crc32(key):08x}")


def record_of(part: Part, folder: Path) -> Manifest:
    """The manifest that tells what was last printed of the part. It is empty if there is none.

    What was only downloaded may have had another name then, or none.
    """
    own = read_manifest(folder, part.name)
    is_own = own.origin.is_same([part], folder)
    if is_own and own.whole and own.whole.is_printed:
        return own
    manifests = read_manifests(folder)
    records = [manifests.get(record_name(part, folder)), *manifests.values()]
    # A project goes by two names: its folder's and its file's.
    found = (
        each for each in records if each and each.whole and (each.whole.parts or not each.files)
    )
    same = [own] if is_own and own.whole else []
    same += (each for each in found if each.origin.is_same([part], folder))
    # A look at the pages under a new name doesn't hide what was printed under the old one.
    printed = (each for each in same if each.whole and each.whole.is_printed)
    return next(chain(printed, same), Manifest())


def read_manifests(folder: Path) -> dict[str, Manifest]:
    """All the manifests in the folder, by their files' names."""
    try:
        return {path.name: _read(path) for path in sorted(folder.glob(".*.printkit"))}
    except (OSError, ValueError):
        return {}  # saving will say what is wrong with the folder


def _read(path: Path) -> Manifest:
    try:
        keys = json.loads(path.read_bytes())
        entries = dict(keys["files"]).items()
        files = {name: _entry(*entry) for name, entry in entries if _is_inside(name)}
        names = frozenset(map(str, keys.get("source_names", keys.get("names", ()))))
        tabs = frozenset(map(str, keys.get("tabs", ())))
        origin = Origin(tuple(map(str, keys.get("sources", ()))), names, tabs)
        return Manifest(origin, _whole_build(keys) if "pieces" in keys else None, files)
    except (OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        return Manifest()


def _entry(*fields: Any) -> Entry:
    entry = Entry(*fields)
    return entry._replace(job=str(entry.job), picked=entry.picked and int(entry.picked))


def _is_inside(name: str) -> bool:
    """A manifest may come with someone else's folder, and what it lists may be removed."""
    return not PurePath(name).anchor and ".." not in PurePath(name).parts


def _whole_keys(whole: WholeBuild) -> dict[str, object]:
    pieces = [[*sides, count] for sides, count in whole.pieces.items()]
    keys = {"bleed": whole.bleed, "pieces": pieces, "names": whole.names}
    keys |= {"printed": whole.is_printed, "setup": whole.setup}
    parts = {name: _whole_keys(each) for name, each in whole.parts.items()}
    others = [_whole_keys(each) for each in whole.other_languages]
    optional: dict[str, object] = {"version": whole.version, "parts": parts}
    optional |= {"language": whole.language, "other_languages": others}
    return keys | {key: value for key, value in optional.items() if value}


def _whole_build(keys: Any) -> WholeBuild:
    pieces = Counter({(str(front), str(back)): int(n) for front, back, n in keys["pieces"]})
    names = Counter({name: int(count) for name, count in dict(keys["names"]).items()})
    is_printed = keys.get("printed", any(name.endswith(".pdf") for name in keys.get("files", ())))
    bleed, version = min(max(0, float(keys["bleed"])), 100), str(keys.get("version", ""))
    parts = {name: _whole_build(each) for name, each in dict(keys.get("parts", {})).items()}
    language = str(keys.get("language", ""))
    others = tuple(map(_whole_build, keys.get("other_languages", ())))
    return WholeBuild(
        bleed, pieces, names, bool(is_printed), version, parts, language, others, keys.get("setup")
    )


def same_series(names: Iterable[str], fresh: Iterable[str]) -> set[str]:
    """The names that look like further pages or images of the build that made `fresh`."""
    series = set(map(_series, fresh))
    return {name for name in names if _series(name) in series}


def outdated(files: Mapping[str, Entry], folder: Path, pieces: int, last_edited: int) -> set[str]:
    """The earlier files, of any format, that show the source otherwise than it now is."""
    return {
        name
        for name, entry in files.items()
        if entry.pieces != pieces
        or (entry.shows_edits and (folder / name).stat().st_mtime_ns <= last_edited)
    }


def cuts_of_other_sheets(files: Mapping[str, Entry], pdf: str, layouts: Sequence[int]) -> set[str]:
    """The earlier cut files that would spoil this PDF's sheets, whose `layouts` these are."""
    now = dict(enumerate(layouts, 1))
    own = re.compile(rf"{re.escape(pdf.removesuffix('.pdf'))}-cut-(\d+)\.\w+")
    cuts = (found for name in files if (found := own.fullmatch(name)))
    return {each[0] for each in cuts if files[each[0]].layout != now.get(int(each[1]))}


def _series(name: str) -> str:
    """What the numbered files of one build have in common."""
    # Images of pieces have a folder to themselves. Pages, such as naval-03.svg, differ in number.
    folder, slash, _ = name.partition("/")
    if found := re.fullmatch(r"(.+)-back(-like-\d+)?\.png", name):
        return folder if slash else f"{found[1]}-cards"
    return folder if slash else re.sub(r"-\d\d+(?=\.\w+$)", "-#", name)


def are_alike(names: Collection[str], others: Collection[str]) -> bool:
    """Whether two lists of pieces' names share at least half of the shorter one."""
    return 2 * len({*names} & {*others}) >= min(len(names), len(others))


def _file_of(source: Source) -> Path:
    """The source's file. A map that Python has loaded has one, and other data only a name."""
    own = Path(source.content.place.file or source.path)
    return own if not _is_file(source.path) and _exists(own) else source.path


def _is_file(path: Path) -> bool:
    """The editor gives an unsaved document the whole path that it would be saved under."""
    return path.is_absolute() or _exists(path)


def _exists(path: Path) -> bool:
    # A source may be a folder of pictures. Path.exists raises on an overlong name.
    return os.path.exists(path)  # noqa: PTH110


def _standing_for(part: Part) -> set[Path]:
    """The files whose earlier outputs count as the part's own.

    A deck or tile set that reads a spreadsheet takes over from the bare spreadsheet.
    """
    own = _file_of(part.source)
    return {own, part.source.copy_of or own, *filter(is_spreadsheet, part.printable.piece_files())}


def _key(file: Path, folder: Path) -> str:
    if not _is_file(file):
        return f"data:{file.name}"
    if file.is_relative_to(LAYOUTS):
        return f"built-in:{file.parent.name if file.name == PROJECT_FILE else file.stem}"
    return _FILE + reference(file, folder)


def _path(key: str, folder: Path) -> Path:
    return Path(os.path.normpath(folder.resolve() / key.removeprefix(_FILE)))


def _is_there(key: str, folder: Path) -> bool:
    return key.startswith(_FILE) and _exists(_path(key, folder))


def _is(key: str, file: Path, folder: Path) -> bool:
    if key == _key(file, folder):
        return True
    # On Windows and macOS one file has many spellings.
    return _is_there(key, folder) and _exists(file) and file.samefile(_path(key, folder))


def _shown(key: str, folder: Path) -> str:
    kind, _, name = key.partition(":")
    if key.startswith(_FILE):
        path = _path(key, folder)
        return str(path) if folder.is_absolute() else reference(path, Path())
    return f"the built-in {name}" if kind == "built-in" else f"{name} as given in Python"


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


def measures_of(pieces: Iterable[Sides]) -> set[str]:
    """The areas and perimeters that these fingerprints end with."""
    return {front.partition(" ")[2] for front, _ in pieces}
