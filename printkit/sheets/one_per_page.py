"""One piece to a page of its own size, as print shops and card services want it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from shapely import affinity

from printkit.art.piece import Piece
from printkit.scene.items import Group
from printkit.sheets.sheet import Laid, Sheet


def single_sheets(
    pieces: Sequence[Piece], bleed: float | None, backs: bool, turn: float = 0
) -> Iterator[Sheet]:
    """A sheet for each piece. With None for `bleed`, it ends exactly where the piece does."""
    for piece in pieces:
        yield _single(piece, bleed, turn, False)
        if backs:
            yield _single(piece.back, bleed, -turn, True)


def unmarked(card: Group) -> Group:
    """A card's drawing without cut and fold lines, and with its art running on past its shape.

    A shop cuts with its own die, which may have other corners than the template's.
    """
    if card.face:
        art = tuple(item for item in card.items if item not in card.face.marks)
        return replace(card, items=art, clip=None) if card.face.marks or card.clip else card
    items = (unmarked(item) if isinstance(item, Group) else item for item in card.items)
    return replace(card, items=tuple(items))


def _single(piece: Piece, bleed: float | None, turn: float, back: bool) -> Sheet:
    left, top, right, bottom = affinity.rotate(piece.outline, turn, (0, 0)).bounds
    rim = bleed or 0
    if not piece.is_card and bleed is not None:
        # A hex's corner is mitred, and so bleeds further than its sides.
        rim = max(1.16 * bleed, 0.5)
    size = right - left + 2 * rim, bottom - top + 2 * rim
    laid = Laid(piece, rim - left, rim - top, turn, back=back)
    return Sheet("", (laid,), back=back, own_size=size)
