"""Decks that change after they are made: by pasting, by a new look, or in their spreadsheet."""

import base64
import io
from pathlib import Path

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

from support.browser import drop, expect, open_tab, press, retype, save, says, shown
from support.pictures import saved
from support.running import build, deck, write

LOOK = """\
kind: template
boxes:
  - {text: $name, at: [5, 5], size: [53, 10]}
  - {text: $does, at: [5, 20], size: [53, 20]}
"""
PACK = "Name,Does,Notes\nWolf,Howls at the moon.,redo\nOwl,Sees all.,fine\n"
TEAL = saved(Image.new("RGB", (600, 500), "teal"), "PNG")


def cell(page, text):
    return page.get_by_role("gridcell", name=text, exact=True)


def names(page):
    return shown(page, "figcaption span")


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def sheet(name):
    return PdfReader(build(name).json["files"][0]["path"]).pages[0]


def new_deck(visit):
    deck([{"name": "Old"}])
    page = visit("cards")
    press(page, "New deck")
    expect(names(page)).to_have_text(["New card"])
    return page


def colours(picture):
    data = base64.b64decode(picture.get_attribute("src").partition(",")[2])
    return {colour for _, colour in Image.open(io.BytesIO(data)).convert("RGB").getcolors(10**6)}


def test_what_comes_after_the_look_was_designed_prints(visit):
    page = new_deck(visit)
    press(page, "Design the look")
    page.get_by_label("File name").fill("pack")
    page.keyboard.press("Enter")
    press(page, "Edit the cards")
    cell(page, "New card").click()
    for text in ("Wolf", "Howls.", "47"):
        page.keyboard.type(text, delay=15)
        page.keyboard.press("Tab")
    expect(names(page)).to_have_text(["Wolf"])
    drop(page, {"pup.png": TEAL}, on=".cards-shown figure")
    expect(cell(page, "art/pup.png")).to_be_visible()
    press(page, "Add a column")
    page.get_by_label("Heading", exact=True).fill("Speed")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Speed, row 1")).to_be_focused()
    page.keyboard.type("58", delay=15)
    expect(shown(page, ".cards-verdict li")).to_contain_text(['"Speed" is not printed'])
    press(page, 'Give "Speed" a box')
    expect(shown(page, ".state")).to_have_text("Not saved")
    says(page, "Ready")
    save(page)
    press(page, "Save the deck")
    expect(page.get_by_text("Saved pack.yaml").last).to_be_visible()
    expect(page.get_by_role("button", name="Save the deck")).to_have_count(0)
    printed = sheet("pack.yaml")
    assert printed.images and all(each in printed.extract_text() for each in ("Howls", "47", "58"))


def test_a_counters_size_and_a_shape_lay_a_basic_deck_out_afresh(visit):
    deck([{"name": "Guard", "strength": "4"}], template="basic")
    page = visit("cards")
    press(page, "Deck settings")
    page.get_by_role("combobox", name="Size", exact=True).select_option("16mm")
    expect(shown(page, ".verdict")).to_contain_text("16 × 16 mm")
    expect(page.get_by_role("combobox", name="Template", exact=True)).to_have_value("auto")
    page.get_by_role("combobox", name="Shape", exact=True).select_option("hexagon")
    expect(shown(page, ".verdict")).to_contain_text("16 × 18.")


def test_the_token_template_brings_its_size_and_stays_round_on_any_other(visit):
    deck([{"name": "Ox"}], template="auto", size="poker")
    page = visit("cards")
    press(page, "Deck settings")
    page.get_by_role("combobox", name="Template", exact=True).select_option("token")
    expect(shown(page, ".verdict")).to_contain_text("25 × 25 mm")
    page.get_by_role("combobox", name="Size", exact=True).select_option("poker")
    before = Path("deck.yaml").read_text()
    press(page, "Design the look")
    disc = shown(page, ".template-card img").bounding_box()
    assert disc["width"] == pytest.approx(disc["height"], abs=1)
    press(page, "Give the deck this size")
    press(page, "Edit the cards")
    expect(shown(page, ".verdict")).to_contain_text("25 × 25 mm")
    press(page, "Undo")
    expect(shown(page, ".verdict")).to_contain_text("63 × 88 mm")
    assert Path("deck.yaml").read_text() == before


def test_a_paste_asks_before_it_guesses_or_overwrites(visit):
    page = new_deck(visit)
    dialog = page.get_by_role("dialog")
    paste(page, "Wolf\tHowls.\t2\t3\t4\nOwl\tSees all.\t1\t5\t6\n")
    expect(dialog.get_by_label("Where column 5 goes")).to_have_value("")
    press(page, "Paste")
    expect(names(page)).to_have_text(["Wolf", "Owl"])
    expect(shown(page, ".verdict")).to_contain_text("2 cards")

    cell(page, "Wolf").click()
    paste(page, "Name\tText\nBat\tFlits.\n")
    dialog.get_by_label("Paste over Wolf").check()
    expect(dialog.get_by_role("table")).to_contain_text("Over Wolf")
    dialog.get_by_label("Paste over Wolf").uncheck()
    press(page, "Paste")
    expect(names(page)).to_have_text(["Wolf", "Owl", "Bat"])

    page.keyboard.press("ArrowDown")
    paste(page, "Elk\tRoams.\t3\n")
    expect(shown(page, ".verdict")).to_contain_text("4 cards")


