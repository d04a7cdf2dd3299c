"""A spreadsheet with a row for each numbered hex of a board."""

from pathlib import Path

from printkit.documents.nodes import Node
from printkit.formats.board.reading import read_board
from printkit.formats.tiles.spreadsheets import hex_columns, other_headings, set_keys
from printkit.model.access import Access
from printkit.model.games import Game
from printkit.model.maps import Map
from printkit.model.problems import Log, Place
from printkit.tables.column_synonyms import BOARD_SYNONYMS, TILE_HEADINGS
from printkit.tables.heading_words import is_of_remarks
from printkit.tables.reading import Reading
from printkit.tables.table import Table
from printkit.tables.worksheets import Headings

HEX_HEADINGS = Headings(("hex",), {*TILE_HEADINGS.known, "label"})
_OF_THE_BOARD = ("rules", "hex size")
_HOW_TO_USE = "add it to the properties or sides of the board's game"


def board_of_table(table: Table, path: Path, access: Access, log: Log, reading: Reading) -> Map:
    return read_board(keys_of_table(table, path, log), path, access, log, reading, table)


def keys_of_table(table: Table, path: Path, log: Log) -> Node:
    """What a bare spreadsheet says of its board as a whole."""
    place = Place(str(path), 1)
    keys = {key: each for key, each in set_keys(table, log).items() if key != "water"}
    numbers = [text for text in table.texts("hex") if text]
    if 2 * sum(text[0].isalpha() for text in numbers) > len(numbers):
        keys["numbering"] = Node("A1", place)
    return Node(keys, place)


def hex_entries(table: Table, game: Game | None, log: Log) -> list[Node]:
    """The rows, as the list that a board's file would have under `hexes`.

    With no game, every column is a key of the hexes, but for the designer's own remarks.
    """
    synonyms = {**BOARD_SYNONYMS, **(other_headings(game) if game else {})}
    keys = hex_columns(game) if game else {name: name for name in ("terrain", "label", "image")}
    remarks = [
        column
        for column in table.filled()
        if column not in keys
        and (column not in table.headings or is_of_remarks(table.heading(column)))
    ]
    if not game:
        taken = {"hex", *_OF_THE_BOARD, *remarks, *table.sources(keys, synonyms).values()}
        keys |= {column: column for column in table.filled() if column not in taken}
    keys["hex"] = "hex"
    rows = table.renamed({}, remarks).select([*keys, *_OF_THE_BOARD], synonyms, _HOW_TO_USE, log)
    entries = []
    for row in rows:
        if cells := {keys[column]: cell for column, cell in row.as_dict.items() if column in keys}:
            entries.append(Node(cells, row.place))
    return entries
