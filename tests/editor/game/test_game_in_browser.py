"""The Game tab in a real browser."""

import io
from pathlib import Path

import yaml
from PIL import Image
from pypdf import PdfReader

from support.browser import (
    button,
    drop,
    expect,
    open_tab,
    pick,
    press,
    press_slowly,
    retype,
    save,
    shown,
)
from support.running import run, write

GAME = """\
kind: game
terrains:
  lava: {}  # hot
  ice: {}
  sand: {}
properties: {ember: {max: 5}}
sides: {road: {}}
moves:
  # On foot
  walk: {costs: {lava: 3}}
"""
RENAMED = GAME.replace("lava", "magma").replace("magma: {}", "magma: {formerly: lava}")
SET = """\
kind: tiles
rules: game.yaml
tiles:
  - {name: Forge, hexes: [{at: [0, 0], terrain: lava, ember: 2}]}  # first
  - {name: Floe, hexes: [{at: [0, 0], terrain: ice, road: se}]}
"""


def keys_of(name="game.yaml"):
    return yaml.safe_load(Path(name).read_text())


def box(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true").last


def start(page, way, name):
    page.get_by_role("group", name=way).get_by_role("button", name=name).click()


def add(page, what, names):
    retype(box(page, f"New {what}"), names)
    press_slowly(page, f"Add {what}")


def text_box(page, section):
    press(page, section)
    found = page.get_by_role("textbox", name=section)
    expect(found).to_be_enabled()
    return found


def type_at_end(page, section, text):
    text_box(page, section).press("ControlOrMeta+End")
    page.keyboard.type(text, delay=10)


def is_saved(page):
    expect(shown(page, ".state")).to_have_text("Saved")


def opened(visit):
    write("game.yaml", GAME)
    write("set.yaml", SET)
    page = visit("game")
    expect(page.get_by_text("Used in set.yaml (1 hex)")).to_be_visible()
    return page


def test_a_game_is_made_from_nothing_and_painted_with(visit):
    page = visit("game")
    press(page, "Start blank")
    add(page, "terrain", "lava, ice")
    press(page, "Properties")
    add(page, "property", "ore")
    press(page, "Sides")
    add(page, "side feature", "road")
    box(page, "Must match").click(delay=350)
    press(page, "Connections")
    box(page, "lava connects to ice").click(delay=350)
    expect(box(page, "ice connects to lava")).not_to_be_checked()
    press(page, "Checks")
    press(page, "No two ice hexes touch")
    press(page, "Make tiles for this game")
    retype(box(page, "File name"), "fire")
    page.keyboard.press("Enter")
    expect(box(page, "Tile name")).to_have_value("Tile 1")
    assert keys_of("fire.yaml") == {
        "kind": "game",
        "format": 1,
        "terrains": {"grass": {}, "lava": {}, "ice": {}},
        "properties": {"ore": {}},
        "sides": {"road": {"must_match": True}},
        "connects": [["grass", ["grass", "lava", "ice"]], ["lava", "lava"], ["ice", "ice"]],
        "checks": [{"apart": {"terrain": "ice"}}],
    }
    press(page, "Lava")
    pick(page, (1, 0))
    retype(box(page, "Ore"), "2")
    save(page)
    assert keys_of("fire-tiles.yaml")["name"] == "fire"
    painted = keys_of("fire-tiles.yaml")["tiles"][0]["hexes"][1]
    assert painted == {"at": [1, 0], "terrain": "lava", "ore": 2}
    open_tab(page, "Game")
    press(page, "Terrains")
    press(page, "lava")
    retype(box(page, "Name"), "magma")
    save(page)
    open_tab(page, "Tiles")
    expect(button(page, "Magma")).to_be_visible()
    expect(button(page, "Use instead")).to_have_count(0)
    assert run("check", "fire-tiles.yaml").status == 0


def test_a_name_typed_just_before_save_reaches_the_moves_and_the_sets(visit):
    page = opened(visit)
    retype(box(page, "Name"), "magma")
    button(page, "Save").dblclick(delay=100)
    expect(box(page, "Since the save")).to_contain_text("set.yamlFollows the new name magma.")
    is_saved(page)
    assert Path("game.yaml").read_text() == RENAMED
    assert Path("set.yaml").read_text() == SET.replace("lava", "magma")
    expect(page.get_by_role("dialog")).to_have_count(0)

    press(page, "Undo")
    expect(box(page, "Saving will change")).to_contain_text("set.yamlFollows the new name lava.")
    press(page, "Properties")
    retype(box(page, "Name"), "spark")
    page.keyboard.press("ControlOrMeta+s")
    is_saved(page)
    assert Path("set.yaml").read_text() == SET.replace("ember", "spark")
    assert run("check", "set.yaml").status == 0


def test_save_as_leaves_the_sets_with_the_old_game(visit):
    page = opened(visit)
    retype(box(page, "Name"), "magma")
    press_slowly(page, "Save as")
    retype(box(page, "File name"), "other")
    page.keyboard.press("Enter")
    is_saved(page)
    assert Path("other.yaml").read_text() == RENAMED
    assert (Path("game.yaml").read_text(), Path("set.yaml").read_text()) == (GAME, SET)


def test_moves_are_checked_as_typed_and_saved_as_typed(visit):
    page = opened(visit)
    type_at_end(page, "Moves", "\nski: {enter: icy")
    expect(shown(page, ".problem")).to_contain_text("Line 3")
    press_slowly(page, "Save")
    press(page, "Cancel")
    assert Path("game.yaml").read_text() == GAME
    type_at_end(page, "Moves", "}  # fast")
    expect(shown(page, ".problem")).to_contain_text('Did you mean "ice"')
    retype(text_box(page, "Moves"), "ski: {enter: ice}  # fast")
    button(page, "Save").dblclick(delay=100)
    is_saved(page)
    expect(shown(page, ".game-verdict")).to_have_text("Ready")
    assert Path("game.yaml").read_text().endswith("moves:\n  ski: {enter: ice}  # fast\n")
    type_at_end(page, "Moves", "er")
    save(page)
    assert Path("game.yaml").read_text().endswith("# faster\n")


def test_half_typed_text_outlasts_a_reload_and_a_change_on_disk(visit):
    page = opened(visit)
    page.on("dialog", lambda question: question.accept())
    type_at_end(page, "Checks", "- {apart: ")
    page.reload()
    expect(text_box(page, "Checks")).to_have_value("- {apart: ")
    text_box(page, "Checks").press("End")
    write("game.yaml", GAME.replace("sand", "dune"))
    expect(page.get_by_text("game.yaml has changed on disk.")).to_be_visible()
    page.keyboard.type("{terrain: ice}}")
    expect(text_box(page, "Checks")).to_have_value("- {apart: {terrain: ice}}")
    press(page, "Load it")
    press(page, "Discard")
    expect(text_box(page, "Checks")).to_have_value("")


def test_a_bad_value_marks_only_its_own_entry(visit):
    page = opened(visit)
    retype(box(page, "Colour"), "blurple")
    press_slowly(page, "ice")
    expect(box(page, "Name")).to_have_value("ice")
    expect(shown(page, ".game-card.error")).to_have_text("lavaNeeds mending")
    expect(shown(page, ".game-card img")).to_have_count(3)
    retype(box(page, "Name"), "sand")
    press_slowly(page, "1 to mend")
    expect(page.get_by_text("There is already a terrain called sand.")).to_be_visible()
    expect(box(page, "Colour")).to_have_value("blurple")


def test_a_copy_of_a_built_in_and_house_rules_are_sound(visit):
    page = visit("game")
    start(page, "A copy of a built-in", "Millbrook")
    press(page, "Remove meadow")
    expect(button(page, "meadow")).to_have_count(0)
    save(page, "copy")
    assert "meadow" not in str(keys_of("copy.yaml"))
    press(page, "New game")
    start(page, "House rules", "Naval")
    add(page, "terrain", "reef")
    save(page, "house")
    house = keys_of("house.yaml")
    assert (house["like"], house["terrains"]) == ("naval", {"reef": {}})
    assert run("check", "copy.yaml", "house.yaml").status == 0


def test_a_game_is_made_from_a_spreadsheet_that_a_rename_never_rewrites(visit):
    table = "tile,q,r,terrain,ore\nA,0,0,lava,2\nA,1,0,ice,\n"
    write("valley.csv", table)
    page = visit("game")
    start(page, "From your tiles", "valley.csv")
    expect(page.get_by_text("Used in valley-tiles.yaml")).to_be_visible()
    assert run("check", "valley-tiles.yaml").status == 0
    retype(box(page, "Name"), "magma")
    press(page, "Properties")
    retype(box(page, "Name"), "gold")
    save(page)
    expect(shown(page, ".game-verdict")).to_have_text("Ready")
    press(page, "Remove gold")
    expect(box(page, "Saving will change")).to_contain_text('"ore" is not printed')
    assert "warning" not in str(run("check", "valley-tiles.yaml"))
    assert Path("valley.csv").read_text() == table


def test_a_removed_terrain_is_named_and_then_replaced_in_tiles(visit):
    page = opened(visit)
    press(page, "Remove lava")
    expect(shown(page, ".game-verdict")).to_have_text("Breaks set.yaml")
    press(page, "Open set.yaml")
    press(page, "Use instead")
    press(page, "Save")
    press(page, "Save both")
    is_saved(page)
    assert keys_of("set.yaml")["tiles"][0]["hexes"][0]["terrain"] == "ice"
    assert run("check", "set.yaml").status == 0


def test_a_spreadsheet_with_odd_headings_becomes_a_game_once_they_are_explained(visit):
    write("vale.csv", "tile,q,r,Stuff\nA,0,0,lava\nA,1,0,ice\n")
    page = visit("game")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files("vale.csv")
    press(page, "Say how it is read")
    page.get_by_text("How it is read", exact=True).click()
    retype(box(page, "What columns are, one a line"), "terrain = Stuff")
    page.keyboard.press("Tab")
    press(page, "Make a game of these terrains")
    expect(shown(page, "[aria-label=Open]")).to_have_value("vale-tiles.yaml")
    expect(box(page, "Tile name")).to_have_value("A")
    assert run("check", "vale-tiles.yaml").status == 0


def test_a_look_is_picked_a_picture_dropped_and_the_unsaved_game_printed(visit):
    page = opened(visit)
    press(page, "Look: Lava, by its name")
    press(page, "Desert")
    Image.new("RGB", (900, 900), "teal").save(picture := io.BytesIO(), "PNG")
    drop(page, {"floe.png": picture.getvalue()}, on=".game-card[aria-label=ice]")
    expect(box(page, "Name")).to_have_value("ice")
    retype(box(page, "Name"), "glacier")
    shown(page, ".bar").get_by_role("button", name="Print").click(delay=350)
    with page.expect_download() as download:
        page.get_by_text("Download the PDF").click()
    sheets = PdfReader(download.value.path()).pages
    assert "glacier" in "".join(each.extract_text() for each in sheets).lower()
    open_tab(page, "Game")
    save(page)
    terrains = keys_of()["terrains"]
    assert terrains["lava"] == {"look": "desert"}
    assert terrains["glacier"] == {"image": "art/floe.png", "formerly": "ice"}
