"""The Tiles tab on a built-in planet, and on a tile of one's own with the brush for roads."""

from pathlib import Path

from support import browser

VALLEY = """\
kind: tiles
name: My valley
include: millbrook
tiles:
  - name: Mill Lane
    hexes:
      - {at: [0, 0], terrain: village, market: true, road: [e, sw]}
      - {at: [1, 0], terrain: field, roll: 8}
      - {at: [0, 1], terrain: meadow, river: [w, e]}
"""


def shoot(page, save) -> None:
    Path("my-game/valley.yaml").write_text(VALLEY)
    browser.open_tab(page, "Tiles")
    files = page.get_by_label("Open", exact=True).locator("visible=true")
    files.select_option("battlefield")
    browser.press(page, "Antiga Prime")
    save("editor-tiles")
    files.select_option("valley.yaml")
    browser.press(page, "Road")
    page.mouse.move(*browser.spot(page, (1.4, 0)))
    save("editor-sides")
