"""Saving in a real browser, while the file, the page and the editor itself come and go."""

from pathlib import Path

import pytest

from support.browser import (
    button,
    editor,
    expect,
    open_tab,
    press,
    press_slowly,
    retype,
    save,
    says,
    shown,
    spot,
)
from support.running import run, write

MAP = """\
# Friday's map
kind: map
name: Friday
tileset: set.yaml   # ours
tiles:
  - {name: Moon, at: [0, 0]}  # the middle
  - {name: Moon, at: [0, 1]}
players: [{name: Ann, base: [0, 0]}]
"""
SET = """\
kind: tiles
water: 3
tiles:
  - name: Moon  # the only one
    count: 2
    hexes: [{at: [0, 0], terrain: low}, {at: [1, 0], terrain: low}]
"""
LAKES = """\
# The lakes
kind: map
name: Lakes
tileset: set.yaml  # ours
tiles: [
  {name: Moon, at: [0, 0]},  # north
  {name: Moon, at: [0, 1]},  # south
]
water:
  - [2, 0]  # the pond
  - [-1, 1]  # the well
players: [
  {name: Ann, base: [0, 0]},  # first
  # The guest
  {name: Bob, base: [1, 1]},  # second
]
"""


@pytest.fixture(autouse=True)
def tile_set():
    write("set.yaml", SET)


def text_of(name="map.yaml"):
    return Path(name).read_text("utf-8")


def title(page):
    return page.get_by_role("tabpanel", name="Map").get_by_label("Title", exact=True)


def stands(page, name, state):
    """The file bar names this file, and says this of it."""
    expect(shown(page, "[aria-label=Open]")).to_have_value(name)
    expect(shown(page, ".state")).to_have_text(state)


def tells(page, words):
    expect(shown(page, ".notice")).to_contain_text(words)


def opened_map(visit):
    write("map.yaml", MAP)
    return visit(verdict="Legal")


def test_comments_stay_with_their_entries_through_edits_and_save_as(visit):
    write("map.yaml", LAKES)
    page = visit(verdict="Legal")
    page.mouse.move(*spot(page, (2, 0)))
    page.mouse.down()
    page.mouse.move(*spot(page, (2, 1)), steps=4)
    page.mouse.up()
    press_slowly(page, "Remove Ann")
    retype(page.get_by_label("Name of player 1"), "?x")
    press_slowly(page, "Save as")
    page.keyboard.type("maps/lakes\n")  # over the name, which is selected, and before its ending
    stands(page, "maps/lakes.yaml", "Saved")
    host = "  {name: Ann, base: [0, 0]},  # first\n"
    expected = LAKES.replace("[2, 0]", "[2, 1]").replace(host, "").replace("set.y", "../set.y")
    assert text_of("maps/lakes.yaml") == expected.replace("Bob", '"?x"')
    assert run("check", "maps/lakes.yaml", "--json").json["legal"]
    assert text_of() == LAKES


def test_a_name_that_is_refused_is_asked_for_again(visit):
    page = opened_map(visit)
    press(page, "Save as")
    page.keyboard.type("set\n")
    dialog = page.get_by_role("dialog", name="Save the map")
    expect(dialog).to_contain_text("set.yaml holds something else.")
    expect(dialog.get_by_label("File name")).to_have_value("set.yaml")
    page.keyboard.type("other\n")
    stands(page, "other.yaml", "Saved")
    assert text_of("set.yaml") == SET


def test_whatever_opens_saves(visit):
    odd = "---\nkind:\ttiles\nname: Odd\ntiles:\n"
    for name in ("+1", "True"):
        odd += f"  - {{name: {name}, hexes: [{{at: [0, 0], terrain: low}}]}}\n"
    write("set.yaml", f"{odd}---\n")
    page = visit("tiles")
    expect(shown(page, ".tiles-entries button")).to_have_text(["+1", "True"])
    retype(page.get_by_label("Set name"), "Even")
    press_slowly(page, "Save")
    stands(page, "set.yaml", "Saved")
    assert text_of("set.yaml") == f"{odd}---\n".replace("Odd", "Even")
    page.reload()
    expect(shown(page, ".tiles-entries button")).to_have_text(["+1", "True"])


def test_a_double_click_saves_once_and_finds_no_conflict(visit):
    page, asked = opened_map(visit), []
    retype(title(page), "Saturday")
    page.on("request", lambda request: asked.append(request.url))
    # Answers are slowed, so that the second click comes while the first save is under way.
    slow = {"offline": False, "latency": 1200, "downloadThroughput": -1, "uploadThroughput": -1}
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    button(page, "Save").dblclick(delay=50)
    # "Save as" is to come the moment that this shows, while the save is still finishing.
    state = shown(page, ".state").element_handle()
    page.wait_for_function("state => state.textContent === 'Saved'", arg=state)
    stands(page, "map.yaml", "Saved")
    assert text_of() == MAP.replace("name: Friday", "name: Saturday")

    button(page, "Save as").dblclick(delay=100)
    expect(page.get_by_label("File name")).to_be_focused()
    page.keyboard.type("copy\n")
    stands(page, "copy.yaml", "Saved")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert sum(url.endswith("/api/save") for url in asked) == 2


