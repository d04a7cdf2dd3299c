"""The Map tab in a real browser, with real key presses and slow clicks."""

import re
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

from support.browser import (
    button,
    expect,
    open_tab,
    pick,
    press,
    press_slowly,
    retype,
    save,
    says,
    shown,
    skip_previews,
    spot,
)
from support.running import ROOT, run, write

DUEL = (ROOT / "layouts/map-duel.yaml").read_text()
FORCES = "forces: [{player: Raynor, at: [-1, 1], units: [Marine, Ghost]}]\n"


def saved(page, name=None):
    save(page, name)
    return yaml.safe_load(Path(f"{name or 'map'}.yaml").read_text())


def carry(page, start, end):
    page.mouse.move(*spot(page, start))
    page.mouse.down()
    page.mouse.move(*spot(page, end), steps=4)
    page.mouse.up()


def in_dialog(page, name):
    return page.get_by_role("dialog").get_by_role("button", name=name, exact=True)


def test_what_is_typed_counts_and_the_next_click_acts(visit):
    write("map.yaml", DUEL)
    page = visit(verdict="Legal")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    first, second = (page.get_by_label(f"Name of player {n}") for n in (1, 2))
    retype(first, "Alice")
    retype(second, "Robert")
    press_slowly(page, "Save")
    expect(shown(page, ".state")).to_have_text("Saved")
    assert re.findall(r"name: (\w+), base", Path("map.yaml").read_text()) == ["Alice", "Robert"]

    retype(second, "Rob")
    write("map.yaml", DUEL.replace("Raynor", "Jim"))
    expect(first).to_have_value("Jim")
    page.keyboard.type("in")
    press(page, "Copy code")  # at once, so that the code on show is still the old one
    expect(page.get_by_text("Copied the share code")).to_be_visible()
    code = page.evaluate("navigator.clipboard.readText()")
    assert list(run("check", code, "--json").json["scores"]) == ["Jim", "Robin"]

    retype(page.get_by_label("Title"), "Friday")
    press_slowly(page, "Generate")
    in_dialog(page, "Generate").click()
    expect(page.get_by_role("dialog")).to_contain_text("Save your changes?")
    press(page, "Cancel")
    press(page, "Download a picture")
    with page.expect_download() as download:
        press(page, "SVG")
    assert "<title>Friday</title>" in Path(download.value.path()).read_text()
    press(page, "Download a picture")
    page.get_by_label("Just the map").check()
    with page.expect_download() as figure:
        press(page, "SVG")
    assert figure.value.path().stat().st_size < download.value.path().stat().st_size
    assert "Generated" not in page.locator("#toasts").inner_text()
    expect(second).to_have_value("Robin")

    page.route("**/api/**", lambda route: route.abort())  # as when the editor has stopped
    press(page, "Add a player")
    says(page, "Can't be checked")
    expect(shown(page, ".piece")).to_have_count(5)
    page.unroute("**/api/**")
    retype(first, "Jo\n")
    says(page, "Legal")


def test_what_stands_on_a_tile_stays_with_it(visit):
    write("map.yaml", DUEL + FORCES)
    page = visit(verdict="Legal")
    carry(page, (-1, 2), (-1, 1))
    says(page, "Not legal")
    retype(page.get_by_label("Title"), "Another edit\n")
    page.keyboard.press("Control+s")
    expect(shown(page, ".state")).to_have_text("Saved")
    press_slowly(page, "Do that")
    laid = saved(page)
    assert laid["players"][1]["base"] == laid["tiles"][2]["at"] != [-1, 1]
    assert laid["forces"][0]["at"] == [-1, 1]
    press(page, "Undo")
    pick(page, (-1, 1))
    page.keyboard.press("Delete")
    laid = saved(page)
    assert "Halcyon" not in str(laid) and "base" not in laid["players"][1]
    assert laid["forces"][0]["units"] == ["Marine", "Ghost"]


