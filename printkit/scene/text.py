"""Setting text: wrapping it, and shrinking it to fit a box."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, groupby, zip_longest
from operator import attrgetter
from typing import NamedTuple

from printkit.model.colours import Colour, alpha, with_alpha
from printkit.model.direction import Align, has_right_to_left, share_across
from printkit.model.frozen import frozen
from printkit.model.lengths import PT
from printkit.model.markup import Span, Style, parse_markup
from printkit.model.names import fold
from printkit.scene import bidi
from printkit.scene.fonts.font import Word
from printkit.scene.fonts.typefaces import Spelling, Typeface
from printkit.scene.items import Group, Item, Shape, Text, put
from printkit.scene.line_breaking import (
    ICON_WIDTH,
    NEWLINE,
    SPACE,
    Chunk,
    chunk_of,
    line_breaks,
    with_icons_parted,
    word_parts,
)
from printkit.scene.paths import rectangle

# In ems.
LEADING = 1.2
_TALL_LEADING = 1.45
PARAGRAPH_GAP = 0.38
_DESCENT = 0.22
_TALL_DESCENT = 0.38
_UNDERLINE = 0.13  # below the baseline
_STRIKE = -0.26
_LINE_WIDTH = 0.06
_ROUNDING = 1e-9  # so that text fits a box that was measured from it

_SIZE_STEP = 0.25  # in points: text shrinks by this for each 12 pt of its size

# Arabic letters and Hebrew vowels reach further from their line than Latin ones do.
_TALL = re.compile("[\u0591-\u05bd\u0620-\u06d3]")


_WIDTH = attrgetter("width")

_Parts = tuple[list[Spelling], list[Chunk]]


@frozen(slots=True)
class _Line:
    chunks: Sequence[Chunk]
    width: float
    indent: float
    drop: float  # of its baseline below the first line's
    right_to_left: bool  # its paragraph's direction


class _Marks(NamedTuple):
    """What markup does to a word besides choosing its font."""

    lines: tuple[float, ...]
    colour: Colour | None


class Passage:
    """Text shaped once, in ems, and then set at any size.

    The text is spans of markup, or a string. A string has basic markup if `icons` are given, and
    otherwise prints as typed.
    """

    def __init__(
        self,
        text: str | Sequence[Span],
        face: Typeface,
        bold: bool = False,
        icons: Mapping[str, Group] | None = None,
        italic: bool = False,
    ) -> None:
        base = Style(bold, italic)
        self.styles: list[Style] = []  # those that its words ask for
        self.spellings: list[Spelling] = []  # of any words that are worth reporting
        self.unknown_icons: list[str] = []
        self._face = face
        self._cap = face.family.font(base).cap_height
        self._paragraphs: list[list[Chunk]] = [[]]
        self._directions: list[bool] = []  # of each paragraph, if any text is right to left
        self._leading, self._descent = LEADING, _DESCENT
        self._space: Word | None = None  # the one before the next word
        self._has_run = False  # of icons with no space between them
        self._glued = False  # whether the next word must stay on the line of the last
        # Text is fitted, measured and then set, all at one width, so the last wrapping is kept.
        self._wrapped: tuple[float, bool, list[_Line]] | None = None
        if isinstance(text, str):
            text = [Span(text)] if icons is None else parse_markup(text, basic=True).spans
        self._has_lines = any(span.underlined or span.struck for span in text)
        if any(has_right_to_left(span.text) for span in text):
            self._add_both_ways([self._stretch(span, base, icons or {}) for span in text])
            return
        for span in text:
            marks = _Marks(_lines_of(span), span.colour)
            if not span.icon:
                self._add_text(span.text, span.style.within(base), marks)
            elif icons and (icon := icons.get(fold(span.text))):
                self._add_icon(icon)
            else:
                self.unknown_icons.append(span.text)
                self._add_text(f"{{{span.text}}}", span.style.within(base), marks)

    @property
    def is_right_to_left(self) -> bool:
        """Whether its first paragraph runs from right to left."""
        return any(self._directions[:1])

    def _stretch(self, span: Span, base: Style, icons: Mapping[str, Group]) -> bidi.Stretch:
        style = span.style.within(base)
        if span.icon and (icon := icons.get(fold(span.text))):
            self._has_run = True  # it may have, and looking for one does no harm
            return bidi.Stretch(bidi.ICON, style, (), None, icon)
        if span.icon:
            self.unknown_icons.append(span.text)
        if style not in self.styles and span.text.strip():
            self.styles.append(style)
        text = f"{{{span.text}}}" if span.icon else span.text
        return bidi.Stretch(text, style, _lines_of(span), span.colour)

    def _add_both_ways(self, stretches: Sequence[bidi.Stretch]) -> None:
        paragraphs = list(bidi.paragraphs_of(stretches, self._face))
        self._paragraphs = [each.chunks for each in paragraphs]
        self._directions = [each.right_to_left for each in paragraphs]
        self.spellings = [s for each in paragraphs for s in each.spellings if s.is_worth_reporting]
        if any(_TALL.search(each.text) for each in stretches):
            self._leading, self._descent = _TALL_LEADING, _TALL_DESCENT

    def _add_icon(self, icon: Group) -> None:
        if self._glued and Group in map(type, self._paragraphs[-1][-1].pieces):
            self._has_run = True
        self._add(Chunk((icon,), ICON_WIDTH))

    def _add_text(self, text: str, style: Style, marks: _Marks) -> None:
        if style not in self.styles and text.strip():
            self.styles.append(style)
        space = _marked(self._face.space(style), marks)
        parts_of = _word_setter(self._face, style, marks, space)
        for index, typed in enumerate(NEWLINE.split(text)):
            if index > 0:
                self._paragraphs.append([])
                self._space = None
                self._glued = False
            first, *others = SPACE.split(typed)
            if first:
                self._add_first_word(first, style, marks)
            # Each of the others follows a space, and so owes nothing to what is before it.
            paragraph = self._paragraphs[-1]
            for spellings, chunks in map(parts_of, filter(None, others)):
                self.spellings += spellings
                paragraph += chunks
            if others:
                self._space = None if others[-1] else space
                self._glued = bool(others[-1])

    def _add_first_word(self, word: str, style: Style, marks: _Marks) -> None:
        spellings, (first, *others) = _word_setter(self._face, style, marks, None)(word)
        self.spellings += spellings
        self._add(first)
        self._paragraphs[-1] += others

    def _add(self, chunk: Chunk) -> None:
        """Adds what may touch the end of the span before, or follow its space."""
        chunks = self._paragraphs[-1]
        if self._glued:
            last = chunks[-1]
            chunks[-1] = Chunk(last.pieces + chunk.pieces, last.width + chunk.width, last.space)
        else:
            chunks.append(Chunk(chunk.pieces, chunk.width, self._space))
        self._space = None
        self._glued = True

    def width(self, points: float) -> float:
        """The width in mm of the longest line, with none wrapped."""
        return max((line.width for line in self._wrap(1e9)), default=0) * points * PT

    def height(self, points: float, width: float) -> float:
        """The height in mm of the text, wrapped to that width."""
        return self._height(self._wrap(width / (points * PT))) * points * PT

    def too_wide(self, points: float, width: float) -> str:
        """A word that is wider than the box all by itself, if there is one."""
        ems = width / (points * PT)
        # A line is indented by at most a word and a space, so short words needn't be wrapped.
        if max(map(_WIDTH, chain(*self._paragraphs)), default=0) * 2 + 1 < ems:
            return ""
        wide = [line for line in self._wrap(ems) if line.indent + line.width > ems + _ROUNDING]
        pieces = wide[0].chunks[-1].pieces if wide else ()
        return "".join(piece.text if isinstance(piece, Word) else "{…}" for piece in pieces)

    def fit(self, width: float, height: float, largest: float, smallest: float) -> float | None:
        """The largest size in points at which the text fits the box, if there is one."""
        # A run of icons is easier to count on one line, so it breaks only if no size avoids that.
        for part_icons in (False, True) if self._has_run else (False,):
            for points in _sizes(largest, smallest):
                if self._fits(width / (points * PT), height / (points * PT), part_icons):
                    return points
        return None

    def _fits(self, width: float, height: float, part_icons: bool) -> bool:
        lines = self._wrap(width, part_icons)
        if self._height(lines) > height + _ROUNDING:
            return False
        return all(line.indent + line.width <= width + _ROUNDING for line in lines)

    def _height(self, lines: Sequence[_Line]) -> float:
        return self._cap + lines[-1].drop + self._descent if lines else 0

    def _wrap(self, width: float, part_icons: bool = True) -> list[_Line]:
        part_icons = part_icons and self._has_run
        if self._wrapped and self._wrapped[:2] == (width, part_icons):
            return self._wrapped[2]
        lines = []
        drop = 0.0
        for chunks, right_to_left in zip_longest(self._paragraphs, self._directions):
            if part_icons:
                chunks = with_icons_parted(chunks, width)
            for start, end, used, indent in line_breaks(chunks, width + _ROUNDING):
                lines.append(_Line(chunks[start:end], used, indent, drop, bool(right_to_left)))
                drop += self._leading
            drop += PARAGRAPH_GAP
        self._wrapped = width, part_icons, lines
        return lines

    def set(
        self,
        box: tuple[float, float, float, float],
        points: float,
        colour: Colour,
        align: Align = "start",
        valign: float = 0,
    ) -> list[Item]:
        """The text laid out in the box.

        `align` and `valign` run from 0 (left, top) to 1 (right, bottom). `align` may also be
        the start or the end of each paragraph.
        """
        x, y, width, height = box
        em = points * PT
        lines = self._wrap(width / em)
        slack = height - self._height(lines) * em
        # The eye centres the capitals and ignores the descenders.
        top = y + min(slack, (slack + _DESCENT * em) * valign) + self._cap * em
        items: list[Item] = []
        for line in lines:
            left = _left_of(line, x, width, em, align)
            items += self._set_line(line, left, top + line.drop * em, em, colour)
        return items

    def lines(
        self, width: float, points: float, colour: Colour, align: Align = "start"
    ) -> list[list[Item]]:
        """Each line by itself, with its baseline at y = 0, for text that flows over pages."""
        em = points * PT
        lines = []
        for line in self._wrap(width / em):
            left = _left_of(line, 0, width, em, align)
            lines.append(self._set_line(line, left, 0, em, colour))
        return lines

    def least_width(self, points: float) -> float:
        """The width in mm of the widest word."""
        return max((line.indent + line.width for line in self._wrap(0)), default=0) * points * PT

    def _set_line(self, line: _Line, x: float, y: float, em: float, colour: Colour) -> list[Item]:
        items: list[Item] = []
        runs = _runs_both_ways(line.chunks) if self._directions else _runs(line.chunks)
        for run in runs:
            if isinstance(run, Group):
                middle = x + ICON_WIDTH * em / 2, y - self._cap * em / 2
                items.append(put([run.beside(colour)], *middle, 0, em * 1.1))
                x += ICON_WIDTH * em
            else:
                ink = with_alpha(own, alpha(colour)) if (own := run[0].colour) else colour
                items.append(text := Text(tuple(run), x, y, em, ink))
                if self._has_lines:
                    items += _drawn_lines(text)
                if run is not runs[-1]:
                    x += text.width
        return items


def _left_of(line: _Line, x: float, width: float, em: float, align: Align) -> float:
    """Where the line's left end goes in a box. It is indented only if aligned to its start."""
    share = share_across(align, line.right_to_left)
    indent = line.indent if share == int(line.right_to_left) else 0
    return x + (-indent if line.right_to_left else indent) * em + (width - line.width * em) * share


