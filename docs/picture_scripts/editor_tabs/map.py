"""The Map tab: a generated map, a tile being held, and a game being set up."""

from playwright.sync_api import expect

from common import printkit
from support.browser import drag, open_tab, pick, press, says, shown

DEAL = {"hands": [["Torus", "Halcyon"], ["Abaddon", "Braken"], ["Chau Sara", "Vyctor V"]]}


def shoot(page, save) -> None:
    expect.set_options(timeout=60_000)
    tonight = ("--players", 6, "--seed", 4, "--table", "900x560", "-o", "my-game/tonight.yaml")
    printkit("generate", *tonight)
    open_tab(page, "Map")
    files = page.get_by_label("Open", exact=True).locator("visible=true")
    files.select_option("tonight.yaml")
    expect(shown(page, ".meter")).to_have_count(6)
    _once_drawn(page)
    save("editor")

    files.select_option("map-illegal")
    says(page, "Not legal")
    _once_drawn(page)
    drag(page, "Vyctor V", (3, -1), drop=False)
    expect(shown(page, ".berth:not(.loose)").first).to_be_attached()
    save("editor-holding")
    page.keyboard.press("Escape")
    page.mouse.up()

    # A deal is random, and the picture should be the same each time.
    page.route("**/api/deal", lambda route: route.fulfill(json=route.fetch().json() | DEAL))
    press(page, "Set up a game")
    page.get_by_role("dialog").get_by_label("Players").select_option("3")
    press(page, "Deal")
    shown(page, ".map-due").first.click()
    pick(page, (0, 0))
    expect(shown(page, ".map-turn")).to_contain_text("base")
    pick(page, (0, 0))
    expect(shown(page, ".map-turn")).to_contain_text("lay one")
    drag(page, "Abaddon", (1, -1), drop=False)
    expect(shown(page, ".berth:not(.loose)").first).to_be_attached()
    save("editor-setup")


def _once_drawn(page) -> None:
    """Waits for the art of the tiles on the map and of those in sight in the tray."""
    page.evaluate(
        """() => Promise.all([...document.querySelectorAll(".map-work :is(image, img)")]
            .filter((each) => each.getBoundingClientRect().top < innerHeight)
            .map((each) => each.decode()))"""
    )
