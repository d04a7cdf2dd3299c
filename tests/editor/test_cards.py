"""The Cards tab, in a browser."""

import io
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from support.browser import drop, open_tab, press, press_slowly, retype, save, says, shown
from support.running import build, deck, run, write

WORDY = "long " * 400
PACK = "Card,Does,Price,Notes\nWolf,Howls at the moon.,2,check this\nOwl,Sees all.,1,redraw\n"


def cell(page, text):
    return page.get_by_role("gridcell", name=text, exact=True)


def names(page):
    return shown(page, "figcaption span")


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def saved(name):
    return yaml.safe_load(Path(name).read_text("utf-8"))


def printed(name):
    pages = PdfReader(build(name).json["files"][0]["path"]).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def new_deck(visit):
    page = visit("cards")
    press(page, "New deck")
    expect(names(page)).to_have_text(["New card"])
    return page


def test_a_new_deck_is_typed_copied_trimmed_and_saved_with_no_click_lost(visit):
    page = new_deck(visit)
    for text, key in (("Wolf", "Tab"), ("Howls.", "Enter"), ("True", "Tab"), ("Sees all.", "Tab")):
        page.keyboard.type(text, delay=15)
        page.keyboard.press(key)
    press_slowly(page, "Copy the card")
    expect(names(page)).to_have_text(["Wolf", "True", "True"])
    cell(page, "True").last.click()
    page.keyboard.type("Bat", delay=15)
    press_slowly(page, "Add a card")
    expect(names(page)).to_have_text(["Wolf", "True", "Bat", "New card"])
    press_slowly(page, "Delete the card")
    press_slowly(page, "Move the card up")
    expect(names(page)).to_have_text(["Wolf", "Bat", "True"])
    save(page, "night")
    assert [card["name"] for card in saved("night.yaml")["cards"]] == ["Wolf", "Bat", "True"]
    assert printed("night.yaml").count("Sees all.") == 2

    press(page, "Deck settings")
    retype(page.get_by_label("Name", exact=True).locator("visible=true"), "Night watch")
    press_slowly(page, "Save")
    expect(shown(page, ".state")).to_have_text("Saved")
    assert saved("night.yaml")["name"] == "Night watch"


def test_a_pasted_table_keeps_its_headings_and_lines_and_is_one_undo(visit):
    page = new_deck(visit)
    paste(page, 'Name\tText\tCount\r\nWolf\t"Howls.\nSays ""woo""."\t3\r\nOwl\tSees.\t1\r\n')
    expect(names(page)).to_have_text(["Wolf", "Owl"])
    expect(shown(page, ".verdict")).to_contain_text("4 cards")
    page.keyboard.press("ControlOrMeta+z")
    expect(names(page)).to_have_text(["New card"])
    page.keyboard.press("ControlOrMeta+y")
    save(page, "pack")
    assert saved("pack.yaml")["cards"][0]["Text"] == 'Howls.\nSays "woo".'


def test_a_dropped_spreadsheet_is_recast_followed_and_copied_but_never_changed(visit):
    page = visit("start")
    drop(page, {"pack.csv": PACK.encode()})
    expect(names(page)).to_have_text(["Wolf", "Owl"])
    expect(page.get_by_label("What Card is").locator(":checked")).to_have_text("Title")
    page.get_by_label("What Notes is").select_option(label="Small print")
    page.get_by_label("What Does is").select_option(label="Hidden")
    save(page, "pack")
    assert saved("pack.yaml")["cards"] == "pack.csv"
    following = printed("pack.yaml")
    assert "redraw" in following and "Howls" not in following

    cell(page, "Owl").click()
    page.keyboard.press("x")
    page.get_by_role("dialog").get_by_role("button", name="Copy the rows in").click()
    expect(page.get_by_text("no longer follows pack.csv")).to_be_visible()
    save(page)
    assert len(saved("pack.yaml")["cards"]) == 2 and printed("pack.yaml") == following
    assert Path("pack.csv").read_text() == PACK


