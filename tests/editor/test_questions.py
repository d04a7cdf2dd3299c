"""Questions in a browser: each is a choice, whose answer is saved and can be taken back."""

import os
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import drop, open_tab, press, retype, says, shown
from support.running import build, run, write

POLISH = "name,text\nŁucznik,Zadaje ból.\n".encode("cp1250")
HEXES = "tile,q,r,terrain\nŁąka,0,0,low\n".encode("cp1250")
CENTRAL = "Central European"


def question(page):
    return page.get_by_role("group", name="Question").locator("visible=true")


def choose(page, meaning, **how):
    question(page).get_by_role("button", name=meaning).wait_for()
    if os.environ.get("SHOT"):
        page.screenshot(
            path=f"/tmp/frshots/{os.environ['PYTEST_CURRENT_TEST'].split('::test_')[1][:28]}{len(os.listdir('/tmp/frshots'))}.png"
        )
    question(page).get_by_role("button", name=meaning).click(**how)


def ask_again(page, label):
    shown(page, "summary").get_by_text("Your answers").click()
    if os.environ.get("SHOT"):
        page.screenshot(path=f"/tmp/frshots/again{len(os.listdir('/tmp/frshots'))}.png")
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
    open_tab(page, "Print")
    page.get_by_label("What to print").select_option("old.yaml")
    expect(page.get_by_role("link", name="Download the PDF")).to_be_visible()
