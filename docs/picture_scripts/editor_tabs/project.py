"""The Start tab with the example project."""

from support.browser import expect, press, shown

STARTS_EMPTY = True


def shoot(page, save) -> None:
    press(page, "Copy the example")
    expect(shown(page, ".part-picture[aria-busy=false]")).to_have_count(5, timeout=90_000)
    page.set_viewport_size({"width": 1366, "height": 960})
    page.get_by_role("heading", name="Parts").click()
    save("editor-project")
