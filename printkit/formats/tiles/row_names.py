"""Naming the tiles of a spreadsheet in which each row is one hex.

Maps refer to tiles by name, and rows get inserted, removed and sorted. So a row with no name of
its own, or with one that others share, is named after what is on it: "Forest (roll 3)".
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.formats.tiles.sides import Split, TypedSides, strand_words
from printkit.formats.tiles.tiles import hex_keys
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.names import fold, listing
from printkit.model.problems import BadValue, Failure, Log

Keys = dict[str, Node]
_LONGEST_DETAILS = 40  # letters
_OF_THE_TILE = ("name", "expansion", "palette", "image", "back")


@frozen
class _Identity:
    """All that a row says, but for its count. Rows that are equal in this are one tile."""

    title: str  # what is printed on the tile
    is_named: bool
    details: str  # what else a player sees on it, in words
    checksum: str  # of everything, since pictures and unprinted text may be all that differs

    @property
    def names(self) -> list[str]:
        """What it may be called, the shortest first."""
        details = self.details or "plain"
        longer = [f"{self.title} ({details})", f"{self.title} ({details}, {self.checksum})"]
        return [self.title, *longer] if self.is_named or not self.details else longer


def named_tiles(rows: list[tuple[Keys, Keys]], game: Game) -> list[Keys]:
    """Each row's keys for its tile and for its hex, as tiles with names that are all different."""
    identities = _Identities(game)
    known = [identities.of(*row) for row in rows]
    copies: defaultdict[_Identity, list[Keys]] = defaultdict(list)
    numbered: defaultdict[_Identity, list[str]] = defaultdict(list)
    for identity, (tile, _), name in zip(known, rows, _numbered_names(known), strict=True):
        copies[identity].append(tile)
        numbered[identity] += [name] if name else []
    claims = Counter(name for each in copies for name in set(map(fold, [each.title, *each.names])))
    named = {fold(each.title) for each in copies if each.is_named}
    tiles = []
    for identity, alike in copies.items():
        names = identity.names
        name = next((each for each in names if claims[fold(each)] == 1), names[-1])
        # A map that was saved while it had another of its names must still find it.
        others = [*names[names.index(name) + 1 :], *numbered[identity]]
        if not identity.details and fold(identity.title) not in named:
            others.append(identity.title)
        place = alike[0]["hexes"].place
        keys = alike[0] | _total_count(alike) | {"name": Node(name, place)}
        if name != identity.title or not identity.is_named:
            keys["printed_name"] = Node(identity.title, place)
        also = [Node(each, place) for each in dict.fromkeys(others) if each != name]
        tiles.append(keys | {"also_called": Node(also, place)})
    return tiles


class _Identities:
    def __init__(self, game: Game) -> None:
        self._hex_keys = hex_keys(game)
        self._game = game
        badges = (each.name for each in game.properties if each.badge != "none")
        self._shown = {*badges, *(each.name for each in game.features), "label"}
        # A tile's name mustn't change with that of something on it, since maps go by it.
        self._words = {each.name: each.first_name for each in (*game.properties, *game.features)}
        self._titles: dict[str, str] = {}  # each as it is first spelt

    def of(self, tile: Keys, own: Keys) -> _Identity:
        terrain = fold(str(own["terrain"].value)) if "terrain" in own else "hex"
        title = terrain.capitalize()
        if "terrain" in own and isinstance(split := self._read("terrain", own["terrain"]), dict):
            terrain, title = self._split_in_words(split), listing(split).capitalize()
        if is_named := "name" in tile:
            title = " ".join(str(tile["name"].value).split())
        title = self._titles.setdefault(fold(title), title)
        keys = sorted(own.keys() - {"at"}, key=lambda key: self._words.get(key, key))
        said = {key: self._in_words(key, own[key]) for key in keys}
        shown = [said[key] for key in said if key in self._shown and said[key]]
        details = ", ".join(shown if fold(title) == terrain else [terrain, *shown])
        if len(details) > _LONGEST_DETAILS:
            details = details[:_LONGEST_DETAILS].rstrip(", ") + "…"
        of_tile = [f"{key} {tile[key].value}" for key in _OF_THE_TILE if key in tile]
        everything = fold("; ".join(filter(None, [*said.values(), *of_tile])))
        return _Identity(title, is_named, details, f"{zlib.crc32(everything.encode()):08x}")

    def _read(self, key: str, cell: Node) -> object:
        """None for a faulty value, which others report."""
        with suppress(BadValue, Failure):
            return self._hex_keys[key].kind.read(cell, Log())
        return None

    def _in_words(self, key: str, cell: Node) -> str:
        """The same however the value is typed, and blank for none."""
        value = self._read(key, cell)
        word = self._words.get(key, key)
        if isinstance(value, bool):
            return word if value else ""
        if isinstance(value, TypedSides):
            return (
                " ".join([word, *strand_words(value.strands(), self._game.tops)]) if value else ""
            )
        if isinstance(value, dict):
            return f"{word} {self._split_in_words(value)}"
        return f"{word} {value if isinstance(value, int | str) else cell.value}"

    def _split_in_words(self, split: Split) -> str:
        """The last terrain has the rest, so its sides go without saying."""
        *named, last = split
        parts = ([name, *strand_words([split[name]], self._game.tops)] for name in named)
        return " / ".join([*map(" ".join, parts), last])


def _numbered_names(rows: list[_Identity]) -> Iterator[str]:
    """Stored maps call unnamed rows Forest 1 and Forest 2, in order, or Forest if there is one.

    A row's own name is blank if a different row shares it.
    """
    unnamed = Counter(row.title for row in rows if not row.is_named)
    taken = Counter(fold(row.title) for row in set(rows) if row.is_named)
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
    for row in rows:
        if row.is_named:
            yield row.title if taken[fold(row.title)] == 1 else ""
        else:
            numbered = (f"{row.title} {number}" for number in numbers[row.title])
            choices = chain([row.title] if unnamed[row.title] == 1 else [], numbered)
            yield next(each for each in choices if fold(each) not in taken)


def _total_count(alike: list[Keys]) -> Keys:
    """The count of rows that are alike, or the first that can't be read, for its fault."""
    if len(alike) == 1:
        return {}
    total = 0
    for tile in alike:
        try:
            total += values.COUNT.read(tile["count"], Log()) if "count" in tile else 1
        except Failure:
            return {"count": tile["count"]}
    return {"count": Node(str(total), alike[0]["hexes"].place)}
