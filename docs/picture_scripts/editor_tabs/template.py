"""The Template tab, with the starter's title selected."""

from support.browser import open_tab, press, says


def shoot(page, save) -> None:
    open_tab(page, "Template")
    press(page, "$name")
    says(page, "Ready")
    save("editor-template")
