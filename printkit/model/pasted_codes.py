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
_GROUP = re.compile(r"[A-Z0-9]{1,6}\.?")


def code_in(text: str) -> str | None:
    """The share code that the text is, if it is one."""
    found = _PASTED.fullmatch(text[:20_000])
    return found[1] if found else None


def with_codes_whole(args: Sequence[str]) -> list[str]:
    """A command's words, with a code that was pasted without quotes as one word again."""
    words: list[str] = []
    for word in args:
        if words and re.fullmatch(r"PK1( \w{6})*", words[-1]) and _GROUP.fullmatch(word):
            words[-1] += f" {word}"
            continue
        is_start = word == "PK1" or code_in(word)
        if is_start and [each.lower().rstrip(":") for each in words[-2:]] == ["share", "code"]:
            del words[-2:]
        words.append(word)
    return words
