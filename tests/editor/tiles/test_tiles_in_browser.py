"""The Tiles tab in a real browser."""

import base64
import io
from pathlib import Path

import yaml
from PIL import Image

from support.browser import (
    drop,
    expect,
    open_tab,
    pick,
    press,
    press_slowly,
    retype,
    save,
    shown,
    spot,
)
from support.running import run, write

GAME = """\
kind: game
terrains: [lava, ice]
properties: {ember: {min: 1, max: 5}, haunted: {type: flag}, rune: {type: text}}
sides: {road: {must_match: true}}
"""
SET = """\
kind: tiles
rules: game.yaml
tiles:
  - {name: Forge, hexes: [{at: [0, 0], terrain: lava, road: e}]}  # hot
  - {name: Floe, hexes: [{at: [0, 0], terrain: ice, road: w}]}
  - {name: Berg, hexes: [{at: [0, 0], terrain: ice}]}
"""
PAIR = """\
kind: map  # tonight
tileset: set.yaml
tiles:
  - {name: Forge, at: [0, 0]}  # west
  - {name: Floe, at: [1, 0]}  # east
"""


def keys_saved(name):
    return yaml.safe_load(Path(name).read_text())


def hexes_saved(name, tile=0):
    return keys_saved(name)["tiles"][tile]["hexes"]


def box(page, label):
    return page.get_by_role("tabpanel", name="Tiles").get_by_label(label, exact=True)


def menu(page, label):
    return page.get_by_role("combobox", name=label, exact=True)


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (900, 900), colour).save(file, "PNG")
    return file.getvalue()


def colour_at(picture, x, y):
    """Of a picture on the page, at shares of its width and height."""
    address = picture.get_attribute("href") or picture.get_attribute("src")
    image = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")
    return image.getpixel((int(image.width * x), int(image.height * y)))


def test_a_newcomer_makes_a_tile_and_a_click_selects_unless_a_brush_was_just_chosen(visit):
    page = visit("start")
    press(page, "Make tiles")
    press(page, "Start")
    retype(box(page, "Tile name"), "<b>Crag & Co")
    press_slowly(page, "High")
    pick(page, (1, 0))
    press(page, "Low")
    pick(page, (0, 1))
    retype(box(page, "Gas"), "2")
    pick(page, (1, 0))
    expect(menu(page, "Terrain")).to_have_value("high")
    retype(box(page, "Minerals"), "7")
    pick(page, (2, 0))  # a plus
    expect(shown(page, ".printed")).to_be_attached()
    expect(shown(page, ".tiles-flat")).to_have_count(0)
    expect(shown(page, ".tiles-entries [aria-pressed=true]")).to_have_text("<b>Crag & Co")
    retype(box(page, "Set name"), "Peaks")
    press_slowly(page, "Save")
    page.keyboard.type("mine\n")
    expect(shown(page, ".state")).to_have_text("Saved")
    assert keys_saved("mine.yaml")["name"] == "Peaks"
    assert hexes_saved("mine.yaml")[1:] == [
        {"at": [1, 0], "terrain": "high", "limit": 3, "minerals": 7},
        {"at": [0, 1], "terrain": "low", "limit": 3, "gas": 2},
        {"at": [2, 0], "terrain": "high", "limit": 3},
    ]


def test_saved_maps_are_warned_of_follow_renames_and_are_reported(visit):
    write("game.yaml", GAME)
    write("set.yaml", SET)
    write("pair.yaml", PAIR)
    write("maps/berg.yaml", "kind: map\ntileset: ../set.yaml\ntiles: [{name: Berg, at: [0, 0]}]")
    page = visit("tiles")
    coming, since = box(page, "Saving will change"), box(page, "Since the save")
    # The two swap names, by way of a clash and of a step that is undone.
    retype(box(page, "Tile name"), "Floe")
    shown(page, ".tiles-entries button").nth(1).click(delay=200)
    retype(box(page, "Tile name"), "Forge")
    press(page, "Delete this tile")
    expect(coming).to_contain_text('pair.yamlBroken There is no tile "Forge".')
    press(page, "Undo")
    expect(coming).to_contain_text("pair.yamlFollows the new names.Legal")
    press(page, "Berg")
    retype(box(page, "Tile name"), "Peak")
    press_slowly(page, "Add a tile")
    retype(box(page, "Tile name"), "Berg")
    save(page)
    expect(since).to_contain_text("maps/berg.yamlFollows the new names.Legal")
    swapped = PAIR.replace("Forge", "?").replace("Floe", "Forge").replace("?", "Floe")
    assert Path("pair.yaml").read_text() == swapped
    assert keys_saved("maps/berg.yaml")["tiles"][0]["name"] == "Peak"

    press(page, "Peak")
    press(page, "Delete this tile")
    press(page, "Forge")
    press(page, "Road, west side")
    menu(page, "Terrain").select_option("lava")
    expect(coming).to_contain_text('maps/berg.yamlBroken There is no tile "Peak".')
    expect(coming).to_contain_text("pair.yamlUses Forge, which is repainted.")
    save(page)
    expect(since).to_contain_text("which is repainted.Not legal")
    page.reload()
    expect(since).to_contain_text('Broken There is no tile "Peak".')
    press(page, "Open pair.yaml")
    expect(shown(page, ".verdict strong")).to_have_text("Not legal")


