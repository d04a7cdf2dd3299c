"""A map keeps its tiles, or says that one is gone, whatever happens to its spreadsheet's rows."""

import pytest
from openpyxl.styles import Font

import printkit
from support.reading import Pdf
from support.running import build, run, tile_set, write
from support.workbooks import book_of

SET = """kind: tiles
hex_size: 40
rules:
  terrains: [forest, lake]
  properties: {roll: {badge: token}, notes: {type: text, badge: none}}
  sides: [road]
tiles: hexes.csv
"""
HEADER = "name,terrain,roll,road,notes"
# Each has the rows of a set, and then a row to insert.
CASES = {
    "unnamed": ([",forest,3,,", ",forest,8,,"], ",forest,12,,"),
    "the only one": ([",forest,3,,", ",lake,,,"], ",forest,12,,"),
    "the only one, bare": ([",forest,,,", ",lake,,,"], ",forest,12,,"),
    "a bare one is added": ([",forest,3,,", ",lake,,,"], ",forest,,,"),
    "alike": ([",forest,3,,", ",forest,3,,", ",forest,,,"], ",forest,3,,"),
    "sides": ([",forest,,e w,", ",forest,,e se,"], ",forest,,e,"),
    "shared name": (["Mill,forest,3,,", "Mill,lake,3,,"], "Mill,forest,4,,"),
    "unprinted text": ([",forest,3,,Secret", ",lake,,,"], ",forest,3,,Other"),
}


def rows(*lines):
    write("hexes.csv", "\n".join([HEADER, *lines]))
    return write("set.yaml", SET)


def hexes_on(name):
    return [(each.at, each.tile.hexes) for each in printkit.load_map(name).tiles]


def generated(lines):
    assert run("generate", "--tileset", rows(*lines), "--seed", 1, "-o", "map.yaml").status == 0
    return hexes_on("map.yaml")


@pytest.mark.parametrize("case", CASES)
def test_a_map_keeps_its_tiles_when_rows_are_sorted_or_added(case):
    lines, new = CASES[case]
    before = generated(lines)
    rows(*reversed(lines))
    assert hexes_on("map.yaml") == before
    rows(new, *lines)
    if case == "unprinted text":
        assert "one of several" in run("check", "map.yaml").err
    else:
        assert hexes_on("map.yaml") == before


@pytest.mark.parametrize("case", CASES)
def test_a_map_says_that_a_removed_row_is_gone(case):
    lines, new = CASES[case]
    generated([new, *lines])
    rows(*lines)
    result = run("check", "map.yaml", "--json")
    assert result.status and result.codes <= {"unknown-tile", "tile-overused"}


@pytest.mark.parametrize("case", [*CASES, "a name becomes shared"])
def test_changed_prints_only_the_inserted_row(case):
    lines, new = CASES.get(case, (["Mill,forest,3,,", ",lake,,,"], "Mill,forest,4,,"))
    build(rows(*lines), "--backs", "long-edge")
    result = build(rows(new, *reversed(lines)), "--backs", "long-edge", "--changed")
    assert len(result.pages()[0]) == 1 and "dropped" not in result.codes


def test_a_tile_prints_its_plain_name_and_no_unprinted_text():
    source = rows(",forest,3,,Secret", ",forest,3,,Other", "Mill,lake,4,,", "Mill,lake,5,,")
    result = build(source)
    text = Pdf("output/set.pdf").text()
    assert (text.count("Forest"), text.count("Mill")) == (2, 2) and "roll" not in text
    assert len(set(result.names())) == 4 and "secret" not in result.out.lower()
    assert len(build(source, "--only", "Mill").names()) == 2


def test_a_value_typed_another_way_is_the_same_tile():
    before = generated([",forest,3,e w,", ",forest,8,,"])
    rows(',Forest,3,"West, east",', ",forest,8,none,")
    assert hexes_on("map.yaml") == before


def test_a_map_with_numbered_names_opens_with_the_same_tiles_and_a_note():
    rows(",forest,3,,", "Forest 2,lake,4,,", ",lake,5,,", ",forest,8,,", ",forest,3,,")
    names = {"Forest 4": 3, "Forest 3": 8, "Forest 2": 4, "Forest 1": 3, "Lake": 5}
    tiles = "".join(f"\n- {{name: {name}, at: [{q}, 0]}}" for q, name in enumerate(names))
    result = run("check", write("map.yaml", f"kind: map\ntileset: set.yaml\ntiles:{tiles}"))
    assert result.status == 0 and '"Forest (roll 8)" for Forest 3' in result.err
    assert [own.value("roll") for _, (own,) in hexes_on("map.yaml")] == list(names.values())


def including(*names, tiles="[]"):
    return write("all.yaml", f"kind: tiles\ninclude: [{', '.join(names)}]\ntiles: {tiles}")


def test_two_included_tiles_of_one_name_are_an_error_unless_the_set_has_its_own():
    tile_set({"Lake": [(0, 0), (1, 0)]}, "a.yaml")
    tile_set({"lake": [(0, 0), (1, 0)]}, "b.yaml", terrain="high")
    result = run("build", including("a.yaml", "b.yaml"), "--json")
    assert (result.status, result.codes) == (2, {"duplicate-tile"})
    own = "[{name: Lake, hexes: [{at: [0, 0], terrain: low}, {at: [0, 1], terrain: low}]}]"
    assert build(including("a.yaml", "b.yaml", tiles=own)).names() == ["Lake"]
    assert build(including("a.yaml", "a.yaml")).names() == ["Lake"]


def test_no_unnamed_row_is_lost_to_another_spreadsheets():
    rows(",forest,3,,", ",forest,8,,")
    write("more.csv", "terrain,roll\nforest,4\nforest,5")
    assert len(build(including("set.yaml", tiles="more.csv")).names()) == 4
    write("more.csv", "terrain,roll\nforest,4\nforest,8")
    assert run("check", "all.yaml", "--json").codes == {"duplicate-tile"}


def test_a_tile_replaces_an_included_row_by_its_numbered_name():
    rows(",forest,3,,", ",forest,8,,")
    own = "[{name: Forest 2, hexes: [{at: [0, 0], terrain: lake}]}]"
    assert sorted(build(including("set.yaml", tiles=own)).names()) == [
        "Forest (roll 3)",
        "Forest 2",
    ]


def test_a_struck_row_is_left_out_under_a_chosen_heading():
    book = book_of(["Land", "label"], ["low", "Mill"], ["high", "Tower"])
    for cell in book.active[3]:
        cell.font = Font(strike=True)
    book.save("land.xlsx")
    assert build("land.xlsx", "--column", "terrain=Land").names() == ["Low (label Mill)"]
