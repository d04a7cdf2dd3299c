"""One piece to a page of its own size, as print shops and card services want it."""

from collections.abc import Iterator, Sequence

from shapely import affinity

from printkit.art.piece import Piece
from printkit.sheets.sheet import Laid, Sheet


def single_sheets(
    pieces: Sequence[Piece], bleed: float, backs: bool, turn: float = 0
) -> Iterator[Sheet]:
    for piece in pieces:
        yield _single(piece, bleed, turn, False)
        if backs:
            yield _single(piece.back, bleed, -turn, True)


def _single(piece: Piece, bleed: float, turn: float, back: bool) -> Sheet:
    left, top, right, bottom = affinity.rotate(piece.outline, turn, (0, 0)).bounds
    # A hex's corner is mitred, and so bleeds further than its sides.
    rim = max(1.16 * bleed, 0.5) if piece.hexes else bleed
    size = right - left + 2 * rim, bottom - top + 2 * rim
    laid = Laid(piece, rim - left, rim - top, turn, back=back)
    return Sheet("", (laid,), back=back, own_size=size)
