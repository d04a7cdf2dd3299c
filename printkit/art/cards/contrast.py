"""Finding text that is too like what lies under it to be read."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.model.cards import Card
from printkit.model.colours import WHITE, Colour, alpha, channels, contrast, difference, opaque
from printkit.model.names import quoted
from printkit.model.problems import Log
from printkit.scene.geometry import inside_of, inverse, lines_of
from printkit.scene.items import (
    IDENTITY,
    Gradient,
    Group,
    Image,
    Item,
    Matrix,
    Shape,
    Text,
    apply,
    chained,
    leaves,
)
from printkit.scene.paths import Path, Point

# Far below what is comfortable: white on orange passes, and white on gold or black on navy doesn't.
_LEAST = 1.8
# Under both of these it can't be read at all, as white on cream or yellow. Red on grey still can.
_UNSEEN_CONTRAST, _UNSEEN_DIFFERENCE = 1.3, 0.23
_ALONG = (0.5, 0.1, 0.9, 0.3, 0.7)  # the spots tried on a line of text, as shares of its width
_HALF_HEIGHT = 0.3  # of letters, in ems
_BAND = 1.0  # a line that is this many mm wide may have text on it

# A colour and how much it hides. A picture, or the line round some letters, has no one colour.
_Coat = tuple[Colour | None, float]
_UNKNOWN: _Coat = None, 1

_contrast = lru_cache(maxsize=4096)(contrast)
_chained = lru_cache(maxsize=256)(chained)
_inverse = lru_cache(maxsize=256)(inverse)


def check_contrast(items: Sequence[Item], card: Card, log: Log) -> None:
    """Reports text that is hard to read on one side of a card. See-through text may be faint."""
    reported = set()
    for text, matrix, below in _texts(items, IDENTITY, ()):
        ground = _too_like(text, matrix, below) if alpha(text.colour) == 1 else None
        if not ground or not text.text.strip():
            continue
        # A picture that is yet to come may be what the text is to stand on.
        is_unseen = _is_unseen(text.colour, ground) and not card.missing_pictures
        if (text.colour, is_unseen) not in reported and not _is_shadowed(text, items):
            reported.add((text.colour, is_unseen))
            fault = (
                f"Card {quoted(card.name)}: {quoted(text.text.strip())}"
                f" {'cannot' if is_unseen else 'can hardly'} be read, in {text.colour} on {ground}."
            )
            remedy = "Make the text or what is under it lighter or darker."
            if is_unseen:
                remedy += " If it is meant to be faint, give its box an opacity."
            tell = log.unusable if is_unseen else log.warn
            tell("low-contrast", fault, remedy, card.place)


def _is_unseen(colour: Colour, ground: Colour) -> bool:
    is_as_light = _contrast(colour, ground) < _UNSEEN_CONTRAST
    return is_as_light and difference(colour, ground) < _UNSEEN_DIFFERENCE


def _texts(
    items: Sequence[Item], matrix: Matrix, below: tuple[Item, ...]
) -> Iterator[tuple[Text, Matrix, tuple[Item, ...]]]:
    """The lines to try, each with the matrix that places it and all that is drawn before it."""
    last = None
    for item in items:
        if isinstance(item, Text):
            if not (last and _goes_on_from(last, item)):
                yield (last := item), matrix, below
            continue
        last = None
        if isinstance(item, Group) and _has_text(item):
            yield from _texts(item.items, _chained(item.matrix, matrix), below)
        below += (item if matrix == IDENTITY else _placed(item, matrix),)


@lru_cache(maxsize=256)
def _placed(item: Item, matrix: Matrix) -> Group:
    """The same group for each card that has the item there, so that its coats are remembered."""
    return Group((item,), matrix)


def _goes_on_from(last: Text, text: Text) -> bool:
    """Whether the line closely follows the last one tried. Every third line is enough to try."""
    is_alike = text.colour == last.colour and text.size == last.size
    return is_alike and 0 < text.y - last.y < 3 * text.size


def _has_text(group: Group) -> bool:
    """Whether the group has text to check. That of built-in art is known to be readable."""
    if group.ready_made or group.opacity < 1:
        return False
    return _shared_has_text(group) if group.reusable else _holds_text(group)


def _holds_text(group: Group) -> bool:
    return any(
        isinstance(each, Text) or (isinstance(each, Group) and _has_text(each))
        for each in group.items
    )


_shared_has_text = lru_cache(maxsize=256)(_holds_text)


def _too_like(text: Text, matrix: Matrix, below: tuple[Item, ...]) -> Colour | None:
    """The least alike of the colours under the text, if it is too like them all along it."""
    grounds = []
    for spot in spots_on(text, matrix):
        ground = _ground(below, spot)
        if ground is None or _contrast(text.colour, ground) >= _LEAST:
            return None
        grounds.append(ground)
    return max(grounds, key=lambda each: _contrast(text.colour, each))


def spots_on(text: Text, matrix: Matrix) -> Iterator[Point]:
    """The spots to try on a line of text, starting with its middle."""
    width = text.width
    for share in _ALONG:
        x, y = apply(matrix, (text.x + share * width, text.y - _HALF_HEIGHT * text.size))
        # To the nearest half mm, so that the cards of a deck ask about the same few spots.
        yield round(x * 2) / 2, round(y * 2) / 2


def _is_shadowed(text: Text, items: Sequence[Item]) -> bool:
    """Whether the same words lie just beside these in another colour, as a shadow does."""
    return any(
        isinstance(other, Text)
        and other.text == text.text
        and _contrast(other.colour, text.colour) >= _LEAST
        and math.dist((other.x, other.y), (text.x, text.y)) < text.size / 2
        for other in leaves(items)
    )


@lru_cache(maxsize=512)
def _ground(below: tuple[Item, ...], spot: Point) -> Colour | None:
    return _blend(_coats(below, spot))


def _coats(items: Sequence[Item], spot: Point) -> tuple[_Coat, ...]:
    """What shows at the spot, from the top down."""
    coats: tuple[_Coat, ...] = ()
    for item in reversed(items):
        if isinstance(item, Group):
            coats += _group_coats(item, spot)
        elif isinstance(item, Shape):
            coats += _shape_coats(item, spot)
        elif isinstance(item, Image):
            across, down = spot[0] - item.x, spot[1] - item.y
            coats += (_UNKNOWN,) if 0 <= across <= item.width and 0 <= down <= item.height else ()
        if coats and coats[-1][1] == 1:
            break
    return coats


# Cards share most of their groups and shapes.
@lru_cache(maxsize=1024)
def _group_coats(group: Group, spot: Point) -> tuple[_Coat, ...]:
    a, b, c, d, x, y = group.matrix
    if (a, b, c, d) == IDENTITY[:4]:
        spot = spot[0] - x, spot[1] - y
    elif a * d == b * c:
        return ()
    else:
        spot = apply(_inverse(group.matrix), spot)
    if group.clip and not region_of(group.clip).holds(spot):
        return ()
    coats = _coats(group.items, spot)
    if group.opacity == 1:
        return coats
    return tuple((colour, share * group.opacity) for colour, share in coats)


@lru_cache(maxsize=4096)
def _shape_coats(shape: Shape, spot: Point) -> tuple[_Coat, ...]:
    region = region_of_shape(shape)
    if shape.saving == "halo":
        return (_UNKNOWN,) if region.is_near(spot, 1) else ()
    colour = None
    if shape.stroke and shape.width >= _BAND and region.is_on_line(spot, shape.width / 2):
        colour = shape.stroke
    elif shape.fill and region.holds(spot):
        colour = _along(shape.fill, spot) if isinstance(shape.fill, Gradient) else shape.fill
    return ((opaque(colour), alpha(colour) * shape.opacity),) if colour else ()


def _along(gradient: Gradient, spot: Point) -> Colour:
    (x, y), length = gradient.start, math.dist(gradient.start, gradient.end) or 1
    across, down = gradient.end[0] - x, gradient.end[1] - y
    far = ((spot[0] - x) * across + (spot[1] - y) * down) / length
    far = math.dist(gradient.start, spot) if gradient.radial else far
    step, share = divmod(min(max(far / length, 0), 1) * (len(gradient.colours) - 1), 1)
    one, other = (*gradient.colours, gradient.colours[-1])[int(step) : int(step) + 2]
    hides = alpha(one) + (alpha(other) - alpha(one)) * share
    return f"{_over(other, share, one)}{round(hides * 255):02x}"


@lru_cache(maxsize=4096)
def _blend(coats: tuple[_Coat, ...]) -> Colour | None:
    """The colour that the coats make on white paper, if they all have one."""
    ground = WHITE
    for colour, share in reversed(coats):
        if colour is None:
            return None
        ground = _over(colour, share, ground)
    return ground


def _over(colour: Colour, share: float, ground: Colour) -> Colour:
    pairs = zip(channels(colour), channels(ground), strict=True)
    return "#" + "".join(f"{round(255 * (low + (top - low) * share)):02x}" for top, low in pairs)


class Region:
    """Tells whether a spot lies in a path or on it. Its geometry is built only when needed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        numbers = [number for _, numbers in path for number in numbers] or [math.inf] * 2
        self._bounds = min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])

    def is_near(self, spot: Point, reach: float = 0) -> bool:
        """Whether the spot is within reach of the box round the path."""
        left, top, right, bottom = self._bounds
        return left - reach <= spot[0] <= right + reach and top - reach <= spot[1] <= bottom + reach

    def is_on_line(self, spot: Point, reach: float) -> bool:
        if not self.is_near(spot, reach):
            return False
        return bool(self._lines.distance(shapely.Point(spot)) <= reach)

    def holds(self, spot: Point) -> bool:
        """One ring within another is a hole. Of many stars, only those at the spot are built."""
        if not self.is_near(spot):
            return False
        return sum(_ring_holds(ring, spot) for ring in self._rings if ring.is_near(spot)) % 2 == 1

    @cached_property
    def area(self) -> BaseGeometry:
        return inside_of(self._path)

    @cached_property
    def _lines(self) -> BaseGeometry:
        return lines_of(self._path)

    @cached_property
    def _rings(self) -> list["Region"]:
        starts = [n for n, (command, _) in enumerate(self._path) if command == "M"]
        ends = pairwise([*starts, len(self._path)])
        return [Region(self._path[start:end]) for start, end in ends]


region_of = lru_cache(maxsize=2048)(Region)


@lru_cache(maxsize=2048)
def region_of_shape(shape: Shape) -> Region:
    """The shape's region, cached by the shape because hashing a long path is slow."""
    return region_of(shape.path)


@lru_cache(maxsize=4096)
def _ring_holds(ring: Region, spot: Point) -> bool:
    return bool(shapely.contains_xy(ring.area, *spot))
