"""The strip under the pieces: title, sheet number, and rulers that show a wrong print scale."""

from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK
from printkit.scene.items import Group, Item, Shape, put, reusable
from printkit.scene.paths import joined, line
from printkit.scene.text import Passage, label
from printkit.scene.typefaces import typeface
from printkit.sheets.sheet import FOOTER_HEIGHT, Paper

_INCH = 25.4
_RULERS = 68.0  # their width, with their labels
_WORDS = 58.0  # the least width for the title and the sheet's number
_TITLE_SIZE = 8.0
NARROWEST = _RULERS + 2


def footer_height(paper_width: float, margin: float) -> float:
    """The footer's height, which doubles on narrow paper, where the words go above the rulers."""
    return FOOTER_HEIGHT * (1 if paper_width - 2 * margin >= _RULERS + _WORDS else 2)


def rulers() -> Group:
    """One line, with millimetres above it and inches below, both starting at the origin."""
    millimetres = [line((n, 0), (n, -_tick(n, 5, 10))) for n in range(51)]
    inches = [line((n * _INCH / 8, 0), (n * _INCH / 8, _tick(n, 4, 8))) for n in range(17)]
    marks = joined([line((0, 0), (2 * _INCH, 0)), *millimetres, *inches])
    face = typeface("sans")
    return reusable(
        [
            Shape(marks, stroke=INK, width=0.15, sharp=True),
            *label("50 mm", face, SMALLEST_TYPE, INK, (52, -1.4), 0, bold=False),
            *label("2 in", face, SMALLEST_TYPE, INK, (52, 1.5), 0, bold=False),
        ]
    )


def _tick(number: int, medium: int, long: int) -> float:
    """The length of a ruler's tick, where every so many are of medium length or long."""
    if number % long == 0:
        return 2.4
    if number % medium == 0:
        return 1.6
    return 0.9


def footer(paper: Paper, title: str, numbering: str, ruler: Group) -> list[Item]:
    left = paper.margin + paper.inset
    right = paper.size[0] - paper.margin - paper.inset
    bottom = paper.size[1] - paper.margin
    top = bottom - paper.footer_height
    beside_rulers = paper.footer_height == FOOTER_HEIGHT
    room = right - left - (_RULERS if beside_rulers else 0.2)
    face = typeface("sans")
    left = left + 0.1
    advice = f"{numbering}  ·  print at 100% (actual size)"
    return [
        *label(_shortened(title, room), face, _TITLE_SIZE, INK, (left, top + 2.3), 0),
        *label(advice, face, SMALLEST_TYPE, INK, (left, top + 5.4), 0, bold=False),
        put([ruler], right - 59.5, bottom - 2.8),
    ]


def _shortened(title: str, room: float) -> str:
    shown = title
    keep = min(len(title), 200)
    while Passage(shown, typeface("sans"), bold=True).width(_TITLE_SIZE) > room:
        keep -= 1
        shown = title[:keep].rstrip() + "…"
    return shown
