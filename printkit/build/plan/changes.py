"""A part cut down to the pieces that differ from its last whole build."""

from collections import Counter
from contextlib import suppress
from itertools import compress
from pathlib import Path

from printkit.build.folder.manifest import Sides, WholeBuild, record_of, sides_of
from printkit.build.parts import Part
from printkit.build.plan.kinds import Printable
from printkit.model.names import counted, listing
from printkit.model.problems import Failure, Log, Mention, Phrase


def changed_pieces(part: Part, picked: Printable, folder: Path, log: Log) -> Printable | None:
    """The pieces to print again, or None if there are none. Of more copies, just the new ones.

    `picked` is as much of the part as `only` has picked.
    """
    picked = picked.pieces_alone(log)
    options, place = part.options, picked.content.place
    last = _last_printed(part, folder)
    if last is None:
        lack = f"{folder} has no whole build of {part.name} as printed"
        fault = Phrase("never-printed", lack, (part.name,)), ", so every piece is new."
        way = Phrase("name-folder", "Name the folder of that build, or build once without ")
        remedy = way, Mention("changed"), "."
        log.warn("no-earlier-build", fault, remedy, place)
        return picked
    with log.stage():
        # The bleed is part of a drawing, and yet no reason to print a piece again.
        pieces = picked.with_options(bleed=last.bleed).pieces(log)
    is_new = _which_are_new(sides_of(pieces, options.with_backs), last, options.with_backs)
    names = Counter(piece.name for piece in pieces)
    changed = Counter(piece.name for piece in compress(pieces, is_new))
    dropped = last.names - names
    dropped -= picked.former_names(names - changed - last.names, dropped)
    if dropped and not options.only:
        log.note("dropped", f"Take out of your printed set: {_tally(dropped)}.", place)
    if not changed:
        fact = f"None of {counted(len(pieces), 'piece')} has changed since "
        words = fact, Phrase("last-printed", "the last whole build"), "."
        log.note("unchanged", words, place)
        return None
    log.note("changed", f"New or changed: {_tally(changed)}.", place)
    return picked.keeping(pieces, is_new)


def after_reprint(part: Part, picked: Printable, folder: Path) -> WholeBuild:
    """What is printed once the `picked` pieces have taken the places of their earlier versions."""
    options, log = part.options, Log()
    last = _last_printed(part, folder) or WholeBuild(options.bleed, Counter(), Counter(), True)

    def drawn(printable: Printable) -> tuple[list[Sides], Counter[str]]:
        pieces = printable.pieces_alone(log).with_options(bleed=last.bleed).pieces(log)
        return sides_of(pieces, options.with_backs), Counter(piece.name for piece in pieces)

    sides, names = drawn(picked)
    current = sides
    if options.only and last.pieces:
        # If another piece can't be drawn just now, it will count as changed.
        with suppress(Failure):
            current, _ = drawn(part.printable.with_options(only=(), no_expansion=False))
    # An outdated version is forgotten, so that going back to it is a change too.
    wanted, printed = Counter(current), Counter[Sides]()
    for (front, back), count in last.pieces.items():
        compared = front, back if options.with_backs else ""
        printed[front, back] = min(count, wanted[compared])
        wanted[compared] -= printed[front, back]
    printed.update(compress(sides, _which_are_new(sides, last, options.with_backs)))
    all_names = last.names | names if options.only else names
    return WholeBuild(last.bleed, +printed, all_names, is_printed=True)


def _last_printed(part: Part, folder: Path) -> WholeBuild | None:
    """Pages as SVG or PNG count only for someone who asks for no PDF, and so prints those."""
    whole = record_of(part, folder).whole
    return whole if whole and (whole.is_printed or not part.options.is_for_printer) else None


def _tally(names: Counter[str]) -> str:
    return listing((f"{n} × {name}" if n > 1 else name for name, n in names.items()), most=30)


def _which_are_new(pieces: list[Sides], last: WholeBuild, with_backs: bool) -> list[bool]:
    printed: Counter[Sides] = Counter()
    for (front, back), count in last.pieces.items():
        printed[front, back if with_backs else ""] += count
    is_new = []
    for sides in pieces:
        printed[sides] -= 1
        is_new.append(printed[sides] < 0)
    return is_new
