"""Putting together messages whose parts may mention settings."""

from collections.abc import Iterable, Sequence

from printkit.model.problems import Mention, Words


def _parts(words: Words) -> tuple[str | Mention, ...]:
    return (words,) if isinstance(words, str) else words


def sentences(each: Iterable[Words]) -> Words:
    """Whole sentences, one after another."""
    parts = [part for sentence in each for part in (" ", *_parts(sentence))]
    return tuple(parts[1:])


def alternatives(ways: Sequence[Words]) -> Words:
    """One sentence that offers several ways out: "Add tiles, exclude fewer or try again"."""
    parts = list(_parts(ways[0]))
    for number, way in enumerate(ways[1:], 2):
        parts += [" or " if number == len(ways) else ", ", *_parts(way)]
    return (*parts, ".")
