"""Both sides of every piece, which is what the online outputs have in place of sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.plan.pieces import pieces_of
from printkit.formats.sources import Content
from printkit.model.cards import DECK_COLUMN, Deck
from printkit.model.problems import Log
from printkit.sheets.sheet import Sheet
from printkit.sheets.singles import single_sheets

# In mm. Smoothing mixes in what lies just past an edge, which must be art rather than white.
RIM = 1.5


@dataclass
class Kind:
    """A piece and its copies. Each copy has a page for its front and one for its back."""

    fronts: list[Sheet] = field(default_factory=list)
    backs: list[Sheet] = field(default_factory=list)

    @property
    def piece(self) -> Piece:
        return self.fronts[0].pieces[0].piece

    @property
    def deck(self) -> str:
        """The name of the deck that a card is in."""
        return self.fronts[0].section

    @property
    def count(self) -> int:
        return len(self.fronts)


def lay_sides(content: Content, options: Options, log: Log) -> list[Sheet]:
    """A page for each side of each copy, just as large as the piece."""
    pieces = pieces_of(content, replace(options, backs="long-edge", bleed=RIM), log)
    decks = [""] * len(pieces)
    if isinstance(content, Deck):
        decks = [
            card.section or card.cells.get(DECK_COLUMN) or content.name
            for card in content.cards
            if options.wants(card.name)
            for _ in range(card.count)
        ]
    return [
        replace(sheet, section=deck)
        for piece, deck in zip(pieces, decks, strict=True)
        for sheet in single_sheets([piece], None, backs=True)
    ]


def kinds_of(sheets: Sequence[Sheet]) -> list[Kind]:
    """The pages that `lay_sides` made, with the copies of each piece together."""
    kinds: dict[Piece, Kind] = {}
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        kind = kinds.setdefault(front.pieces[0].piece, Kind())
        kind.fronts.append(front)
        kind.backs.append(back)
    return list(kinds.values())


def size_of(piece: Piece) -> tuple[float, float]:
    left, top, right, bottom = piece.outline.bounds
    return right - left, bottom - top