def test_news_of_maps_is_of_the_last_save_of_the_open_set(visit):
    write("game.yaml", GAME)
    write("set.yaml", SET)
    write("spare.yaml", SET)
    write("pair.yaml", PAIR)
    page = visit("tiles")
    since = box(page, "Since the save")
    expect(box(page, "Tile name")).to_have_value("Forge")
    press(page, "Delete this tile")
    save(page)
    expect(since).to_contain_text('pair.yamlBroken There is no tile "Forge".')
    press(page, "Undo")
    save(page)
    expect(since).to_have_count(0)
    press(page, "Redo")
    save(page)
    expect(since).to_contain_text("Broken")
    shown(page, "[aria-label=Open]").select_option("spare.yaml")
    expect(since).to_have_count(0)


def test_a_bad_value_marks_only_its_tile_whether_it_is_in_the_file_or_typed(visit):
    write("game.yaml", GAME)
    write("set.yaml", SET.replace("road: w", "road: w, ember: lots"))
    page = visit("tiles")
    marked = shown(page, ".tiles-entries button:has(.tiles-faulty) span")
    expect(marked).to_have_text(["Floe"])
    expect(shown(page, ".printed")).to_be_attached()
    retype(box(page, "Ember"), "9")
    expect(marked).to_have_text(["Forge", "Floe"])
    expect(box(page, "Ember")).to_have_attribute("aria-invalid", "true")
    expect(shown(page, ".tiles-flat")).to_have_count(0)
    retype(box(page, "Ember"), "2")
    expect(marked).to_have_text(["Floe"])
    press(page, "Clear it")
    expect(marked).to_have_count(0)
    # The game breaks, and then loses a terrain, while a name is being typed.
    retype(box(page, "Rune"), "Rt")
    page.keyboard.press("ArrowLeft")
    write("game.yaml", GAME.replace("must_match", "must_mach"))
    expect(shown(page, ".tiles-news .problem")).to_contain_text("game.yaml, line 4")
    page.keyboard.type("us")
    write("game.yaml", GAME.replace("lava", "magma"))
    press(page, "Use instead")
    save(page)
    assert hexes_saved("set.yaml")[0].items() >= {"terrain": "magma", "ember": 2}.items()
    assert hexes_saved("set.yaml", 1)[0]["rune"] == "Rust"
    assert "# hot" in Path("set.yaml").read_text()


def test_a_set_of_ones_own_game_gets_its_forms_and_roads_by_pointer_keys_and_touch(visit):
    write("game.yaml", GAME.replace("min:", "mni:"))
    write("games/frost.yaml", GAME)
    write("set.yaml", SET)
    page = visit("tiles")
    expect(shown(page, ".notice")).to_contain_text("game.yaml, line 3")
    write("game.yaml", GAME)
    expect(box(page, "Tile name")).to_have_value("Forge")
    press(page, "New")
    page.get_by_role("dialog").get_by_label("Game").select_option("games/frost.yaml")
    press(page, "Start")
    expect(box(page, "Tile name")).to_have_value("Tile 1")
    expect(box(page, "Ember")).to_have_attribute("max", "5")
    press(page, "Ice")
    pick(page, (1, 0))
    box(page, "Haunted").check()
    retype(box(page, "Rune"), "a, b")
    retype(box(page, "Label"), "Old Mill")
    press(page, "Road")
    page.mouse.move(*spot(page, (0.4, 0)))
    expect(shown(page, ".status")).to_have_text("Add road between hexes 1 and 2.")
    pick(page, (0.4, 0))
    expect(shown(page, ".tiles-aim.removes")).to_be_visible()
    page.touchscreen.tap(*spot(page, (-0.6, 0)))  # just outside the west side
    pick(page, (0, -0.4))
    for key in ("Control+z", "ArrowRight", "Shift+R", "Shift+R", "Enter"):
        page.keyboard.press(key)
    save(page, "sets/mine")
    own = {"haunted": True, "rune": "a, b", "label": "Old Mill"}
    assert keys_saved("sets/mine.yaml")["rules"] == "../games/frost.yaml"
    assert hexes_saved("sets/mine.yaml") == [
        {"at": [0, 0], "terrain": "lava", "road": ["e", "w"]},
        {"at": [1, 0], "terrain": "ice", "road": ["sw", "w"], **own},
    ]


