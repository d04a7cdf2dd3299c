"""A whole map of a built-in set, as a short code.

A code leaves out the map's title and `setup`. After PK1, the version, it is in Crockford's base 32:
one letter for the set, three for a fingerprint of its tiles, then the map, and five for a checksum.
Letter case and dashes don't matter.

The map is packed into one large number, each value a digit in a base of just its own range.
Codes that people have saved depend on every line of that: a change needs a new prefix.
"""

import json
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from printkit.documents.nodes import node_of
from printkit.formats.map.reading import read_map
from printkit.formats.plain import Plain
from printkit.formats.tiles.reading import built_in_name, open_tile_set
from printkit.formats.tiles.set_files import BUILT_IN_SETS
from printkit.model.access import Access
from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.problems import BadValue, Log, Place, unusable
from printkit.model.tiles import TileHex, TileSet

_PREFIX = "PK1"
# Crockford's base 32, which has no letters that pass for digits.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_SETS = {"B": "battlefield", "N": "naval"}
_CHECK, _PRINT = 5, 3  # digits of the checksum, and of the set's fingerprint
_LONGEST = 5000
_MOST = 1000  # entries in a code, or bytes in a name
# Frozen, whatever the games come to call their players: a code holds an index into this.
_NAMES = (
    "Blue",
    "Red",
    "Yellow",
    "Purple",
    "Green",
    "Orange",
    "Human",
    "Orc",
    "Undead",
    "Night Elf",
)
_DAMAGED = BadValue("The share code doesn't hold a map.", "Compare it with the original.")


def share_code(laid: Map) -> str | None:
    """None for a map of any other set, or one far larger than a game's."""
    letters = {name: letter for letter, name in _SETS.items()}
    name = built_in_name(laid.tile_set)
    lists = (laid.tiles, laid.water, laid.players, laid.forces, *(f.units for f in laid.forces))
    if (
        name not in letters
        or laid.tokens
        or sum(map(len, lists)) > _MOST
        or any(len(p.name.encode()) > _MOST for p in laid.players)
    ):
        return None
    body = letters[name] + _fingerprint(laid.tile_set) + _digits(_pack_map(laid))
    body += _checksum(body)
    return "-".join([_PREFIX, *re.findall(".{1,6}", body)]) if len(body) <= _LONGEST else None


def read_code(code: str, access: Access, log: Log) -> Map:
    place = Place("share code")
    try:
        body = _body(code)
        name = _SETS[body[0]]
        tile_set = open_tile_set(name, BUILT_IN_SETS[name].parent, place, access, log)
        document = _document(body, name, tile_set)
    except BadValue as error:
        raise unusable("bad-code", error.fault, error.remedy, place) from None
    with log.stage():
        return read_map(node_of(document, place), BUILT_IN_SETS[name], access, log)


def code_name(code: str) -> Path:
    """What the files built from a code are called."""
    return Path(f"map-{_compact(code)[-_CHECK:].lower()}")


def _compact(code: str) -> str:
    return re.sub(r"[-–\s]", "", code).upper().translate(_MISREAD)


def _body(code: str) -> str:
    compact = _compact(code)
    if not compact.startswith(_PREFIX):
        remedy = f"Check that it starts with {_PREFIX}, or upgrade printkit."
        raise BadValue("This is not a share code that this printkit can read.", remedy)
    body, check = compact[len(_PREFIX) : -_CHECK], compact[-_CHECK:]
    well_formed = re.fullmatch(f"[{''.join(_SETS)}][{_DIGITS}]{{{_PRINT},{_LONGEST}}}", body)
    if not well_formed or _checksum(body) != check:
        raise BadValue(
            "The share code has a typo, or is cut short.", "Compare it with the original."
        )
    return body


def _document(body: str, name: str, tile_set: TileSet) -> Plain:
    if body[1 : 1 + _PRINT] != _fingerprint(tile_set):
        fault = f"The share code was made with a different {name} set: one of the two was edited."
        raise BadValue(fault, "Ask for the map's file and its set instead.")
    number = 0
    for digit in body[1 + _PRINT :]:
        number = number * 32 + _DIGITS.index(digit)
    return {"kind": "map", "name": "Shared map", "tileset": name} | _unpack_map(number, tile_set)


def _digits(number: int, length: int = 0) -> str:
    shifts: Sequence[int] = range(0, 5 * length or number.bit_length(), 5)
    return "".join(_DIGITS[number >> shift & 31] for shift in reversed(shifts))


def _checksum(body: str) -> str:
    return _digits(zlib.crc32((_PREFIX + body).encode()), _CHECK)


def _fingerprint(tile_set: TileSet) -> str:
    """A hash of what the rules see. Art and sizes may change without spoiling a code."""
    tiles = [
        [tile.name, tile.count, [_figures(each) for each in tile.hexes]] for tile in tile_set.tiles
    ]
    return _digits(zlib.crc32(json.dumps([tile_set.water, tiles]).encode()), _PRINT)