def test_the_cards_follow_their_spreadsheet_with_problems_beside_them(visit):
    write("cards.csv", "name,text\n<img src=x>,Short")
    page = visit("cards")
    says(page, "Ready")
    expect(names(page)).to_have_text("<img src=x>")
    write("new.tmp", f"name,text\nFine,Short\nWordy,{WORDY}").replace("cards.csv")
    expect(shown(page, "figure").last).to_contain_text("doesn't fit")
    says(page, "Not ready")


def test_a_picture_dropped_on_a_card_is_printed_on_it(visit):
    page = new_deck(visit)
    file = io.BytesIO()
    Image.new("RGB", (600, 500), "teal").save(file, "PNG")
    drop(page, {"wolf.png": file.getvalue()}, on=".cards-shown figure")
    expect(cell(page, "art/wolf.png")).to_be_visible()
    save(page, "pack")
    assert PdfReader(build("pack.yaml").json["files"][0]["path"]).pages[0].images


def test_one_bad_row_marks_its_own_card_and_the_others_stay(visit):
    deck([{"name": name, "text": "Hello", "count": "1"} for name in ("A", "B", "C")])
    page = visit("cards")
    says(page, "Ready")
    cell(page, "1").nth(1).click()
    page.keyboard.type("many\n", delay=15)
    says(page, "Not ready")
    expect(shown(page, "figure img")).to_have_count(3)
    expect(shown(page, "figure.error figcaption span")).to_have_text(["B"])
    expect(shown(page, ".cards-row.error [role=rowheader]")).to_have_text(["2"])
    expect(shown(page, ".cards-verdict")).not_to_contain_text("None")


def test_a_starter_card_needs_no_colour_and_a_pale_one_is_warned_of(visit):
    run("init", ".")
    write("cards.csv", "name,text,cost,colour\nPlain,Hello,1,")
    page = visit("cards")
    says(page, "Ready")
    expect(shown(page, ".cards-verdict li")).to_have_count(0)
    look = Path("template.yaml")
    look.write_text(look.read_text("utf-8").replace("dark $colour", "ivory"), "utf-8")
    expect(shown(page, "figure.warning")).to_contain_text("can hardly be read")
    says(page, "Ready")


def test_print_agrees_on_a_card_of_count_0_and_on_an_empty_deck(visit):
    deck([{"name": "Wolf"}, {"name": "Owl"}, {"name": "Wordy", "text": WORDY, "count": "0"}])
    page = visit("cards")
    says(page, "Ready")
    cell(page, "Owl").click()
    press(page, "Print this card")
    expect(shown(page, ".print-pieces")).to_contain_text("1 of 2")
    expect(page.get_by_label("Owl", exact=True)).to_be_checked()
    expect(page.get_by_role("link", name="Download the PDF")).to_be_visible()

    open_tab(page, "Cards")
    cell(page, "Wolf").click()
    page.keyboard.press("ControlOrMeta+a")
    press(page, "Delete 3 cards")
    says(page, "Not ready")
    expect(shown(page, ".cards-verdict")).to_contain_text("nothing to print")
    press(page, "Print")
    expect(page.get_by_role("tabpanel", name="Print")).to_contain_text("nothing to print")


@pytest.mark.parametrize(
    ("cards", "is_ready"),
    [
        ([], False),
        ([{"name": "A", "count": "0"}], False),
        ([{"name": "A"}, {"name": "B", "text": WORDY, "count": "0"}], True),
        ([{"name": "A"}, {"name": "B", "text": WORDY}], False),
        ([{"name": "A"}, {"name": "B", "count": "many"}], False),
        ([{"name": "A"}, {"name": "B", "image": "gone.png"}], False),
    ],
)
def test_the_verdict_is_the_one_that_printing_gives(client, cards, is_ready):
    read = client.post("/api/cards/read", json={"document": {"kind": "cards", "cards": cards}})
    assert [card["name"] for card in read.json["cards"]] == [card["name"] for card in cards]
    problems = client.post("/api/cards/check", json={"draft": read.json["draft"]}).json["problems"]
    built = run("build", "--json", deck(cards))

    def errors(listed):
        return {each["code"] for each in listed if each["level"] == "error"}

    assert errors(problems) == errors(built.json["problems"])
    assert (not errors(problems)) == is_ready
    assert not any("--" in each["message"] or "None" in each["message"] for each in problems)
