"""A part cut down to the pieces that differ from its last whole build."""

from collections import Counter
from itertools import compress
from pathlib import Path

from printkit.build.folder.manifest import Sides, WholeBuild, read_manifest, sides_of
from printkit.build.parts import Part
from printkit.build.plan.kinds import Printable
from printkit.model.names import counted, listing
from printkit.model.problems import Log, Mention


def changed_pieces(part: Part, picked: Printable, folder: Path, log: Log) -> Printable | None:
    """The pieces to print again, or None if there are none. Of more copies, just the new ones.

    `picked` is as much of the part as `only` has picked.
    """
    picked = picked.pieces_alone(log)
    options, place = part.options, picked.content.place
    last = _last_printed(part, folder)
    if last is None:
        fault = f"{folder} has no whole build of {part.name} as printed, so every piece is new."
        remedy = ("Name the folder of that build, or build once without ", Mention("changed"), ".")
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
        fact = f"None of {counted(len(pieces), 'piece')} has changed since the last whole build."
        log.note("unchanged", fact, place)
        return None
    log.note("changed", f"New or changed: {_tally(changed)}.", place)
    return picked.keeping(pieces, is_new)


def _last_printed(part: Part, folder: Path) -> WholeBuild | None:
    """Pages as SVG or PNG count only for someone who asks for no PDF, and so prints those."""
    manifest = read_manifest(folder, part.name)
    if not (manifest.whole and manifest.origin.is_same([part], folder)):
        return None
    return manifest.whole if manifest.whole.is_printed or not part.options.is_for_printer else None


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
