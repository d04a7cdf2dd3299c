"""Which way text runs, and so which side of its box it starts from."""

import re
import unicodedata
from typing import Literal

# A share of the way across a box, from 0 at the left to 1 at the right, or a side that goes by
# each paragraph's direction.
Align = float | Literal["start", "end"]

# Unicode's blocks of right-to-left scripts, and the marks that ask for that direction.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
    "\u200f\u202b\u202e\u2067]"
)
_EMBEDDINGS = "\u202a\u202b\u202d\u202e"
_ISOLATES = "\u2066\u2067\u2068"
_END_EMBEDDING = "\N{POP DIRECTIONAL FORMATTING}"
_END_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"
DIRECTION_MARKS = f"\u200e\u200f\u061c{_EMBEDDINGS}{_ISOLATES}{_END_EMBEDDING}{_END_ISOLATE}"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def is_right_to_left(text: str, otherwise: bool = False) -> bool:
    """Whether the first letter outside any isolate is of a right-to-left script.

    `otherwise` is the answer for text with no letter, such as a number.
    """
    depth = 0
    for letter in text:
        if letter in _ISOLATES:
            depth += 1
        elif letter == _END_ISOLATE:
            depth = max(0, depth - 1)
        elif not depth and (kind := unicodedata.bidirectional(letter)) in ("L", "R", "AL"):
            return kind != "L"
    return otherwise


def share_across(align: Align, right_to_left: bool) -> float:
    """The alignment from 0 at the left to 1 at the right, for text of that direction."""
    if isinstance(align, str):
        return int(right_to_left == (align == "start"))
    return align


def closed(text: str) -> str:
    """The text with each embedding and isolate that it leaves open ended, so that none leaks."""
    if text.isascii():
        return text
    endings: list[str] = []
    for letter in text:
        if letter in _EMBEDDINGS:
            endings.append(_END_EMBEDDING)
        elif letter in _ISOLATES:
            endings.append(_END_ISOLATE)
        elif letter == _END_EMBEDDING and endings[-1:] == [letter]:
            endings.pop()
        elif letter == _END_ISOLATE and letter in endings:
            while endings.pop() != letter:  # it also ends the embeddings inside it
                pass
    return text + "".join(reversed(endings))


def isolated(name: str) -> str:
    """A user's words, made safe to put among printkit's own without reordering those."""
    if not has_right_to_left(name):
        return name
    return f"\N{FIRST STRONG ISOLATE}{closed(name)}{_END_ISOLATE}"
