"""Painting a board with the mouse and the keyboard."""

from pathlib import Path

from support.browser import expect, pick, press, save, says, shown, spot
from support.running import write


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
