"""A part cut down to the pieces that differ from its last whole build."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, compress
from pathlib import Path

from printkit.art.piece import Piece
from printkit.build.folder.manifest import (
    Sides,
    WholeBuild,
    are_alike,
    measures_of,
    record_of,
    sides_of,
)
from printkit.build.parts import Part
from printkit.build.plan.kinds import Printable
from printkit.model.frozen import frozen
from printkit.model.names import counted, listing
from printkit.model.problems import Failure, Log, Mention, Phrase, Place


@frozen
class Swaps:
    """What brings a printed part up to date: its pieces, in words such as "2 × Wolf"."""

    taken_out: Sequence[str] = ()
    replaced: Sequence[str] = ()
    added: Sequence[str] = ()

    @property
    def to_print(self) -> dict[str, Sequence[str]]:
        """The new pieces, by what to do with them."""
        return {"Replace": self.replaced, "Add": self.added}

    def with_sheet(self, name: str, is_added: bool) -> "Swaps":
        if is_added:
            return replace(self, added=[name, *self.added])
        return replace(self, replaced=[name, *self.replaced])


def changed_pieces(
    part: Part, picked: Printable, folder: Path, log: Log
) -> tuple[list[Printable], Swaps]:
    """What to print again: the setup sheet, the pieces, or both. Of more copies, just the new ones.

    `picked` is as much of the part as `only` has picked.
    """
    repeats, alone = picked.repeats, picked.pieces_alone(log)
    options, place = part.options, picked.content.place
    last = _last_printed(part, folder)
    if last is None:
        whole = part.project or part
        lack = f"{folder} has no whole build of {whole.name} as printed"
        fault = Phrase("never-printed", lack, (whole.name,)), ", so every piece is new."
        way = Phrase("name-folder", "Name the folder of that build, or build once without ")
        remedy = way, Mention("changed"), "."
        log.warn("no-earlier-build", fault, remedy, whole.source.content.place)
        return [picked], Swaps()
    with log.stage():
        pieces = _as_last_drawn(alone, last, log)
    with_backs = options.with_backs
    # Sheets that are repeated are printed again for all the copies, if the last of those is new.
    sides = sides_of(pieces, with_backs)
    is_new = _which_are_new(sides * repeats, last, with_backs)
    is_new = is_new[len(is_new) - len(pieces) :]
    names = Counter(piece.name for piece in pieces * repeats)
    changed = Counter(piece.name for piece in [*compress(pieces, is_new)] * repeats)
    dropped = last.names - names
    dropped -= alone.former_names(names - changed - last.names, dropped)
    added = changed & (names - last.names)
    lists = Counter[str]() if options.only else dropped, changed - added, added
    swaps = Swaps(*(_in_words(each, names | last.names) for each in lists))
    _note_taken_out(swaps.taken_out, place, log)
    wanted: list[Printable] = []
    setup = picked.setup
    if setup and last.setup not in (None, setup):
        wanted.append(picked.with_options(setup_only=True))
        swaps = swaps.with_sheet(picked.setup_sheet, is_added=not last.setup)
    if changed:
        wanted.append(alone.keeping(pieces, is_new))
        _warn_if_unlike(sides, last, place, log)
    if wanted:
        told = (f"{verb}: {_listed(each)}." for verb, each in swaps.to_print.items() if each)
        log.note("changed", " ".join(told), place)
    elif not _is_bound(part):  # of a project, that is said only if none of its parts has changed
        fact = f"None of {counted(len(pieces), 'piece')} has changed since "
        words = fact, Phrase("last-printed", "the last whole build"), "."
        log.note("unchanged", words, place)
    return wanted, swaps


def _warn_if_unlike(pieces: Sequence[Sides], last: WholeBuild, place: Place, log: Log) -> None:
    """An option of the first print is easily forgotten, and the new pieces wouldn't mix with it."""
    if any(back for _, back in last.pieces) and not any(back for _, back in pieces):
        fault = "The pieces that you last printed had backs, and these have none."
        log.warn("unlike-printed", fault, ("To match them, add ", Mention("backs"), "."), place)
    if last.pieces and measures_of(last.pieces).isdisjoint(measures_of(pieces)):
        fault = "These pieces have another size or shape than any that you last printed."
        log.warn(
            "unlike-printed", fault, "Unless you mean that, give the same size as then.", place
        )


def _note_taken_out(names: Sequence[str], place: Place, log: Log) -> None:
    if names:
        log.note("dropped", f"Take out of your printed set: {_listed(names)}.", place)


def _as_last_drawn(printable: Printable, last: WholeBuild, log: Log) -> list[Piece]:
    """The bleed and the version are part of a drawing, and yet no reason to print it again."""
    if printable.options.setup_only:
        return []
    return printable.with_options(bleed=last.bleed, version=last.version).pieces(log)


