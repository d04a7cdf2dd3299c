"""The words of a message: plain text, and the parts that each front says in its own way."""

import re
import shlex
from collections.abc import Callable, Iterable, Sequence

from printkit.model.frozen import frozen


@frozen
class Mention:
    """A setting that a message names, perhaps with a value to give it.

    Each front words it in its own way: as a flag, a control or an argument.
    """

    setting: str
    value: str = ""


@frozen
class Phrase:
    """Words meant for someone who types files and commands, such as "list it under optional".

    The editor has other words for each `key`, into which it puts the `values`.
    """

    key: str
    text: str
    values: tuple[str, ...] = ()


# A sentence, or its parts: ("Give a larger ", Mention("table"), ".")
Words = str | tuple[str | Mention | Phrase, ...]
# How a front words a mention.
Wording = Callable[[Mention], str]


def as_flag(mention: Mention) -> str:
    """The command line's wording, such as --hex-size 60."""
    return f"--{mention.setting.replace('_', '-')} {_for_a_shell(mention.value)}".strip()


def as_flags(settings: Iterable[Mention]) -> str:
    return " ".join(map(as_flag, settings))


def _for_a_shell(value: str) -> str:
    """Every usual shell takes double quotes, but some still act on a few signs within them."""
    if re.fullmatch(r"[\w./:+,@=-]*", value):
        return value
    return shlex.quote(value) if re.search(r'["$`!]|\\(\\|$)', value) else f'"{value}"'


def as_text(words: Words, wording: Wording = as_flag) -> str:
    def text_of(part: str | Mention | Phrase) -> str:
        if isinstance(part, Mention):
            return wording(part)
        return part.text if isinstance(part, Phrase) else part

    return "".join(map(text_of, parts_of(words)))


def mentions_in(words: Words) -> list[Mention]:
    return [part for part in parts_of(words) if isinstance(part, Mention)]


def parts_of(words: Words) -> tuple[str | Mention | Phrase, ...]:
    return (words,) if isinstance(words, str) else words


def sentences(each: Iterable[Words]) -> Words:
    """Whole sentences, one after another."""
    parts = [part for sentence in each for part in (" ", *parts_of(sentence))]
    return tuple(parts[1:])


def alternatives(ways: Sequence[Words]) -> Words:
    """One sentence that offers several ways out: "Add tiles, exclude fewer or try again"."""
    parts = list(parts_of(ways[0]))
    for number, way in enumerate(ways[1:], 2):
        parts += [" or " if number == len(ways) else ", ", *parts_of(way)]
    return (*parts, ".")
