"""The scenario sheet of a map in one piece: where each player's forces and the tokens start."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace

from printkit.art.maps.backdrops import (
    Backdrop,
    Miniatures,
    board_backdrop,
    plain_backdrop,
    tiles_backdrop,
)
from printkit.art.maps.picture import tile_names
from printkit.art.maps.view import MapView, force_words, player_colours
from printkit.model.boards import Numbering
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK
from printkit.model.direction import isolated
from printkit.model.hexes import Hex
from printkit.model.maps import Force, Player
from printkit.model.problems import Log
from printkit.rules.board import Board
from printkit.rules.checks import Report
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Item, put
from printkit.scene.text import label
from printkit.sheets.laying_instructions import LayingInstructions, token_words, tokens_heading
from printkit.sheets.legend import Legend, Section, header
from printkit.sheets.sheet import Area, Sheet

_SECTION = "Scenario"
_LARGEST_HEX = 40.0
_SMALLEST_WITH_ART = 5.0  # a hex size
_MARGIN = 7.0  # round the picture, for the numbers of its columns and rows
_NUMBERS_APART = 4.0

Start = tuple[Player, Hex]


def scenario_sheets(
    board: Board, report: Report, hex_size: float, area: Area, log: Log
) -> list[Sheet]:
    """No sheets, if nothing starts on the map."""
    if not (board.map.players or board.tokens):
        return []
    forces = _starting_forces(board)
    if board.map.as_board:
        tags = {start: board.name(start[1]) for start in forces}
        rows, tokens = [], _tokens_by_hex(board)
        players = _players(board, report, forces, lambda start: _hex_and_label(board, start[1]))
    else:
        # Tiles' hexes have no short names, so the picture and the lists number the starts.
        tags = {start: str(number) for number, start in enumerate(forces, 1)}
        steps = LayingInstructions(board, hex_size)
        rows, tokens = steps.rows if board.tokens else [], steps.token_sections
        players = _players(
            board, report, forces, lambda start: f"{tags[start]}. {steps.hex_in_words(start[1])}"
        )
    title, room = header(board, report, hex_size, area)
    legend = Legend([*players, *tokens], area)
    first, *further = legend.pages()
    picture = _picture(board, tags, rows, legend.above(room), log)
    return [Sheet(_SECTION, (), tuple(items)) for items in ([*title, picture, *first], *further)]


def _starting_forces(board: Board) -> dict[Start, Force]:
    """All that a player has on a hex, as one force. They come by player, with the base first."""
    forces: dict[Start, Force] = {}
    for player in board.map.players:
        own = [Force(player, player.base, base=True)] if player.base else []
        for force in own + [each for each in board.map.forces if each.player == player]:
            if earlier := forces.get((player, force.at)):
                units, base = earlier.units + force.units, earlier.base or force.base
                forces[player, force.at] = replace(force, units=units, base=base)
            elif force.units or force.base:
                forces[player, force.at] = force
    return forces


def _hex_and_label(board: Board, at: Hex) -> str:
    return f"{board.name(at)} {isolated(board.cells[at].hex.label)}".strip()


def _players(
    board: Board, report: Report, forces: Mapping[Start, Force], where: Callable[[Start], str]
) -> list[Section]:
    sections = []
    for player, colour in player_colours(board.map).items():
        lines = [
            f"{where(start)}: {force_words(force)}"
            for start, force in forces.items()
            if force.player == player
        ] or ["Nothing starts on the map."]
        facts = [f"score {report.scores[player.name]:.1f}"] if player.name in report.scores else []
        facts += [flag.called for flag in board.game.player_flags if flag.name in player.flags]
        sections.append(Section(", ".join([isolated(player.name), *facts]), lines, colour))
    return sections


def _tokens_by_hex(board: Board) -> list[Section]:
    """For each kind of token, its values in turn with the hexes that they lie on."""
    kinds: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for token in sorted(board.tokens, key=lambda each: (each.name, each.value, each.at)):
        kinds[token.name][token_words(token)].append(_hex_and_label(board, token.at))
    return [
        Section(tokens_heading(name), [f"{value} on {', '.join(at)}" for value, at in laid.items()])
        for name, laid in kinds.items()
    ]


def _picture(
    board: Board, tags: Mapping[Start, str], rows: list[list[Hex]], area: Area, log: Log
) -> Item:
    across, down = board.table_size(1)
    room = area.inset(_MARGIN)
    size = min(_LARGEST_HEX, max(room.width, 5) / across, max(room.height, 5) / down)
    plan, miniatures = board.map.as_board, Miniatures(board.map.tile_set, log)
    if size < _SMALLEST_WITH_ART:
        backdrop = plain_backdrop(board, size)
    elif plan:
        bare = replace(board.map, as_board=replace(plan, has_title=False, has_key=False))
        # Its faults are reported where the board itself is drawn, at the size that is printed.
        backdrop = board_backdrop(bare, size, Log())
    else:
        backdrop = tiles_backdrop(board, miniatures, size, board.cells)
    view = MapView(board, backdrop, board.cells, 0 if plan else _MARGIN)
    names = {} if plan or not board.game.style.names else tile_names(board)
    on_hexes = view.hex_tags(tags) if plan else None
    layers = [
        *backdrop.items,
        *(_edge_numbers(board, plan.numbering, backdrop) if plan else ()),
        *(view.row_numbers(rows) if size >= _SMALLEST_WITH_ART else ()),
        *view.start_rings(),
        *view.tokens(miniatures),
    ]
    if on_hexes is None:
        layers += [*view.forces(), *view.names(names, miniatures)]
        # A board's hex is found by its number too, so its tag may be left out of a crowd.
        layers += view.callouts(tags, 4 if plan else 20)
    else:
        layers += on_hexes
    left, top, right, bottom = backdrop.bounds
    x, y = area.x + (area.width - left - right) / 2, area.y + (area.height - top - bottom) / 2
    return put(layers, x, y)


def _edge_numbers(board: Board, numbering: Numbering, backdrop: Backdrop) -> list[Item]:
    """The columns' numbers along the top and the rows' down the left, as many as have room."""
    grid, (left, top, _, _) = backdrop.grid, backdrop.bounds
    columns, rows = zip(*map(numbering.column_and_row, board.cells), strict=True)
    every = math.ceil(_NUMBERS_APART / (0.866 * grid.size))
    is_lettered = numbering.style == "A1"
    items: list[Item] = []
    for column in range(min(columns), max(columns) + 1, every):
        at = numbering.at(column, 1)
        text = numbering.number(at)[:-1] if is_lettered else f"{column:02}"
        items += label(text, typeface("sans"), SMALLEST_TYPE, INK, (grid.centre(at)[0], top - 2.5))
    for row in range(min(rows), max(rows) + 1, every):
        text, y = str(row) if is_lettered else f"{row:02}", grid.centre(numbering.at(1, row))[1]
        items += label(text, typeface("sans"), SMALLEST_TYPE, INK, (left - 3, y))
    return items