def dropped_parts(project: Part, parts: Sequence[Part], folder: Path, log: Log) -> dict[str, Swaps]:
    """The parts that a project had when it was last printed, and has lost. `parts` are the rest."""
    last = None if project.options.only else _last_printed(project, folder)
    if last is None:
        return {}
    kept = {_name_in_record(part, last) for part in parts}
    gone = {k: _in_words(v.names, v.names) for k, v in last.parts.items() if k not in kept}
    _note_taken_out([*chain(*gone.values())], project.source.content.place, log)
    return {name: Swaps(taken_out=names) for name, names in gone.items() if names}


def after_reprint(part: Part, picked: Printable, folder: Path) -> WholeBuild:
    """What is printed once the `picked` pieces have taken the places of their earlier versions."""
    options, log = part.options, Log()
    last = _last_printed(part, folder) or _nothing_printed(part)
    with_backs, repeats = options.with_backs, picked.repeats

    def drawn(printable: Printable) -> tuple[list[Sides], Counter[str]]:
        pieces = _as_last_drawn(printable.pieces_alone(log), last, log) * repeats
        return sides_of(pieces, with_backs), Counter(piece.name for piece in pieces)

    sides, names = drawn(picked)
    current = sides
    if options.only and last.pieces:
        # If another piece can't be drawn just now, it will count as changed.
        with suppress(Failure):
            current, _ = drawn(part.printable.with_options(only=(), no_expansion=False))
    # An outdated version is forgotten, so that going back to it is a change too.
    wanted, printed = Counter(current), Counter[Sides]()
    for (front, back), count in last.pieces.items():
        compared = front, back if with_backs else ""
        printed[front, back] = min(count, wanted[compared])
        wanted[compared] -= printed[front, back]
    printed.update(compress(sides, _which_are_new(sides, last, with_backs)))
    all_names = last.names | names if options.only else names
    setup = picked.setup or last.setup
    return replace(last, pieces=+printed, names=all_names, is_printed=True, setup=setup)


def _last_printed(part: Part, folder: Path) -> WholeBuild | None:
    """Pages as SVG or PNG count only for someone who asks for no PDF, and so prints those."""
    if part.project and _is_bound(part):
        project = _last_printed(part.project, folder)
        return project and project.parts.get(_name_in_record(part, project), _nothing_printed(part))
    latest = record_of(part, folder).whole
    whole = latest.by_language().get(part.options.reading.language) if latest else None
    return whole if whole and (whole.is_printed or not part.options.is_for_printer) else None


def _is_bound(part: Part) -> bool:
    """Whether its pages are in a project's file, whose record then has those of its parts."""
    return bool(part.project) and part.options.makes_pages


def _name_in_record(part: Part, project: WholeBuild) -> str:
    """A part whose file has been renamed is known by the names of its pieces."""
    assert part.listed
    if part.listed.name in project.parts:
        return part.listed.name
    names = () if part.options.setup_only else part.printable.counts().keys()
    for name, old in project.parts.items():
        is_alike = bool(old.names) == bool(names) and are_alike(old.names, names)
        if is_alike and name not in part.listed.names:
            return name
    return ""


def _nothing_printed(part: Part) -> WholeBuild:
    options, language = part.options, part.options.reading.language
    return WholeBuild(options.bleed, Counter(), Counter(), True, options.version, language=language)


def project_after_reprint(parts: Mapping[Part, Printable], folder: Path) -> WholeBuild:
    """What is printed of a project once the picked pieces of these parts are printed again."""
    listed = next(iter(parts)).listed
    assert listed
    project = listed.project
    last = _last_printed(project, folder) or _nothing_printed(project)
    records = dict(last.parts)
    if project.options.changed and not project.options.only:
        # The parts that it has lost have now been taken out.
        records = {name: each for name, each in records.items() if name in listed.names}
    for part, picked in parts.items():
        assert part.listed
        records.pop(_name_in_record(part, last), None)
        records[part.listed.name] = after_reprint(part, picked, folder)
    return replace(last, is_printed=True, parts=records)


def _in_words(names: Counter[str], copies: Counter[str]) -> list[str]:
    """Where a piece has other `copies`, even 1 is written, or all of them might seem meant."""
    return [f"{n} × {name}" if copies[name] > 1 else name for name, n in names.items()]


def _listed(names: Sequence[str]) -> str:
    return listing(names, most=30)


def _which_are_new(pieces: list[Sides], last: WholeBuild, with_backs: bool) -> list[bool]:
    printed: Counter[Sides] = Counter()
    for (front, back), count in last.pieces.items():
        printed[front, back if with_backs else ""] += count
    is_new = []
    for sides in pieces:
        printed[sides] -= 1
        is_new.append(printed[sides] < 0)
    return is_new
