"""A board from a spreadsheet or a text, as the keys of a file of its own, with rows of signs."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import as_read
from printkit.documents.nodes import Node
from printkit.documents.paths import find_file
from printkit.formats.board.keys import BOARD, names_a_spreadsheet
from printkit.formats.board.signs import hexes_of_signs, read_legend, read_rows
from printkit.formats.board.spreadsheets import HEX_HEADINGS, hex_entries, keys_of_table
from printkit.formats.board.typed_board import TypedBoard, listed, records
from printkit.formats.plain import Plain
from printkit.formats.sources import read_contents
from printkit.model.access import Access
from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.tables.opening import read_table
from printkit.tables.reading import AS_FOUND, READING_KEYS, Reading


def keys_of_own_file(
    path: Path, laid: Map, access: Access, typed: Plain | None, reading: Reading = AS_FOUND
) -> Plain:
    """`laid` was read from `path`. If that is a board's file, `typed` has its keys."""
    return dict(as_read(_with_rows(_with_hexes_listed(path, laid, access, typed, reading), laid)))


def _with_hexes_listed(
    path: Path, laid: Map, access: Access, typed: Plain | None, reading: Reading
) -> Plain:
    """The board's keys, with an entry for each hex that a spreadsheet tells of."""
    log = Log()  # the file has been read once, and its notes given
    found = read_contents(path, reading, access, log)
    assert not isinstance(found, list)
    node = found if isinstance(found, Node) else keys_of_table(found, path, log)
    fields = BOARD.read(node, log)
    reading = reading.under(fields)
    access = access.with_encoding(reading.encoding)
    keys = {"kind": "board", "name": laid.name} | (typed or _plain(node))
    game, hexes = laid.tile_set.game if fields["rules"] else None, fields["hexes"]
    table = None if isinstance(found, Node) else found
    if hexes and isinstance(hexes.value, str):
        file = find_file(hexes.value.strip(), path.parent, hexes.place, access)
        table = read_table(file, reading, HEX_HEADINGS, access, log, hexes.place)
    if table:
        keys["hexes"] = list(map(_plain, hex_entries(table, game, log)))
    if isinstance(keys.get("rows"), str) and names_a_spreadsheet(keys["rows"]):
        assert laid.as_board
        numbering, legend = laid.as_board.numbering, read_legend(fields["legend"])
        rows = read_rows(fields, legend, reading, access, log)
        terrains = [*game.terrain, *game.renamed_terrains] if game else None
        signs = hexes_of_signs(rows, legend, terrains, bool(fields["terrain"]), log)
        of_signs = [
            {"hex": numbering.number(numbering.at(*cell))} | {k: _plain(v) for k, v in own.items()}
            for cell, (own, _) in signs.items()
        ]
        keys["hexes"] = [*of_signs, *listed(keys.get("hexes"))]
        del keys["rows"]
        keys.pop("size", None)
    return {key: value for key, value in keys.items() if key not in READING_KEYS}


def _plain(node: Node) -> Any:
    """With no blank cells, and with the numbers that a workbook shows otherwise."""
    if isinstance(node.value, dict):
        return {key: _plain(each) for key, each in node.value.items() if not each.blank}
    return (
        list(map(_plain, node.value)) if isinstance(node.value, list) else node.whole or node.value
    )


def _number_lines(keys: Plain, board: TypedBoard) -> None:
    """Text Mapper's lines are read as coordinates."""
    for line in records(keys, "lines"):
        for name, through in line.items():
            if isinstance(through, list):
                line[name] = [board.number(board.hex_of(each) or (0, 0)) for each in through]


def _with_rows(keys: Plain, laid: Map) -> Plain:
    """One entry for each hex that has more than a terrain, if rows can hold the board.

    They can't hold a column or a row 00, and would be mostly gaps for a board far from 0101.
    """
    tops = laid.tile_set.game.tops
    reader = TypedBoard(keys, tops)
    hexes: dict[Any, Plain] = {}
    for entry in records(keys, "hexes"):
        at = reader.hex_of(entry.pop("hex", None) or entry.pop("at", None))
        hexes[at] = hexes.get(at, {}) | entry
    _number_lines(keys, reader)
    keys.pop("hexes", None)
    columns, rows = zip(*map(reader.numbering.column_and_row, reader.hexes), strict=True)
    fits_rows = min(*columns, *rows) >= 1 and max(columns) * max(rows) <= 4 * len(reader.hexes)
    if not (fits_rows or keys.get("rows") or keys.get("size")):
        return keys | {"hexes": [{"hex": reader.number(at)} | own for at, own in hexes.items()]}
    by_terrain: defaultdict[str, list[Hex]] = defaultdict(list)
    for at, own in hexes.items():
        by_terrain[own.pop("terrain") if isinstance(own.get("terrain"), str) else ""].append(at)
    lines = keys.pop("lines", None)  # they would be bent round the hexes that are yet to come
    board = TypedBoard(keys, tops, has_rows=True)
    for terrain, own_hexes in by_terrain.items():
        board.add(own_hexes, terrain)
        board.paint(own_hexes if terrain else (), terrain)
    for at, own in hexes.items():
        for key, value in own.items():
            board.set_key(at, key, value)
    if lines:
        keys["lines"] = lines
    return board.finished()
