"""A map with unsaved changes, whose file has changed on disk meanwhile."""

from pathlib import Path


def shoot(page, save) -> None:
    page.get_by_role("tab", name="Map").click()
    page.get_by_label("Name of player 1").fill("Robin")
    page.keyboard.press("Enter")
    with Path("my-game/map.yaml").open("a") as file:
        file.write("# For Friday\n")
    page.get_by_role("button", name="Load it").wait_for()
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("dialog").wait_for()
    save("editor-files")