def _figures(each: TileHex) -> list[object]:
    """Saved codes depend on exactly these values, in this order, for both games."""
    amounts = [each.amount(name) for name in ("minerals", "gas", "points")]
    return [each.at, each.terrain, each.value("limit"), *amounts, bool(each.value("strategic"))]


class _Packer:
    def __init__(self, hexes: list[Hex]) -> None:
        self.number, self._unit = 0, 1
        self._axes = [
            range(min(axis), max(axis) + 1) for axis in zip(*hexes or [(0, 0)], strict=True)
        ]
        for axis in self._axes:
            self.whole(2 * abs(axis.start) + (axis.start < 0))
            self.whole(len(axis) - 1)

    def digit(self, value: int, base: int = 2) -> None:
        self.number += value * self._unit
        self._unit *= base

    def whole(self, value: int) -> None:
        """Three bits at a time, with a fourth that says whether more follow."""
        while value > 7:
            self.digit(value % 8 + 8, 16)
            value //= 8
        self.digit(value, 16)

    def hex(self, at: Hex) -> None:
        for value, axis in zip(at, self._axes, strict=True):
            self.digit(value - axis.start, len(axis))

    def name(self, name: str) -> None:
        self.digit(_NAMES.index(name) + 1 if name in _NAMES else 0, len(_NAMES) + 1)
        if name not in _NAMES:
            self.whole(len(name.encode()))
            for byte in name.encode():
                self.digit(byte, 256)


class _Unpacker:
    def __init__(self, number: int) -> None:
        self.number, self._left = number, 30 * _MOST
        self._axes = [self._axis(), self._axis()]

    def _axis(self) -> tuple[int, int]:
        size, negative = divmod(self.whole(), 2)
        return -size if negative else size, self.whole() + 1

    def digit(self, base: int = 2) -> int:
        self._left -= 1
        if self._left < 0 or not base:
            raise _DAMAGED
        self.number, value = divmod(self.number, base)
        return value

    def whole(self) -> int:
        value = 0
        for shift in range(0, 60, 3):
            more, bits = divmod(self.digit(16), 8)
            value |= bits << shift
            if not more:
                return value
        raise _DAMAGED

    def many(self) -> range:
        return range(self.whole())

    def hex(self) -> list[int]:
        return [start + self.digit(size) for start, size in self._axes]

    def name(self) -> str:
        known = self.digit(len(_NAMES) + 1)
        return (
            _NAMES[known - 1]
            if known
            else bytes(self.digit(256) for _ in self.many()).decode(errors="replace")
        )


def _pack_map(laid: Map) -> int:
    names = [tile.name for tile in laid.tile_set.tiles]
    bases = [player.base for player in laid.players if player.base]
    out = _Packer(
        [*(each.at for each in (*laid.tiles, *laid.water)), *(f.at for f in laid.forces), *bases]
    )
    turns = 6 if any(each.turn for each in laid.tiles) else 1
    out.digit(laid.ordered)
    out.digit(turns == 6)
    out.whole(len(laid.tiles))
    for tile in laid.tiles:
        out.digit(names.index(tile.tile.name), len(names))
        out.hex(tile.at)
        out.digit(tile.turn, turns)
    out.whole(len(laid.water))
    for water in laid.water:
        out.hex(water.at)
    _pack_players(laid, out)
    return out.number


def _pack_players(laid: Map, out: _Packer) -> None:
    out.whole(len(laid.players))
    for player in laid.players:
        out.name(player.name)
        out.digit("anti_air" in player.flags)
        out.digit(bool(player.base))
        if player.base:
            out.hex(player.base)
    # Units go by name, since their table is a file that owners may correct.
    units = list(dict.fromkeys(unit.name for force in laid.forces for unit in force.units))
    out.whole(len(units))
    for name in units:
        out.name(name)
    out.whole(len(laid.forces))
    for force in laid.forces:
        out.digit(laid.players.index(force.player), len(laid.players))
        out.hex(force.at)
        out.digit(force.base)
        out.whole(len(force.units))
        for unit in force.units:
            out.digit(units.index(unit.name), len(units))


def _unpack_map(number: int, tile_set: TileSet) -> Plain:
    code = _Unpacker(number)
    kinds = tile_set.tiles
    ordered = code.digit()
    turns = 6 if code.digit() else 1
    tiles = [
        {"name": kinds[code.digit(len(kinds))].name, "at": code.hex(), "turn": code.digit(turns)}
        for _ in code.many()
    ]
    water = [code.hex() for _ in code.many()]
    players = [
        {
            "name": code.name(),
            "anti_air": code.digit(),
            "base": code.hex() if code.digit() else None,
        }
        for _ in code.many()
    ]
    units = [code.name() for _ in code.many()]
    forces = [
        {
            "player": players[code.digit(len(players))]["name"],
            "at": code.hex(),
            "base": code.digit(),
            "units": [units[code.digit(len(units))] for _ in code.many()],
        }
        for _ in code.many()
    ]
    if code.number:
        raise _DAMAGED
    return {
        "ordered": ordered,
        "tiles": tiles,
        "water": water,
        "players": players,
        "forces": forces,
    }
