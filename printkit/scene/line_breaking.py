"""Breaking a paragraph of words and icons into lines. Measures are in ems."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.model.frozen import frozen
from printkit.scene.fonts.font import Word
from printkit.scene.items import Group

ICON_WIDTH = 1.2

NEWLINE = re.compile("[\n\v\u2028\u2029]")
SPACE = re.compile("[ \t\u3000]")
# Chinese and Japanese letters, and the signs that may not start or end a line of them.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_NO_START = "、。，．：；！？）」』】〕〉》ーっゃゅょッャュョ々・)!?,.:;"  # noqa: RUF001
_NO_END = "（「『【〔〈《("  # noqa: RUF001
# A line may break after a hyphen or dash in a word, and beside Chinese or Japanese letters.
_BREAK = (
    rf"(?<=[^\W\d][-–—/])(?=\w)|(?<=\u200b)|(?<=[^{_NO_END}])(?=[{_WIDE}])(?![{_NO_START}])"
    rf"|(?<=[{_WIDE}])(?<![{_NO_END}])(?=[^{_NO_START}])"
)

_BULLET = re.compile(r"[•–-]|\d{1,2}\.")
# Of the text between two icons, the part that stays with the first. Where numbers come before
# their icons, as in 2{gold},3{gas}, that is only the punctuation.
_PUNCTUATION = re.compile(r"[^\w(\[+\u2212-]*")
_UP_TO_A_BRACKET = re.compile(r"[^(\[]*")


@frozen(slots=True)
class LevelledIcon:
    """An icon among right-to-left text, with a level as a word has."""

    icon: Group
    level: int


WordOrIcon = Word | Group | LevelledIcon  # an icon is a group one em across, centred on its origin


@frozen(slots=True)
class Chunk:
    """What must stay on one line, and the space before it if it doesn't start the line."""

    pieces: tuple[WordOrIcon, ...]
    width: float
    space: Word | None = None


def word_parts(word: str) -> list[str]:
    """The parts of a word between which a line may break."""
    # Most words have no such place, and the pattern is slow to compile.
    if max(word, default="") < "\u200b" and "-" not in word and "/" not in word:
        return [word]
    return [part for part in re.split(_BREAK, word) if part]


def line_breaks(chunks: Sequence[Chunk], width: float) -> Iterator[tuple[int, int, float, float]]:
    """Each line's first and last chunk, width and indent."""
    start = 0
    used = 0.0
    indent = 0.0
    for index, chunk in enumerate(chunks):
        step = chunk.width
        if chunk.space and index > start:
            step += chunk.space.width
        if index > start and indent + used + step > width:
            yield start, index, used, indent
            if not start:
                indent = _hang(chunks)
            start = index
            used = 0.0
            step = chunk.width
        used += step
    if chunks:
        yield start, len(chunks), used, indent


def _hang(chunks: Sequence[Chunk]) -> float:
    """The indent of a paragraph's wrapped lines: past its bullet, number or icon, if any."""
    first = chunks[0].pieces
    space = chunks[1].space
    if not space or not first:
        return 0
    # From right to left, a number and its full stop are words of two levels.
    if len(first) > 1 and not (space.level and all(isinstance(each, Word) for each in first)):
        return 0
    if not isinstance(first[0], Word) or _BULLET.fullmatch(_text(first)):
        return chunks[0].width + space.width
    return 0


def with_icons_parted(chunks: Sequence[Chunk], width: float) -> list[Chunk]:
    """The paragraph, with each run of icons that is too long for a line free to break."""
    parted = list(chunks)
    # Where icons touch is the best place, so text between them is looked at only if that fails.
    for cut in (_between_icons, _after_each_icon):
        indent = _hang(parted) if len(parted) > 1 else 0
        whole = parted
        parted = []
        for chunk in whole:
            if indent + chunk.width > width + 1e-9:
                first, *others = cut(chunk.pieces) or [[]]
                parted += [chunk_of(first, chunk.space), *map(chunk_of, others)]
            else:
                parted.append(chunk)
    return parted


def chunk_of(pieces: Sequence[WordOrIcon], space: Word | None = None) -> Chunk:
    width = sum(piece.width if isinstance(piece, Word) else ICON_WIDTH for piece in pieces)
    return Chunk(tuple(pieces), width, space)


def _between_icons(pieces: Sequence[WordOrIcon]) -> list[list[WordOrIcon]]:
    parts: list[list[WordOrIcon]] = []
    for piece in pieces:
        if not parts or not (isinstance(piece, Word) or isinstance(parts[-1][-1], Word)):
            parts.append([])
        parts[-1].append(piece)
    return parts


def _after_each_icon(pieces: Sequence[WordOrIcon]) -> list[list[WordOrIcon]]:
    """A part for each icon, with the number and the punctuation that are written against it."""
    runs = [list(run) for _, run in groupby(pieces, type)]
    numbers_lead = bool(runs) and _text(runs[0])[-1:].isdigit()
    stays = _PUNCTUATION if numbers_lead else _UP_TO_A_BRACKET
    parts: list[list[WordOrIcon]] = [[]]
    for index, run in enumerate(runs):
        words = [piece for piece in run if isinstance(piece, Word)]
        if words and 0 < index < len(runs) - 1 and (found := stays.match(_text(words))):
            before, after = _divided(words, found.end())
            parts[-1] += before
            parts.append([*after])
        else:
            parts[-1] += run
    return parts


def _text(pieces: Sequence[WordOrIcon]) -> str:
    return "".join(piece.text for piece in pieces if isinstance(piece, Word))


def _divided(words: Sequence[Word], letters: int) -> tuple[list[Word], list[Word]]:
    """The words as their first so many letters, and the rest."""
    before = []
    after = []
    for word in words:
        if head := word.text[:letters]:
            before.append(_part(word, head))
        if tail := word.text[letters:]:
            after.append(_part(word, tail))
        letters -= len(head)
    return before, after


def _part(word: Word, text: str) -> Word:
    return word.font.levelled_word(text, word.level) if word.level else word.font.word(text)
