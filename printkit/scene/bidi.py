"""Paragraphs that hold right-to-left text, such as Hebrew or Arabic.

Unicode's bidirectional algorithm gives each letter a level, which is odd where text runs from right
to left. Words are shaped and broken into lines in the order typed, and then each line is reordered
by its levels.

A passage with no right-to-left letter never comes here.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from printkit.model.colours import Colour
from printkit.model.direction import DIRECTION_MARKS, is_right_to_left
from printkit.model.markup import Style
from printkit.scene.fonts.font import Word
from printkit.scene.fonts.typefaces import Spelling, Typeface
from printkit.scene.items import Group
from printkit.scene.line_breaking import (
    NEWLINE,
    SPACE,
    Chunk,
    LevelledIcon,
    WordOrIcon,
    chunk_of,
    word_parts,
)

ICON = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands for an icon, and has no direction of its own

_WITHOUT_MARKS = dict.fromkeys(map(ord, DIRECTION_MARKS))
_WORD = re.compile("[^ ]+")
# The library recurses once for each sign in a row, so it is shown only the ends of a long row.
_MIDDLE_OF_MANY_SIGNS = re.compile(r"(?<=[\W_]{50})[\W_]+(?=[\W_]{50})")
_CONTEXT = 5  # how many letters on each side HarfBuzz looks at, to join a word to them


class Stretch(NamedTuple):
    """Text of one look, or an icon."""

    text: str
    style: Style
    lines: tuple[float, ...]
    colour: Colour | None
    icon: Group | None = None


class Paragraph:
    """One paragraph, shaped, as chunks in the order typed."""

    def __init__(
        self, text: str, looks: Sequence[Stretch], face: Typeface, right_to_left: bool
    ) -> None:
        """`looks` has the stretch that each letter is in."""
        self.right_to_left = right_to_left
        self.chunks: list[Chunk] = []
        self.spellings: list[Spelling] = []
        self._text = text
        self._looks = looks
        self._face = face
        self._levels = _levels(text, right_to_left)
        for word in _WORD.finditer(text):
            start = word.start()
            space = self._space(start - 1) if self.chunks else None
            for part in word_parts(word[0]):
                self.chunks.append(chunk_of(list(self._pieces(start, start + len(part))), space))
                start += len(part)
                space = None

    def _space(self, at: int) -> Word:
        look, last = self._looks[at], self.chunks[-1].pieces[-1]
        # A script's own font knows best how far apart its words should be.
        if isinstance(last, Word) and last.text[:1].isalpha() and last.font.prints(" "):
            font = last.font
        else:
            font = self._face.space(look.style).font
        return _marked(font.levelled_word(" ", self._levels[at]), look)

    def _pieces(self, start: int, end: int) -> Iterator[WordOrIcon]:
        for (look, level), group in groupby(
            range(start, end), lambda at: (self._looks[at], self._levels[at])
        ):
            places = list(group)
            if look.icon:
                yield from (LevelledIcon(look.icon, level) for _ in places)
            else:
                words = self._words(places[0], places[-1] + 1, look.style, level)
                yield from (_marked(word, look) for word in words)

    def _words(self, start: int, end: int, style: Style, level: int) -> Iterator[Word]:
        """The letters shaped, each word joined to those that it touches, whatever their style."""
        letters = self._text[start:end].translate(_WITHOUT_MARKS)
        self.spellings.append(spelling := self._face.spell(letters, style))
        if not spelling.words:
            # The marks round an isolate print nothing, but their level keeps it from the next.
            yield Word(self._face.family.font(style), "", (), 0, level=level)
        before = self._text[max(0, start - _CONTEXT) : start].rpartition(" ")[2]
        after = letters + self._text[end : end + _CONTEXT].partition(" ")[0]
        for word in spelling.words:
            after = after[len(word.text) :]
            yield word.font.levelled_word(word.text, level, before, after)
            before += word.text


def paragraphs_of(stretches: Sequence[Stretch], face: Typeface) -> Iterator[Paragraph]:
    """Each runs the way of its first letter. One with no letter follows the paragraph before."""
    text = SPACE.sub(" ", "".join(each.text for each in stretches))
    looks = [each for each in stretches for _ in each.text]
    right_to_left = is_right_to_left(text)
    start = 0
    for words in NEWLINE.split(text):
        right_to_left = is_right_to_left(words, otherwise=right_to_left)
        yield Paragraph(words, looks[start : start + len(words)], face, right_to_left)
        start += len(words) + 1


def _marked(word: Word, look: Stretch) -> Word:
    is_marked = look.lines or look.colour
    return replace(word, lines=look.lines, colour=look.colour) if is_marked else word


@lru_cache(maxsize=4096)
def _levels(text: str, right_to_left: bool) -> list[int]:
    # Importing fpdf takes a third of a second, which only right-to-left text should pay.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    shown = _MIDDLE_OF_MANY_SIGNS.sub(lambda signs: "\N{WORD JOINER}" * len(signs[0]), text)
    direction = TextDirection.RTL if right_to_left else TextDirection.LTR
    letters = BidiParagraph(shown, direction).get_characters()
    found = {each.character_index: each.embedding_level for each in letters}
    # The algorithm passes over joiners and embedding marks, which go with the letter before.
    levels = [int(right_to_left)]
    for index in range(len(text)):
        levels.append(found.get(index, levels[-1]))
    return levels[1:]


def from_left_to_right(chunks: Sequence[Chunk]) -> list[Word | Group]:
    """A line's words, spaces and icons in the order in which they are seen."""
    line: list[Word | LevelledIcon] = []
    for index, chunk in enumerate(chunks):
        if chunk.space and index > 0:
            line.append(chunk.space)
        line += (piece for piece in chunk.pieces if not isinstance(piece, Group))
    # Unicode's rule L2: from the highest level down, reverse each run at that level or above.
    for level in range(max(piece.level for piece in line), 0, -1):
        runs = groupby(line, lambda piece: piece.level >= level)  # noqa: B023
        line = [piece for is_high, run in runs for piece in list(run)[:: -1 if is_high else 1]]
    pieces = (piece if isinstance(piece, Word) else piece.icon for piece in line)
    return [piece for piece in pieces if isinstance(piece, Group) or piece.text]
