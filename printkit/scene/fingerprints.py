"""Telling whether two drawings are the same, from one run to the next."""

import marshal
from dataclasses import astuple
from functools import cache, lru_cache
from hashlib import sha256
from operator import attrgetter

from printkit.scene.fonts.font import Font, Word
from printkit.scene.items import Gradient, Group, Image, Item, Shape, Text
from printkit.scene.lazy_items import LazyItems, painted

# Later versions mark values that are one object, which differs between runs.
_MARSHAL_VERSION = 2
_SAMPLE = "Hamburg 42"
_PLAIN_PARTS_OF_SHAPE = attrgetter(*(name for name in Shape.__slots__ if name != "fill"))


class Fingerprints:
    """Gives the same short text for drawings that print alike. Shared parts are read once."""

    def __init__(self) -> None:
        self._known: dict[object, str] = {}
        self._word = cache(_of_word)

    def of(self, drawing: Group) -> str:
        if not drawing.reusable:
            return _digest(self._group(drawing))
        if drawing not in self._known:
            self._known[drawing] = _digest(self._group(drawing))
        return self._known[drawing]

    def _plain(self, item: Item) -> object:
        """The item as tuples, numbers and text."""
        if isinstance(item, Text):
            return item.x, item.y, item.size, item.colour, "".join(map(self._word, item.words))
        if isinstance(item, Shape):
            fill = astuple(item.fill) if isinstance(item.fill, Gradient) else item.fill
            return fill, _PLAIN_PARTS_OF_SHAPE(item)
        if isinstance(item, Image):
            if item.source not in self._known:
                self._known[item.source] = sha256(item.data).hexdigest()
            return self._known[item.source], item.x, item.y, item.width, item.height
        return self.of(item) if item.reusable else self._group(item)

    def _group(self, group: Group) -> object:
        own = group.matrix, group.clip, group.opacity
        if isinstance(group.items, LazyItems):
            return own, group.items.fingerprint or painted(group.items.paint)[1]
        return own, list(map(self._plain, group.items))


def _of_word(word: Word) -> str:
    return _digest([_of_font(word.font), word.text, word.glyphs])


@lru_cache(maxsize=64)
def _of_font(font: Font) -> str:
    """It is taken from the font's letters, since its file may be renamed, or hold others."""
    return _digest([font.family, font.word(_SAMPLE).outline])


def _digest(plain: object) -> str:
    """A short hash. It uses marshal, which is quick on long paths and refuses any object."""
    return sha256(marshal.dumps(plain, _MARSHAL_VERSION)).hexdigest()[:20]  # type: ignore[arg-type]
