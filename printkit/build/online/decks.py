"""Cards as the game's decks, whose faces are cut from sheets of pictures."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, product

from PIL import Image as Pillow

from printkit.art.piece import Piece
from printkit.build.online.objects import Assets, Keys, base_object, transform
from printkit.build.online.sides import Design, Rasteriser, as_jpeg, pixels
from printkit.model import limits
from printkit.model.frozen import frozen
from printkit.model.lengths import INCH, PRINT_DPI
from printkit.write.png import Size

_ROUNDED, _SQUARE_CORNERED, _ROUND = 0, 1, 4  # the game's numbers for these shapes
# At a scale of 1 a card is this tall, and its width follows from its picture. The game doesn't
# document the figure, which is the one that other people's tools use.
_CARD_HEIGHT = 3.0625 * INCH
_SHORTEST_CARD = 40  # mm. What is smaller is a token, which nobody wants shuffled with the others.
_SMALLEST_ROUND_CARD = 55
_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_LEAST_DPI = 200  # below this, a card's smallest text blurs
_BLANK = "#808080"


def card_shape(piece: Piece) -> int | None:
    """Which of the game's cards has the piece's shape, if any."""
    width, height = piece.size
    outline = piece.outline
    filled = outline.area / (width * height)
    if max(width, height) < _SHORTEST_CARD or outline.convex_hull.area > outline.area + 0.1:
        return None
    if filled > 0.9999:
        return _SQUARE_CORNERED
    # A curve has many corners, which tells it from a corner that is cut off straight.
    if len(outline.exterior.coords) < 16:
        return None
    if filled > 0.97:
        return _ROUNDED
    is_round = abs(width - height) < 0.1 and abs(filled - math.pi / 4) < 0.002
    return _ROUND if is_round and width >= _SMALLEST_ROUND_CARD else None


@frozen
class _Grid:
    columns: int
    rows: int
    slot: Size

    @property
    def room(self) -> int:
        """The last slot is not a card's: it is what others may see of a card in a hand."""
        return self.columns * self.rows - 1


def _grid(size: tuple[float, float], cards: int) -> _Grid:
    """The grid that holds the most of the cards while they stay sharp, and then the sharpest."""
    ranked = []
    for columns, rows in product(_COLUMNS, _ROWS):
        per_mm = min(
            PRINT_DPI / INCH,
            limits.ONLINE_PICTURE_SIDE // columns / size[0],
            limits.ONLINE_PICTURE_SIDE // rows / size[1],
        )
        grid = _Grid(columns, rows, pixels(size, per_mm))
        rank = min(per_mm, _LEAST_DPI / INCH), min(grid.room, cards), per_mm, -grid.room
        ranked.append((rank, grid))
    return max(ranked, key=lambda each: each[0])[1]


class DeckMaker:
    """Makes the decks of one save, in which no two sheets may have one number."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._numbers = count(1)

    def cards(self, designs: Sequence[Design], rasteriser: Rasteriser) -> Iterator[list[Keys]]:
        """Every copy of cards of one shape and size, a sheet's worth at a time."""
        size = designs[0].piece.size
        room = _grid(size, len(designs)).room
        for first in range(0, len(designs), room):
            batch = designs[first : first + room]
            number = next(self._numbers)
            sheet = self._sheet(batch, rasteriser)
            yield [
                _card(design.piece, 100 * number + slot, {str(number): sheet})
                for slot, design in enumerate(batch)
                for _ in range(design.count)
            ]

    def _sheet(self, designs: Sequence[Design], rasteriser: Rasteriser) -> Keys:
        fronts = [design.piece for design in designs]
        backs = [piece.back for piece in fronts]
        title = designs[0].deck
        grid = _grid(fronts[0].size, len(fronts))
        if len(fronts) == 1:
            grid = _Grid(1, 1, grid.slot)
        own_backs = len(set(map(rasteriser.fingerprint, backs))) > 1
        faces = _pasted(fronts, grid, rasteriser)
        if own_backs:
            back = _pasted(backs, grid, rasteriser)
        else:
            back = _pasted(backs[:1], _Grid(1, 1, grid.slot), rasteriser)
        if len(fronts) > 1 and not own_backs:
            faces.paste(back, (faces.width - back.width, faces.height - back.height))
        return {
            "FaceURL": self._assets.add(title, as_jpeg(faces), "jpg"),
            "BackURL": self._assets.add("back", as_jpeg(back), "jpg"),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": own_backs,
            "Type": card_shape(fronts[0]),
        }


def _pasted(pieces: Sequence[Piece], grid: _Grid, rasteriser: Rasteriser) -> Pillow.Image:
    width, height = grid.slot
    sheet = Pillow.new("RGB", (grid.columns * width, grid.rows * height), _BLANK)
    for slot, picture in enumerate(rasteriser.pictures([(piece, grid.slot) for piece in pieces])):
        row, column = divmod(slot, grid.columns)
        sheet.paste(picture, (column * width, row * height))
    return sheet


def _card(piece: Piece, number: int, sheets: Keys) -> Keys:
    return base_object("Card", piece.name) | {
        "Transform": transform(face_down=True, scale=piece.size[1] / _CARD_HEIGHT),
        "Hands": True,
        "HideWhenFaceDown": True,
        "CardID": number,
        "CustomDeck": sheets,
    }


def deck(name: str, cards: Sequence[Keys]) -> Keys:
    """The cards face down, with the first on top. The game has no deck of one card."""
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom"}
    return base_object("Deck", name) | {
        "Transform": cards[0]["Transform"],
        "Hands": False,
        "HideWhenFaceDown": True,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {n: sheet for card in cards for n, sheet in card["CustomDeck"].items()},
        "ContainedObjects": list(cards),
    }
