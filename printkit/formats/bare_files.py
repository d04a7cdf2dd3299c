"""A table that no file of printkit's names: telling tiles from cards, and opening it as either."""

from collections.abc import Sequence
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.formats.kinds import FILE_KINDS
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.look_names import hint_in
from printkit.model.names import as_argument, fold, listing, quoted
from printkit.model.problems import Failure, Log, Phrase, Place, answer, question
from printkit.tables.card_tables import tables_of_tabs
from printkit.tables.column_synonyms import ANY_HEADINGS, TILE_HEADINGS, holds_a_board, holds_tiles
from printkit.tables.heading_words import hinted_role, is_of_remarks
from printkit.tables.json_lists import tables_in
from printkit.tables.opening import any_table, only_table, read_worksheets
from printkit.tables.reading import AS_FOUND, Reading
from printkit.tables.table import Table
from printkit.tables.which_tabs import is_named_as_no_deck
from printkit.tables.worksheets import Worksheet

# Keys that only a file of printkit's own has at its top.
_OWN_KEYS = {"tiles", "tileset", "boxes", "terrains", "hex_size", "include", "like", "offset"}


def read_spreadsheet(path: Path, reading: Reading, access: Access, log: Log) -> Table | list[Table]:
    """The one table of a tile set or a board, or else the tables of a deck."""
    file = str(path)
    worksheets = read_worksheets(path, reading, ANY_HEADINGS, access)
    if reading.kind == "cards" or not (reading.kind or _are_tiles(worksheets, file, reading)):
        if not (reading.kind or reading.header) and all(map(_is_a_grid_of_signs, worksheets)):
            raise _cards_or_a_board(path)
        return tables_of_tabs(worksheets, file, reading, log)
    table = only_table(worksheets, file, reading, TILE_HEADINGS, log)
    if not reading.kind:
        ask_unless_plainly_tiles(table)
    return table


def _is_a_grid_of_signs(worksheet: Worksheet) -> bool:
    """Whether a few signs or terrains fill it over and over, with no row to name its columns."""
    rows = [[cell.strip() for cell in row.cells] for row in worksheet.rows[: limits.BOARD_SIDE]]
    top = [cell for cell in rows[0] if not cell.isdecimal()]
    is_headed = len(set(filter(None, top))) == len(rows[0])
    if is_headed or min(len(rows), len(rows[0])) < 3:
        return False
    signs = [cell for row in rows for cell in row if cell and not cell.isdecimal()]
    distinct = set(signs)
    if not 0 < 2 * len(distinct) <= len(signs):
        return False
    return all(len(sign) <= 2 or (len(sign) < 20 and hint_in(sign).look) for sign in distinct)


def _cards_or_a_board(path: Path) -> Failure:
    way = Phrase(
        "as-board",
        f"build a file such as board.yaml with these lines: kind: board, rows: {path.name},"
        " terrain: clear for its blank cells, and a legend for its signs, such as"
        " legend: {W: woods, H: hills}",
    )
    remedy = "To print it as a board, ", way, "."
    answers = [answer("cards, one for each row", "kind", "cards")]
    fault = "This looks like a board's grid of signs. Is it meant as cards?"
    return question("kind", fault, answers, Place(str(path), 1), remedy)


def kind_of_spreadsheet(path: Path, access: Access) -> str:
    worksheets = read_worksheets(path, AS_FOUND, ANY_HEADINGS, access)
    if not _are_tiles(worksheets, str(path), AS_FOUND):
        return "cards"
    tables = (any_table(each, str(path), AS_FOUND, ANY_HEADINGS, Log()) for each in worksheets)
    return "board" if any(map(holds_a_board, tables)) else "tiles"


def _are_tiles(worksheets: Sequence[Worksheet], file: str, reading: Reading) -> bool:
    """Beside any other tab but one of notes, a tab with a terrain doesn't make a tile set."""
    if any(role == "terrain" for role, _ in reading.roles):
        return True
    tiles = [each for each in worksheets if _is_of_tiles(each, file, reading)]
    others = (each for each in worksheets if all(each is not tab for tab in tiles))
    return bool(tiles) and all(is_named_as_no_deck(each.name) for each in others)


def _is_of_tiles(worksheet: Worksheet, file: str, reading: Reading) -> bool:
    if not TILE_HEADINGS.find(worksheet.rows):
        # With the heading mistyped, hexes still are no cards.
        return any({"q", "r"} <= set(map(fold, row.cells)) for row in worksheet.rows[:5])
    return holds_tiles(any_table(worksheet, file, reading, ANY_HEADINGS, Log()))


def ask_unless_plainly_tiles(table: Table) -> None:
    """Cards may have a terrain too. They give themselves away by columns that no tile has."""
    if not table.columns.keys().isdisjoint(("q", "r", "rules")) or holds_a_board(table):
        return
    from printkit.formats.tiles.spreadsheets import (
        unknown_columns,  # late, since decks need no games
    )

    others = [key for key in unknown_columns(table) if not is_of_remarks(table.heading(key))]
    if names := listing(quoted(table.heading(key)) for key in others if key in table.headings):
        place = table.columns["terrain"]
        answers = (
            answer("cards, with every column", "kind", "cards"),
            answer(f"hex tiles, without {names}", "kind", "tiles"),
        )
        fault = f"Are these cards or tiles? They have a terrain, but tiles have no {names}."
        start = f"start a game with: printkit init DIR --from {as_argument(place.file)}"
        remedy = "For tiles with terrains or properties of your own, ", Phrase("start-game", start)
        raise question("kind", fault, answers, place, remedy)


def is_list_of_cards(node: Node) -> bool:
    """Whether JSON or YAML is somebody's data, and not a file of ours that forgot its kind."""
    if not isinstance(node.value, dict):
        return isinstance(node.value, list)
    keys = node.value
    if all(_is_column(each) for each in keys.values()) and keys.keys().isdisjoint(
        ("tiles", "include")
    ):
        return bool(keys)
    if "kind" in keys or isinstance(keys.get("cards", node).value, str):
        return False
    if "format" in keys and isinstance(version := keys["format"].value, str):
        return not version.isdecimal()
    of_a_deck = FILE_KINDS["cards"].keys
    if "cards" in keys:
        return not (keys.keys() <= of_a_deck.keys() and keys.keys() - {"name", "cards"})
    is_flat = all(isinstance(each.value, str) for each in keys.values())
    if is_flat and (len(keys) < 2 or any(key in of_a_deck for key in keys)):
        return False
    return keys.keys().isdisjoint(_OWN_KEYS)


def _is_column(node: Node) -> bool:
    return isinstance(node.value, list) and all(isinstance(n.value, str) for n in node.value)


def is_plainly_cards(node: Node) -> bool:
    """A folder holds other programs' files too, so to be listed one needs a card's headings."""
    if isinstance(node.value, dict) and all(isinstance(n.value, str) for n in node.value.values()):
        return False  # names with their texts have no headings, and look like any settings
    try:
        tables = tables_in(node, AS_FOUND, Log()) if is_list_of_cards(node) else []
    except Failure:
        return False
    hints = {hinted_role(each) for table in tables for each in table.headings.values()}
    return len(hints & {"name", "text", "cost", "count", "flavour", "stat"}) > 1
