"""The strip by the pieces: title, credit, sheet number, and rulers to check the print scale."""

from dataclasses import replace
from functools import lru_cache

from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK
from printkit.model.frozen import frozen
from printkit.model.lengths import INCH
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, put, reusable
from printkit.scene.paths import joined, line
from printkit.scene.text import Passage, label
from printkit.sheets.sheet import FOOTER_HEIGHT, MARK_CLEAR, MARK_SIZE, Paper

_RULERS = 68.0  # their width, with their labels
_WORDS = 58.0  # the least width for the title and the sheet's number
_TITLE_SIZE = 8.0
_BESIDE_RULERS = 7.5  # of their width, the white paper on their left that a long credit may use
NARROWEST = _RULERS + 2


@frozen
class FooterText:
    title: str
    numbering: str
    credit: str = ""
    remark: str = ""  # shown only if there is room
    version: str = ""  # follows the title, and is never cut short for it


def footer_height(paper_width: float, margin: float) -> float:
    """The footer's height, which doubles on narrow paper, where the words go above the rulers."""
    return FOOTER_HEIGHT * (1 if paper_width - 2 * margin >= _RULERS + _WORDS else 2)


def footer_places(paper: Paper) -> list[Paper]:
    """The paper as it is, and then with its footer up the side, if the rulers fit there."""
    if paper.size[1] - 2 * (paper.margin + paper.inset) < NARROWEST:
        return [paper]
    return [paper, _with_side_footer(paper)]


def _with_side_footer(paper: Paper) -> Paper:
    height = footer_height(paper.size[1], paper.margin + paper.inset)
    head = min(paper.head, MARK_SIZE + MARK_CLEAR)
    return replace(paper, footer_height=height, head=head, side_footer=True)


def rulers() -> Group:
    """One line, with millimetres above it and inches below, both starting at the origin."""
    millimetres = [line((n, 0), (n, -_tick(n, 5, 10))) for n in range(51)]
    inches = [line((n * INCH / 8, 0), (n * INCH / 8, _tick(n, 4, 8))) for n in range(17)]
    marks = joined([line((0, 0), (2 * INCH, 0)), *millimetres, *inches])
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


def footer(paper: Paper, text: FooterText, ruler: Group) -> list[Item]:
    left = paper.margin + paper.inset
    right = paper.size[0] - paper.margin - paper.inset
    bottom = paper.size[1] - paper.margin
    top = bottom - paper.footer_height
    beside_rulers = paper.footer_height == FOOTER_HEIGHT
    room = right - left - (_RULERS if beside_rulers else 0.2)
    credit_room = room + _BESIDE_RULERS if beside_rulers else room
    words = _words(text, room, credit_room)
    return [put(words, left + 0.1, top), put([ruler], right - 59.5, bottom - 2.8)]


def _words(text: FooterText, room: float, credit_room: float) -> list[Item]:
    """Two lines, with the credit after the title. Where it doesn't fit there, three close ones."""
    advice = f"{text.numbering}  ·  print at 100% (actual size)"
    if text.remark and _width(longer := f"{advice}  ·  {text.remark}") <= room:
        advice = longer
    version = _shortened(f" · {text.version}", room * 0.7, bold=True) if text.version else ""
    title = _shortened(text.title, room - _width(f"…{version}", True) if version else room, True)
    title += version
    after_title = _width(title, bold=True) + 3
    if not text.credit:
        return [*_line(title, 0, 2.3, bold=True), *_line(advice, 0, 5.4)]
    if after_title + _width(text.credit) <= room:
        # Lines are centred on their capitals, so the smaller type sits lower to share a baseline.
        credit = _line(text.credit, after_title, 2.47)
        return [*_line(title, 0, 2.3, bold=True), *credit, *_line(advice, 0, 5.4)]
    credit = _line(_shortened(text.credit, credit_room), 0, 3.5)
    return [*_line(title, 0, 1.15, bold=True), *credit, *_line(advice, 0, 5.72)]


def side_footer(paper: Paper, text: FooterText, ruler: Group, back: bool) -> list[Item]:
    """The footer up the right side. A back's is on the left, so as to lie behind the front's."""
    width, height = paper.size
    turned = replace(_with_side_footer(paper), size=(height, width))
    items = footer(turned, text, ruler)
    return [put(items, width, 0, 90) if back else put(items, 0, height, -90)]


# Every sheet of a deck has the same title.
@lru_cache(maxsize=16)
def _line(words: str, x: float, y: float, bold: bool = False) -> tuple[Item, ...]:
    return tuple(label(words, typeface("sans"), _points(bold), INK, (x, y), 0, bold))


@lru_cache(maxsize=16)
def _width(words: str, bold: bool = False) -> float:
    return Passage(words, typeface("sans"), bold).width(_points(bold))


def _points(bold: bool) -> float:
    return _TITLE_SIZE if bold else SMALLEST_TYPE


def _shortened(words: str, room: float, bold: bool = False) -> str:
    shown = words
    keep = min(len(words), 200)
    while _width(shown, bold) > room:
        keep -= 1
        shown = words[:keep].rstrip() + "…"
    return shown
