"""The Print tab, on the battlefield's sheets."""

from support import browser


def shoot(page, save) -> None:
    browser.press(page, "Print the game")
    save("editor-print")
