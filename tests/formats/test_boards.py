"""Boards in each form that they come in, and the mistakes that people make in them."""

import openpyxl
import pytest
from openpyxl.styles import PatternFill

import printkit
from printkit.model.boards import Numbering, straight_line
from printkit.model.hexes import distance
from printkit.rules.board import Board
from support.running import run, write

LEGEND = 'legend: {".": clear, W: woods, w: water}\n'
ROWS = LEGEND + "rows: |\n  . W w\n  W . -\n"
TERRAINS = {"0101": "clear", "0201": "woods", "0301": "water", "0102": "woods", "0202": "clear"}
TWO_RIVERS = "hexes: [{hex: 0101, river: [se]}]\nlines: [{river: [0201, 0202]}]\n"
RED = "players: [{name: Red}]\n"


def board(keys):
    return write("board.yaml", f"kind: board\n{keys}")


def hexes(source):
    laid = Board(printkit.load_map(source))
    return {laid.name(at): cell.hex for at, cell in laid.cells.items()}


def terrains(source):
    return {number: each.terrain for number, each in hexes(source).items()}


def only_error(source):
    result = run("check", source, "--json")
    (error,) = [each for each in result.json["problems"] if each["level"] == "error"]
    assert result.status
    return error


@pytest.mark.parametrize(
    ("tops", "shifted", "places"),
    [
        ("flat", "even", [(0, 0), (1, 0), (2, -1), (3, 3)]),
        ("flat", "odd", [(0, 0), (1, -1), (2, -1), (3, 2)]),
        ("pointed", "even", [(0, 0), (1, 0), (2, 0), (1, 4)]),
        ("pointed", "odd", [(0, 0), (1, 0), (2, 0), (1, 4)]),
    ],
)
def test_numbers_lie_where_the_manual_says(tops, shifted, places):
    numbering = Numbering("0101", tops, shifted)
    numbers = ["0101", "0201", "0301", "0405"]
    assert list(map(numbering.find, numbers)) == places
    assert list(map(numbering.number, places)) == numbers
    assert Numbering("0101", "pointed", "odd").find("0102") == (-1, 1)


def test_columns_go_on_from_z_to_aa():
    lettered = Numbering("A1")
    numbers = {"2601": "Z1", "2712": "AA12", "9999": "CU99", "101": "A1", "101.0": "A1"}
    for number, name in numbers.items():
        assert lettered.number(lettered.find(number)) == name
        assert lettered.find(name.lower()) == lettered.find(number)


def test_a_line_takes_the_upper_or_left_hex_from_either_end():
    flat, pointed = Numbering(), Numbering(tops="pointed")
    for numbering, line in ((flat, ["0102", "0201", "0302"]), (pointed, ["0201", "0102", "0203"])):
        start, middle, end = map(numbering.find, line)
        assert straight_line(start, end, numbering.tops) == [start, middle, end]
        assert straight_line(end, start, numbering.tops) == [end, middle, start]
    for end in ((7, -3), (-5, 9), (4, 4), (0, -6)):
        line = straight_line((0, 0), end, "flat")
        assert line[-1] == end and len(line) == distance((0, 0), end) + 1


@pytest.mark.parametrize(
    "keys",
    [
        ROWS,
        ROWS.replace("\n", "\r\n"),
        LEGEND + "rows: |\n  .Ww\n  W.-\n",
        LEGEND + "rows: |\n  .   W\tw\n\n    W .  \N{EN DASH}\n",
        LEGEND + 'rows: [". W w", [W, ".", "-"]]',
        "rows: |\n  clear Woods water\n  woods clear -\n",
        LEGEND + "rows: signs.csv",
        LEGEND + "terrain: clear\nrows: signs.xlsx",
        "hexes: hexes.csv",
        "terrain: woods\nhexes: [{hex: 0101, terrain: clear}, {hex: 201}, {hex: a2},"
        " {hex: '0301', terrain: water}, {hex: [1, 1], terrain: clear}]",
    ],
)
def test_every_form_of_a_board_gives_the_same_hexes(keys):
    write("signs.csv", ".;W;w\nW;.;-\n")
    book = openpyxl.Workbook()
    for place, sign in {"B1": "W", "C1": "w", "A2": "W", "C2": "-"}.items():
        book.active[place] = sign
    book.save("signs.xlsx")
    write("hexes.csv", "Hex,Terrain\n" + "".join(f"{int(n)},{t}\n" for n, t in TERRAINS.items()))
    assert terrains(board(keys)) == TERRAINS


def workbook(cells):
    book = openpyxl.Workbook()
    book.active["A1"].fill = PatternFill("solid", fgColor="00FF00")
    for place, sign in cells.items():
        book.active[place] = sign
    book.save("grid.xlsx")
    return LEGEND + "terrain: clear\nnumbering: A1\nrows: grid.xlsx\n"


