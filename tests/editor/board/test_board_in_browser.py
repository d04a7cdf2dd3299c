"""Painting a board with the mouse and the keyboard."""

from pathlib import Path

import yaml

from support.browser import (
    button,
    drop,
    expect,
    open_tab,
    pick,
    press,
    retype,
    save,
    says,
    shown,
    spot,
)
from support.running import run, write


def stroke(page, *places):
    page.mouse.move(*spot(page, places[0]))
    page.mouse.down()
    for at in places[1:]:
        page.mouse.move(*spot(page, at), steps=3)
    page.mouse.up()


def test_a_board_is_painted_played_on_and_saved(visit):
    rules = "rules: {terrains: [clear, woods], tops: pointed}\n"
    write("b.yaml", f"kind: board\n{rules}size: 4x2\nterrain: clear\n")
    page = visit("board")
    says(page, "In order")
    press(page, "Woods")
    stroke(page, (0, 0), (2, 0))
    stroke(page, (0, 1), (1, 1))
    page.keyboard.press("Control+z")  # at once, though that stroke may be on its way to Python
    press(page, "Road")
    stroke(page, (0, 1), (3, 1))
    press(page, "Wall")
    stroke(page, (2 + 2 / 3, -1 / 3), (2 + 1 / 3, 1 / 3))
    press(page, "Base")
    pick(page, (3, 0))
    page.keyboard.press("3")
    page.keyboard.press("Enter")  # fills all that is clear
    expect(shown(page, "[aria-busy=false]")).to_be_visible()
    page.keyboard.press("Control+z")
    press(page, "Reach")
    pick(page, (3, 0))
    page.mouse.move(*spot(page, (3, 1)))
    expect(shown(page, ".status")).to_contain_text("1 step to 0402 (clear)")
    expect(shown(page, ".layer-art image")).to_be_visible()
    save(page)
    text = Path("b.yaml").read_text()
    assert "rows: |\n  W W W .\n  . . . .\n" in text
    assert '{road: ["0102", "0402"]}' in text and '{hex: "0301", wall: [e]}' in text
    assert 'base: "0401"' in text


def box(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true").last


def settled(page):
    expect(shown(page, ".board-panel [aria-busy=false]")).to_be_visible()


def test_a_new_board_is_filled_shaped_and_named(visit):
    write("old.yaml", "kind: board\nsize: 1x1\n")
    page = visit("board")
    says(page, "In order")
    press(page, "New")
    retype(box(page, "Columns"), "4")
    retype(box(page, "Rows"), "3")
    box(page, "Tops of the hexes").select_option("pointed")
    page.get_by_role("dialog").get_by_role("button", name="Start").click()
    expect(box(page, "Columns × rows")).to_have_value("4x3")
    press(page, "Woods")
    stroke(page, (0, 1), (3, 1))
    settled(page)
    press(page, "Hills")
    press(page, "Fill")
    pick(page, (1, 0))  # the woods keep it from the last row
    press(page, "Erase hexes")
    pick(page, (-1, 2))
    press(page, "Select a hex")
    pick(page, (1, 1))
    retype(box(page, "Label"), "Mill")
    page.keyboard.press("Enter")
    retype(box(page, "Columns × rows"), "3x3")
    page.keyboard.press("Enter")
    settled(page)
    save(page, "vale")
    board = yaml.safe_load(Path("vale.yaml").read_text())
    assert board["rows"] == "H H H\nW W W\n- . .\n"
    assert board["hexes"] == [{"hex": "0202", "label": "Mill"}]


def test_an_open_board_follows_a_rename_in_the_game_tab(visit):
    write("game.yaml", "kind: game\ntops: pointed\nterrains: {lava: {}, ice: {}}\n")
    text = "kind: board\nrules: game.yaml\nlegend: {L: lava, I: ice}  # signs\nrows: |\n  L I I\n"
    text += 'hexes: [{hex: "0301", label: Floe}]\n'
    write("b.yaml", text)
    page = visit("board")
    press(page, "Lava")
    pick(page, (1, 0))
    settled(page)
    open_tab(page, "Game")
    expect(box(page, "Name")).to_have_value("lava")
    retype(box(page, "Name"), "magma")
    page.keyboard.press("Tab")
    # Until the new name is in, the page says "Saved" already.
    expect(shown(page, ".state")).to_have_text("Not saved")
    save(page)
    followed = text.replace("lava", "magma")
    assert Path("b.yaml").read_text() == followed
    open_tab(page, "Board")
    expect(button(page, "Magma")).to_be_visible()
    says(page, "In order")
    save(page)
    assert Path("b.yaml").read_text() == followed.replace("L I I", "L L I")


def test_a_dropped_text_mapper_file_becomes_a_board_to_paint_on(visit):
    write("old.yaml", "kind: board\nsize: 1x1\n")
    text = '0101 forest "Mill"\n0102 desert\n0201 swamp\n0101-0102 road\n'
    page = visit("board")
    says(page, "In order")
    drop(page, {"vale.txt": text.encode()})
    press(page, "Make a board file of it")
    retype(box(page, "File name"), "own")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Swamp")
    expect(button(page, "Make a board file of it")).to_have_count(0)
    page.get_by_role("application").locator("visible=true").press("Enter")
    save(page)
    assert "rows: |\n  S S\n  D -\n" in Path("own.yaml").read_text()
    assert Path("vale.txt").read_text() == text
    assert run("check", "own.yaml").status == 0
