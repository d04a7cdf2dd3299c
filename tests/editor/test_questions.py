"""Questions in a browser: each is a choice, whose answer is saved and can be taken back."""

from pathlib import Path

import pytest
import yaml
from PIL import Image

from support.browser import drop, expect, open_tab, press, retype, says, shown, skip_previews
from support.running import build, run, write
from support.workbooks import book_with

POLISH = "name,text\nŁucznik,Zadaje ból.\n".encode("cp1250")
HEXES = "tile,q,r,terrain\nŁąka,0,0,low\n".encode("cp1250")
CENTRAL = "Central European"


def question(page):
    return page.get_by_role("group", name="Question").locator("visible=true")


def choose(page, meaning, **how):
    question(page).get_by_role("button", name=meaning).click(**how)


def ask_again(page, label):
    shown(page, "summary").get_by_text("Your answers").click()
    page.get_by_role("button", name=f"Ask again: {label}").locator("visible=true").click()


def names(page):
    return shown(page, "figcaption span")


def yaml_files():
    return sorted(each.name for each in Path().glob("*.yaml"))


def test_a_dropped_spreadsheets_answer_makes_a_deck_and_can_be_changed(visit):
    page = visit("start")
    drop(page, {"pl.csv": POLISH})
    expect(question(page)).to_be_visible()
    assert "--" not in question(page).inner_text()
    choose(page, "Western European", click_count=2)
    expect(names(page)).to_have_text(["£ucznik"])
    ask_again(page, "Encoding")
    choose(page, CENTRAL)
    expect(names(page)).to_have_text(["Łucznik"])
    page.reload()
    says(page, "Ready")
    expect(names(page)).to_have_text(["Łucznik"])
    assert yaml_files() == ["pl.yaml"] and build("pl.yaml").names() == ["Łucznik"]
    assert Path("pl.csv").read_bytes() == POLISH


def test_a_decks_answer_is_saved_with_its_comments_and_its_unsaved_changes(visit):
    write("odd.csv", "name,x;name\nWolf,1;Owl\n")
    deck = write("deck.yaml", "# Mine\nkind: cards\ncards: odd.csv  # from Ola\n")
    page = visit("cards")
    expect(question(page)).to_be_visible()
    press(page, "Deck settings")
    retype(page.get_by_label("Name", exact=True).locator("visible=true"), "Night")
    choose(page, "comma")
    expect(names(page)).to_have_text(["Wolf"])
    assert "# Mine" in deck.read_text() and "# from Ola" in deck.read_text()
    assert yaml.safe_load(deck.read_text()).items() >= {("name", "Night"), ("separator", "comma")}


