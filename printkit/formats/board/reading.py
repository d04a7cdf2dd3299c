"""Reading a board's keys into a map of one tile."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.documents.nodes import Node
from printkit.documents.paths import find_file
from printkit.documents.schema import Fields, read_value, record
from printkit.formats.answers import kept_in
from printkit.formats.board.keys import BOARD, hex_kind, names_a_spreadsheet, refuse_if_over_limit
from printkit.formats.board.lines import Line, Ways, off_the_board, read_lines, ways_of
from printkit.formats.board.own_game import for_a_board, implied_rules, refuse_both_ways
from printkit.formats.board.signs import Keys, SignRow, hexes_of_signs, read_legend, read_rows
from printkit.formats.game.opening import game_of_rules
from printkit.formats.map.players import read_players_and_forces
from printkit.formats.tiles.sides import TypedSides
from printkit.formats.tiles.tiles import TileReader, hex_keys
from printkit.formats.tiles.tokens import read_laid_tokens, read_supplies
from printkit.model.access import Access
from printkit.model.boards import BoardPlan, Numbering
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.hexes import Hex
from printkit.model.look_names import BLANK_LOOK
from printkit.model.maps import Map, Placement
from printkit.model.names import quoted
from printkit.model.problems import BadValue, Log, Place, unusable
from printkit.model.tiles import Tile, TileHex, TileSet
from printkit.tables.reading import AS_FOUND, Reading

if TYPE_CHECKING:
    from printkit.tables.table import Table


@frozen
class _Typed:
    """What the file says of one hex. Hexes of one sign share their `keys`."""

    keys: Keys
    place: Place

    @property
    def is_blank(self) -> bool:
        """A sign can't be left without a terrain, so in any game it may stand for blank."""
        return "terrain" not in self.keys or self.keys["terrain"].value == BLANK_LOOK


def read_board(
    node: Node,
    path: Path,
    access: Access,
    log: Log,
    reading: Reading = AS_FOUND,
    table: Table | None = None,
) -> Map:
    """`table` is a bare spreadsheet, which stands for the key `hexes`."""
    with log.stage():
        fields = BOARD.read(node, log)
    reading = reading.under(fields)
    access = access.with_encoding(reading.encoding)
    name = fields["name"] or path.stem
    game = game_of_rules(fields["rules"], name, access, log) if fields["rules"] else None
    numbering = Numbering(fields["numbering"], game.tops if game else "flat", fields["shifted"])
    with log.stage(), kept_in(path, access, log):
        typed = _grid(fields, game, numbering, reading, access, log)
        entries = _entries(fields["hexes"], table, game, reading, access, log)
    with log.stage():
        typed = _with_entries(typed, entries, fields, numbering, log)
        lines = list(read_lines(fields["lines"], numbering, log))
    distinct = list({id(each.keys): each.keys for each in typed.values()}.values())
    with log.stage():
        _refuse_names(distinct, log)
    game = game or _own_game(distinct, lines, name, fields.place, access, log)
    with log.stage():
        refuse_both_ways(game, distinct, lines, bool(fields["rules"]), log)
    game = for_a_board(game, lines, any(each.is_blank for each in typed.values()))
    with log.stage():
        is_clipped, has_blank_cells = fields["clip_lines"], _has_a_grid_of_cells(fields)
        ways = ways_of(lines, typed, game, numbering, log, is_clipped, has_blank_cells)
        tile = Tile(name, _hexes(typed, ways, game, log), place=fields.place)
    tokens = read_supplies(fields["tokens"], game, log)
    pieces = TileSet(name, game, fields["hex_size"], (tile,), place=fields.place, access=access)
    a_hex = hex_kind(numbering)
    players, forces = read_players_and_forces(fields, game, a_hex, log)
    places = {at: each.place for at, each in typed.items()}
    return Map(
        name,
        replace(pieces, tokens=tokens),
        (Placement(tile, (0, 0), place=fields.place),),
        players=players,
        forces=forces,
        place=fields.place,
        tokens=read_laid_tokens(fields["laid"], game, a_hex, log),
        as_board=BoardPlan(numbering, fields["image"], fields["title"], fields["key"], places),
    )


def _default(fields: Fields) -> Keys:
    return {"terrain": fields["terrain"]} if fields["terrain"] else {}


def _has_a_grid_of_cells(fields: Fields) -> bool:
    rows = fields["rows"] and fields["rows"].value
    return isinstance(rows, str) and names_a_spreadsheet(rows)


def _grid(
    fields: Fields,
    game: Game | None,
    numbering: Numbering,
    reading: Reading,
    access: Access,
    log: Log,
) -> dict[Hex, _Typed] | None:
    """The hexes that `rows` or `size` give, or None if the board has just those under `hexes`."""
    default = _default(fields)
    if fields["rows"]:
        legend = read_legend(fields["legend"])
        rows = read_rows(fields, legend, reading, access, log)
        _check_size(fields, rows)
        terrains = [*game.terrain, *game.renamed_terrains] if game else None
        signs = hexes_of_signs(rows, legend, terrains, bool(default), log)
        return {
            numbering.at(*at): _Typed(keys or default, row) for at, (keys, row) in signs.items()
        }
    if fields["size"]:
        across, down = (range(1, count + 1) for count in fields["size"])
        filled = _Typed(default, fields.place_of("size"))
        return {numbering.at(column, row): filled for row in down for column in across}
    return None


