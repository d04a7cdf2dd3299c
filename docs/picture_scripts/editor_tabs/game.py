"""The Game tab, with a copy of a built-in game."""

from support.browser import open_tab, press


def shoot(page, save) -> None:
    open_tab(page, "Game")
    way = page.get_by_role("group", name="A copy of a built-in")
    way.or_(page.get_by_role("button", name="New game")).first.wait_for()
    if not way.is_visible():
        press(page, "New game")
    way.get_by_role("button", name="Millbrook").click()
    page.get_by_label("New terrain").fill("marsh, lake, lava")
    press(page, "Add terrain")
    page.locator(".game-card img:not(.old)").nth(7).wait_for()
    save("editor-game")
