"""The Print tab, as a user goes through it."""

import zipfile
from pathlib import Path

import pytest
import yaml

from support.browser import (
    button,
    editor,
    expect,
    leave,
    open_tab,
    press,
    press_slowly,
    retype,
    save,
    shown,
    skip_previews,
)
from support.reading import Pdf
from support.running import run, write

DECK = "kind: cards\ncards: [{name: Wolf, count: 2}, {name: Werewolf}, {name: Owl}]\n"
TILES = "kind: tiles\ntiles: [{name: Crag, hexes: [{at: [0, 0], terrain: high}]}]\n"
MAP = "kind: map\ntileset: set.yaml\ntiles: [{name: Crag, at: [0, 0]}]\n"


def control(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true").last


def unfold(page, title):
    shown(page, "summary").get_by_text(title, exact=True).click()


def download(page, label="Download the PDF", role="link"):
    with page.expect_download() as started:
        page.get_by_role(role, name=label).click(delay=350)
    started.value.save_as(Path(".downloads", started.value.suggested_filename))
    return Path(".downloads", started.value.suggested_filename)


def reload(page):
    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()


def shows_a_page(page, label):
    picture = shown(page, ".print-sheet[aria-busy=false]").get_by_alt_text(label)
    expect(picture).to_be_visible()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.parametrize("sought", ["wolf", "wölf"])
def test_some_pieces_are_reprinted_and_a_reload_keeps_the_choices(visit, sought):
    write("deck.yaml", DECK)
    page = visit("print")
    expect(control(page, "Owl")).to_be_checked()
    press_slowly(page, "None")
    expect(page.get_by_text("Tick the pieces to print.")).to_be_visible()
    retype(control(page, "Search the pieces"), sought)
    press_slowly(page, "All")
    control(page, "Werewolf").uncheck()
    control(page, "Paper").select_option("letter")
    page.reload()
    expect(page.get_by_text("1 sheet of Letter paper")).to_be_visible()
    expect(shown(page, ".print-pieces")).to_contain_text("2 of 4")
    pdf = Pdf(download(page))
    assert [pdf.text().count(name) for name in ("Wolf", "Werewolf", "Owl")] == [2, 0, 0]
    assert pdf.size() == pytest.approx((215.9, 279.4), abs=0.01)


def test_a_refusal_is_undone_by_its_button_and_a_cutters_files_come_as_a_zip(visit):
    write("deck.yaml", DECK)
    write("set.yaml", TILES)
    page = visit("print")
    control(page, "Also print").select_option("set.yaml")
    control(page, "Backs").select_option("fold")
    unfold(page, "Cutting machines")
    control(page, "Cutter").select_option("silhouette")
    press_slowly(page, 'Reset "Backs"')
    shows_a_page(page, "Sheet 1 of 1")
    # The press that ends the typing counts, and so does what was typed.
    retype(control(page, "Length of the marks"), "12mm")
    names = zipfile.ZipFile(download(page, "Download the files")).namelist()
    assert names == ["deck.pdf", "deck-cut-01.dxf", "set.pdf", "set-cut-01.dxf"]
    expect(shown(page, ".print-receipt")).to_contain_text("marks with length 12 mm")
    # Without its machine, the length would be refused from a control that is out of sight.
    control(page, "Cutter").select_option("")
    unfold(page, "Playing online")
    control(page, "A saved game for").select_option("tts")
    expect(page.get_by_role("link", name="Download")).to_have_count(0)
    press_slowly(page, "Save in the output folder")
    expect(shown(page, ".print-receipt")).to_contain_text("a table with 5 pieces")
    assert Path("output/deck-and-1-more-tts/deck-and-1-more.json").is_file()


def test_print_the_game_chooses_its_tiles_and_cards(visit):
    page = visit("start")
    skip_previews(page)
    press(page, "Print the game")
    others = shown(page, ".print-others li")
    expect(others).to_have_text(["event-cards", "reference-cards"])
    press(page, "Don't print event-cards")
    press(page, "Don't print reference-cards")
    control(page, "What to print").select_option("naval")
    press(page, "Add its cards and the rest")
    expect(control(page, "Orc Raider")).to_be_attached()
    write("game.yaml", "kind: game\nterrains: [high]")
    write("set.yaml", f"{TILES}rules: game.yaml")
    write("beasts.csv", "name\nWolf\n")
    write("deck.yaml", "kind: cards\ncards: beasts.csv")
    open_tab(page, "Start")
    expect(button(page, "Print the game")).to_contain_text("set.yaml and deck.yaml")
    press(page, "Print the game")
    expect(shown(page, ".print-list label")).to_have_text(["Crag", "Wolf"])


def test_a_download_counts_as_printed_and_so_does_a_reprint(visit):
    def printed(file):
        return [name for name in ("Bat", "Elk", "Owl") if name in Pdf(file).text()]

    cards = "name,text\nBat,{}\nElk,{}\nOwl,c\n"
    write("beasts.csv", cards.format("a", "b"))
    page = visit("print")
    download(page)
    write("beasts.csv", cards.format("x", "y"))
    unfold(page, "Other ways to choose")
    control(page, "Only what has changed").check()
    expect(page.get_by_text("Replace: Bat and Elk.")).to_be_visible()
    assert printed(download(page)) == ["Bat", "Elk"]
    expect(shown(page, ".print-sheet")).to_have_text("Nothing has changed.")
    reload(page)
    assert printed(download(page, "Download beasts-changed.pdf again", "button")) == ["Bat", "Elk"]
    assert run("build", "beasts.csv", "--changed", "--json").json["files"] == []


def test_print_is_on_what_was_last_worked_on_with_its_unsaved_changes(visit):
    write("deck.yaml", DECK)
    write("set.yaml", TILES)
    write("map.yaml", MAP)
    page = visit("print")
    control(page, "Owl").uncheck()
    open_tab(page, "Tiles")
    expect(page.get_by_label("Tile name")).to_have_value("Crag")
    retype(page.get_by_label("Tile name"), "Scree")
    open_tab(page, "Start")
    reload(page)
    open_tab(page, "Print")
    chosen = control(page, "What to print")
    expect(chosen).to_have_value("set.yaml")
    expect(shown(page, ".print-pieces")).to_contain_text("all 1")
    assert "Scree" in Pdf(download(page)).text()
    chosen.select_option("map.yaml")
    reload(page)
    expect(chosen).to_have_value("map.yaml")
    expect(control(page, "Scree")).to_be_checked()
    expect(shown(page, ".print-delivery")).to_contain_text("unsaved changes to set.yaml.")
    chosen.select_option("deck.yaml")
    expect(shown(page, ".print-delivery")).not_to_contain_text("unsaved")


def test_a_bare_spreadsheet_and_untitled_work_become_their_files_once_saved(visit):
    write("beasts.csv", "name,text\nWolf,Howls\n")
    page = visit("cards")
    page.get_by_label("What text is").select_option(label="Hidden")
    reload(page)
    open_tab(page, "Print")
    chosen = control(page, "What to print")
    expect(chosen).to_have_value("beasts.csv")
    text = Pdf(download(page)).text()
    assert "Wolf" in text and "Howls" not in text
    open_tab(page, "Cards")
    press(page, "New deck")
    press(page, "Discard")
    expect(page.get_by_label("What cost is")).to_be_visible()
    open_tab(page, "Print")
    expect(chosen.locator(":checked")).to_have_text("Untitled deck")
    control(page, "Also print").select_option("beasts.csv")
    open_tab(page, "Cards")
    save(page, "mine")
    open_tab(page, "Print")
    expect(chosen).to_have_value("mine.yaml")
    expect(chosen).not_to_contain_text("Untitled")
    expect(shown(page, ".print-others")).to_have_text("beasts.csv")


def test_a_template_prints_its_deck_and_a_generated_map_outlasts_a_reload(visit):
    write("a.yaml", "kind: tiles\ninclude: millbrook\n")
    write("look.yaml", "kind: template\nboxes: [{text: $name}]")
    write("deck.yaml", f"{DECK}template: look.yaml")
    page = visit("template")
    expect(shown(page, ".verdict")).to_contain_text("Ready")
    open_tab(page, "Print")
    expect(control(page, "What to print")).to_have_value("deck.yaml")
    skip_previews(page)
    open_tab(page, "Map")
    press(page, "Generate")
    page.get_by_role("dialog").get_by_label("Tiles", exact=True).fill("2")
    page.get_by_role("dialog").get_by_label("Seed").fill("1")
    page.keyboard.press("Enter")
    pieces = shown(page, ".piece")
    expect(pieces).to_have_count(2)
    names = {each.get_attribute("data-name") for each in pieces.all()}
    open_tab(page, "Print")
    page.unroute("**/api/print")
    reload(page)
    expect(shown(page, ".print-list label")).to_have_count(len(names))
    text = Pdf(download(page)).text()
    assert all(name in text for name in names)


def test_a_printer_is_calibrated_for_good_and_a_profile_that_has_gone_is_told_of(visit):
    write("deck.yaml", DECK)
    page = visit("print")
    unfold(page, "Your printer")
    press(page, "Calibrate your printer")
    control(page.get_by_role("dialog"), "Paper").select_option("letter")
    assert len(Pdf(download(page, "Download the test sheet", "button"))) == 2
    retype(control(page, "Line across"), "149\n15\n1\n-0.5")
    press_slowly(page, "Save the profile")
    expect(page.get_by_role("dialog")).to_contain_text('Line down: "15" is out of range')
    retype(control(page, "Line down"), "151")
    press_slowly(page, "Save the profile")
    expect(control(page, "Printer profile")).to_have_value("printer.yaml")
    keys = yaml.safe_load(Path("printer.yaml").read_text())
    assert (keys["across"], keys["down"], keys["a"]) == ("149mm", "151mm", [1, -0.5])
    corrected = page.get_by_text("1 sheet of Letter paper, corrected by printer.yaml.")
    expect(corrected).to_be_visible()
    leave(page, page.url.partition("#")[0])
    visit("print")
    expect(corrected).to_be_visible()
    leave(page, page.url.partition("#")[0])
    Path("printer.yaml").rename(".printer.yaml")
    visit("print")
    expect(page.get_by_text("Letter paper, with no printer profile.")).to_be_visible()
    expect(shown(page, ".notice")).to_contain_text('"Printer profile" is no longer set')
    assert "Wolf" in Pdf(download(page)).text()


def test_after_a_restart_the_pages_still_turn_and_download_gives_the_pdf(browser):
    write("deck.yaml", DECK.replace("count: 2", "count: 10"))
    with browser.new_context() as context:
        page = context.new_page()
        with editor(Path.cwd()) as address:
            page.goto(f"{address}#print")
            shows_a_page(page, "Sheet 1 of 2")
            # The page is kept from noticing, as when the restart falls between two of its looks.
            listing = page.request.get(f"{address}api/workspace").json()
            page.route(
                lambda url: "/api/workspace" in url, lambda route: route.fulfill(json=listing)
            )
        with editor(Path.cwd()) as again:
            assert again == address
            file = download(page)
            press(page, "Next page")
            shows_a_page(page, "Sheet 2 of 2")
    assert file.name == "deck.pdf" and len(Pdf(file)) == 2


def test_only_tiles_are_offered_without_their_expansions(visit):
    write("deck.yaml", DECK)
    page = visit("print")
    expect(control(page, "Owl")).to_be_checked()
    expect(control(page, "With the expansions' tiles")).to_have_count(0)
    skip_previews(page)
    page.get_by_role("combobox", name="What to print").select_option("battlefield")
    expect(control(page, "With the expansions' tiles")).to_be_checked()