def test_text_that_runs_over_is_shown_and_a_hidden_title_is_reported(visit):
    write("look.yaml", LOOK)
    wordy = "It howls at the moon. " * 30
    cards = [
        {"name": "Wolf", "does": wordy},
        {"name": "Owl", "does": wordy * 4, "template": "auto"},
    ]
    deck(cards, template="look.yaml")
    page, red = visit("cards"), (217, 45, 32)
    says(page, "Not ready")
    assert all(red in colours(shown(page, f"img[alt={name}]")) for name in ("Wolf", "Owl"))
    press(page, "Design the look")
    assert red in colours(shown(page, ".template-card img"))
    press(page, "Add shape")
    retype(page.get_by_label("Left", exact=True).locator("visible=true"), "4")
    retype(page.get_by_label("Top", exact=True).locator("visible=true"), "4")
    expect(shown(page, ".template-verdict")).to_contain_text("its name is hidden by a shape")


def test_the_last_good_cards_stay_until_a_new_heading_or_an_open_quote_is_settled(visit):
    write("look.yaml", LOOK)
    write("pack.csv", PACK)
    write("deck.yaml", "kind: cards\ntemplate: look.yaml\ncards: pack.csv\nhide: Notes\n")
    page = visit("cards")
    says(page, "Ready")
    renamed = PACK.replace("Does,Notes", "Deed,Remarks")
    write("new.tmp", renamed).replace("pack.csv")
    says(page, "Not ready")
    page.reload()
    expect(page.get_by_text("These are the last good cards")).to_be_visible()
    expect(shown(page, "figure img")).to_have_count(2)
    press(page, 'Use "Deed" for "Does" and "Remarks" for "Notes"')
    says(page, "Ready")
    save(page)

    broken = renamed.replace("Howls at", '"Howls, at')
    write("new.tmp", broken).replace("pack.csv")
    expect(page.get_by_role("group", name="Question")).to_contain_text("pack.csv, line 2")
    expect(names(page)).to_have_text(["Wolf", "Owl"])
    press(page, "End that cell on its line, without the quote")
    says(page, "Ready")
    text = sheet("deck.yaml").extract_text()
    assert "Howls, at the moon." in text and "redo" not in text
    assert Path("pack.csv").read_text() == broken

    # The deck still calls the column "does" for the template's sake.
    open_tab(page, "Template")
    press(page, "$does")
    press(page, "Delete box")
    expect(shown(page, ".template-verdict")).to_contain_text('"Deed" is not printed')
    press(page, 'Give "Deed" a box')
    expect(shown(page, ".template-verdict li")).to_have_count(0)


def test_a_column_of_pictures_with_no_endings_makes_a_picture_box(visit):
    write("look.yaml", LOOK)
    Path("Wolf.png").write_bytes(TEAL)
    deck([{"name": "Wolf", "does": "Howls.", "face": "Wolf"}], template="look.yaml")
    page = visit("template")
    press(page, "Add the column face")
    press(page, "Add the column name")
    save(page)
    *_, face, name = yaml.safe_load(Path("look.yaml").read_text())["boxes"]
    assert (face["image"], name["text"]) == ("$face", "$name") and sheet("deck.yaml").images


def test_with_no_earlier_cards_every_heading_is_offered_for_a_lost_one(client):
    write("project/pack.csv", PACK)
    document = {"kind": "cards", "cards": "pack.csv", "columns": {"text": "Rules"}}
    lost = client.post("/api/cards/read", json={"document": document}).json["lost"]
    assert lost == [{"heading": "Rules", "likely": "", "choices": ["Name", "Does", "Notes"]}]


def test_a_template_that_is_given_to_a_deck_is_an_edit_and_is_saved_with_it(visit):
    write("look.yaml", LOOK)
    write("disc.yaml", "kind: template\nlike: token\n")
    cards = [{"name": "Ox", "kind": "Beast", "does": "Pulls."}]
    deck(cards, template="auto", by={"kind": {"Beast": {"template": "look"}}})
    page = visit("template")
    page.get_by_label("Open", exact=True).locator("visible=true").select_option("look.yaml")
    press(page, "Add text")
    page.keyboard.type("Rare", delay=15)
    open_tab(page, "Cards")
    press(page, "Save")
    press(page, "Save both")
    expect(page.get_by_text("Saved look.yaml")).to_be_visible()
    assert "Rare" in sheet("deck.yaml").extract_text()

    open_tab(page, "Template")
    page.get_by_label("Open", exact=True).locator("visible=true").select_option("disc.yaml")
    expect(shown(page, ".template-card img")).to_have_attribute("alt", "Card name")
    page.get_by_label("Show on").select_option("deck.yaml")
    press(page, "Use it for this deck")
    press(page, "Edit the cards")
    expect(shown(page, ".state")).to_have_text("Not saved")
    expect(shown(page, ".verdict")).to_contain_text("25 × 25 mm")


def test_pictures_by_title_and_by_hand_go_together_and_a_lost_column_or_look_is_mended(visit):
    write("look.yaml", LOOK + "  - {image: $image, at: [5, 45], size: [53, 35]}\n")
    write("art/Wolf.png", TEAL)
    deck([{"name": name, "does": "x"} for name in ("Owl", "Wolf", "Bear")], template="look.yaml")
    page = visit("cards")
    expect(page.get_by_text("named after their titles")).to_have_count(1)
    drop(page, {"mine.png": TEAL}, on=".cards-shown figure")
    expect(cell(page, "art/Wolf.png")).to_be_visible()
    drop(page, {"bear.png": TEAL})
    expect(cell(page, "art/bear.png")).to_be_visible()

    page.get_by_role("columnheader").get_by_role("button", name="does").click()
    press(page, "Remove the column")
    press(page, 'Add "does", empty')
    says(page, "Ready")
    Path("look.yaml").unlink()
    press(page, "Use the automatic template")
    says(page, "Ready")