@pytest.mark.parametrize(
    ("file", "size", "last"),
    [
        ("grid.xlsx", "", "C2"),
        ("grid.xlsx", "size: 5x4", "E4"),
        ("grid.csv", "", "D3"),
        ("grid.csv", "size: 3x5", "C5"),
    ],
)
def test_a_cell_is_the_hex_of_its_name_and_blank_cells_reach_as_far_as_is_said(file, size, last):
    write("grid.csv", "sep=;\r\n;;;\r\n;;W;\r\n;;;\r\n\r\n")
    source = board(workbook({"C2": "W"}).replace("grid.xlsx", file) + size)
    found = terrains(source)
    assert [name for name, each in found.items() if each == "woods"] == ["C2"]
    assert (next(iter(found)), list(found)[-1]) == ("A1", last)
    assert ("board-size" in run("check", source, "--json").codes) == (last == "C2")


@pytest.mark.parametrize(
    ("cells", "keys", "words"),
    [
        ({"C2": "W"}, "size: 2x4", "at least 3x4"),
        ({"C2": "W"}, "hexes: [{hex: E1, label: Far}]", "size: 5x2"),
        ({"C2": "W"}, "lines: [{road: [A1, A4]}]", "size: 3x4"),
        ({"B1": 1, "C1": 2, "D1": 3, "A2": 1, "A3": 2, "A4": 3}, "", "Delete the first row and"),
        ({"A1": "a", "B1": "b", "C1": "c", "A2": "W"}, "", "Delete the first row."),
        ({}, "", "colour is not read"),
    ],
)
def test_a_mistake_in_a_grid_of_cells_gets_its_own_remedy(cells, keys, words):
    assert words in only_error(board(workbook(cells) + keys))["message"]


def test_a_bare_grid_of_signs_is_not_printed_as_cards_unasked():
    grid = write("grid.csv", "~,b,,\n~,b,W,W\n~,~,b,W\n")
    assert "kind: board, rows: grid.csv" in only_error(grid)["message"]
    assert "ready to print" in run("check", write("deck.csv", "a,b,c\n" + "x,y,y\n" * 4)).out


def test_real_words_are_no_slips_and_the_line_that_keeps_a_slip_works():
    words = "hill mill fort ford ridge bridge cove cave camp bank plant lane dock forge"
    assert list(terrains(board(f"rows: [{words}]")).values()) == words.split()
    keys = ROWS + "hexes: [{hex: 0101, terrain: citty, vp: 2, wall: [n]}]\n"
    line = only_error(board(keys))["message"].partition("board's file: ")[2]
    kept = hexes(board(keys + line))["0101"]
    assert (kept.terrain, kept.value("vp"), kept.ways("wall")) == ("citty", 2, [4])


def test_a_river_and_a_stream_each_lie_as_they_were_given():
    laid = printkit.load_map(board(ROWS + TWO_RIVERS.replace("{river", "{stream")))
    lying = {each.name: each.along_sides for each in laid.tile_set.game.features}
    assert lying == {"river": True, "stream": False}


def test_a_path_says_when_the_ground_counts_for_nothing():
    def codes(source):
        return run("path", source, "--from", "0101", "--to", "0201", "--json").codes

    assert "no-costs" in codes(board(ROWS))
    rules = "rules: {terrains: [clear, woods, water], moves: {walk: {costs: {woods: 2}}}}\n"
    assert "no-costs" not in codes(board(rules + ROWS))


def test_a_bare_spreadsheet_of_numbered_hexes_is_a_board():
    rows = "hex,terrain,name,vp,road,notes\nA1,clear,,,se,check this\nB1,town,Radom,2,,\n"
    first, town = hexes(write("front.csv", rows)).items()
    assert (first[0], town[0], town[1].label, town[1].values) == ("A1", "B1", "Radom", (("vp", 2),))
    assert town[1].ways("road") == [3] and not first[1].values
    assert run("path", "front.csv", "--from", "a1", "--to", "Radom", "--json").json["path"] == [
        [0, 0],
        [1, 0],
    ]


def test_text_mapper_lines_are_clipped_and_what_is_left_out_is_named():
    text = '# A vale\ninclude gnomeyland.txt\n0101 light-green forest village "Ash|Ash page" 12\n'
    text += '0102 mountain cave "Old Mine"\n0201 dark-green\n0100-0102-0402 river\n'
    found = hexes(write("vale.txt", text))
    assert {n: (each.terrain, each.label) for n, each in found.items()} == {
        "0101": ("forest", "Ash"),
        "0201": ("dark green", ""),
        "0102": ("mountain", "Old Mine"),
    }
    assert found["0101"].value("village") and found["0101"].ways("river") == [1, 4]
    (note,) = run("check", "vale.txt", "--json").json["problems"]
    assert note["level"] == "note" and "cave" in note["message"]


def test_a_list_of_cards_that_start_with_years_is_no_board():
    write("years.txt", "1066 Hastings\n1415 Agincourt\n1815 Waterloo\n")
    assert "ready to print" in run("check", "years.txt").out


def test_lines_join_and_a_river_under_hexes_lies_along_sides():
    keys = "size: 4x3\nterrain: clear\nhexes: [{hex: 0202, river: [ne]}]\nlines:\n"
    source = board(keys + "  - road: 0101-0103\n  - road: [0102, 0202]\n  - canal: [0401, 0403]")
    found = hexes(source)
    assert found["0102"].strands("road") == ({0, 1, 4},) and found["0302"].ways("river") == [2]
    features = printkit.load_map(source).tile_set.game.features
    assert [each.name for each in features if each.along_sides] == ["river"]