def test_a_set_takes_pictures_and_another_sets_tiles_and_prints_one(visit):
    write("mine.yaml", "kind: tiles\nrules: millbrook\n")
    page = visit("tiles")
    expect(menu(page, "Game")).to_have_value("millbrook")
    menu(page, "Include").select_option("millbrook")
    menu(page, "Game").select_option("")
    press(page, "Weir")
    retype(box(page, "Roll"), "12")
    press(page, "Go back to the included tile")
    expect(box(page, "Roll")).to_have_value("3")
    drop(page, {"red.png": png("red")}, on=".tiles-table")
    press(page, "Over the tile")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file for Hex picture")
    chooser.value.set_files({"name": "lime.png", "mimeType": "image/png", "buffer": png("lime")})
    expect(menu(page, "Hex picture")).to_have_value("art/lime.png")
    with page.expect_response(lambda r: "back" in r.url and "blue" in (r.request.post_data or "")):
        drop(page, {"blue.png": png("blue")}, on=".tiles-back .file-field")
    retype(box(page, "Hex size"), "2in")
    save(page)
    assert colour_at(page.get_by_alt_text("The back of a tile"), 0.5, 0.5) == (0, 0, 255)
    keys = keys_saved("mine.yaml")
    (weir,) = keys.pop("tiles")
    assert (weir["image"], weir["hexes"][0]["image"]) == ("art/red.png", "art/lime.png")
    own = {"include": ["millbrook"], "back": "art/blue.png", "hex_size": "2in"}
    assert keys == {"kind": "tiles", **own}
    press(page, "Print this tile")
    expect(page.get_by_role("link", name="Download the PDF")).to_be_visible()


def test_a_dropped_spreadsheet_shows_at_once_and_takes_the_game_that_is_made_for_it(visit):
    page = visit("start")
    rows = b"tile,q,r,terrain,ember,notes\nForge,0,0,lava,2,x\n,1,0,ice,,\nFloe,0,0,ice,,\n"
    drop(page, {"hexes.csv": rows})
    expect(shown(page, ".tiles-entries span")).to_have_text(["Forge", "Floe"])
    expect(shown(page, ".tiles-flat")).to_have_text(["lava", "ice"])
    expect(page.get_by_role("button", name="Make a game of these terrains")).to_be_visible()
    write("game.yaml", GAME)
    expect(box(page, "Ember")).to_have_value("2")
    expect(shown(page, ".notice")).to_contain_text('"notes" is not printed')
    page.get_by_text("How it is read").click()
    retype(page.get_by_label("Columns to leave out"), "notes")
    page.keyboard.press("Tab")
    expect(shown(page, ".notice")).to_be_empty()
    press(page, "Save a set that follows it")
    page.keyboard.press("Enter")
    expect(menu(page, "Open")).to_have_value("hexes.yaml")
    keys = keys_saved("hexes.yaml")
    assert (keys["rules"], keys["tiles"], keys["hide"]) == ("game.yaml", "hexes.csv", ["notes"])
    assert Path("hexes.csv").read_bytes() == rows
    assert run("check", "hexes.yaml").status == 0
    write("hexes.csv", rows.decode().replace("Floe", "Berg"))
    expect(shown(page, ".tiles-entries span")).to_have_text(["Forge", "Berg"])


def test_any_name_is_text_and_works_like_any_other(visit):
    rules = {
        "terrains": ["<b>x</b>", "erase", "__proto__"],
        "properties": {"constructor": {}, 'say "hi"': {"type": "text"}},
        "sides": ["__proto__"],
    }
    write("game.yaml", yaml.safe_dump({"kind": "game", **rules}))
    page = visit("tiles")
    expect(box(page, "Constructor")).to_have_value("")
    retype(box(page, "Constructor"), "2")
    retype(box(page, 'Say "hi"'), "<i>")
    box(page, "Terrains").get_by_role("button", name="Erase").click()
    pick(page, (1, 0))
    box(page, "Sides").get_by_role("button").click()
    pick(page, (1.4, 0))
    save(page, "mine")
    assert hexes_saved("mine.yaml") == [
        {"at": [0, 0], "terrain": "<b>x</b>", "constructor": 2, 'say "hi"': "<i>"},
        {"at": [1, 0], "terrain": "erase", "__proto__": ["e"]},
    ]
    expect(box(page, "Terrains").get_by_role("button").first).to_have_text("<b>x</b>")


