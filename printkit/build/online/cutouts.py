"""Each piece as a picture that is cut to its outline."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from printkit.art.piece import Piece
from printkit.build.online.file_names import BACK, stems_for
from printkit.build.online.pictures import LONGEST, Camera, as_png, pixels, stencil
from printkit.build.online.sides import Kind, kinds_of, size_of
from printkit.build.options.picking import Picker
from printkit.build.outputs import OutputFile
from printkit.build.rendering import Rendering
from printkit.model.cards import Deck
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
    for kind, stem in zip(kinds, _stems(kinds, rendering), strict=True):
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


def _stems(kinds: Sequence[Kind], rendering: Rendering) -> list[str]:
    """A card's file has the name that it has in the whole deck, whichever cards are picked.

    Otherwise the second Wolf, picked alone, would replace the picture of the first.
    """
    names = [kind.piece.name for kind in kinds]
    deck = rendering.job.source.content if rendering.job.source else None
    if isinstance(deck, Deck) and rendering.options.only:
        picked, _ = Picker([deck], rendering.options).narrowed(deck)
        assert isinstance(picked, Deck)
        cards = [card for card in deck.cards if card.count]
        stems = dict(zip(map(id, cards), stems_for([card.name for card in cards]), strict=True))
        chosen = [card for card in picked.cards if card.count]
        # A pattern picks less if it is also the name of a piece in another source.
        if [card.name for card in chosen] == names:
            return [stems[id(card)] for card in chosen]
    return stems_for(names)


def _dpi(pieces: Sequence[Piece], rendering: Rendering) -> int:
    """The same for all of a source's pieces, so that they fit together."""
    longest = max(max(size_of(piece)) for piece in pieces)
    dpi = max(1, min(PRINT_DPI, int(LONGEST * 25.4 / longest)))
    if dpi < PRINT_DPI:
        fact = f"The pictures of {rendering.job.title} are {dpi} dpi, to keep within {LONGEST} px."
        rendering.log.note("fewer-pixels", fact)
    return dpi
