"""The Rules tab with the example's rules."""

from support.browser import expect, press

STARTS_EMPTY = True


def shoot(page, save) -> None:
    press(page, "Copy the example")
    page.get_by_title("Open rules.md").click()
    expect(page.get_by_alt_text("Page 1")).to_be_visible(timeout=90_000)
    save("editor-rules")