def test_a_renamed_tile_no_longer_prints_its_old_name(visit):
    tile = "{name: Fen (3), printed_name: Fen, hexes: [{at: [0, 0], terrain: low}]}"
    write("set.yaml", f"kind: tiles\ntiles: [{tile}]\n")
    page = visit("tiles")
    expect(box(page, "Tile name")).to_have_value("Fen (3)")
    retype(box(page, "Tile name"), "Moor")
    save(page)
    assert "Fen" not in Path("set.yaml").read_text()


def test_a_split_hex_with_strands_a_back_and_tokens_is_made_by_pointing(visit):
    write(
        "game.yaml",
        "kind: game\nterrains: [plain, marsh]\nsides: [rail]\n"
        "properties: {city: {type: flag, badge: stop}}\n",
    )
    tiles = [
        {"name": "A", "hexes": [{"at": [q, 0], "terrain": "plain"} for q in (0, 1)]},
        {"name": "B", "hexes": [{"at": [q, 0], "terrain": "marsh"} for q in (0, 1)]},
    ]
    write("set.yaml", yaml.dump({"kind": "tiles", "rules": "game.yaml", "tiles": tiles}))
    page = visit("tiles")

    def stroke(*places):
        page.mouse.move(*spot(page, places[0]))
        page.mouse.down()
        for each in places[1:]:
            page.mouse.move(*spot(page, each), steps=4)
        page.mouse.up()

    press(page, "Rail")
    stroke((-0.4, 0), (1.4, 0))  # through both hexes
    stroke((0.4, -0.4), (-0.4, 0.4))
    stroke((0, -0.4), (0, 0.4))
    stroke((0, 0.4), (0, -0.4))  # which erases it
    box(page, "City").check()
    press(page, "Rail 2 runs into the stop")
    press(page, "One side")
    page.get_by_role("group", name="Terrains").get_by_role("button", name="Marsh").click()
    pick(page, (0, 0.4))
    menu(page, "Main terrain").select_option("marsh")
    menu(page, "Back").select_option("B")
    expect(page.get_by_alt_text("The back of this tile")).to_be_visible()
    press(page, "Add city tokens")
    expect(shown(page, ".tiles-tokens img")).to_have_count(1)
    press(page, "B")
    retype(box(page, "Tile name"), "Ash")  # for a moment it is A, like the other
    # The unsaved set keeps its shape, though its sides get other names.
    open_tab(page, "Game")
    press(page, "General")
    menu(page, "Tops").select_option("flat")
    save(page)
    open_tab(page, "Tiles")
    expect(page.get_by_label("Rail, north side")).to_be_visible()
    save(page)
    saved = keys_saved("set.yaml")
    assert (saved["tiles"][0]["back"], saved["tokens"]) == ("Ash", {"city": {"values": [True]}})
    split = {"marsh": ["s"], "plain": "rest"}
    assert hexes_saved("set.yaml") == [
        {"at": [0, 0], "terrain": split, "city": True, "rail": ["sw~ne", "se~nw"]},
        {"at": [1, 0], "terrain": "plain", "rail": ["se", "nw"]},
    ]


def test_a_split_hex_keeps_its_main_terrain_though_the_names_are_numbers(visit):
    tile = "{name: A, hexes: [{at: [0, 0], terrain: {2: [e], 1: rest}}]}"
    write("set.yaml", f"kind: tiles\nrules: {{terrains: [1, 2]}}\ntiles: [{tile}]\n")
    page = visit("tiles")
    press(page, "2, west side")
    save(page)
    assert hexes_saved("set.yaml")[0]["terrain"] == "2 e w / 1"


def test_thumbnails_show_track_and_a_game_within_the_set_can_be_edited(visit):
    tile = "{name: A, hexes: [{at: [0, 0], terrain: lava, rail: e~w}]}"
    write("set.yaml", f"kind: tiles\nrules: {{terrains: [lava], sides: [rail]}}\ntiles: [{tile}]\n")
    page = visit("tiles")
    expect(shown(page, ".tiles-entries .feature")).to_have_count(1)
    press(page, "Edit the game")
    expect(page.get_by_text("Used in set.yaml")).to_be_visible()
    assert keys_saved("set-game.yaml")["sides"] == ["rail"]
