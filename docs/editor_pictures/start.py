"""The editor's first screen."""


def shoot(page, save) -> None:
    page.get_by_role("button", name="Make cards").wait_for()
    save("editor-start")
