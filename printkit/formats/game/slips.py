"""Finding mistyped terrains and side features where there is no game to list the right ones."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable

from printkit.model.look_names import (
    SIDE_LOOK_WORDS,
    STOP_NAMES,
    TERRAIN_LOOK_WORDS,
    hint_in,
    suggested_side_look,
)
from printkit.model.names import letters_of, slip_for

# Words for things on maps that have no look, though each is one slip from a word that has.
_MAP_WORDS = (
    "arch bank bar barn base border breach bridge camp canton capitol cay cost cove crate dam den "
    "dike down drain fall feld fern ferry force ford foret forge front gap gras grave grid health "
    "heat hold hole hut lance land lawns ledge line link lock manor march mare mark marker mast "
    "mill mint moot pass pike pipe plaine plan plane planes plant plaza post raid ramp range ride "
    "rift rill ring rise route ruine run seat shire site slop spar spire spur stair stand start "
    "state steep step store tent three tor tower trace tract trap trial valle value villa volcan "
    "ward well wold yard"
)
_REAL_WORDS = {*_MAP_WORDS.split(), *STOP_NAMES, *TERRAIN_LOOK_WORDS, *SIDE_LOOK_WORDS}
_LONG = 6  # letters; in a shorter word, one wrong letter mostly makes another word


def terrain_slips(names: Iterable[str]) -> dict[str, str]:
    """What was probably meant by each mistyped name. `names` has one for each time it is typed."""

    def has_look(name: str) -> bool:
        hint = hint_in(name)
        return bool(hint.look or hint.colour)

    return _slips(Counter(names), has_look, TERRAIN_LOOK_WORDS)


def feature_slips(names: Iterable[str]) -> dict[str, str]:
    """As `terrain_slips`, for roads, rivers and their like."""
    return _slips(Counter(names), lambda name: bool(suggested_side_look(name)), SIDE_LOOK_WORDS)


def _slips(
    counts: Counter[str], has_look: Callable[[str], bool], look_words: Collection[str]
) -> dict[str, str]:
    with_looks = set(filter(has_look, counts))
    familiar = [name for name, count in counts.most_common() if count > 1 or name in with_looks]
    # Of two that differ only by a stray sign, such as a full stop, the shorter is meant.
    spelt = {letters_of(name): name for name in sorted(counts, key=len, reverse=True)}
    slips = {}
    for name, count in counts.items():
        meant = spelt[letters_of(name)] if letters_of(name) else name
        if meant == name and name not in with_looks and not _is_real(name):
            likelier = (each for each in familiar if each in with_looks or counts[each] > count)
            meant = slip_for(name, likelier) or re.sub(
                r"\w+", lambda word: _look_word_for(word[0], look_words), name
            )
        if meant != name:
            slips[name] = meant
    return slips


def _is_real(word: str) -> bool:
    return word in _REAL_WORDS or word.removesuffix("s") in _REAL_WORDS


def _look_word_for(word: str, look_words: Collection[str]) -> str:
    """The look's word that this is a slip for, or else the word itself.

    There are hundreds to be near by chance, so only the slips that seldom make a word count.
    """
    if len(word) < 4 or not word.isascii() or _is_real(word):
        return word
    alike = [each for each in look_words if each[0] == word[0]]
    choices = (
        each
        for each in (*alike, *(f"{each}s" for each in alike))
        if len(word) >= _LONG or len(each) != len(word) or sorted(each) == sorted(word)
    )
    return slip_for(word, (each for each in choices if len(each) >= 4)) or word
