"""A share code as people paste it: with the words before it, and the full stop after."""

import re
from collections.abc import Sequence

# Spaces, quotes of every sort, brackets and punctuation.
_AROUND = r"\W*"
_PASTED = re.compile(
    rf"{_AROUND}(?:(?:share\s+)?code{_AROUND})?"
    rf"(PK[\dIL]{{1,3}}[-–\s]*[A-Z0-9][-–\sA-Z0-9]{{8,}}[A-Z0-9]){_AROUND}",
    re.IGNORECASE,
)
_IN_A_SENTENCE = re.compile(
    r"(?<![\w/\\.-])(PK1(?:-\s*[A-Z0-9]{6}){2,}(?:-\s*[A-Z0-9]{1,5})?)\W*(?!\S)"
)
_GROUP = re.compile(r"[A-Z0-9]{1,6}\.?")
_REST = re.compile(r"[A-Z0-9-]+\.?")


def code_in(text: str) -> str | None:
    """The share code that the text is, or that stands with its hyphens in a sentence."""
    # Chat programs put unseen marks where a long word may break.
    text = re.sub("[\u00ad\u200b-\u200f\u2060\ufeff]", "", text[:20_000])
    whole, within = _PASTED.fullmatch(text), _IN_A_SENTENCE.search(text)
    # Words after a code could pass for more of it, but for their small letters.
    found = whole if whole and whole[1].isupper() else within or whole
    return found[1] if found else None


def with_codes_whole(args: Sequence[str]) -> list[str]:
    """A command's words, with a code that was pasted without quotes as one word again."""
    words: list[str] = []
    for word in args:
        if words and re.fullmatch(r"PK1( \w{6})*", words[-1]) and _GROUP.fullmatch(word):
            words[-1] += f" {word}"
            continue
        if words and words[-1].endswith("-") and code_in(words[-1]) and _REST.fullmatch(word):
            words[-1] += word  # the code was broken across two lines
            continue
        is_start = word == "PK1" or code_in(word)
        if is_start and [each.lower().rstrip(":") for each in words[-2:]] == ["share", "code"]:
            del words[-2:]
        words.append(word)
    return words
