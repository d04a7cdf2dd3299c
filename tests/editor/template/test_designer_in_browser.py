"""The Template tab, as a user goes through it."""

import base64
import io
import re
from pathlib import Path

import pytest
from PIL import Image

from support.browser import expect, open_tab, press, press_slowly, retype, save, says, shown
from support.reading import Pdf
from support.running import build, write

LOOK = """\
kind: template
size: 60x90mm
boxes:
  - {shape: rectangle, fill: white}
  - {shape: rectangle, fill: red, at: [10, 10], size: [10, 10]}  # the seal
  - {text: $text, at: [5, 60], size: [50, 24]}
"""
DECK = f"""\
kind: cards
size: template
template: look.yaml
cards:
  - {{name: Ox, type: Beast, text: Short.}}
  - {{name: Zap, type: Spell, text: {"Rather longer than the other. " * 5}}}
"""


@pytest.fixture
def page(visit):
    write("look.yaml", LOOK)
    write("deck.yaml", DECK)
    page = visit("template")
    expect(shown(page, ".verdict")).to_have_text(re.compile("Ready.*2 cards"))
    return page


def control(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true").last


def on_screen(page, x, y):
    card = shown(page, ".template-card").bounding_box()
    return card["x"] + card["width"] * x / 60, card["y"] + card["height"] * y / 90


def pull(page, start, end, lets_go=True):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=4)
    if lets_go:
        page.mouse.up()


def shows(page, at, colour):
    """Waits until the card's picture has that colour there."""
    picture = shown(page, ".template-card img")
    while True:
        address = picture.get_attribute("src")
        image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
        if image.getpixel(tuple(round(mm * image.width / 60) for mm in at)) == colour:
            return
        expect(picture).not_to_have_attribute("src", address)


def test_a_box_is_dragged_resized_restyled_undone_and_saved_with_its_comment(page):
    # Its middle clings to the card's, and then its edge to the safe zone.
    pull(page, (15, 15), (30.5, 15))
    expect(control(page, "Left")).to_have_value("25")
    shows(page, (30, 15), (255, 0, 0))
    pull(page, (35, 15), (56.6, 15))
    expect(control(page, "Width")).to_have_value("32")
    pull(page, (30, 15), (30, 40), lets_go=False)
    expect(control(page, "Top")).not_to_have_value("10")
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(control(page, "Top")).to_have_value("10")
    page.keyboard.press("ControlOrMeta+z")
    expect(control(page, "Width")).to_have_value("10")
    page.keyboard.press("Shift+ArrowDown")
    retype(control(page, "Fill"), "blue")
    press_slowly(page, "Save")
    expect(shown(page, ".state")).to_have_text("Saved")
    shows(page, (30, 23), (0, 0, 255))
    assert Path("look.yaml").read_text() == LOOK.replace("red, at: [10, 10]", "blue, at: [25, 15]")


def test_a_column_is_put_on_some_cards_and_another_on_the_back(page):
    press(page, "Add the column name")
    press(page, "Show only if: add a condition")
    control(page, "Show only if: column").select_option("type")
    control(page, "Show only if: test").select_option(label="is")
    retype(control(page, "Show only if: value"), "Spell")
    expect(page.get_by_text("not on this card")).to_be_visible()
    press_slowly(page, "Back")
    press(page, "Add the column type")
    save(page)
    text = Pdf(build("deck.yaml", "--backs", "long-edge").json["files"][0]["path"])
    assert "Zap" in text.text(0) and "Ox" not in text.text(0)
    assert "Beast" in text.text(1) and "Beast" not in text.text(0)


def test_a_box_too_small_for_another_card_leads_to_that_card(page):
    press(page, "$text")
    retype(control(page, "Height"), "5")
    says(page, "Needs mending")
    shown(page, ".template-verdict").get_by_text("doesn't fit").click()
    expect(shown(page, ".template-card img")).to_have_attribute("alt", "Zap")
    retype(control(page, "Height"), "20")
    says(page, "Ready")


def test_a_new_decks_look_is_designed_and_shows_back_in_cards(visit):
    page = visit("cards")
    press(page, "New deck")
    expect(shown(page, "img[alt='New card']")).to_be_visible()
    page.keyboard.type("Wolf", delay=15)
    press_slowly(page, "Design the look")
    page.get_by_label("File name").fill("pack")
    page.keyboard.press("Enter")
    expect(shown(page, ".template-card img")).to_have_attribute("alt", "Wolf")
    press(page, "Add text")
    retype(control(page, "Text"), "First edition")
    save(page)
    open_tab(page, "Cards")
    press(page, "Deck settings")
    expect(shown(page, "select[aria-label=Template]")).to_have_value("pack-template.yaml")
    expect(shown(page, ".state")).to_have_text("Saved")
    text = Pdf(build("pack.yaml").json["files"][0]["path"]).text()
    assert "Wolf" in text and "First edition" in text


def test_a_new_text_is_typed_at_once_and_its_condition_starts_on_a_column_of_the_deck(visit):
    write("look.yaml", f"{LOOK}by: {{type: {{Beast: {{tint: red}}, Spell: {{tint: blue}}}}}}\n")
    write("deck.yaml", DECK)
    page = visit("template")
    expect(shown(page, ".verdict")).to_have_text(re.compile("Ready.*2 cards"))
    press(page, "Add text")
    page.keyboard.type("Open late", delay=15)
    expect(control(page, "Text")).to_have_value("Open late")
    press(page, "Show only if: add a condition")
    expect(control(page, "Show only if: column")).to_have_value("type")
    save(page)
    assert "text: Open late" in Path("look.yaml").read_text()