def test_the_open_file_is_followed_when_renamed_and_put_back_when_deleted(visit):
    untitled = MAP.replace("name: Friday\n", "")
    write("another.yaml", untitled)
    write("map.yaml", MAP)
    page = visit(verdict="Legal")
    # A map with no title of its own goes by its file's name.
    Path("another.yaml").rename("ours.yaml")
    stands(page, "ours.yaml", "Saved")
    expect(title(page)).to_have_value("ours")
    Path("old").mkdir()
    Path("ours.yaml").rename("old/ours.yaml")
    stands(page, "old/ours.yaml", "Saved")
    says(page, "Can't be checked")  # its set has not come along

    shown(page, "[aria-label=Open]").select_option("map.yaml")
    expect(title(page)).to_have_value("Friday")
    retype(page.get_by_label("Name of player 1"), "Jo\n")
    Path("map.yaml").rename("friday.yaml")
    stands(page, "friday.yaml", "Not saved")
    save(page)
    assert text_of("friday.yaml") == MAP.replace("Ann", "Jo") and not Path("map.yaml").exists()

    Path("friday.yaml").unlink()
    tells(page, "friday.yaml has been moved or deleted")
    stands(page, "friday.yaml", "Not saved")
    save(page)
    assert text_of("friday.yaml") == MAP.replace("Ann", "Jo")
    assert text_of("old/ours.yaml") == untitled


def test_a_stopped_editor_is_told_of_and_the_work_is_saved_after_a_restart(browser):
    write("ours/map.yaml", MAP)
    write("ours/set.yaml", SET)
    Path("theirs").mkdir()
    with browser.new_context() as context:
        page = context.new_page()
        with editor("ours") as address:
            page.goto(f"{address}#map")
            says(page, "Legal")
        retype(title(page), "Saturday\n")
        tells(page, "The editor has stopped")
        says(page, "Can't be checked")
        press(page, "Save")
        expect(page.get_by_text("Not saved: the editor has stopped")).to_be_visible()
        # Another folder's editor at the same address is not given the file.
        with editor("theirs", "--port", address.rstrip("/").rpartition(":")[2]):
            press(page, "Save")
            expect(page.get_by_text("Not saved: the editor has stopped")).to_be_visible()
        with editor("ours"):
            says(page, "Legal")
            expect(shown(page, ".notice")).to_be_empty()
            save(page)
    assert text_of("ours/map.yaml") == MAP.replace("name: Friday", "name: Saturday")
    assert list(Path("theirs").iterdir()) == []


def test_a_broken_map_opens_for_mending_and_reloads_once_mended_on_disk(visit):
    write("map.yaml", MAP.replace("Ann, base", "Ann, [base"))
    page = visit()
    tells(page, "map.yaml can't be opened")
    write("map.yaml", MAP.replace("Moon, at: [0, 1]", "Mooon, at: [0, 1]"))
    tells(page, 'Did you mean "Moon"?')
    stands(page, "map.yaml", "Saved")
    expect(button(page, "Use instead")).to_be_visible()
    write("map.yaml", MAP)
    says(page, "Legal")
    expect(shown(page, ".notice")).to_be_empty()

    write("map.yaml", "kind: map\ntiles: [")
    tells(page, "this is how it was before")
    stands(page, "map.yaml", "Changed on disk")
    write("map.yaml", MAP)
    stands(page, "map.yaml", "Saved")
    expect(shown(page, ".notice")).to_be_empty()


def test_a_change_on_disk_moves_no_caret_and_is_never_overwritten_unasked(visit):
    page = opened_map(visit)
    retype(page.get_by_label("Name of player 1"), "Rert")
    for _ in "ert":
        page.keyboard.press("ArrowLeft")
    write("map.yaml", MAP.replace("name: Friday", "name: Sunday"))
    expect(title(page)).to_have_value("Sunday")
    page.keyboard.type("ob\n")
    stands(page, "map.yaml", "Not saved")

    write("map.yaml", MAP)
    tells(page, "map.yaml has changed on disk")
    press(page, "Save")
    press(page, "Cancel")
    assert text_of() == MAP
    press(page, "Save")
    press(page, "Replace")
    stands(page, "map.yaml", "Saved")
    assert text_of() == MAP.replace("name: Friday", "name: Sunday").replace("Ann", "Robert")

    retype(title(page), "Monday\n")
    write("map.yaml", MAP)
    press(page, "Load it")
    press(page, "Discard")
    expect(title(page)).to_have_value("Friday")


def test_a_reload_keeps_the_open_file_and_the_unsaved_work_of_every_tab(visit):
    write("second.yaml", MAP.replace("name: Friday", "name: Second"))
    page = opened_map(visit)
    page.on("dialog", lambda leaving: leaving.accept())
    shown(page, "[aria-label=Open]").select_option("second.yaml")
    expect(title(page)).to_have_value("Second")
    page.reload()
    stands(page, "second.yaml", "Saved")

    open_tab(page, "Tiles")
    retype(page.get_by_label("Tile name"), "Luna")
    open_tab(page, "Map")
    retype(title(page), "Half typed")
    page.reload()
    expect(title(page)).to_have_value("Half typed")
    stands(page, "second.yaml", "Not saved")
    page.reload()  # with the Tiles tab not looked at since the last one
    press(page, "Save")
    press(page, "Save both")
    stands(page, "second.yaml", "Saved")
    assert text_of("set.yaml") == SET.replace("Moon", "Luna")
    assert text_of() == MAP.replace("Moon", "Luna")
    assert text_of("second.yaml") == text_of().replace("name: Friday", "name: Half typed")
