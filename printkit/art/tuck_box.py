"""A tuck box for a deck, flat: in one part, or in two where the paper is too small for that.

Each part is a side and then a face, from left to right. The face has a lid at one end, and the side
a dust flap at both. The second part is the first upside down, so the lids open opposite ways.
"""

from collections.abc import Sequence

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.drawings import ornaments
from printkit.art.drawings.request import DrawingRequest
from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour, at_lightness, with_alpha
from printkit.model.frozen import frozen
from printkit.model.lengths import Rect
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, clipped, put
from printkit.scene.letter_shapes import halo, outlined
from printkit.scene.paths import from_geometry, joined, line, rectangle
from printkit.scene.text import Passage, label

_TUCK = 13.0  # the tongue on a lid
_GLUE = 9.0
_FLAP = 14.0
_CREAM = "#fff6dc"


@frozen
class TuckBox:
    """`width`, `height` and `depth` are between the folds, in mm."""

    width: float
    height: float
    depth: float
    title: str
    caption: str  # such as "54 cards"
    colour: Colour
    card: Piece  # to show on the back

    def parts(self, count: int, bleed: float) -> list[Piece]:
        """The box as one piece or as two."""
        halves = [[True, False]] if count == 1 else [[True], [False]]
        names = ["Box"] if count == 1 else ["Box, front", "Box, back"]
        return [self._part(name, each, bleed) for name, each in zip(names, halves, strict=True)]

    def _part(self, name: str, halves: Sequence[bool], bleed: float) -> Piece:
        """`halves` says of each side and face, from the left, whether that is the box's front."""
        step = self.depth + self.width
        end = step * len(halves)
        glue = min(_GLUE, self.depth - 0.5)
        tab = Polygon(
            [(end, 0), (end + glue, 3), (end + glue, self.height - 3), (end, self.height)]
        )
        shapes = [affinity.translate(self._half(front), n * step) for n, front in enumerate(halves)]
        outline = shapely.union_all([*shapes, tab], grid_size=1e-4)
        assert isinstance(outline, Polygon)
        creases = tuple(
            ((n * step + a, b), (n * step + c, d))
            for n, front in enumerate(halves)
            for a, b, c, d in self._folds(front)
        )

        def paint() -> Group:
            printed = grown(outline, bleed).difference(shapely.box(end + 1.5, -99, 9999, 9999))
            left, top, right, bottom = printed.bounds
            cloth = ornaments.damask(
                DrawingRequest(right - left, bottom - top, self.colour, "", "", 0)
            )
            faces = [put(self._printing(front), n * step) for n, front in enumerate(halves)]
            folds = joined(line(*ends) for ends in creases)
            word = label("glue", typeface("sans"), SMALLEST_TYPE, INK, bold=False)
            return Group(
                (
                    clipped([put(cloth, left, top)], from_geometry(printed)),
                    *faces,
                    put(word, end + (glue + 1.5) / 2, self.height / 2, 90),
                    Shape(folds, stroke=_CREAM, width=0.2, dash=(1.5, 1.5), saving="dark"),
                    Shape(from_geometry(outline), stroke=WHITE, width=0.6, saving="drop"),
                    Shape(from_geometry(outline), stroke=INK, width=0.3),
                )
            )

        return Piece(name, outline, paint, folds=creases)

    def _half(self, front: bool) -> Polygon:
        """A side and a face. The back has the top lid, and the front a notch to open that by."""
        depth, right = self.depth, self.depth + self.width
        flap, slant = min(_FLAP, self.width / 2 - 1), min(2.5, depth / 4)
        # The flap stops short of the lid, so that one cut parts them and neither binds.
        dust = Polygon([(0, 0), (slant, -flap), (depth - slant - 0.6, -flap), (depth - 0.6, 0)])
        flaps = [dust, affinity.scale(dust, 1, -1, origin=(0, self.height / 2))]
        round_off = min(7, self.width / 3)
        tongue = shapely.box(depth + 0.6, -depth - _TUCK, right - 0.6, round_off * 2)
        tongue = tongue.buffer(-round_off).buffer(round_off, quad_segs=8)
        lid = shapely.union_all([shapely.box(depth, -depth, right, 0), tongue])
        lid = lid.intersection(shapely.box(0, -9999, right, 0))
        body: BaseGeometry = shapely.box(0, 0, right, self.height)
        if front:
            lid = affinity.scale(lid, 1, -1, origin=(0, self.height / 2))
            notch = shapely.Point(depth + self.width / 2, -3).buffer(min(9, self.width / 4), 12)
            body = body.difference(notch)
        half = shapely.union_all([body, lid, *flaps], grid_size=1e-4)
        assert isinstance(half, Polygon)
        return half

    def _folds(self, front: bool) -> list[Rect]:
        """Each as the x and y of its two ends."""
        depth, right, height = self.depth, self.depth + self.width, self.height
        hinges = (height, height + depth) if front else (0, -depth)
        return [
            *((x, 0, x, height) for x in (depth, right)),
            *((0, y, depth - 0.6, y) for y in (0, height)),
            *((depth, y, right, y) for y in hinges),
        ]

    def _printing(self, front: bool) -> list[Item]:
        """What is printed on a side, its face and its lid."""
        depth, width, height = self.depth, self.width, self.height
        strip = self._words(self.title, (-height / 2 + 5, -depth / 2, height - 10, depth), 15)
        lid = self._words(self.title, (-width / 2 + 4, -depth / 2, width - 8, depth), 12)
        # Seen from the front of the closed box, both lids then read the right way up.
        lid_y, lid_turn = (height + depth / 2, 0) if front else (-depth / 2, 180)
        return [
            put(strip, depth / 2, height / 2, 90),
            put(lid, depth + width / 2, lid_y, lid_turn),
            put(self._front() if front else self._back(), depth),
        ]

    def _front(self) -> list[Item]:
        width, height = self.width, self.height
        x, y, across, down = width * 0.1, height * 0.42, width * 0.8, height * 0.3
        emblem = ornaments.emblem(DrawingRequest(across, height * 0.22, None, "", "", 0))
        frame = ornaments.gilt_frame(DrawingRequest(across + 1.4, down + 1.4, None, "", "", 0))
        return [
            put(emblem, x, height * 0.16),
            Shape(rectangle(x, y, across, down), at_lightness(self.colour, 0.26), saving="panel"),
            put(frame, x - 0.7, y - 0.7),
            *self._words(self.title, (x + across * 0.09, y + 1, across * 0.82, down - 2), 22),
            *self._words(self.caption, (x, y + down + 2, across, height * 0.12), 11),
        ]

    def _back(self) -> list[Item]:
        """The card, lying on another that is face down."""
        return [self._small(self.card.back, -0.1, -7), self._small(self.card, 0.09, 5)]

    def _small(self, card: Piece, aside: float, tilt: float) -> Item:
        """`aside` moves it right and down, as a share of the face."""
        left, top, right, bottom = card.outline.bounds
        turn = 90 if right - left > bottom - top else 0
        across, down = sorted([right - left, bottom - top])
        scale = 0.62 * min(self.width / across, self.height / down)
        edge = from_geometry(card.outline)
        face = clipped([outlined(card.drawing)], edge)
        items = (Shape(edge, WHITE, saving="panel"), face, Shape(edge, stroke=_CREAM, width=0.7))
        centred = put(items, -(left + right) / 2, -(top + bottom) / 2)
        x, y = self.width * (0.5 + aside), self.height * (0.5 + aside)
        return put([centred], x, y, turn + tilt, scale)

    def _words(self, text: str, box: Rect, largest: float) -> list[Item]:
        """The text in the middle of the box, or nothing where it can't be legible."""
        passage = Passage(text, typeface("fantasy"), bold=True)
        points = passage.fit(box[2], box[3] - 2.5, largest, SMALLEST_TYPE)
        if not points:
            return []
        letters = passage.set(box, points, _CREAM, 0.5, 0.5)
        # The halo is clear, until the ink saver makes it white to keep the pattern off the letters.
        return [halo(letters, with_alpha(WHITE, 0), 0.6), *letters]
