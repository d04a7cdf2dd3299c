"""Laying, checking and saving maps in a real browser."""

import re
from pathlib import Path

from support.browser import drag, expect, pick, press, save, says, shown, spot
from support.running import run, write

MAP = """\
# Friday's map
kind: map
tileset: battlefield   # the built-in planets
tiles:
  - {name: Torus, at: [0, 0]}  # the middle
  - {name: Abaddon, at: [1, -1]}
players: [{name: Ann, base: [1, -1]}]
"""
GAME = """\
kind: game
terrains: [lava, ice]
properties: {ember: {min: 1, max: 5}, haunted: {type: flag}, rune: {type: text}}
sides: {road: {must_match: true}}
moves: {walk: {costs: {ice: 3}}}
"""
SET = """\
kind: tiles
rules: game.yaml
tiles:
  - {name: Forge, hexes: [{at: [0, 0], terrain: lava, road: e}]}  # hot
  - {name: Floe, hexes: [{at: [0, 0], terrain: ice, road: se}]}
"""


def test_build_an_illegal_map_see_why_fix_it_save_and_check_agrees(visit):
    page = visit()
    drag(page, "Torus", (-1, -1))
    drag(page, "Braken", (1, 0), drop=False)
    expect(shown(page, ".berth").first).to_be_attached()
    expect(shown(page, ".layer-held .piece.loose")).to_be_attached()
    page.mouse.up()
    says(page, "Not legal")
    page.get_by_text("its high ground touches only Torus's low ground").click()
    expect(shown(page, ".fault.picked")).to_be_attached()
    save(page, "tonight")
    assert run("check", "tonight.yaml", "--json").codes == {"disconnected"}
    press(page, "Turn right")
    press(page, "Turn right")
    says(page, "Legal")
    press(page, "Base")
    pick(page, (-1, -1))
    press(page, "Add a player")
    pick(page, (1, 0))
    expect(shown(page, ".meter")).to_have_count(2)
    save(page)
    answer = run("check", "tonight.yaml", "--json").json
    assert answer["legal"] and answer["share_code"] == page.get_by_label("Share code").input_value()
    assert f"{answer['scores']['Red']:.1f}" in shown(page, ".player").last.inner_text()


def test_a_moved_tile_takes_its_base_along_and_the_files_comments_stay(visit):
    write("map.yaml", MAP)
    page = visit(verdict="Legal")
    page.mouse.move(*spot(page, (1, -1)))
    page.mouse.down()
    page.mouse.move(*spot(page, (2, -1)), steps=4)
    page.mouse.up()
    page.keyboard.press("Control+z")
    expect(shown(page, ".state")).to_have_text("Saved")
    page.keyboard.press("Control+y")
    save(page)
    assert Path("map.yaml").read_text() == MAP.replace("[1, -1]", "[2, -1]")


def test_a_suggested_move_can_be_taken_with_one_press(visit):
    write(
        "map.yaml",
        MAP.replace("Abaddon, at: [1, -1]", "Abaddon, at: [4, 0]").replace("[1, -1]", "[4, 0]"),
    )
    page = visit(verdict="Not legal")
    press(page, "Do that")
    says(page, "Legal")


def test_a_spot_is_green_only_if_every_check_is_met_and_else_names_the_check(visit):
    tiles = "{name: Mill, at: [0, 0]}, {name: Flax Strip, at: [0, 1]}"
    write("map.yaml", f"kind: map\ntileset: millbrook\ntiles: [{tiles}]")
    page = visit(verdict="Legal")
    drag(page, "Northend", (0, 2), drop=False)
    expect(shown(page, ".status")).to_contain_text("error: Every village needs a road")
    expect(shown(page, ".layer-held .piece.doubtful")).to_be_attached()
    expect(shown(page, ".berth.connects")).to_have_count(0)
    page.mouse.move(*spot(page, (1, 0)))
    page.keyboard.press("r")
    expect(shown(page, ".status")).to_contain_text("It fits here")
    expect(shown(page, ".layer-held .piece.connects")).to_be_attached()
    page.mouse.move(*spot(page, (3, 0)))
    page.mouse.up()
    says(page, "Not legal")
    press(page, "Do that")  # a nearer spot would join it too, but has no road
    says(page, "Legal")


