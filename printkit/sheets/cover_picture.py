"""The picture on a project's cover: some of its own pieces, as they might lie on a table."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import shapely

from printkit.art.piece import Piece
from printkit.model.cards import is_counter
from printkit.model.colours import BLACK, INK, WHITE
from printkit.scene.geometry import transformed
from printkit.scene.items import (
    Group,
    Item,
    Matrix,
    Shape,
    chained,
    clipped,
    placement,
    put,
    reusable,
)
from printkit.scene.letter_shapes import outlined
from printkit.scene.paths import from_geometry, polar
from printkit.sheets.one_per_page import unmarked
from printkit.sheets.sheet import Area

# Pieces at their true sizes, each with where it lies. The first is the lowest.
Heap = list[tuple[Piece, Matrix]]
_MOST_HEAPS = 3
# Where the heaps lie, as shares of the picture: by whether there is a board, and how many they are.
_SPOTS: dict[tuple[bool, int], list[tuple[float, float, float, float]]] = {
    (False, 0): [],
    (False, 1): [(0.08, 0.02, 0.84, 0.9)],
    (False, 2): [(0.03, 0.0, 0.52, 0.9), (0.47, 0.1, 0.5, 0.84)],
    (False, 3): [(0.03, 0.03, 0.5, 0.9), (0.62, -0.03, 0.35, 0.56), (0.42, 0.33, 0.42, 0.62)],
    (True, 0): [],
    (True, 1): [(0.53, 0.1, 0.44, 0.82)],
    (True, 2): [(0.62, -0.02, 0.35, 0.6), (0.48, 0.38, 0.4, 0.57)],
}
_FANNED, _FAN_STEP = 4, 13.0  # how many cards, and the degrees from one to the next
_ROW_OF_COUNTERS, _COUNTERS_ALONE = 6, 21
_TILTS = (-7, 4, -2, 8, -5, 2, 6, -9)  # as if put down by hand
_SHADOWS = (1.3, 0.8, 0.35)  # how far down each layer lies, in mm on the page


@dataclass
class Showcase:
    """Draws pieces small. It is given the ink saver, if ink is to be saved."""

    saver: Callable[[Iterable[Item]], Iterable[Item]] | None = None
    _faces: dict[Piece, Group] = field(default_factory=dict)

    def table(self, parts: Sequence[Sequence[Piece]], area: Area) -> list[Item]:
        """A few pieces of each part, side by side. A board runs on past the area, to be cut off."""
        boards, tiles, cards, counters = _sorted(parts)
        heaps = [_tiles(_mixed(tiles, 7))] if tiles else []
        fans = min(len(cards), 2, _MOST_HEAPS - len(heaps) - bool(boards))
        heaps += [_fan(_mixed([cards[n]], _FANNED)) for n in reversed(range(fans))]
        if counters and not boards and not heaps:
            return self.fitted(_loose(_mixed(counters, _COUNTERS_ALONE), 7), area.inset(8))
        items = self._board(boards[0][0], area, (1, 0.68, 0.62)[len(heaps)]) if boards else []
        # With no board to lie on, counters have the foot of the table to themselves.
        tall = area.height * (0.84 if counters and not boards else 1)
        for heap, (x, y, across, down) in zip(heaps, _SPOTS[bool(boards), len(heaps)], strict=True):
            wide = area.width
            slot = Area(area.x + x * wide, area.y + y * tall, across * wide, down * tall)
            items += self.fitted(heap, slot)
        if counters:
            row = _mixed(counters, _ROW_OF_COUNTERS)
            side = min(area.height * 0.19, area.width * 0.066)
            slot = Area(
                area.x + side * 0.6, area.bottom - side * 1.6, side * 1.2 * len(row), side * 1.3
            )
            items += self.fitted(_loose(row, len(row)), slot)
        return items

    def _board(self, board: Piece, area: Area, share: float) -> list[Item]:
        """Its top right corner shows, and it is large enough to pass the area's left and foot."""
        left, top, right, bottom = board.outline.bounds
        wide, tall = area.width * share, area.height
        scale = max(wide * 1.04 / (right - left), tall * 1.08 / (bottom - top))
        at = placement(area.x + wide * 0.94, area.y + tall * 0.07, -5, scale)
        return self._drawn([(board, chained(placement(-right, -top), at))])

    def fitted(self, heap: Heap, area: Area, has_shadow: bool = True) -> list[Item]:
        """The heap in the middle of the area, as large as fits."""
        outlines = [transformed(piece.outline, matrix) for piece, matrix in heap]
        left, top, right, bottom = map(float, shapely.total_bounds(outlines))
        scale = min(area.width / (right - left), area.height / (bottom - top), 1.5)
        centred = placement(-(left + right) / 2, -(top + bottom) / 2)
        there = placement(area.x + area.width / 2, area.y + area.height / 2, 0, scale)
        return self._drawn([(p, chained(m, centred, there)) for p, m in heap], has_shadow)

    def _drawn(self, heap: Heap, has_shadow: bool = True) -> list[Item]:
        items: list[Item] = []
        for piece, matrix in heap:
            edge = from_geometry(transformed(piece.outline, matrix))
            if has_shadow and not self.saver:
                shadow = Shape(edge, BLACK, opacity=0.16)
                items += (put([shadow], drop * 0.5, drop) for drop in _SHADOWS)
            items += Shape(edge, WHITE), Group((self._face(piece),), matrix)
            items.append(Shape(edge, None, INK, 0.15, opacity=1 if self.saver else 0.55))
        return items

    def _face(self, piece: Piece) -> Group:
        """The piece once it is cut out. Its words are shapes, so a search finds just real ones."""
        if piece not in self._faces:
            art: Iterable[Item] = [unmarked(piece.drawing) if piece.is_card else piece.drawing]
            cut_out = clipped(self.saver(art) if self.saver else art, from_geometry(piece.outline))
            self._faces[piece] = reusable([outlined(cut_out)])
        return self._faces[piece]