@pytest.mark.parametrize("by_way_of_cards", [False, True])
def test_print_turns_to_the_deck_that_keeps_the_answer(visit, by_way_of_cards):
    write("pl.csv", POLISH)
    page = visit("cards" if by_way_of_cards else "print")
    if by_way_of_cards:
        expect(question(page)).to_be_visible()
        press(page, "Print")
    choose(page, CENTRAL)
    expect(page.get_by_label("Łucznik")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Łucznik")).to_be_visible()
    ask_again(page, "Encoding")
    expect(question(page)).to_contain_text("saved in pl.yaml")
    assert yaml_files() == ["pl.yaml"] and run("build", "pl.yaml").status == 2


@pytest.mark.parametrize("has_a_set", [False, True])
def test_a_spreadsheet_of_tiles_keeps_its_answer_in_a_set(visit, has_a_set):
    if has_a_set:
        write("hexes.csv", HEXES)
        write("hexes.yaml", "kind: tiles\ntiles: hexes.csv\n")
    page = visit("tiles" if has_a_set else "start")
    if not has_a_set:
        drop(page, {"hexes.csv": HEXES})
    choose(page, CENTRAL)
    expect(page.get_by_label("Tile name")).to_have_value("Łąka")
    assert yaml_files() == ["hexes.yaml"] and build("hexes.yaml").names() == ["Łąka"]
    ask_again(page, "Encoding")
    expect(question(page)).to_contain_text("saved in hexes.yaml")


@pytest.mark.parametrize(
    ("tab", "rest"),
    [
        ("Cards", "kind: cards\ncards: [{name: Owl}]"),
        ("Tiles", "kind: tiles\ntiles: [{name: Isle, hexes: [{at: [0, 0], terrain: low}]}]"),
        ("Map", "kind: map\ntileset: battlefield\ntiles: [{name: Torus, at: [0, 0]}]"),
    ],
)
def test_a_stored_file_that_is_not_unicode_opens_once_its_letters_are_chosen(visit, tab, rest):
    write("old.yaml", f"# Zażółć\nname: Łąka\n{rest}\n".encode("cp1250"))
    page = visit("start")
    press(page, "old.yaml")
    choose(page, CENTRAL)
    expect(shown(page, ".state")).to_have_text("Saved")
    expect(question(page)).to_have_count(0)
    assert run("check", "old.yaml").status == 0
    skip_previews(page, unless_of="old.yaml")
    open_tab(page, "Print")
    page.get_by_label("What to print").select_option("old.yaml")
    expect(page.get_by_role("link", name="Download the PDF")).to_be_visible()


def test_several_tabs_are_ticked_and_the_next_question_follows(visit):
    head, wolf, bear, owl = ["name", "text"], *([n, "Moves."] for n in ("Wolf", "Bear", "Owl"))
    book = book_with(Beasts=[head, wolf, bear], Old=[head, wolf], Birds=[head, owl])
    book["Beasts"].row_dimensions[3].hidden = True
    book.save("zoo.xlsx")
    page = visit("start")
    press(page, "zoo.xlsx")
    question(page).get_by_label("Beasts").tap()
    question(page).get_by_label("Birds").press("Space")
    choose(page, "Use the ticked tabs")
    choose(page, "Leave it out")
    says(page, "Ready")
    expect(names(page)).to_have_text(["Wolf", "Owl"])
    assert yaml_files() == ["zoo.yaml"] and build("zoo.yaml").names() == ["Wolf", "Owl"]


@pytest.mark.parametrize(("meaning", "kind"), [("Cards, with", "cards"), ("Hex tiles", "tiles")])
def test_whether_rows_are_cards_or_tiles_decides_the_file_that_is_made(visit, meaning, kind):
    page = visit("start")
    drop(
        page, {"d.csv": "name,terrain,Cost,Defence\nŁąka,low,2,5\nCamp,high,1,3\n".encode("cp1250")}
    )
    choose(page, CENTRAL)
    page.get_by_role("dialog").get_by_role("button", name=meaning).click()
    expect(page.get_by_role("tab", name=kind.title())).to_have_attribute("aria-selected", "true")
    expect(shown(page, ".bar select")).to_have_value("d.yaml")
    assert yaml.safe_load(Path("d.yaml").read_text())["kind"] == kind
    assert sorted(build("d.yaml").names()) == ["Camp", "Łąka"]


def test_leave_to_replace_a_file_holds_for_one_time_only(visit):
    write("a.csv", "name,text\nWolf,Howls.\n")
    mine = write("output/a.pdf", "mine")
    page = visit("print")
    press(page, "Save in the output folder")
    choose(page, "Replace it")
    expect(shown(page, ".print-receipt")).to_contain_text("Saved in")
    assert mine.read_bytes().startswith(b"%PDF")
    mine.write_text("mine again")
    press(page, "Save in the output folder")
    choose(page, "Keep both")
    expect(shown(page, ".print-receipt")).to_contain_text("output/a-2/a.pdf")
    assert mine.read_text() == "mine again" and yaml_files() == []


@pytest.mark.parametrize("tab", ["Cards", "Template"])
def test_a_question_that_drawing_raises_is_kept_in_the_deck_too(visit, tab):
    Image.new("RGB", (690, 940), "navy").save("a.png")
    write("art.csv", "name,image\nWolf,a.png\n")
    write("look.yaml", "kind: template\nboxes: [{image: $image, at: [0, 0], size: [63, 88]}]\n")
    deck = write("deck.yaml", "kind: cards\ntemplate: look.yaml\ncards: art.csv\n")
    page = visit(tab.lower())
    choose(page, "Cut 3 mm off")
    expect(question(page)).to_have_count(0)
    assert "has_bleed" in deck.read_text() and yaml_files() == ["deck.yaml", "look.yaml"]
    build(deck)


def test_rows_are_not_copied_in_while_a_question_about_them_is_open(client):
    write("project/d.csv", "name,text,Amount\nGold,Spend it.,10\nSilver,Keep it.,5\n")
    sent = {"document": {"kind": "cards", "template": "auto", "cards": "d.csv"}}
    answer = client.post("/api/cards/copied", json=sent)
    assert answer.status_code == 422 and answer.json["problems"][0]["answers"]


def test_a_place_that_cannot_be_read_is_neither_printed_nor_saved_unasked(visit):
    text = "kind: map\ntileset: battlefield\ntiles: [{name: Torus, at: [0, 0], turn: twice}]\n"
    write("map.yaml", text)
    page = visit("start")
    press(page, "map.yaml")
    says(page, "Legal")
    press(page, "Print")
    expect(shown(page, ".print-sheet")).to_contain_text("twice")
    open_tab(page, "Map")
    press(page, "Save")
    press(page, "Cancel")
    assert Path("map.yaml").read_text() == text
    press(page, "Save")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    open_tab(page, "Print")
    expect(page.get_by_role("link", name="Download the PDF")).to_be_visible()
