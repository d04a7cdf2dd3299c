"""A hex's sides as people type them: a feature's sides and strands, and a split hex's terrains."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Kind, Name
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.hexes import SIDES, Tops, in_words
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import BadValue, Log, Phrase, Words, parts_of
from printkit.model.tiles import Strand

REST = "rest"
_EVERY_SIDE = frozenset(range(6))
# What a spreadsheet's author puts for none, and between two sides.
_NO_SIDE = ("none", "no", "false", "0", "and")
_WORD = r"[^\s,;:/|+&()\[\]–—-]+"
# Each of a hex's terrains with its sides, the main one first.
Split = dict[str, frozenset[int]]


class _Corner(BadValue):
    """A side's name that is right only for the other tops."""

    def __init__(self, word: str, why: str, remedy: Words) -> None:
        super().__init__(f"{quoted(word)} is a corner, since {why}.", remedy)
        self.word = word


@frozen
class TypedSides:
    """One feature's sides on one hex, as the file gives them."""

    joined: tuple[Strand, ...] = ()  # each group of sides that is joined by ~
    plain: frozenset[int] = frozenset()
    plain_from: int = 0  # how many of those groups stand before the first plain side

    def __bool__(self) -> bool:
        return bool(self.joined or self.plain)

    @property
    def ways(self) -> frozenset[int]:
        return self.plain.union(*self.joined)

    def strands(self, from_neighbours: Iterable[int] = ()) -> tuple[Strand, ...]:
        """The plain sides make one strand, with any that only a neighbour in the tile gives."""
        plain = self.plain | (frozenset(from_neighbours) - self.ways)
        place = self.plain_from if self.plain else len(self.joined)
        found = (*self.joined[:place], plain, *self.joined[place:])
        return tuple(dict.fromkeys(filter(None, found)))


def strand_words(strands: Sequence[Strand], tops: Tops) -> list[str]:
    """The strands as a file lists them: e and w for one alone, or e~w and ne~sw for two."""
    named = [[SIDES[tops][way] for way in sorted(strand)] for strand in strands]
    return named[0] if len(named) == 1 else ["~".join(names) for names in named]


def split_words(split: Split, tops: Tops) -> dict[str, list[str] | str] | str:
    """A split hex's terrains as a file gives them. The last takes the rest."""
    *named, last = split
    sides = {name: [SIDES[tops][way] for way in sorted(split[name])] for name in named}
    # JavaScript sorts keys that are numbers, and so would forget which terrain is the main one.
    if any(name.isdecimal() for name in split):
        return " / ".join([*(" ".join([name, *(sides[name] or ["none"])]) for name in named), last])
    return {**sides, last: REST}


@cache
def sides_kind(tops: Tops) -> Kind:
    """Reads [e, sw], "e sw", "South East" or "e~w ne~sw" as TypedSides."""
    one = {"type": "string", "examples": [*SIDES[tops], "all", "~".join(SIDES[tops][::3])]}
    schema = {"anyOf": [one, {"type": "array", "items": one}]}
    return Kind(lambda node, _: _read_sides(node, tops), schema, control="sides")


def _read_sides(node: Node, tops: Tops) -> TypedSides:
    joined: list[Strand] = []
    plain: set[int] = set()
    plain_from = 0
    for word in _words(node):
        if "~" in word:
            joined.append(_strand(word, tops))
            continue
        if not plain:
            plain_from = len(joined)
        plain.update(_ways(word, tops))
    return TypedSides(tuple(joined), frozenset(plain), plain_from)


def _words(node: Node) -> list[str]:
    entries = node.as_list
    text = " , ".join(fold(values.text_of(each)) for each in entries)
    # "South-east" is one side, while "se-nw" is two.
    text = re.sub(r"\b(north|south)[\s_-]+(?=east|west)", r"\1", text)
    return re.findall(_WORD, re.sub(" ?[~\N{FULLWIDTH TILDE}\N{SMALL TILDE}] ?", "~", text))


def _strand(word: str, tops: Tops) -> Strand:
    strand = frozenset(way for each in word.split("~") if each for way in _ways(each, tops))
    if len(strand) < 2 or "" in word.split("~"):
        remedy = f"Put ~ between different sides, as in {'~'.join(SIDES[tops][::3])}."
        raise BadValue(f"{quoted(word)} doesn't join two sides.", remedy)
    return strand


@cache
def _side_words(tops: Tops) -> dict[str, frozenset[int]]:
    spellings = {
        word: frozenset([way])
        for way, name in enumerate(SIDES[tops])
        for word in (name, in_words(name).replace("-", ""))
    }
    return spellings | {"all": _EVERY_SIDE} | dict.fromkeys(_NO_SIDE, frozenset())


def _is_a_side(word: str) -> bool:
    return any(word in _side_words(tops) for tops in SIDES)