def test_keys_and_right_clicks_act_on_what_the_tool_is_for(visit):
    write("map.yaml", DUEL + FORCES)
    page = visit(verdict="Legal")
    expect(shown(page, ".map-label")).to_have_text(["Mar", "Gho"])
    for tool in ("Reach", "Forces"):
        press(page, tool)
        pick(page, (-1, 1))
        page.keyboard.press("r")
        page.keyboard.press("Delete")
    page.get_by_label("Has the anti-air module").check()
    expect(shown(page, ".map-label")).to_have_text(["anti-air", "Mar"])
    press(page, "Tiles")
    pick(page, (0, 0))
    page.mouse.click(*spot(page, (2, -2)), button="right")
    assert [each["turn"] for each in saved(page)["tiles"]] == [0, 5, 4, 2]


def test_bases_go_to_each_player_in_turn_and_the_view_follows_the_window(visit):
    write("map.yaml", DUEL.split("players:")[0])
    page = visit(verdict="Legal")
    press(page, "Base")
    pick(page, (0, 0))
    pick(page, (-1, 2))
    assert [each["base"] for each in saved(page)["players"]] == [[0, 0], [-1, 2]]
    before = shown(page, ".world").get_attribute("transform")
    page.set_viewport_size({"width": 820, "height": 1100})
    expect(shown(page, ".world")).not_to_have_attribute("transform", before)
    room = shown(page, ".stage").bounding_box()
    assert room["x"] < spot(page, (-1, 0))[0] < spot(page, (2, -1))[0] < room["x"] + room["width"]

    tile = button(page, "Abaddon").bounding_box()
    x, y = tile["x"] + tile["width"] / 2, tile["y"] + tile["height"] / 2
    touch = page.context.new_cdp_session(page)
    steep = [("touchMove", [{"x": x + 22 * n, "y": y + 80 * n}]) for n in range(1, 9)]
    for kind, points in [("touchStart", [{"x": x, "y": y}]), *steep, ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(shown(page, ".layer-pieces [data-name=Abaddon]")).to_be_attached()


def test_a_game_is_set_up_as_at_the_table(visit):
    hexes = "hexes: [{at: [0, 0], terrain: low}, {at: [1, 0], terrain: low}]"
    write("set.yaml", f"kind: tiles\nwater: 2\ntiles: [{{name: Moon, count: 4, {hexes}}}]")
    page = visit()
    press(page, "Set up a game")
    press(page, "Deal")
    turn = shown(page, ".map-turn")

    def lay(player, at):
        expect(turn).to_have_text(f"{player}, lay one of your tiles.")
        shown(page, ".map-due").first.click()
        pick(page, at)

    def asks(question, answer="Cancel"):
        expect(page.get_by_role("dialog")).to_contain_text(question)
        press(page, answer)
        expect(page.get_by_role("dialog")).to_have_count(0)

    expect(turn).to_be_visible()
    press(page, "New")
    asks("the players' hands will be lost")
    page.reload()  # the deal outlasts it, before a tile is down and after
    lay("Blue", (0, 0))
    press(page, "Keep it for the next tile")
    expect(turn).to_contain_text("Red")
    page.on("dialog", lambda question: question.accept())
    page.reload()
    press(page, "Undo")
    expect(turn).to_contain_text("Blue, pick a green hex for your base")
    press(page, "Redo")
    lay("Red", (-2, -2))
    expect(page.get_by_text("Moon can't go there")).to_be_visible()
    pick(page, (0, 1))
    expect(turn).to_contain_text("Red, pick a green hex for your base")
    pick(page, (0, 0))
    expect(page.get_by_text("The base can't go there")).to_be_visible()
    pick(page, (1, 1))
    press(page, "Stop setting up")
    asks("The tiles that are laid stay", "Stop")
    says(page, "Not legal")
    press(page, "Undo")
    lay("Red", (-2, 0))
    lay("Blue", (0, -1))
    expect(turn).to_have_text("Blue, pick a green hex for your base.")
    pick(page, (1, -1))
    expect(turn).to_have_text("Blue, pick a green hex for water, or pass.")
    press(page, "Pass")
    expect(turn).to_contain_text("Red")
    press(page, "Undo")
    expect(turn).to_have_text("Blue, pick a green hex for water, or pass.")
    press(page, "Pass")
    expect(turn).to_contain_text("Red")

    for job, way, question in [
        ("Generate", "Generate", "The map so far is not saved"),
        ("Generate", "Complete this map", "Stop setting up?"),
        ("Set up a game", "Deal", "Give up this deal?"),
    ]:
        press(page, job)
        in_dialog(page, way).click()
        asks(question)
    shown(page, "[aria-label=Open]").select_option("map-duel")
    asks("Give up this deal?")
    press(page, "New")
    press(page, "Discard both")
    asks("New map")  # and not a second question
    pick(page, (-1, 1))
    expect(turn).to_contain_text("Blue")
    save(page, "tonight")
    write("tonight.yaml", Path("tonight.yaml").read_text().replace("Blue", "Ann"))
    expect(turn).to_contain_text("Ann")
    press(page, "Finish")
    says(page, "Legal")
    save(page)
    laid = yaml.safe_load(Path("tonight.yaml").read_text())
    assert laid["setup"] and laid["water"] == [[-1, 1]] and len(laid["tiles"]) == 4
    assert run("check", "tonight.yaml", "--json").json["problems"] == []


def test_tiles_are_reordered_and_locked_and_the_rest_rebalanced(visit):
    write("map.yaml", DUEL)
    page = visit(verdict="Legal")
    page.get_by_text("Laying order").click()
    press(page, "Lay Halcyon earlier")
    page.keyboard.press("Enter")  # the focus has gone along with the tile
    expect(shown(page, ".map-name").first).to_have_text("1Halcyon")
    press(page, "Put the tiles in order")
    says(page, "Legal")
    press(page, "Lock Torus")
    page.on("dialog", lambda question: question.accept())
    page.reload()
    says(page, "Legal")
    carry(page, (-1, 0), (-2, 0))
    expect(page.get_by_text("Torus is locked")).to_be_visible()
    press(page, "Rebalance")
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("More settings").click()
    dialog.get_by_label("Tiles to leave out").select_option("Halcyon")
    retype(dialog.get_by_label("Seed"), "1\n")
    expect(shown(page, ".map-changes li").first).to_be_visible()
    before = yaml.safe_load(DUEL)["tiles"]
    after = saved(page)["tiles"]
    assert before[1] in after and run("check", "map.yaml", "--json").json["spread"] <= 0.1
    gone = [each["name"] for each in before if each not in after]
    assert gone and all(name in shown(page, ".map-changes").inner_text() for name in gone)


def test_tonights_map_is_got_from_the_first_screen_after_a_refusal(visit):
    page = visit("start")
    press(page, "Get tonight's map")
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("More settings").click()
    dialog.get_by_label("Tiles to use").select_option("Torus")
    dialog.get_by_label("Tiles to leave out").select_option("Torus")
    in_dialog(page, "Generate").click(delay=350)
    expect(dialog).to_contain_text('Drop it from "Tiles to leave out"')
    press(page, "Remove Torus")
    retype(dialog.get_by_label("Table size"), "2000x2000mm\n")
    says(page, "Legal")
    expect(shown(page, ".piece[data-name=Torus]")).to_be_attached()
    press(page, "Print the setup sheet")
    expect(page.get_by_text("Sheet 1 of 1", exact=True)).to_be_visible()
    with page.expect_download() as download:
        page.get_by_text("Download the PDF").click()
    (sheet,) = PdfReader(download.value.path()).pages
    assert "Laying order" in sheet.extract_text()
    skip_previews(page)
    press(page, "Print its tiles too")
    expect(shown(page, ".print-pieces").get_by_label("Torus")).to_be_checked()


def test_named_players_stay_for_another_map_and_for_a_deal(visit):
    write("map.yaml", DUEL.replace("Raynor", "Ann").replace("Kerrigan", "Yellow"))
    page = visit(verdict="Legal")
    dialog = page.get_by_role("dialog")
    press(page, "Generate")
    dialog.get_by_label("Players").select_option("3")
    retype(dialog.get_by_label("Seed"), "1\n")
    expect(shown(page, ".map-shares")).to_contain_text("Ann")
    laid = saved(page, "next")
    assert [each["name"] for each in laid["players"]] == ["Ann", "Yellow", "Blue"]
    run("generate", "--players", 3, "--seed", 1, "-o", "unnamed.yaml")
    assert laid["tiles"] == yaml.safe_load(Path("unnamed.yaml").read_text())["tiles"]
    press(page, "Set up a game")
    dialog.get_by_label("Players").select_option("4")
    press(page, "Deal")
    expect(shown(page, ".map-hand h2")).to_have_text(["Ann", "Yellow", "Blue", "Red"])


def test_a_map_is_not_drawn_with_the_last_ones_tiles(visit):
    write("map.yaml", DUEL)
    write("other.yaml", "kind: map\ntileset: naval\ntiles: [{name: Torus, at: [0, 0]}]")
    page = visit(verdict="Legal")
    page.route("**/api/set?*", lambda route: None)  # the new set never comes
    shown(page, "[aria-label=Open]").select_option("other.yaml")
    expect(page.get_by_label("Title")).to_have_value(re.compile("^(other)?$"))
    expect(shown(page, ".layer-pieces .piece")).to_have_count(0)


def test_a_map_whose_set_is_broken_leads_to_mending_it(visit):
    tile = "{name: Moon, hexes: [{at: [0, 0], terrain: cheese}]}"
    write("set.yaml", f"kind: tiles\ntiles: [{tile}]")
    write("map.yaml", "kind: map\ntileset: set.yaml\ntiles: [{name: Moon, at: [0, 0]}]")
    page = visit("start")
    open_tab(page, "Map")
    press(page, "Mend it in Tiles")
    expect(page.get_by_label("Tile name")).to_have_value("Moon")


def test_a_map_that_names_what_is_gone_opens_for_mending(visit):
    write("map.yaml", DUEL.replace("Torus", "Toruss") + FORCES.replace("Ghost", "Spectre"))
    page = visit(verdict="Can't be checked")
    expect(shown(page, ".layer-pieces [data-name=Halcyon]")).to_be_attached()
    expect(page.get_by_label("In place of Toruss")).to_have_value("Torus")
    page.get_by_role("button", name="Use instead").first.click(delay=350)
    expect(page.get_by_text("Toruss is not in the set")).to_have_count(0)
    press_slowly(page, "Take it off")
    says(page, "Legal")
    assert saved(page) == yaml.safe_load(DUEL + FORCES.replace(", Ghost", ""))
    expect(shown(page, ".notice")).to_have_text("")


def test_an_unsaved_map_follows_a_new_name_unless_a_set_between_has_that_tile(visit):
    own = "{name: %s, hexes: [{at: [0, 0], terrain: low}]}"
    write("base.yaml", f"kind: tiles\ntiles: [{own % 'Moon'}, {own % 'Rock'}]")
    write("more.yaml", f"kind: tiles\ninclude: base.yaml\ntiles: [{own % 'Moon'}]")
    tiles = "{name: Moon, at: [0, 0]}, {name: Rock, at: [1, 0]}"
    write("map.yaml", f"kind: map\ntileset: more.yaml\ntiles: [{tiles}]")
    page = visit(verdict="Legal")
    press(page, "Add a player")
    open_tab(page, "Tiles")
    retype(page.get_by_label("Tile name"), "Luna\n")
    shown(page, ".tiles-list").get_by_text("Rock").click()
    retype(page.get_by_label("Tile name"), "Stone\n")
    save(page)
    open_tab(page, "Map")
    assert [each["name"] for each in saved(page)["tiles"]] == ["Moon", "Stone"]


def by_mouse(box):
    box.click(delay=120)


def by_its_label(box):
    box.locator("..").click(delay=120)


def by_finger(box):
    box.tap()


def by_key(box):
    box.press("Space", delay=120)


@pytest.mark.parametrize("toggle", [by_mouse, by_its_label, by_finger, by_key])
def test_a_tick_box_in_a_dialog_takes_real_input(visit, toggle):
    page = visit("map")
    for job in ("Set up a game", "Generate"):
        page.keyboard.press("Escape")
        press(page, job)
        box = page.get_by_role("dialog").get_by_label("Use the expansions' tiles too")
        for is_on in (True, False, True):
            toggle(box)
            expect(box).to_be_checked(checked=is_on, timeout=2000)
    with page.expect_request("**/api/generate") as asked:
        in_dialog(page, "Generate").click()
    assert asked.value.post_data_json["expansion"] is True
