"""Changing one's mind about a board: its size, its names, and its game."""

import io
from pathlib import Path

import yaml
from PIL import Image

import printkit
from support.browser import (
    button,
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
from support.running import write

BOARD = """\
kind: board
rules: {tops: pointed, terrains: [clear, woods, water, hills], sides: [road]}
legend: {.: clear, W: woods, "~": water, H: hills}
rows: |
  ~ W . .
  ~ H . .
hexes: [{hex: "0401", label: Eastwick}]
lines: [{road: ["0201", "0301"]}]
players: [{name: Red}]
forces: [{player: Red, at: "0402", units: [scout]}]
"""


def opened(visit, text=BOARD):
    write("b.yaml", text)
    page = visit("board")
    says(page, "In order")
    return page


def enter(page, label, text):
    retype(page.get_by_label(label, exact=True).locator("visible=true").last, text)
    page.keyboard.press("Enter")


def saved(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    save(page)
    return yaml.safe_load(Path("b.yaml").read_text())


def test_shrinking_asks_and_names_what_would_go(visit):
    page = opened(visit)
    enter(page, "Columns × rows", "3x2")
    lost = page.get_by_role("dialog").get_by_role("listitem")
    expect(lost).to_have_text(["Eastwick (0401)", "The forces of Red (0402)"])
    press(page, "Cancel")
    expect(page.get_by_label("Columns × rows")).to_have_value("4x2")
    expect(shown(page, ".state")).to_have_text("Saved")
    enter(page, "Columns × rows", "3x2")
    press(page, "Remove them")
    expect(shown(page, ".state")).to_have_text("Not saved")
    enter(page, "Columns × rows", "3x1")  # plain terrain goes unasked
    board = saved(page)
    assert board["rows"] == "~ W .\n" and "forces" not in board


def test_terrains_and_lines_are_renamed_and_removed(visit):
    page = opened(visit)

    def colour(name):
        swatch = button(page, name).locator("i")
        return swatch.evaluate("each => each.style.backgroundColor")

    woods, water = colour("Woods"), colour("Water")
    press(page, "Woods")
    press(page, "Rename woods")
    enter(page, "New name", "Mirk")
    expect(button(page, "Mirk")).to_have_attribute("aria-pressed", "true")
    page.get_by_text("Own picture, and the signs as text").click()
    retype(page.get_by_label("Legend"), ". clear\nW mirk\n~ sea\nH hills")
    press(page, "Hills")
    assert (colour("Mirk"), colour("Sea")) == (woods, water)
    expect(button(page, "Water")).to_have_count(0)
    press(page, "Remove hills")
    page.get_by_label("Paint its 1 hex with").select_option("sea")
    press(page, "Remove")
    expect(button(page, "Hills")).to_have_count(0)
    press(page, "Road")
    press(page, "Rename road")
    enter(page, "New name", "via")
    expect(button(page, "Via")).to_have_attribute("aria-pressed", "true")
    says(page, "In order")
    board = saved(page)
    assert board["legend"] == {".": "clear", "W": "mirk", "~": "sea"}
    assert board["rows"] == "~ W . .\n~ ~ . .\n" and board["lines"] == [{"via": ["0201", "0301"]}]
    press(page, "Remove via")
    press(page, "Remove")
    expect(button(page, "Via")).to_have_count(0)
    assert "via" not in str(saved(page))


def test_a_road_leaves_the_board_and_units_are_typed_one_after_another(visit):
    page = opened(visit)
    press(page, "Road")
    page.mouse.move(*spot(page, (2, 0)))
    page.mouse.down()
    page.mouse.move(*spot(page, (3.7, 0)), steps=6)
    page.mouse.up()
    press(page, "Forces")
    pick(page, (3, 1))
    enter(page, "Unit", "infantry")
    page.keyboard.type("tank\n")
    press(page, "Add unit")
    assert button(page, "Add unit").evaluate("each => each.scrollWidth <= each.clientWidth")
    assert saved(page)["forces"][0]["units"] == ["scout", "infantry", "tank", "tank"]
    hexes = {each.at: each for each in printkit.load_map("b.yaml").tiles[0].tile.hexes}
    assert hexes[3, 0].features == hexes[2, 0].features  # from the west to the east


def test_reach_says_that_it_ignores_terrain_and_leads_to_the_moves(visit):
    page = opened(visit)
    press(page, "Reach")
    pick(page, (2, 0))
    expect(shown(page, ".status")).to_contain_text("7 hexes in reach")
    expect(shown(page, ".status")).to_contain_text("Terrain is ignored")
    press(page, "Give movement costs")
    press(page, "Save and open the game")
    retype(page.get_by_role("textbox", name="Moves"), "walk: {steps: 1, costs: {woods: 2}}")
    save(page)
    assert "rules: b-game.yaml\n" in Path("b.yaml").read_text()
    open_tab(page, "Board")
    expect(button(page, "Give movement costs")).to_have_count(0)
    expect(shown(page, ".status")).to_contain_text("3 hexes in reach")
    expect(button(page, "Rail")).to_be_visible()


def test_terrain_shows_faintly_over_a_picture_while_a_brush_is_in_hand(visit):
    Image.new("RGB", (1400, 680), "white").save("map.png")
    write("b.yaml", f"{BOARD}image: map.png\n")
    page = visit("board")
    expect(shown(page, ".layer-art image")).to_be_visible()

    def blueness():
        x, y = spot(page, (0, 1))
        shot = page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
        red, _, blue = Image.open(io.BytesIO(shot)).convert("RGB").getpixel((0, 0))
        return blue - red

    assert blueness() < 5
    press(page, "Woods")
    expect(button(page, "Woods")).to_have_attribute("aria-pressed", "true")
    assert 20 < blueness() < 80


def test_a_new_board_takes_the_place_of_one_that_is_deleted(visit):
    page = opened(visit)
    page.get_by_title("Rename or delete this file").click()
    press(page, "Delete…")
    press(page, "Delete")
    expect(page.get_by_label("Columns × rows")).to_have_value("16x12")
    says(page, "In order")
