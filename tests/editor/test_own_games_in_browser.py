"""The editor in a real browser, with games of one's own."""

from pathlib import Path

import yaml
from playwright.sync_api import expect

from support.browser import drag, pick, press, save, says, shown, spot
from support.running import run, write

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


def hexes_saved(name, tile=0):
    return yaml.safe_load(Path(name).read_text())["tiles"][tile]["hexes"]


def test_a_new_set_of_ones_own_game_gets_its_forms_and_roads_by_pointer_and_keys(visit):
    write("game.yaml", GAME)
    page = visit("tiles")
    expect(page.get_by_label("Ember")).to_have_attribute("max", "5")
    press(page, "Ice")
    pick(page, (1, 0))
    page.get_by_label("Ember").fill("4")
    page.get_by_label("Haunted").check()
    page.get_by_label("Rune").fill("a, b")
    page.get_by_label("Label").fill("Old Mill")
    press(page, "Road")
    page.mouse.move(*spot(page, (0.4, 0)))
    expect(shown(page, ".status")).to_have_text("Add road between hexes 1 and 2.")
    pick(page, (0.4, 0))
    expect(shown(page, ".aim.removes")).to_be_visible()
    pick(page, (-0.6, 0))  # just outside the west side
    pick(page, (0, -0.4))
    page.keyboard.press("Control+z")
    for key in ("ArrowRight", "Shift+R", "Shift+R", "Enter"):
        page.keyboard.press(key)
    save(page, "mine")
    own = {"ember": 4, "haunted": True, "rune": "a, b", "label": "Old Mill"}
    assert hexes_saved("mine.yaml") == [
        {"at": [0, 0], "terrain": "lava", "road": ["e", "w"]},
        {"at": [1, 0], "terrain": "ice", "road": ["sw", "w"], **own},
    ]
    pick(page, (0.6, 0))
    save(page)
    assert [each["road"] for each in hexes_saved("mine.yaml")] == [["w"], ["sw"]]


def test_an_included_tile_is_replaced_by_editing_it(visit):
    write("mine.yaml", "kind: tiles\ninclude: millbrook\n")
    page = visit("tiles")
    press(page, "Weir")
    page.get_by_label("Roll").fill("12")
    press(page, "Road, east side")
    save(page)
    weir = {"at": [0, 0], "terrain": "meadow", "roll": 12, "river": ["sw", "nw"], "road": ["e"]}
    assert yaml.safe_load(Path("mine.yaml").read_text())["tiles"] == [
        {"name": "Weir", "hexes": [weir]}
    ]
    press(page, "Go back to the included tile")
    expect(page.get_by_label("Roll")).to_have_value("3")


def test_work_survives_a_broken_game_and_follows_a_changed_one(visit):
    write("game.yaml", GAME)
    write("set.yaml", SET)
    page = visit("tiles")
    page.get_by_label("Ember").fill("2")
    write("game.yaml", GAME.replace("must_match", "must_mach"))
    expect(shown(page, ".problem")).to_contain_text("game.yaml, line 4")
    page.get_by_label("Rune").fill("R")
    write("game.yaml", GAME.replace("lava", "magma"))
    press(page, "Use instead")
    expect(shown(page, ".problem")).to_have_count(0)
    save(page)
    assert hexes_saved("set.yaml") == [
        {"at": [0, 0], "terrain": "magma", "road": ["e"], "ember": 2, "rune": "R"}
    ]
    assert "# hot" in Path("set.yaml").read_text()


def test_any_name_is_text_and_works_like_any_other(visit):
    rules = {
        "terrains": ["<b>x</b>", "erase", "__proto__"],
        "properties": {"constructor": {}, 'say "hi"': {"type": "text"}},
        "sides": ["__proto__"],
    }
    write("game.yaml", yaml.safe_dump({"kind": "game", **rules}))
    page = visit("tiles")
    expect(page.get_by_label("Constructor")).to_have_value("")
    page.get_by_label("Constructor").fill("2")
    page.get_by_label('Say "hi"').fill("<i>")
    page.get_by_label("Terrains").get_by_role("button", name="Erase").click()
    pick(page, (1, 0))
    page.get_by_label("Sides").get_by_role("button").click()
    pick(page, (1.4, 0))
    save(page, "mine")
    assert hexes_saved("mine.yaml") == [
        {"at": [0, 0], "terrain": "<b>x</b>", "constructor": 2, 'say "hi"': "<i>"},
        {"at": [1, 0], "terrain": "erase", "__proto__": ["e"]},
    ]
    expect(page.get_by_label("Terrains").get_by_role("button").first).to_have_text("<b>x</b>")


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
    page.get_by_label("Seed").fill("1")
    page.keyboard.press("Enter")
    expect(shown(page, ".piece")).to_have_count(4)
    says(page, "Legal")
    expect(shown(page, ".player")).to_have_count(0)
    expect(page.get_by_label("Share code")).to_have_count(0)
    press(page, "Print")
    expect(page.get_by_role("link", name="Download the PDF")).to_be_visible()


def test_a_set_opens_once_its_game_is_mended_and_a_new_one_can_have_any_game(visit):
    write("game.yaml", GAME.replace("min:", "mni:"))
    write("games/sand.yaml", "kind: game\nterrains: [dune]\nsides: [wall]")
    write("set.yaml", SET)
    page = visit("tiles")
    expect(shown(page, ".notice")).to_contain_text("game.yaml, line 3")
    write("game.yaml", GAME)
    expect(page.get_by_label("Tile name")).to_have_value("Forge")
    press(page, "New")
    page.get_by_role("dialog").get_by_label("Game").select_option("games/sand.yaml")
    press(page, "Start")
    press(page, "Wall")
    page.touchscreen.tap(*spot(page, (0, 0.4)))
    save(page, "sets/dunes")
    keys = yaml.safe_load(Path("sets/dunes.yaml").read_text())
    assert keys["rules"] == "../games/sand.yaml"
    assert keys["tiles"][0]["hexes"] == [{"at": [0, 0], "terrain": "dune", "wall": ["se"]}]