def _check_size(fields: Fields, rows: Sequence[SignRow]) -> None:
    found = len(rows[0].signs), len(rows)
    if fields["size"] not in (None, found):
        fault = "The size is {}x{}, but the rows make {}x{}.".format(*fields["size"], *found)
        remedy = "Correct the one or the other. With rows, no size is needed."
        if _has_a_grid_of_cells(fields):
            fault = "The spreadsheet has signs past this size, counting from cell A1."
            remedy = "Make it at least {}x{}, or clear those cells.".format(*found)
        raise unusable("conflict", fault, remedy, fields.place_of("size"))


def _entries(
    listed: Node | None,
    table: Table | None,
    game: Game | None,
    reading: Reading,
    access: Access,
    log: Log,
) -> Sequence[Node]:
    """The entries under `hexes`, or the rows of the spreadsheet that has them."""
    if table is None and not (listed and isinstance(listed.value, str)):
        return listed.as_list if listed else []
    # Spreadsheets are imported late, to keep the check of a board quick.
    from printkit.formats.board.spreadsheets import HEX_HEADINGS, hex_entries
    from printkit.tables.opening import read_table

    if listed and isinstance(listed.value, str):
        folder = Path(listed.place.file or "").parent
        file = find_file(listed.value.strip(), folder, listed.place, access)
        table = read_table(file, reading, HEX_HEADINGS, access, log, listed.place)
    return hex_entries(table, game, log) if table else []


def _with_entries(
    grid: Mapping[Hex, _Typed] | None,
    entries: Sequence[Node],
    fields: Fields,
    numbering: Numbering,
    log: Log,
) -> dict[Hex, _Typed]:
    """Each hex, row by row. An entry's keys go before its sign's, and a hex may have several."""
    typed = dict(grid or {})
    said: dict[tuple[Hex, str], Node] = {}
    for entry in entries:
        with log.carrying_on():
            at, keys = _entry(entry, numbering, log)
            if grid is not None and at not in grid:
                raise off_the_board(at, grid, numbering, entry.place, _has_a_grid_of_cells(fields))
            for name, cell in keys.items():
                if (first := said.setdefault((at, name), cell)).plain() != cell.plain():
                    fault = f"{numbering.number(at)} has its {name} already"
                    fault += f", on line {first.place.line}." if first.place.line else "."
                    raise unusable("conflict", fault, "Say it once, or mend a number.", cell.place)
            before = typed[at].keys if at in typed else _default(fields)
            typed[at] = _Typed(before | keys, entry.place)
    if not typed and not log.errors:
        remedy = "Give it a size such as 22x17, or its rows, or its hexes."
        raise unusable("missing-key", "The board has no hexes.", remedy, fields.place)
    cells = {at: numbering.column_and_row(at) for at in typed}
    try:
        spans = [max(axis) - min(axis) + 1 for axis in zip(*cells.values(), strict=True)]
        refuse_if_over_limit(*spans or (0, 0))
    except BadValue as error:
        raise unusable("over-limit", error.fault, error.remedy, fields.place_of("hexes")) from None
    return {at: typed[at] for at in sorted(typed, key=lambda at: cells[at][::-1])}


def _entry(entry: Node, numbering: Numbering, log: Log) -> tuple[Hex, Keys]:
    keys = dict(entry.as_dict)
    number = keys.pop("hex", None) or keys.pop("at", None)
    if number is None:
        example = quoted(numbering.number(numbering.at(4, 2)))
        remedy = f"Give it its number under hex, such as {example}."
        raise unusable("missing-key", "This doesn't say which hex it is.", remedy, entry.place)
    at = read_value(hex_kind(numbering), number, log, "hex")
    return at, {name: cell for name, cell in keys.items() if not cell.blank}


def _refuse_names(distinct: Iterable[Keys], log: Log) -> None:
    """No game may have a property called name, so it is surely a label that is meant."""
    for cell in (keys["name"] for keys in distinct if "name" in keys):
        place = cell.key_place or cell.place
        log.unusable("unknown-key", 'A hex has no key "name".', 'Did you mean "label"?', place)


def _own_game(
    distinct: Sequence[Keys],
    lines: Sequence[Line],
    name: str,
    place: Place,
    access: Access,
    log: Log,
) -> Game:
    with log.stage():
        rules = implied_rules(distinct, lines, place, log)
    return game_of_rules(rules, name, access, log)


def _hexes(typed: Mapping[Hex, _Typed], ways: Ways, game: Game, log: Log) -> tuple[TileHex, ...]:
    a_hex = record("hex", {name: key for name, key in hex_keys(game).items() if name != "at"})
    reader = TileReader(game, True, log)
    # Hexes of one sign are read once, so that a fault in its keys is reported once.
    read: dict[int, Fields] = {}
    by_place: dict[Hex, Fields] = {}
    with log.stage():
        for at, each in typed.items():
            if id(each.keys) not in read:
                keys = {"terrain": Node(BLANK_LOOK, each.place)} | each.keys
                read[id(each.keys)] = fields = a_hex.read(Node(keys, each.place), log)
                with log.carrying_on():
                    reader.hex(at, fields, {})
            by_place[at] = _with_ways(read[id(each.keys)], ways.get(at, {}))
    return tuple(reader.hex(at, fields, by_place) for at, fields in by_place.items())


def _with_ways(fields: Fields, ways: Mapping[str, set[int]]) -> Fields:
    if not ways:
        return fields
    own = Fields(fields.place, fields.nodes)
    own.update(fields)
    for name, sides in ways.items():
        given: TypedSides = fields[name]
        # A hex that gives its own strands, such as a flyover, keeps them apart.
        own[name] = replace(given, plain=given.plain | (sides - given.ways))
    return own
