"""A whole map of a built-in set, as a short code. docs/generating.md gives the format."""

import json
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from printkit.documents.nodes import node_of
from printkit.formats.map.reading import read_map
from printkit.formats.map.share_packing import MOST, pack_map, unpack_map
from printkit.formats.plain import Plain
from printkit.formats.tiles.set_files import BUILT_IN_SETS
from printkit.formats.tiles.tile_sets import built_in_name, open_tile_set
from printkit.model.access import Access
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


def share_code(laid: Map) -> str | None:
    """None for a map of any other set, or one far larger than a game's."""
    letters = {name: letter for letter, name in _SETS.items()}
    name = built_in_name(laid.tile_set)
    lists = (laid.tiles, laid.water, laid.players, laid.forces, *(f.units for f in laid.forces))
    if (
        name not in letters
        or sum(map(len, lists)) > MOST
        or any(len(p.name.encode()) > MOST for p in laid.players)
    ):
        return None
    body = letters[name] + _fingerprint(laid.tile_set) + _digits(pack_map(laid))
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
    return {"kind": "map", "name": "Shared map", "tileset": name} | unpack_map(number, tile_set)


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