def _lines_of(span: Span) -> tuple[float, ...]:
    lines: tuple[float, ...] = (_UNDERLINE,) if span.underlined else ()
    return (*lines, _STRIKE) if span.struck else lines


def _sizes(largest: float, smallest: float) -> Iterator[float]:
    """The sizes in points that text is tried at, from the largest down."""
    points = largest
    while points > smallest:
        yield points
        points -= max(_SIZE_STEP, points // 12 * _SIZE_STEP)
    yield smallest


@lru_cache(maxsize=256)
def _word_setter(
    face: Typeface, style: Style, marks: _Marks, space: Word | None
) -> Callable[[str], _Parts]:
    """`_parts` for words of one look. It remembers each word, which is looked up by text alone."""
    return lru_cache(maxsize=10_000)(partial(_parts, face, style, marks, space))


def _parts(face: Typeface, style: Style, marks: _Marks, space: Word | None, word: str) -> _Parts:
    """The parts of a word between which a line may break. The first follows that space."""
    spellings = [face.spell(part, style) for part in word_parts(word)]
    chunks = [
        chunk_of([_marked(word, marks) for word in each.words], None if n else space)
        for n, each in enumerate(spellings)
    ]
    return [each for each in spellings if each.is_worth_reporting], chunks


def _marked(word: Word, marks: _Marks) -> Word:
    return replace(word, lines=marks.lines, colour=marks.colour) if any(marks) else word


def _drawn_lines(text: Text) -> Iterator[Shape]:
    """The lines that underline or strike out the words."""
    x, em = text.x, text.size
    for lines, words in groupby(text.words, lambda word: word.lines):
        width = em * sum(word.width for word in words)
        for drop in lines:
            top = text.y + (drop - _LINE_WIDTH / 2) * em
            yield Shape(rectangle(x, top, width, _LINE_WIDTH * em), text.colour, saving="dark")
        x += width


def _runs(chunks: Sequence[Chunk]) -> list[list[Word] | Group]:
    """A line as icons, and stretches of words in one font and colour."""
    pieces = list(chunks[0].pieces)
    for chunk in chunks[1:]:
        if chunk.space:
            pieces.append(chunk.space)
        pieces += chunk.pieces
    runs: list[list[Word] | Group] = []
    run: list[Word] = []
    font = colour = None
    for piece in pieces:
        if not isinstance(piece, Word):
            runs.append(piece if isinstance(piece, Group) else piece.icon)
            font = None
        elif piece.font is font and piece.colour == colour:
            run.append(piece)
        else:
            run, font, colour = [piece], piece.font, piece.colour
            runs.append(run)
    return runs


def _runs_both_ways(chunks: Sequence[Chunk]) -> list[list[Word] | Group]:
    """A line's runs from left to right, where the words of each also have one level."""
    runs: list[list[Word] | Group] = []
    pieces = bidi.from_left_to_right(chunks)
    for _, same in groupby(pieces, lambda piece: isinstance(piece, Word) and piece.level):
        runs += _runs([Chunk(tuple(same), 0)])
    return runs


def label(
    text: str,
    face: Typeface,
    points: float,
    colour: Colour,
    at: tuple[float, float] = (0, 0),
    align: float = 0.5,
    bold: bool = True,
) -> list[Item]:
    """One line, exactly as typed, with its capitals centred on the height of `at`."""
    passage = Passage(text, face, bold)
    width = passage.width(points)
    box = (at[0] - width * align, at[1] - points, width, 2 * points)
    return passage.set(box, points, colour, 0, 0.5)
