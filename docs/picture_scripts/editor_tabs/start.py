"""The editor's first screen."""

STARTS_EMPTY = True


def shoot(page, save) -> None:
    page.get_by_role("button", name="Make cards").wait_for()
    # The folder's full path is a temporary one, which would mean nothing to a reader.
    page.get_by_text("They are copied into").evaluate(
        "line => line.textContent = line.textContent.replace(/into .*my-game/, 'into my-game')"
    )
    save("editor-start")
