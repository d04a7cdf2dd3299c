"""An image of each side of each piece, cut to its outline, and the names of their files."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count

from printkit.art.piece import Piece
from printkit.build.online.sides import (
    Design,
    Rasteriser,
    as_png,
    designs_of,
    pixels,
    stencil,
)
from printkit.build.outputs import OutputFile
from printkit.build.outputs.rendering import Rendering
from printkit.build.plan.picking import Picker
from printkit.model import limits
from printkit.model.lengths import INCH, PRINT_DPI
from printkit.model.names import device_name, fold
from printkit.sheets.sheet import Sheet

# A side of a piece, the name of its file, and a page for each copy.
_Side = tuple[Piece, str, Sequence[Sheet]]
_BACK = "-back"
_LONGEST_NAME = 100  # bytes


def piece_images(rendering: Rendering) -> Iterator[OutputFile]:
    job, log = rendering.job, rendering.log
    designs = designs_of(job.sheets)
    rasteriser = Rasteriser(rendering.options.ink_saver)
    # Most backs are alike, and are drawn once.
    alike: dict[object, list[_Side]] = {}
    for design, stem in zip(designs, _stems(designs, rendering), strict=True):
        alike[design.piece] = [(design.piece, stem, design.fronts)]
        back = design.piece.back
        alike.setdefault(rasteriser.fingerprint(back), []).append(
            (back, stem + _BACK, design.backs)
        )
    dpi = _dpi([design.piece for design in designs], rendering)
    groups = list(alike.values())
    pieces = [sides[0][0] for sides in groups]
    pictures = rasteriser.pictures([(each, pixels(each.size, dpi / INCH)) for each in pieces])
    stencil_of = lru_cache(maxsize=4)(stencil)
    for sides, picture in zip(log.track(groups, "Writing pictures"), pictures, strict=True):
        # Clear pixels keep the art's colour, so that no fringe shows when a table scales it.
        picture.putalpha(stencil_of(sides[0][0].outline, picture.size))
        data = as_png(picture, dpi)
        for _, stem, sheets in sides:
            yield OutputFile(f"{job.name}-pieces/{stem}.png", data, sheets)


def _stems(designs: Sequence[Design], rendering: Rendering) -> list[str]:
    """A piece's file has the name that it has in a whole build, whichever pieces are picked.

    Otherwise the second Wolf, picked alone, would replace the picture of the first.
    """
    names = [design.piece.name for design in designs]
    part = rendering.job.part
    if part and part.options.only:
        picker, candidates = Picker([part], part.options.only), part.printable.candidates()
        is_picked = list(map(picker.picks, candidates))
        all_names = [each.name for each in candidates]
        # A pattern picks less if it is also the name of a piece in another source.
        if list(compress(all_names, is_picked)) == names:
            return list(compress(_unique_stems(all_names), is_picked))
    return _unique_stems(names)


def _dpi(pieces: Sequence[Piece], rendering: Rendering) -> int:
    """The same for all of a source's pieces, so that they fit together."""
    longest = max(max(piece.size) for piece in pieces)
    dpi = max(1, min(PRINT_DPI, int(limits.ONLINE_PICTURE_SIDE * INCH / longest)))
    if dpi < PRINT_DPI:
        fact = f"The pictures of {rendering.job.title} are {dpi} dpi,"
        fact += f" to keep within {limits.ONLINE_PICTURE_SIDE} px."
        rendering.log.note("fewer-pixels", fact)
    return dpi


def _unique_stems(names: Sequence[str]) -> list[str]:
    """A name for each piece's file that any system takes, and that is free with _BACK added too.

    Of pieces whose names are alike, the first keeps it, and the others are numbered from 2.
    """
    taken: set[str] = set()

    def claim(stem: str) -> bool:
        both = {_as_compared(stem), _as_compared(stem + _BACK)}
        is_free = taken.isdisjoint(both)
        if is_free:
            taken.update(both)
        return is_free

    wanted = [_safe(name) for name in names]
    # Own names go first, so that a second Wolf can't take the name of a card called Wolf-2.
    granted = [claim(stem) for stem in wanted]
    numbers = {stem: count(2) for stem in wanted}
    return [
        stem if is_own else next(filter(claim, (f"{stem}-{n}" for n in numbers[stem])))
        for stem, is_own in zip(wanted, granted, strict=True)
    ]


def _as_compared(stem: str) -> str:
    """Windows compares names in capitals, where the Turkish dotless i is the same as ours."""
    return fold(stem.upper())


def _safe(name: str) -> str:
    shown = "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", name))
    words = re.sub(r'[<>:"|?*]', " ", re.sub(r"[/\\]", "-", shown)).split()
    stem = " ".join(words).encode()[:_LONGEST_NAME].decode(errors="ignore").strip(". -") or "piece"
    device = device_name(stem)
    return f"{device}_{stem.removeprefix(device)}" if device else stem
