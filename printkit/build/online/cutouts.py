"""Each piece as a picture that is cut to its outline."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from printkit.art.piece import Piece
from printkit.build.online.file_names import BACK, stems_for
from printkit.build.online.pictures import LONGEST, Camera, as_png, pixels, stencil
from printkit.build.online.sides import kinds_of, size_of
from printkit.build.outputs import OutputFile
from printkit.build.rendering import Rendering
from printkit.sheets.sheet import Sheet
from printkit.write.png import PRINT_DPI

# A side of a piece, the name of its file, and a page for each copy.
_Side = tuple[Piece, str, Sequence[Sheet]]


def cutouts(rendering: Rendering) -> Iterator[OutputFile]:
    job, log = rendering.job, rendering.log
    kinds = kinds_of(job.sheets)
    camera = Camera(rendering.options.ink_saver)
    # Most backs are alike, and are drawn once.
    alike: dict[object, list[_Side]] = {}
    for kind, stem in zip(kinds, stems_for([kind.piece.name for kind in kinds]), strict=True):
        alike[kind.piece] = [(kind.piece, stem, kind.fronts)]
        back = kind.piece.back
        alike.setdefault(camera.look(back), []).append((back, stem + BACK, kind.backs))
    dpi = _dpi([kind.piece for kind in kinds], rendering)
    groups = list(alike.values())
    pieces = [sides[0][0] for sides in groups]
    pictures = camera.pictures([(each, pixels(size_of(each), dpi / 25.4)) for each in pieces])
    stencil_of = lru_cache(maxsize=4)(stencil)
    for sides, picture in zip(log.track(groups, "Writing pictures"), pictures, strict=True):
        # Clear pixels keep the art's colour, so that no fringe shows when a table scales it.
        picture.putalpha(stencil_of(sides[0][0].outline, picture.size))
        data = as_png(picture, dpi)
        for _, stem, sheets in sides:
            yield OutputFile(f"{job.name}-pieces/{stem}.png", data, sheets)


def _dpi(pieces: Sequence[Piece], rendering: Rendering) -> int:
    """The same for all of a source's pieces, so that they fit together."""
    longest = max(max(size_of(piece)) for piece in pieces)
    dpi = max(1, min(PRINT_DPI, int(LONGEST * 25.4 / longest)))
    if dpi < PRINT_DPI:
        fact = f"The pictures of {rendering.job.title} are {dpi} dpi, to keep within {LONGEST} px."
        rendering.log.note("fewer-pixels", fact)
    return dpi
