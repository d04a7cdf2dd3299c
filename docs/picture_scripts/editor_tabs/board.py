"""The Board tab: the example."""

from playwright.sync_api import expect

from support.browser import open_tab, press, shown


def shoot(page, save) -> None:
    expect.set_options(timeout=60_000)
    open_tab(page, "Board")
    expect(shown(page, ".layer-art image")).to_be_visible()
    page.get_by_label("Open", exact=True).locator("visible=true").select_option("stormford")
    expect(page.get_by_label("Name", exact=True).locator("visible=true")).to_have_value(
        "The Stormford Crossings"
    )
    press(page, "Woods")
    expect(shown(page, ".layer-art image")).to_be_visible()
    expect(shown(page, ".brush-swatch:not([style*=url])")).to_have_count(0)
    save("editor-board")
