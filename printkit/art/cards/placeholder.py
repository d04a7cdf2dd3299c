"""What stands in for a picture that is yet to come: plainly no art, and named after its file."""

from printkit.art.cards.slots import Rect, Slot
from printkit.formats.pictures.finding import written_path
from printkit.model.cards import SMALLEST_TYPE
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import ellipse, polygon, rectangle
from printkit.scene.text import Passage, label

_PAPER, _LINE, _WORDS = "#f4f5f7", "#9aa1ac", "#4d515a"
_MARK = "Picture missing"
_LINE_HEIGHT = 3.0
_SIGN_HEIGHTS = 3.0, 10.0  # the least and the most
_PADDING = 1.2


def placeholder(name: str, radius: float, slot: Slot) -> Item:
    """A dashed panel over the box, with as much of a sign, the mark and the name as fits."""
    x, y, width, height = slot.rect
    radius = max(radius, min(1.5, width / 4, height / 4))
    items: list[Item] = [
        Shape(rectangle(x, y, width, height, radius), _PAPER, _LINE, 0.25, dash=(1.2, 0.9))
    ]
    room = width - 2 * _PADDING - radius / 2, height - 2 * _PADDING - radius / 2
    lines = _lines(written_path(name).name, room, slot)
    words = len(lines) * _LINE_HEIGHT
    sign = min(_SIGN_HEIGHTS[1], room[0] * 0.5, (room[1] - words) * 0.7)
    sign = sign if sign >= _SIGN_HEIGHTS[0] else 0
    above = sign * 1.2
    top, middle = y + (height - above - words) / 2, x + width / 2
    if sign:
        items += _sign((middle - sign * 0.65, top, sign * 1.3, sign))
    for number, line in enumerate(lines):
        items.append(put(line, middle, top + above + (number + 0.5) * _LINE_HEIGHT))
    return Group(tuple(items), ready_made=True)


def _lines(file: str, room: tuple[float, float], slot: Slot) -> list[list[Item]]:
    face = slot.assets.fonts.face("sans")

    def fits(text: str, bold: bool) -> bool:
        return Passage(text, face, bold).width(SMALLEST_TYPE) <= room[0]

    if not fits(_MARK, True):
        return []
    file = file if len(file) <= 60 else f"{file[:59]}…"
    while not fits(file, False):
        file = f"{file[:-2]}…"
    lines = [label(_MARK, face, SMALLEST_TYPE, _WORDS)]
    if file.strip():
        lines.append(label(file, face, SMALLEST_TYPE, _WORDS, bold=False))
    return lines[: max(0, int(room[1] // _LINE_HEIGHT))]


def _sign(rect: Rect) -> list[Item]:
    """The usual sign for a picture: hills and a sun, in a frame."""
    x, y, width, height = rect
    hills = (0.1, 0.86), (0.36, 0.4), (0.54, 0.68), (0.67, 0.53), (0.9, 0.86)
    return [
        Shape(rectangle(*rect, height * 0.1), stroke=_LINE, width=max(0.25, height * 0.05)),
        Shape(polygon(*((x + a * width, y + b * height) for a, b in hills)), _LINE),
        Shape(ellipse(x + width * 0.72, y + height * 0.28, height * 0.1), _LINE),
    ]
