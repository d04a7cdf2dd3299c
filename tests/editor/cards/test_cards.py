"""The Cards tab, in a browser."""

import io
from pathlib import Path

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

import printkit
from support.browser import drop, expect, open_tab, press, press_slowly, retype, save, says, shown
from support.running import DATA, build, deck, run, write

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
    look.write_text(look.read_text("utf-8").replace("dark $colour", "gold"), "utf-8")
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


def rename(page, heading, renamed):
    press(page, f"Change the column {heading}")
    page.get_by_label("Heading", exact=True).fill(renamed)
    page.keyboard.press("Enter")
    expect(page.get_by_label(f"What {renamed} is")).to_be_visible()
    says(page, "Ready")


def test_every_row_of_a_dropped_spreadsheet_can_be_reached(visit):
    page = visit("start")
    rows = "".join(f"Card {n},Does {n}.\n" for n in range(60))
    drop(page, {"Night Market.csv": f"name,text\n{rows}".encode()})
    expect(cell(page, "Card 9")).to_be_in_viewport()
    cell(page, "Card 0").click()
    page.keyboard.press("ControlOrMeta+End")
    expect(cell(page, "Card 59")).to_be_in_viewport()
    press(page, "Save")
    expect(page.get_by_label("File name")).to_have_value("Night Market.yaml")


def test_typing_after_a_click_on_a_cards_button_goes_into_the_table(visit):
    page = new_deck(visit)
    for label, name, after in (
        ("Copy the card", "Tea house", ["New card", "Tea house"]),
        ("Move the card up", "Old inn", ["Old inn", "New card"]),
        ("Delete the card", "Last one", ["Last one"]),
    ):
        press(page, label)
        page.keyboard.type(name, delay=15)
        expect(names(page)).to_have_text(after)


def test_a_renamed_column_prints_as_before_and_the_deck_can_go_back_to_auto(visit):
    write(
        "market.yaml",
        """\
kind: cards
template: auto
columns: {cost: Coins}
by: {Kind: {Stall: {Does: Sells tea.}}}
cards:
  - {name: Urn, Kind: Stall, Coins: 47, Does: ""}
  - {name: Cat, Kind: Person, Coins: 58, Does: Naps in the sun all day.}
""",
    )
    page = visit("cards")
    says(page, "Ready")
    press(page, "Design the look")
    press(page, "Save the deck")
    press(page, "Edit the cards")
    expect(shown(page, ".state")).to_have_text("Saved")
    before = printed("market.yaml")
    assert "47" in before and "Sells tea." in before
    expect(page.get_by_label("What Does is").locator(":checked")).to_have_text("Does")
    for heading, renamed in (("Coins", "Price"), ("Kind", "Sort"), ("Does", "Deed")):
        rename(page, heading, renamed)
    save(page)
    assert printed("market.yaml") == before

    press(page, "Deck settings")
    page.get_by_role("combobox", name="Template", exact=True).select_option("auto")
    save(page)
    assert "47Price Sells tea." in printed("market.yaml")


def test_a_font_and_an_icon_that_were_dropped_are_put_to_use_from_the_folder(visit):
    font = next(Path(printkit.__file__).parents[1].glob("fonts/**/Exo*.ttf"))
    coin = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>'
    page = new_deck(visit)
    drop(page, {"sign.ttf": font.read_bytes(), "coin.svg": coin})
    expect(page.get_by_text("Added 2 files")).to_be_visible()
    press(page, "Deck settings")
    for label in ("Add an icon", "Use it", "Add a font", "Use it", "Add it"):
        press(page, label)
    expect(page.get_by_label("Name of the font")).to_be_visible()
    save(page, "own")
    assert saved("own.yaml")["icons"] == {"coin": "art/coin.svg"}
    fonts = {}

    def note(text, _matrix, _text_matrix, font, _size):
        fonts[text.strip()] = font and font["/BaseFont"]

    PdfReader(build("own.yaml").json["files"][0]["path"]).pages[0].extract_text(visitor_text=note)
    assert "Exo" in fonts["New card"]


@pytest.mark.parametrize(
    ("template", "keys", "advice"),
    [
        ("boxes: [{text: $name}]", {}, "Give it a box in Template"),
        ("boxes: [{text: $sort $vp}]", {}, "Add it in Cards"),
        ("boxes: [{text: $sort}]", {"columns": {"srot": "sort"}}, 'choose "Automatic"'),
        ("by: {sort: {Inn: {a: b}}}\nboxes: [{text: $a}]", {}, '"Cells by another column"'),
        ("boxes: [{text: $sort}]", {"by": {"sort": {"Stalls": {"a": "b"}}}}, "Blank cells: No"),
        ("by: {race: {Stall: {a: b}}}\nboxes: [{text: $a}]", {}, 'choose "race" under that'),
    ],
)
def test_cards_and_print_advise_what_the_page_can_do(client, template, keys, advice):
    write("project/look.yaml", f"kind: template\n{template}\n")
    cards = [{"name": "Urn", "sort": "Stall"}]
    document = {"kind": "cards", "template": "look.yaml", **keys, "cards": cards}
    for route in ("cards/read", "print"):
        answer = client.post(f"/api/{route}", json={"name": "deck.yaml", "document": document})
        assert advice in " ".join(each["message"] for each in answer.json["problems"])


def test_a_workbooks_own_pictures_show_and_outlast_copying_the_rows_in(visit):
    page = visit("start")
    drop(page, {"beasts.xlsx": (DATA / "workbooks" / "pictures.xlsx").read_bytes()})
    expect(names(page)).to_have_text(["Wolf", "Bear", "Lynx"])
    expect(page.get_by_label("What Picture is").locator(":checked")).to_have_text("Picture")
    cell(page, "Bear").click()
    page.keyboard.press("x")
    page.get_by_role("dialog").get_by_role("button", name="Copy the rows in").click()
    expect(page.get_by_text("no longer follows beasts.xlsx")).to_be_visible()
    save(page, "beasts")
    assert len(PdfReader(build("beasts.yaml").json["files"][0]["path"]).pages[0].images) == 3


def test_a_deck_with_slips_in_its_template_still_opens_and_shows_its_cards(client):
    boxes = "[{text: $name costs $cots, colour: white, at: [5, 5], size: [50, 10]}]"
    write("project/look.yaml", f"kind: template\nboxes: {boxes}\n")
    document = {"kind": "cards", "template": "look.yaml", "cards": [{"name": "Urn", "cost": "3"}]}
    read = client.post("/api/cards/read", json={"name": "deck.yaml", "document": document}).json
    assert read["problems"][0]["code"] == "missing-column"
    (art,) = client.post("/api/cards/art", json={"draft": read["draft"], "cards": [0]}).json["art"]
    assert art["picture"] and [each["code"] for each in art["problems"]] == ["low-contrast"]


def test_counters_columns_have_the_uses_of_a_counter(visit):
    page = visit("cards")
    press(page, "New counters")
    use = page.get_by_label("What side is", exact=True)
    expect(use.locator("option:checked")).to_have_text("Side")
    page.get_by_label("What type is", exact=True).select_option(label="Side")
    expect(use.locator("option:checked")).not_to_have_text("Side")
    save(page, "units.yaml")
    assert saved("units.yaml")["columns"] == {"side": "type"}
