"""The editor on a phone, with real touch events."""

from pathlib import Path

import yaml

from support.browser import button, expect, open_tab, press, save, shown, skip_previews, spot
from support.running import write

PHONE = {"width": 390, "height": 740}
TILE = "{name: %s, hexes: [{at: [0, 0], terrain: low}]}"
# A table of cards, and a strip of tiles or brushes, scroll sideways, each within its own box.
_OFF_THE_SCREEN = """() => [...document.querySelectorAll("#page *:not(svg *)")]
    .filter((each) => each.checkVisibility())
    .filter((each) => !each.closest("[role=grid], .tray, .tiles-entries, .board-easel .brushes *"))
    .filter((each) => {
        const {left, right, width} = each.getBoundingClientRect();
        return width > 0 && (left < -1 || right > innerWidth + 1);
    })
    .map((each) => `${each.tagName}.${each.className}`)"""


def swipe(touch, start, end):
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    points = [{"x": x + dx * n / 6, "y": y + dy * n / 6} for n in range(7)]
    moves = [("touchMove", [each]) for each in points[1:]]
    for kind, fingers in [("touchStart", points[:1]), *moves, ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_map_fills_a_phone_and_a_finger_pans_lays_and_moves(visit):
    write("set.yaml", f"kind: tiles\ntiles: [{', '.join(TILE % name for name in 'ABCDEFGH')}]")
    write("map.yaml", "kind: map\ntileset: set.yaml\ntiles: [{name: A, at: [0, 0]}]")
    page = visit(verdict="Legal")
    page.set_viewport_size(PHONE)
    page.wait_for_function("document.querySelector('.world').getScreenCTM().e < 200")
    room = shown(page, ".stage").bounding_box()
    assert room["width"] == PHONE["width"] and room["height"] > 0.6 * PHONE["height"]
    touch = page.context.new_cdp_session(page)

    x, y = spot(page, (0, 0))
    swipe(touch, (x, y), (x - 60, y + 30))  # from on the tile
    page.wait_for_function(f"document.querySelector('.world').getScreenCTM().e < {x - 50}")
    expect(shown(page, ".state")).to_have_text("Saved")

    swipe(touch, middle(button(page, "E")), middle(button(page, "A")))
    expect(button(page, "H")).to_be_in_viewport(ratio=1)
    swipe(touch, middle(button(page, "H")), spot(page, (1, 0)))
    expect(shown(page, ".layer-pieces .piece")).to_have_count(2)
    page.touchscreen.tap(*spot(page, (0, 0)))
    swipe(touch, spot(page, (0, 0)), spot(page, (1, 1)))
    save(page)
    tiles = yaml.safe_load(Path("map.yaml").read_text())["tiles"]
    assert {each["name"]: each["at"] for each in tiles} == {"A": [1, 1], "H": [1, 0]}


def test_nothing_runs_off_a_phone_in_any_tab(visit):
    write("game.yaml", "kind: game\nterrains: [low]")
    write("set.yaml", f"kind: tiles\nrules: game.yaml\ntiles: [{TILE % 'A'}]")
    write("deck.yaml", "kind: cards\ntemplate: look.yaml\ncards: [{title: Imp, text: Bites}]")
    boxes = "[{text: $title, at: [5, 5], size: [50, 10]}]"
    write("look.yaml", f"kind: template\nboxes: {boxes}")
    page = visit()
    skip_previews(page)
    page.set_viewport_size(PHONE)
    press(page, "Generate")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.evaluate(_OFF_THE_SCREEN) == []
    press(page, "Cancel")
    for tab in ("Start", "Board", "Tiles", "Game", "Cards", "Template", "Rules", "Print"):
        open_tab(page, tab)
        expect(
            shown(
                page, "button" if tab == "Start" else "[class*=-work] :is(input, select, textarea)"
            ).first
        ).to_be_attached()
        assert page.evaluate(_OFF_THE_SCREEN) == [], tab
    open_tab(page, "Start")
    press(page, "Start a project")
    press(page, "Add deck.yaml")
    expect(shown(page, ".part img")).to_be_visible()
    press(page, "Settings")
    assert page.evaluate(_OFF_THE_SCREEN) == []