def _sorted(parts: Sequence[Sequence[Piece]]) -> list[list[list[Piece]]]:
    """The boards, the tiles, the cards and the counters, each as a list for every part."""

    def sort_of(piece: Piece) -> int:
        if not piece.is_card:
            return 0 if piece.is_board else 1
        return 3 if piece.token_of or is_counter(piece.size) else 2

    return [
        [own for pieces in parts if (own := [p for p in pieces if sort_of(p) == sort])]
        for sort in range(4)
    ]


def _mixed(parts: Sequence[Sequence[Piece]], most: int) -> list[Piece]:
    """That many pieces, from the parts in turn, and from all through each for variety."""
    each = math.ceil(most / len(parts))

    def spread(pieces: Sequence[Piece]) -> Iterator[tuple[int, Piece]]:
        count = min(each, len(pieces))
        return ((n, pieces[n * len(pieces) // count]) for n in range(count))

    ranked = sorted((one for pieces in parts for one in spread(pieces)), key=lambda one: one[0])
    return [piece for _, piece in ranked[:most]]


def _centred(piece: Piece, side: float = 0) -> Matrix:
    """Moves its middle to the origin. Given a `side`, its longer one becomes that long."""
    left, top, right, bottom = piece.outline.bounds
    scale = side / max(piece.size) if side else 1
    return chained(placement(-(left + right) / 2, -(top + bottom) / 2), placement(scale=scale))


def _fan(cards: Sequence[Piece]) -> Heap:
    """As they are held in a hand, with the first on top."""
    side = max(cards[0].size)
    heap = []
    for number, card in enumerate(reversed(cards)):
        turn = (number - (len(cards) - 1) / 2) * _FAN_STEP + 3
        held = chained(_centred(card, side), placement(0, -side * 0.85), placement(turn=turn))
        heap.append((card, held))
    return heap


def _tiles(tiles: Sequence[Piece]) -> Heap:
    """Single hexes are laid edge to edge, and a few larger tiles overlap."""
    if large := [each for each in tiles if len(each.hexes) > 1][:4]:
        side = max(max(each.size) for each in large)
        spots = (polar(side * 0.33, -140 + 360 / len(large) * n) for n in range(len(large)))
        return [
            (tile, chained(_centred(tile), placement(*spot, 2 * tilt)))
            for tile, spot, tilt in zip(large, spots, _TILTS, strict=False)
        ]
    width, height = tiles[0].size
    first = 0 if width < height else 30
    ring = (polar(min(width, height) * 1.025, first + 60 * n) for n in range(6))
    return [
        (tile, chained(_centred(tile, max(width, height)), placement(*spot), placement(turn=-8)))
        for tile, spot in zip(tiles, [(0.0, 0.0), *ring], strict=False)
    ]


def _loose(counters: Sequence[Piece], across: int) -> Heap:
    """In rows that are not quite straight."""
    side = 20.0
    heap = []
    for number, counter in enumerate(counters):
        row, column = divmod(number, across)
        tilt = _TILTS[number % len(_TILTS)]
        x, y = (column + row % 2 * 0.4) * side * 1.2, row * side * 1.3 + tilt * side * 0.01
        heap.append((counter, chained(_centred(counter, side), placement(x, y, tilt))))
    return heap