def _ways(word: str, tops: Tops) -> frozenset[int]:
    if word in _side_words(tops):
        return _side_words(tops)[word]
    first, _, third, *_ = SIDES[tops]
    remedy = f"Use {listing(SIDES[tops], 'or')}, or several, as in [{first}, {third}]."
    if not _is_a_side(word):
        raise BadValue(f"{quoted(word)} is not a side.", remedy)
    if tops == "flat":
        raise _Corner(word, "hexes have flat tops", remedy)
    flat = Phrase("flat-tops", "give the game tops: flat")
    raise _Corner(word, "hexes stand on a point", (f"{remedy} For flat tops, ", flat, "."))


def in_a_set(kind: Kind, game: Game) -> Kind:
    """A kind that reads sides. Where one is a corner, it says what the set's `side_names` does."""

    def read(node: Node, log: Log) -> object:
        try:
            return kind.read(node, log)
        except _Corner as corner:
            if not game.has_sets_tops:
                other = next(tops for tops in SIDES if tops != game.tops)
                also = Phrase(
                    "other-side-names",
                    f" To keep names that are all for {other} tops,"
                    f" give the set side_names: {other}.",
                )
                raise BadValue(corner.fault, (*parts_of(corner.remedy), also)) from None
            why = f"this set names its sides for {game.tops} tops"
            remedy = f"Use {listing(game.side_names, 'or')}, or to follow the game, "
            drop = Phrase("games-side-names", "take side_names away")
            raise _Corner(corner.word, why, (remedy, drop, ".")) from None

    return replace(kind, read=read)


def terrain_kind(game: Game) -> Kind:
    """Reads one terrain as its name, and several as a Split. The names are not looked up."""
    known = [*game.terrain, *game.renamed_terrains]

    def read(node: Node, log: Log) -> str | Split:
        parts = terrain_parts(node, known)
        if len(parts) == 1 and parts[0][1] is None:
            return parts[0][0]
        return _split(parts, game.tops)

    sides = sides_kind(game.tops)
    one = {"enum": game.tile_terrains}
    several = {"type": "object", "propertyNames": one, "additionalProperties": sides.schema}
    as_text = {"type": "string", "pattern": "/"}
    terrain = Name(("terrains",))
    schema = {"anyOf": [one, several, as_text]}
    return Kind(read, schema, terrain, under=lambda _: sides, keys_refer_to=terrain)


def terrain_parts(node: Node, known: Collection[str] = ()) -> list[tuple[str, Node | None]]:
    """Each terrain that a hex names, with its sides, or with None if it has the rest.

    In text, such as "forest e se / marsh", a `known` name wins over a slash or a side within it.
    """
    if isinstance(node.value, dict) and node.value:
        return [(name, _unless_the_rest(sides)) for name, sides in node.value.items()]
    if not isinstance(node.value, str):
        remedy = 'Give several with their sides, as in "forest se sw / marsh".'
        raise BadValue("This must be a terrain.", remedy)
    whole = values.text_of(node)
    if fold(whole) in known or ("/" not in whole and not _first_part(fold(whole), known)[1]):
        return [(whole, None)]
    parts = []
    text = fold(whole)
    while text := text.lstrip("/ "):
        name, sides, text = _first_part(text, known)
        parts.append((name, _unless_the_rest(replace(node, value=sides))))
    return parts or [(whole, None)]


def _first_part(text: str, known: Collection[str]) -> tuple[str, str, str]:
    """The terrain that the text starts with, its sides, and the text after those."""
    starts = (name for name in known if re.match(rf"{re.escape(name)}(?!\w)", text))
    name = max(starts, key=len, default="")
    part, _, after = text[len(name) :].partition("/")
    # Whatever stands before the first side is more of the name, if only a misspelt one.
    words = re.finditer(_WORD, part)
    side = next((w for w in words if (name or w.start()) and _is_side_or_rest(w[0])), None)
    cut = side.start() if side else len(part)
    return f"{name}{part[:cut]}".strip(" :,([-"), part[cut:], after


def _is_side_or_rest(word: str) -> bool:
    return word == REST or (word != "and" and _is_a_side(word.partition("~")[0]))


def _unless_the_rest(sides: Node) -> Node | None:
    return None if sides.blank or _words(sides) == [REST] else sides


def _split(parts: Sequence[tuple[str, Node | None]], tops: Tops) -> Split:
    names = SIDES[tops]
    rests = [name for name, sides in parts if sides is None]
    if len(rests) > 1:
        fault = f"It isn't said which sides are {rests[0]} and which {rests[1]}."
        example = f"{rests[0]} {' '.join(names[:3])} / {rests[1]}"
        raise BadValue(fault, f"Give the sides of all but one, as in {quoted(example)}.")
    shown: dict[int, str] = {}
    for name, sides in parts:
        for way in sorted(_read_sides(sides, tops).ways) if sides else ():
            if shown.setdefault(way, name) != name:
                fault = f"The {names[way]} side is both {shown[way]} and {name}."
                raise BadValue(fault, "Give each side one terrain.")
    if left := sorted(_EVERY_SIDE - shown.keys()):
        if not rests:
            fault = f"No terrain is given for {listing(names[way] for way in left)}."
            raise BadValue(fault, f"Name each side, or give one terrain the {REST}.")
        shown |= dict.fromkeys(left, rests[0])
    return {name: frozenset(way for way in shown if shown[way] == name) for name, _ in parts}
