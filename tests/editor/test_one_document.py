"""Work that spans tabs, reloads and saves, in a real browser."""

from pathlib import Path

import pytest
import yaml

from support.browser import button, drop, expect, open_tab, press, retype, save, says, shown
from support.reading import Pdf
from support.running import build, run, write

GAME = """\
kind: game
terrains: [forest, zorb, quux]
properties: {gold: {}}
sides: {river: {}, rail: {}}
style: {labels: false}
"""
SET = """\
kind: tiles
rules: game.yaml
hex_size: 40mm
tiles:
  - {name: Fen, hexes: [{at: [0, 0], terrain: forest, gold: 2, river: [e, w]}]}
  - {name: Tor, hexes: [{at: [0, 0], terrain: zorb}]}
  - {name: Lea, hexes: [{at: [0, 0], terrain: quux}]}
"""
MAP = """\
kind: map
tileset: set.yaml
tiles:
  - {name: Fen, at: [0, 0]}
  - {name: Tor, at: [0, 1]}
  - {name: Lea, at: [1, 0]}
"""


@pytest.fixture(autouse=True)
def files():
    for name, text in {"game.yaml": GAME, "set.yaml": SET, "map.yaml": MAP}.items():
        write(name, text)


def box(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true").last


def laid():
    return [each["name"] for each in yaml.safe_load(Path("map.yaml").read_text())["tiles"]]


def reload(page):
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()


def rename(page, part, old, new):
    press(page, part)
    press(page, old)
    retype(box(page, "Name"), f"{new}\n")
    expect(button(page, new)).to_be_visible()


def test_maps_follow_a_rename_and_hear_of_a_deletion_from_before_a_reload(visit):
    page = visit("tiles")
    retype(box(page, "Tile name"), "Bog")
    press(page, "Lea")
    press(page, "Delete this tile")
    reload(page)
    save(page)
    assert laid() == ["Bog", "Tor", "Lea"]
    expect(box(page, "Since the save")).to_contain_text('Broken There is no tile "Lea".')
    press(page, "Undo")
    press(page, "Undo")
    save(page)
    assert Path("map.yaml").read_text() == MAP


def test_a_name_that_two_tiles_have_is_carried_into_no_map(visit):
    page = visit(verdict="Legal")
    retype(box(page, "Title"), "Friday")
    open_tab(page, "Tiles")
    retype(box(page, "Tile name"), "Tor")
    save(page)
    assert laid() == ["Fen", "Tor", "Lea"]
    reload(page)
    retype(box(page, "Tile name"), "Bog")
    save(page)
    assert laid() == ["Bog", "Tor", "Lea"]
    # The open map has followed too, and its own change is still no conflict.
    open_tab(page, "Map")
    says(page, "Legal")
    save(page)
    assert laid() == ["Bog", "Tor", "Lea"] and "Friday" in Path("map.yaml").read_text()


def test_an_unsaved_set_follows_a_rename_in_its_game_and_the_undoing_of_one(visit):
    page = visit("tiles")
    retype(box(page, "Gold"), "7")
    open_tab(page, "Game")
    rename(page, "Sides", "river", "brook")
    rename(page, "Properties", "gold", "coin")
    press(page, "Undo")
    open_tab(page, "Tiles")
    expect(button(page, "Brook, east side")).to_have_attribute("aria-pressed", "true")
    expect(box(page, "Gold")).to_have_value("7")
    press(page, "Save")
    expect(button(page, "Save only this")).to_have_count(0)
    press(page, "Save both")
    expect(shown(page, ".state")).to_have_text("Saved")
    assert Path("set.yaml").read_text() == SET.replace("2, river", "7, brook")
    assert run("check", "set.yaml").status == 0


def test_a_side_and_a_property_that_have_left_the_game_have_others_to_use_instead(visit):
    write("game.yaml", GAME.replace("river: {}, ", "").replace("gold", "ore"))
    page = visit("tiles")
    for gone in ("gold", "river"):
        section = shown(page, "section").filter(has_text=f"{gone} is not in the game")
        section.get_by_role("button", name="Use instead").click()
    save(page)
    (own,) = yaml.safe_load(Path("set.yaml").read_text())["tiles"][0]["hexes"]
    assert own == {"at": [0, 0], "terrain": "forest", "ore": 2, "rail": ["e", "w"]}


def test_tiles_print_as_they_did_after_all_that_is_on_them_is_renamed(visit):
    def printed():
        return Pdf(build("set.yaml").json["files"][0]["path"]).raster().picture.tobytes()

    before = printed()
    page = visit("game")
    rename(page, "Terrains", "forest", "lava")
    rename(page, "Terrains", "zorb", "desert")
    rename(page, "Sides", "river", "wall")
    rename(page, "Properties", "gold", "wood")
    save(page)
    assert "lava, wood: 2, wall" in Path("set.yaml").read_text()
    assert printed() == before
    press(page, "Let the new name choose its look")
    save(page)
    assert printed() != before


def test_a_limit_and_a_rule_that_break_a_set_and_a_map_name_them(visit):
    page = visit("game")
    verdict = shown(page, ".game-verdict")
    press(page, "Checks")
    retype(page.get_by_role("textbox", name="Checks"), "- apart: {terrain: any}")
    expect(verdict).to_have_text("Breaks map.yaml")
    save(page)
    expect(box(page, "Since the save")).to_contain_text("map.yamlNot legal")
    expect(verdict).to_have_text("Breaks map.yaml")
    press(page, "Undo")
    press(page, "Properties")
    shown(page, "summary").click()
    retype(box(page, "Most"), "1\n")
    save(page)
    expect(box(page, "Since the save")).to_contain_text("set.yamlBroken Gold")
    expect(verdict).to_contain_text("Breaks set.yaml")


def test_a_tile_that_takes_a_deleted_ones_name_is_merged_with_it_in_no_map(visit):
    page = visit("tiles")
    press(page, "Delete this tile")
    retype(box(page, "Tile name"), "Fen")
    save(page)
    expect(box(page, "Since the save")).to_contain_text('There is no tile "Tor".')
    press(page, "Undo")
    press(page, "Undo")
    save(page)
    assert (Path("set.yaml").read_text().count("name:"), Path("map.yaml").read_text()) == (3, MAP)


def test_a_spreadsheet_gets_a_game_and_keeps_its_old_words_through_a_rename(visit):
    for name in ("game.yaml", "set.yaml", "map.yaml"):
        Path(name).unlink()
    rows = "tile,q,r,terrain\nPeak,0,0,mountain\nFloe,0,0,ice\n"
    write("isles.csv", rows)
    page = visit("tiles")
    press(page, "Make a game of these terrains")
    expect(shown(page, "[aria-label=Open]")).to_have_value("isles-tiles.yaml")
    expect(button(page, "Save a set that follows it")).to_have_count(0)
    open_tab(page, "Game")
    rename(page, "Terrains", "ice", "snow")
    save(page)
    drop(page, {"isles.csv": f"{rows}Gem,0,0,crystal\n".encode()}, on=".game-card")
    press(page, "Replace")
    expect(page.get_by_text("is not in the game")).to_have_text(["crystal is not in the game"])
