"""Telling whether two drawings are the same, from one run to the next."""

import marshal
from collections.abc import Iterable
from dataclasses import astuple, fields
from functools import cache
from hashlib import blake2b
from typing import Any

from printkit.scene.fonts import Font, Word
from printkit.scene.items import Gradient, Group, Item, Text

# Later versions mark values that are one object, which differs between runs.
_MARSHAL_VERSION = 2
_SAMPLE = "Hamburg 42"


class Fingerprints:
    """Gives the same short text for drawings that print alike. Shared parts are read once."""

    def __init__(self) -> None:
        self._known: dict[Group | Font, bytes] = {}
        self._words: dict[int, tuple[Word, bytes]] = {}

    def of(self, drawing: Group) -> str:
        return self._item(drawing).hex()

    def _item(self, item: Item) -> bytes:
        if not isinstance(item, Group):
            return self._leaf(item)
        if item not in self._known:
            own = _packed([item.matrix, item.clip, item.opacity])
            digest = _digest(own, *map(self._item, item.items))
            if not item.reusable:
                return digest
            self._known[item] = digest
        return self._known[item]

    def _leaf(self, item: Item) -> bytes:
        kind: type = type(item)
        own = _packed(getattr(item, name) for name in _field_names(kind, "words"))
        return _digest(own, *(map(self._word, item.words) if isinstance(item, Text) else ()))

    def _word(self, word: Word) -> bytes:
        if id(word) not in self._words:
            # The word is kept, so that its id can't pass to another.
            self._words[id(word)] = word, self._font(word.font) + _packed([word.text, word.glyphs])
        return self._words[id(word)][1]

    def _font(self, font: Font) -> bytes:
        """By its letters, since a file may be renamed, or hold several styles."""
        if font not in self._known:
            self._known[font] = _digest(_packed([font.family, font.word(_SAMPLE).outline]))
        return self._known[font]


@cache
def _field_names(kind: type, *but: str) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if each.name not in but)


def _packed(values: Iterable[Any]) -> bytes:
    """The values as bytes, by marshal, which is quick on long paths and refuses any object."""
    plain = [astuple(each) if isinstance(each, Gradient) else each for each in values]
    return marshal.dumps(plain, _MARSHAL_VERSION)


def _digest(*parts: bytes) -> bytes:
    return blake2b(b"".join(parts), digest_size=10).digest()