def test_a_size_alone_is_a_blank_grid_that_can_be_walked():
    for rules in ("", "rules: {terrains: [woods]}\n"):
        laid = printkit.load_map(board(f"{rules}size: 22 x 17"))
        assert len(Board(laid).cells) == 22 * 17
        assert printkit.find_path(laid, "0101", "0110").cost == 9


def test_messages_use_numbers_and_the_line_of_the_hex():
    rules = "rules: {tops: flat, terrains: [clear, woods, water], properties: [roll],"
    rules += " checks: [{apart: {terrain: woods}}]}\n"
    more = "tokens: {roll: [6]}\nlaid: [{at: 0302, roll: 6}]\nplayers: [{name: Red, base: 0909}]"
    problems = run("check", board(rules + ROWS + more), "--json").json["problems"]
    assert [(each["line"], each["message"].split(".")[0]) for each in problems] == [
        (6, "0102 touches 0201, and woods hexes must be apart"),
        (8, "The token with roll 6 is on 0302, off the map"),
        (9, "Red's base is on 0909, off the map"),
    ]
    assert problems[0]["hexes"] == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        (ROWS + "  . W\n", 6, "Row 3 has 2 signs, and the others 3"),
        (ROWS + "\n  . X .\n", 7, 'The sign "X", in column 2, is not in the legend'),
        (ROWS.replace("|", ">"), 3, "rows: |"),
        (ROWS.replace("|", ""), 4, "rows: |"),
        (ROWS + "size: 2x3", 6, "the rows make 3x2"),
        (ROWS + "hexes:\n  - {hex: 0401, label: Far}", 7, "run from 0101 to 0302"),
        (ROWS + "hexes:\n  - {hex: 0302, label: Gap}", 7, "a gap in the board"),
        (ROWS + "hexes:\n  - {hex: 10101}", 7, "not the number of a hex"),
        (ROWS + "hexes:\n  - {hex: 0101, terrain: wods}", 7, 'Did you mean "woods"?'),
        (ROWS + "hexes:\n  - {hex: 0101, terrain: woods.}", 7, 'Did you mean "woods"?'),
        (ROWS + "hexes:\n  - {hex: 0101, lable: Ash}", 7, 'Did you mean "label"?'),
        (ROWS + "hexes:\n  - {hex: 0101, label: A}\n  - {hex: 101, label: B}", 8, "on line 7"),
        (ROWS + "lines:\n  - {road: [0101, 0509]}", 7, "no hex 0509"),
        (ROWS + "lines:\n  - {road: [0101, 0401]}", 7, "clip_lines: true"),
        (ROWS + "lines:\n  - {raod: [0101, 0102]}", 7, 'Did you mean "road"?'),
        (ROWS + "hexes:\n  - {hex: 0101, rivr: [ne]}", 7, 'Did you mean "river"?'),
        (ROWS + "hexes:\n  - {hex: 0101, terrain: citty}", 7, 'Did you mean "city"?'),
        ("size: 2x2\nterrain: dark forrest", 3, 'Did you mean "dark forest"?'),
        (ROWS + "hexes:\n  - {hex: 0101, name: Ash}", 7, 'Did you mean "label"?'),
        (ROWS + TWO_RIVERS, 7, "the river on line 6 lies along sides"),
        (ROWS + RED + "forces: [{player: Red, at: 0101, units: {tank: 3}}]", 7, "once for each"),
        (ROWS + RED + "forces: [{player: Red, at: 0101, units: [tank: 3]}]", 7, "once for each"),
        (LEGEND + "rows: |\n  A B C\n  1 . . W\n  2 . . W\n  3 . . W", 4, "first row and column"),
        (ROWS + "lines:\n  - {road: [0101]}", 7, "goes nowhere"),
        (ROWS + "lines:\n  - {wall: [0101, 0102]}", 7, "lies along sides"),
        (LEGEND + 'rows: [".", "-", "."]\nlines:\n  - {road: [0101, 0103]}', 5, "cross 0102"),
        ("rules: {terrains: [clear, woods]}\n" + ROWS, 3, 'no terrain "water"'),
        ("size: 100x5", 2, "over the limit of 99 × 99"),
        (LEGEND + "rows: |\n" + "  . .\n" * 100, 3, "over the limit of 99 × 99"),
        ("hexes: [{hex: [0, 0]}, {hex: [900, 0]}]", 2, "over the limit of 99 × 99"),
        ("name: Nothing", 1, "no hexes"),
    ],
)
def test_a_mistake_gets_one_error_with_its_line_and_a_remedy(keys, line, words):
    error = only_error(board(keys))
    assert error["line"] == line and words in error["message"]


def test_a_clipped_line_may_not_go_on_for_ever():
    keys = "size: 2x2\nterrain: clear\nclip_lines: true\nlines: [{road: [0101, [5000, 0]]}]"
    assert only_error(board(keys))["code"] == "over-limit"