def test_a_file_changed_or_broken_on_disk_is_noticed_and_never_overwritten_unasked(visit):
    write("map.yaml", MAP)
    page = visit(verdict="Legal")
    write("map.yaml", MAP.replace("Abaddon", "Abadon"))
    expect(shown(page, ".notice")).to_contain_text('Did you mean "Abaddon"?map.yaml, line 6')
    write("map.yaml", MAP.replace("Ann", "Bo"))
    expect(page.get_by_label("Name of player 1")).to_have_value("Bo")
    press(page, "Add a player")
    write("map.yaml", MAP)
    expect(shown(page, ".notice")).to_contain_text("changed on disk")
    press(page, "Save")
    press(page, "Cancel")
    press(page, "New")
    expect(page.get_by_role("dialog")).to_contain_text("not saved")
    assert Path("map.yaml").read_text() == MAP


def test_forces_reach_and_the_reason_for_no_path(visit):
    write("map.yaml", MAP)
    page = visit(verdict="Legal")
    press(page, "Add a player")
    press(page, "Forces")
    pick(page, (1, 0))
    page.get_by_label("Unit", exact=True).select_option("Hydralisk")
    press(page, "Add unit")
    press(page, "Reach")
    pick(page, (0, 0))
    expect(shown(page, ".status")).to_contain_text("3 hexes in reach")
    page.mouse.move(*spot(page, (1, 1)))
    expect(shown(page, ".status")).to_contain_text("blocked by Blue's Hydralisk on Torus:2")
    page.mouse.move(*spot(page, (1, -1)))
    expect(shown(page, ".status")).to_contain_text("1 step to Abaddon:1")


def test_complete_a_map_and_open_a_naval_share_code(visit):
    page = visit()
    drag(page, "Torus", (0, 0))
    press(page, "Generate")
    press(page, "Complete this map")
    expect(shown(page, ".meter")).to_have_count(2)
    expect(shown(page, ".piece[data-name=Torus]")).to_have_attribute(
        "transform", "translate(0,0) rotate(0)"
    )
    code = run("check", "map-naval", "--json").json["share_code"]
    press(page, "Add a player")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", f"Hi!\nShare code: {code}\nBye")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_role("dialog")).to_contain_text("not saved")
    press(page, "Cancel")
    press(page, "Paste a code")
    page.get_by_role("dialog").get_by_label("Share code").fill(f"  share code {code} see you soon")
    press(page, "Open")
    press(page, "Discard")
    expect(shown(page, ".piece[data-name=Town]")).to_have_count(4)
    says(page, "Legal")


def test_tiles_can_be_laid_by_keyboard_and_by_touch(visit):
    page = visit()
    tray = page.get_by_label("Tray")
    tray.get_by_role("button", name="Abaddon").focus()
    for key in ("Enter", "ArrowLeft", "ArrowUp", "r", "Enter"):
        page.keyboard.press(key)
    tray.get_by_role("button", name="Bhekar Ro").tap()
    page.touchscreen.tap(*spot(page, (0, 0)))
    expect(shown(page, ".layer-links .clasp")).to_have_count(1)
    save(page, "map")
    assert "{name: Abaddon, at: [-1, -1], turn: 1}" in Path("map.yaml").read_text()


def test_a_tile_turned_over_its_neighbours_and_back_keeps_its_own_base(visit):
    write("map.yaml", MAP.replace("[1, -1]}]", "[2, -1]}, {name: Bo, base: [1, 0]}]"))
    page = visit(verdict="Legal")
    pick(page, (1, -1))
    press(page, "Turn right")
    says(page, "Not legal")
    press(page, "Turn left")
    says(page, "Legal")
    expect(shown(page, ".state")).to_have_text("Saved")


