"""The keys of a board's file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import UNREAD, Key, Kind, naming_a_file, record
from printkit.formats.assets import ASSET
from printkit.formats.tiles.set_files import TILE_SET_KEYS
from printkit.formats.tiles.tokens import LAID_TOKENS
from printkit.model import limits
from printkit.model.boards import NUMBERINGS, Numbering
from printkit.model.hexes import Hex
from printkit.model.names import fold, quoted
from printkit.model.problems import BadValue, Log
from printkit.tables.reading import READING_KEYS, SPREADSHEETS

BOARD_LISTS = ("hexes", "lines", "laid", "players", "forces")


def names_a_spreadsheet(text: str) -> bool:
    return "\n" not in text.strip() and fold(text).endswith(SPREADSHEETS)


def takes_from_a_spreadsheet(keys: Mapping[str, object]) -> bool:
    """Whether the board with these plain keys has its rows or its hexes in one."""
    given = keys.get("rows"), keys.get("hexes")
    return any(isinstance(each, str) and names_a_spreadsheet(each) for each in given)


def keep_numbers_as_text(board: dict[str, Any]) -> None:
    """0905 has to be written in quotes, so 1105 is too."""

    def as_text(number: Any) -> Any:
        return str(number) if type(number) is int else number

    for key in (key for key in BOARD_LISTS if isinstance(board.get(key), list)):
        for entry in (each for each in board[key] if isinstance(each, dict)):
            for name, value in entry.items():
                if key == "lines" and isinstance(value, list):
                    entry[name] = list(map(as_text, value))
                elif name in ("hex", "at", "base"):
                    entry[name] = as_text(value)


def refuse_if_over_limit(columns: int, rows: int) -> None:
    most = limits.BOARD_SIDE
    if max(columns, rows) > most:
        fault = f"A board of {columns:,} × {rows:,} hexes is over the limit of {most} × {most}."
        raise BadValue(fault, "Make it smaller, or split it into several boards.")


def _size(node: Node, log: Log) -> tuple[int, int]:
    if isinstance(node.value, str):
        sides = fold(node.value).replace("×", "x").replace("by", "x").split("x")
        node = replace(node, value=[replace(node, value=side) for side in sides])
    try:
        columns, rows = values.pair(values.number(1, 10**9), "").read(node, log)
    except BadValue:
        remedy = "Give the numbers of columns and rows, as in 22x17."
        raise BadValue("This is not a size in hexes.", remedy) from None
    refuse_if_over_limit(columns, rows)
    return columns, rows


def _numbering(text: str) -> str:
    """An editor of YAML may have made a number of 0101, and a no of none."""
    usual = {"101": "0101", "no": "none", "false": "none"}
    style: str = values.choose(usual.get(fold(text), text), NUMBERINGS)
    return style


def hex_kind(numbering: Numbering) -> Kind:
    """A hex by its number, or as [q, r]."""

    def read(node: Node, log: Log) -> Hex:
        if isinstance(node.value, str) and (at := numbering.find(node.whole or node.value)):
            return at
        if not isinstance(node.value, str) or "," in node.value:
            coordinates: Hex = values.HEX.read(node, log)
            return coordinates
        example = numbering.number(numbering.at(4, 2))
        remedy = f"Give its column and then its row, as in {example}, up to {limits.BOARD_SIDE}."
        raise BadValue(f"{quoted(node.value)} is not the number of a hex.", remedy)

    return Kind(read, {"anyOf": [{"type": ["string", "integer"]}, values.HEX.schema]})


_TEXT_OR_LIST = replace(UNREAD, schema={"type": ["string", "array"]})
_OR_A_FILE = naming_a_file(_TEXT_OR_LIST, unless=lambda text: not names_a_spreadsheet(text))
_A_LIST = replace(UNREAD, schema={"type": "array"})
BOARD_KEYS = {
    **values.header("board"),
    "name": Key(values.NAME, "The board's title; by default the file's name.", ""),
    "rules": replace(TILE_SET_KEYS["rules"], blank="Its own terrains"),
    "hex_size": replace(TILE_SET_KEYS["hex_size"], default=25.0),
    "numbering": Key(
        values.scalar(_numbering, {"enum": list(NUMBERINGS)}),
        "How its hexes are numbered, column first.",
        "0101",
    ),
    "shifted": Key(
        values.one_of(["even", "odd"]),
        "Which columns lie lower or, with pointed tops, which rows lie further right.",
        "even",
    ),
    "size": Key(
        Kind(_size, {"type": ["string", "array"]}), "Its columns and rows, as in 22x17.", None
    ),
    "terrain": Key(
        replace(UNREAD, schema={"type": ["string", "object"]}),
        "The terrain of each hex that is given no other.",
        None,
    ),
    "legend": Key(
        replace(UNREAD, schema={"type": "object"}),
        "The terrain, or the keys of a hex, that each sign in the rows stands for.",
        None,
    ),
    "rows": Key(
        _OR_A_FILE, "A line for each row with a sign for each hex, or a spreadsheet of signs.", None
    ),
    "hexes": Key(
        _OR_A_FILE, "A list or spreadsheet of hexes, each with its number under hex.", None
    ),
    "lines": Key(_A_LIST, "Roads and their like, each with the hexes that it goes through.", None),
    "clip_lines": Key(
        values.FLAG, "Whether lines may run off the board, and end at its edge.", False
    ),
    "image": Key(ASSET, "Your own picture, to lay the grid over.", None, label="Own picture"),
    "title": Key(values.FLAG, "Whether its name is printed on it.", True, label="Print the title"),
    "key": Key(
        values.FLAG, "Whether a key of its terrains is printed on it.", True, label="Print the key"
    ),
    "tokens": TILE_SET_KEYS["tokens"],
    "laid": Key(LAID_TOKENS, "Where its tokens lie, each with its hex and its value.", None),
    "players": Key(_A_LIST, "The players.", None),
    "forces": Key(_A_LIST, "The units, and where they start.", None),
    **READING_KEYS,
}
BOARD = record("board", BOARD_KEYS)