def test_saving_by_key_takes_what_is_being_typed(visit):
    write("map.yaml", MAP)
    page = visit(verdict="Legal")
    page.get_by_label("Title").fill("Friday")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved map.yaml")).to_be_visible()
    assert "name: Friday" in Path("map.yaml").read_text()


def test_a_tile_renamed_in_its_set_can_be_replaced_on_the_map(visit):
    run("init", ".")
    page = visit(verdict="Legal")
    write("tiles.yaml", Path("tiles.yaml").read_text("utf-8").replace("Outpost", "Fort"))
    press(page, "Use instead")
    says(page, "Legal")
    expect(shown(page, ".piece[data-name=Fort]")).to_be_attached()


def test_a_generated_map_doesnt_take_the_open_files_place(visit):
    write("map.yaml", MAP)
    page = visit(verdict="Legal")
    press(page, "Generate")
    page.get_by_role("dialog").get_by_role("button", name="Generate").click()
    expect(shown(page, ".meter")).to_have_count(2)
    save(page, "new")
    assert Path("map.yaml").read_text() == MAP


def test_a_town_shows_the_home_of_the_player_whose_base_it_is(visit):
    towns = "tiles: [{name: Town, at: [0, 0]}, {name: Town, at: [1, 0]}]"
    write(
        "duel.yaml",
        f"kind: map\ntileset: naval\n{towns}\nplayers: [{{name: Undead, base: [0, 0]}}]",
    )
    page = visit(verdict="Legal")
    pictures = shown(page, ".layer-pieces image")
    expect(pictures.first).to_have_attribute("href", re.compile("copy=2$"))
    fetch = "async (image) => (await fetch(image.getAttribute('href'))).text()"
    assert pictures.first.evaluate(fetch) != pictures.last.evaluate(fetch)


def test_a_map_of_ones_own_game_is_matched_mended_manned_and_walked(visit):
    write("game.yaml", GAME)
    write("set.yaml", SET)
    page = visit()
    expect(page.get_by_role("button", name="Water")).to_have_count(0)
    drag(page, "Forge", (0, 0))
    drag(page, "Floe", (1, 0), drop=False)
    expect(shown(page, ".status")).to_contain_text("The road wouldn't match. Turn it")
    expect(shown(page, ".mismatch")).to_have_count(1)
    page.mouse.up()
    says(page, "Not legal")
    press(page, "Do that")
    says(page, "Legal")
    press(page, "Add a player")
    press(page, "Forces")
    pick(page, (0, 0))
    page.get_by_label("Unit", exact=True).fill("Yak rider")
    press(page, "Add unit")
    press(page, "Reach")
    pick(page, (0, 0))
    page.mouse.move(*spot(page, (1, 0)))
    expect(shown(page, ".status")).to_contain_text("at a cost of 3")
    save(page, "map")
    assert "units: [Yak rider]" in Path("map.yaml").read_text()
    assert run("check", "map.yaml").status == 0
    write("game.yaml", GAME + "checks: {apart: {terrain: [lava, ice]}}")
    says(page, "Not legal")
    write("game.yaml", "kind: game\nterrains: [")
    says(page, "Can't be checked")
    expect(shown(page, ".piece")).to_have_count(2)


def test_a_map_of_so_many_tiles_is_generated_without_players_and_printed(visit):
    write("set.yaml", "kind: tiles\ninclude: millbrook\n")
    page = visit()
    press(page, "Generate")
    page.get_by_role("dialog").get_by_label("Tiles", exact=True).fill("4")
    page.get_by_role("dialog").get_by_label("Seed").fill("1")
    page.keyboard.press("Enter")
    expect(shown(page, ".piece")).to_have_count(4)
    says(page, "Legal")
    expect(shown(page, ".player")).to_have_count(0)
    expect(page.get_by_label("Share code")).to_have_count(0)
    press(page, "Print")
    expect(page.get_by_text("Download the PDF")).to_be_visible()
