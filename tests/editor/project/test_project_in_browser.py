"""A whole game made by pointing: the project's screen, the Rules tab, and printing the two."""

import io
import re
from pathlib import Path

import yaml
from PIL import Image
from pypdf import PdfWriter

from support.browser import (
    button,
    drop,
    drop_from_disk,
    expect,
    open_tab,
    press,
    retype,
    save,
    shown,
)
from support.reading import Pdf
from support.running import run, write
from support.workbooks import workbook


def project():
    return yaml.safe_load(Path("project.yaml").read_text())


def part(page, file):
    return page.get_by_role("listitem", name=file, exact=True)


def listed(page):
    return shown(page, ".part").evaluate_all("all => all.map((each) => each.ariaLabel)")


def download(page):
    link = page.get_by_role("link", name="Download the PDF")
    with page.expect_download() as made:
        link.click()
    return made.value


def text_of(made):
    return " ".join(Pdf(made.path()).text().lower().split())


def rename(page, old, new):
    page.get_by_title(f"Rename {old}").click()
    page.get_by_label("New name").fill(new)
    page.keyboard.press("Enter")
    expect(page.get_by_title(f"Rename {old}")).to_have_count(0)


def text_box(page):
    return page.get_by_role("textbox", name="Text", exact=True)


def test_a_wargame_is_made_printed_changed_and_reprinted_by_pointing(visit):
    page = visit("start")
    expect(button(page, "Get tonight's map")).to_be_visible()
    assert list(Path().glob("*")) == []
    press(page, "Start a project")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type("Mill Ford")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Mill Ford")

    def keep(name):
        save(page, name)
        open_tab(page, "Start")
        expect(part(page, name).locator("img").first).to_be_visible()

    press(page, "New rules")
    text_box(page).press("ControlOrMeta+End")
    page.keyboard.type("Hold the mill.")
    keep("rules.md")
    press(page, "New aid")
    expect(shown(page, ".booklet-pages img")).to_have_css("aspect-ratio", "148 / 210")
    keep("aid.md")
    press(page, "New board")
    retype(page.get_by_label("Columns"), "4")
    retype(page.get_by_label("Rows"), "3")
    press(page, "Start")
    expect(shown(page, ".layer-art image")).to_be_visible()
    keep("board.yaml")
    press(page, "New counters")
    keep("units.yaml")
    expect(part(page, "units.yaml")).to_contain_text("10 counters of 16 mm")
    press(page, "New cards")
    page.get_by_role("gridcell", name="New card").click()
    page.keyboard.type("Fog\n")
    keep("events.yaml")
    expect(shown(page, ".state")).to_have_text("Saved")
    assert project()["parts"] == [
        "rules.md",
        {"file": "aid.md", "size": "a5"},
        "board.yaml",
        {"file": "units.yaml", "backs": "long-edge"},
        "events.yaml",
    ]

    press(page, "Print the whole game")
    whole = download(page)
    assert whole.suggested_filename == f"{Path.cwd().name}.pdf"
    assert all(w in text_of(whole) for w in ("mill ford", "hold the mill", "0403", "guns", "fog"))
    expect(shown(page, ".print-strip button")).to_have_count(len(Pdf(whole.path())))

    open_tab(page, "Start")
    retype(page.get_by_label("Version"), "v2")
    part(page, "units.yaml").get_by_title("Open units.yaml").click()
    page.get_by_role("gridcell", name="Lancers").click()
    page.keyboard.type("Hussars\n")
    open_tab(page, "Start")
    press(page, "Print only what has changed")
    expect(shown(page, ".print-what")).to_contain_text("Add: 2 × Hussars")
    expect(shown(page, ".print-what").get_by_role("checkbox", name="Guns")).to_have_count(0)
    expect(page.get_by_label("With the expansions' tiles")).to_have_count(0)
    changes = text_of(download(page))
    assert "hussars" in changes and "v2" in changes
    assert not any(word in changes for word in ("hold the mill", "0403", "guns", "fog"))
    expect(page.get_by_text("Nothing has changed.").first).to_be_visible()


def test_parts_are_added_moved_set_and_followed_and_the_comments_stay(visit):
    write("project.yaml", "kind: project\npaper: letter # ours\nparts:\n  - a.csv # first\n")
    write("a.csv", "name\nAnt\n")
    write("b.csv", "name\nBee\n")
    page = visit("start")
    press(page, "Add b.csv")
    part(page, "b.csv").get_by_label("Move earlier").click()
    part(page, "b.csv").get_by_role("button", name="Settings", exact=True).click()
    page.get_by_label("Copies").fill("3")
    page.get_by_label("Backs", exact=True).select_option("long-edge")
    press(page, "Close")
    expect(part(page, "b.csv")).to_contain_text("3 cards")

    pdf, writer = io.BytesIO(), PdfWriter()
    writer.add_blank_page(300, 400)
    writer.write(pdf)
    drop(page, {"notes.md": b"# Notes", "scan.pdf": pdf.getvalue()})
    expect(part(page, "scan.pdf").locator("img")).to_be_visible()
    Path(".away/leaders").mkdir(parents=True)
    Image.new("RGB", (750, 1050), "red").save(".away/leaders/king.png")
    drop_from_disk(page, ".away/leaders")
    expect(part(page, "leaders").locator("img")).to_be_visible()
    part(page, "notes.md").get_by_label("Take out of the project").click()
    expect(button(page, "Add notes.md")).to_be_visible()

    rename(page, "b.csv", "bees.csv")
    page.get_by_title("Delete scan.pdf").click()
    expect(page.get_by_role("dialog")).to_contain_text("It is taken out of the project too.")
    press(page, "Delete")
    expect(part(page, "scan.pdf")).to_have_count(0)
    expect(shown(page, ".state")).to_have_text("Saved")
    bees = {"file": "bees.csv", "copies": 3, "backs": "long-edge"}
    assert project()["parts"] == [bees, "a.csv", "leaders"]
    assert listed(page) == ["bees.csv", "a.csv", "leaders"]
    assert "letter # ours" in (text := Path("project.yaml").read_text()) and "a.csv # first" in text

    press(page, "Print the whole game")
    paper = page.get_by_label("Paper", exact=True)
    expect(paper).to_have_value("letter")
    assert round(Pdf(download(page).path()).size()[0]) == 216
    paper.select_option("a4")
    press(page, 'Go back to the project\'s "Paper"')
    expect(paper).to_have_value("letter")


def test_a_parts_problems_lead_to_where_they_are_mended(visit):
    parts = "[rules.md, {file: a.csv, size: vast}, b.csv]"
    write("project.yaml", f"kind: project\nparts: {parts}\n")
    write("rules.md", "# Rules\n\n![](lost.png)\n")
    write("a.csv", "name\nAnt\n")
    Path("b.csv").write_bytes("name\nÉlan\nCœur\n".encode("cp1252"))
    page = visit("start")
    part(page, "a.csv").locator(".problem").click()
    page.get_by_label("Size of the pieces").select_option("mini")
    press(page, "Close")
    expect(part(page, "a.csv").locator("img")).to_be_visible()
    part(page, "b.csv").get_by_role("button", name="Élan").first.click()
    expect(part(page, "b.csv")).to_contain_text("2 cards")

    part(page, "rules.md").locator(".problem").click()
    expect(text_box(page)).to_be_focused()
    page.keyboard.type("Found")
    expect(text_box(page)).to_have_value("# Rules\n\nFound\n")
    open_tab(page, "Start")
    expect(part(page, "rules.md").locator("img")).to_be_visible()
    expect(shown(page, ".problem")).to_have_count(0)


def test_a_copy_of_a_spreadsheets_counters_takes_its_place_until_the_project_is_deleted(visit):
    write("project.yaml", "kind: project\nparts: [{file: units.csv, size: 16mm, copies: 2}]\n")
    write("units.csv", "name,attack\nFoot,3\n")
    page = visit("start")
    page.get_by_title("Open units.csv").click()
    press(page, "Copy the rows in")
    expect(shown(page, ".state")).to_have_text("Not saved")
    save(page, "units.yaml")
    open_tab(page, "Start")
    expect(part(page, "units.yaml")).to_contain_text("2 counters of 16 mm")
    expect(shown(page, ".state")).to_have_text("Saved")
    assert project()["parts"] == [{"file": "units.yaml", "copies": 2}]
    page.get_by_title("Delete project.yaml").click()
    press(page, "Delete")
    expect(button(page, "Start a project")).to_be_visible()
    expect(page.get_by_title("Delete project.yaml")).to_have_count(0)
    expect(shown(page, ".bar")).to_have_count(0)


def test_the_buttons_write_markdown_and_the_text_keeps_its_line_endings(visit):
    Path("rules.md").write_bytes(b"\xef\xbb\xbfFirst  \r\n\r\nTurn")
    Path("art").mkdir()
    Image.new("RGB", (600, 300), "navy").save("art/my map.png")
    page = visit("rules")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    text_box(page).press("ControlOrMeta+End")
    press(page, "Heading")
    page.keyboard.type("\nMove")
    page.keyboard.press("Shift+Home")
    press(page, "Bold")
    press(page, "List")
    page.keyboard.type(" 2 ")
    press(page, "Icon")
    press(page, "star")
    expect(text_box(page)).to_be_focused()
    press(page, "Table")
    page.keyboard.type("Roll")
    page.keyboard.press("ControlOrMeta+z")
    expect(text_box(page)).to_have_value(re.compile("Heading . Heading"))
    page.keyboard.press("ControlOrMeta+y")
    page.keyboard.press("ControlOrMeta+End")
    press(page, "Picture")
    press(page, "Use it")
    open_tab(page, "Start")
    rename(page, "art/my map.png", "plan.png")
    open_tab(page, "Rules")
    save(page)
    table = "| Roll | Heading |\n| --- | --- |\n| Cell | Cell |\n| Cell | Cell |"
    text = f"\ufeffFirst  \n\n## Turn\n- **Move** 2 {{star}}\n\n{table}\n\n![](art/plan.png)\n"
    assert Path("rules.md").read_bytes() == text.replace("\n", "\r\n").encode()
    assert run("check", "rules.md").status == 0


def is_saved(page):
    expect(shown(page, ".state")).to_have_text("Saved")


def test_the_project_saves_itself_and_its_history_follows_a_rename(visit):
    write("project.yaml", "kind: project\nparts: [rules.md]\n")
    write("rules.md", "# Ford\n\nCross it.\n")
    page = visit("start")
    page.get_by_label("Name", exact=True).press_sequentially("Ford", delay=40)
    expect(part(page, "rules.md").locator("strong")).to_have_text("Rules")
    is_saved(page)
    assert project()["name"] == "Ford"
    page.get_by_label("Take out of the project").click()
    expect(button(page, "Add rules.md")).to_be_visible()
    is_saved(page)
    rename(page, "rules.md", "book.md")
    press(page, "Undo")
    expect(part(page, "book.md").locator("img")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    is_saved(page)
    assert project() == {"kind": "project", "parts": ["book.md"]}


def test_saving_itself_asks_before_it_replaces_a_change_on_disk(visit):
    write("project.yaml", "kind: project\n")
    page = visit("start")
    # The file changes just as the edit is on its way.
    theirs = "kind: project\nname: Theirs\n"
    page.route("**/api/save", lambda route: (write("project.yaml", theirs), route.continue_()))
    page.get_by_label("Name", exact=True).fill("Mine")
    press(page, "Cancel")
    expect(page.get_by_text("project.yaml has changed on disk.")).to_be_visible()
    assert project()["name"] == "Theirs"


def test_print_keeps_to_the_projects_paper_and_mends_only_the_part_at_fault(visit):
    write("project.yaml", "kind: project\npaper: letter\nparts: [a.csv, {file: b.md, size: a5}]\n")
    write(".printkit-editor.json", '{"paper": "a3"}')
    write("a.csv", "name\nAnt\n")
    write("b.md", "# Aid\n\n" + "Move, and then attack.\n\n" * 45)
    page = visit("start")
    press(page, "New aid")
    expect(shown(page, ".booklet-pages img")).to_have_css("aspect-ratio", "139.7 / 215.9")
    open_tab(page, "Start")
    press(page, "Print the whole game")
    expect(page.get_by_label("Paper", exact=True)).to_have_value("letter")
    backs = page.get_by_label("Backs", exact=True)
    expect(backs.locator("option:checked")).to_have_text("As each part says")
    press(page, 'Set "Size of the pieces" to 139.7x215.9mm')
    expect(page.get_by_text("takes a sheet. Two fit")).to_have_count(0)
    assert project()["parts"] == ["a.csv", {"file": "b.md", "size": "139.7x215.9mm"}]
    page.get_by_label("Paper", exact=True).select_option("a4")
    expect(page.get_by_text("of A4 paper")).to_be_visible()
    assert "a3" in Path(".printkit-editor.json").read_text()


def test_cards_shows_a_deck_with_the_size_and_backs_that_its_project_gives_it(visit):
    write("project.yaml", "kind: project\nparts: [{file: a.yaml, backs: long-edge}]\n")
    rows = "[{name: Foot, type: infantry, attack: 4, reduced attack: 2}]"
    write("a.yaml", f"kind: cards\nsize: 20mm\ntemplate: auto\ncards: {rows}\n")
    page = visit("start")
    expect(part(page, "a.yaml")).to_contain_text("1 counter of 20 mm")
    press(page, "Settings")
    page.get_by_label("Size of the pieces").select_option(label="Another size")
    expect(page.get_by_label("Width and height")).to_have_value("20x20mm")
    page.get_by_label("Size of the pieces").select_option(label="Counters, 25 mm")
    press(page, "Close")
    page.get_by_title("Open a.yaml").click()
    verdict = shown(page, ".cards-verdict")
    expect(verdict).to_contain_text("Ready1 counter, 25 × 25 mm")
    expect(verdict).not_to_contain_text("Only fronts")
    press(page, "Deck settings")
    size = page.get_by_label("Size", exact=True)
    expect(size).to_have_value("25mm")
    size.select_option("19mm")
    expect(verdict).to_contain_text("19 × 19 mm")
    is_saved(page)
    open_tab(page, "Start")
    expect(part(page, "a.yaml")).to_contain_text("1 counter of 19 mm")
    is_saved(page)
    assert project()["parts"] == [{"file": "a.yaml", "backs": "long-edge", "size": "19mm"}]


def test_a_part_has_its_projects_size_in_cards_in_template_and_when_printed_alone(visit):
    parts = "[{file: a.yaml, size: 50x70mm}, {file: b.csv, size: 16mm}]"
    write("project.yaml", f"kind: project\nparts: {parts}\n")
    write("a.yaml", "kind: cards\nsize: poker\ntemplate: look.yaml\ncards: [{name: Ox}]\n")
    write("look.yaml", "kind: template\nboxes: [{text: $name, at: [5, 5], size: [50, 20]}]\n")
    write("b.csv", "name,attack\nFoot,3\n")
    page = visit("template")
    expect(page.get_by_text("The cards of a.yaml are 50 × 70 mm.")).to_be_visible()
    press(page, "Give the deck this size")
    expect(page.get_by_text("The cards of a.yaml are")).to_have_count(0)
    open_tab(page, "Cards")
    expect(shown(page, ".cards-verdict")).to_contain_text("63 × 88 mm")
    shown(page, ".bar").get_by_label("Open").select_option("b.csv")
    expect(shown(page, ".cards-verdict")).to_contain_text("1 counter, 16 × 16 mm")
    open_tab(page, "Print")
    expect(page.get_by_text("Size of the pieces: 16mm")).to_be_visible()
    assert run("build", "b.csv", "--size", "16mm").status == 0
    drawn, built = Pdf(download(page).path()).raster(), Pdf("output/b.pdf").raster()
    assert (drawn.grey == built.grey).all()
    assert project()["parts"][0] == {"file": "a.yaml", "size": "63x88mm"}


def test_a_part_is_shown_designed_and_printed_alone_as_its_project_reads_it(visit):
    parts = (
        "[{file: a.yaml, template: look.yaml, encoding: windows-1252, language: de,"
        " column: name=Tier, hide: notes, header: 1}]"
    )
    write("project.yaml", f"kind: project\nparts: {parts}\n")
    write("a.yaml", "kind: cards\ntemplate: auto\ncards: a.csv\n")
    write("a.csv", "notes,Tier,Tier_de\nSecret,Bear,Bär\n".encode("cp1252"))
    write("look.yaml", "kind: template\nboxes: [{text: A $name, at: [5, 5], size: [50, 20]}]\n")
    page = visit("start")
    page.get_by_title("Open a.yaml").click()
    expect(shown(page, ".cards-verdict")).to_contain_text("Ready")
    expect(page.get_by_label("What notes is")).to_have_value("(hidden)")
    expect(page.get_by_label("What Tier_de is").locator("option:checked")).to_have_text(
        "Translation"
    )
    expect(page.get_by_text('The project sets "Encoding"')).to_be_visible()
    press(page, "Design the look")
    expect(shown(page, "select").filter(has_text="1. Bär")).to_be_visible()
    open_tab(page, "Cards")
    shown(page, ".bar").get_by_role("button", name="Print", exact=True).click()
    assert text_of(download(page)).count("a bär") == 1
    open_tab(page, "Cards")
    press(page, "Deck settings")
    template = shown(page, ".cards-settings").get_by_label("Template", exact=True)
    expect(template).to_have_value("look.yaml")
    picture = shown(page, "img[alt=Bär]")
    before = picture.get_attribute("src")
    template.select_option("auto")
    expect(picture).not_to_have_attribute("src", before)
    open_tab(page, "Start")
    expect(part(page, "a.yaml")).to_contain_text("Template: auto")


def test_a_copy_of_a_workbooks_tab_takes_the_place_of_the_part_that_was_opened(visit):
    workbook("all.xlsx", Deeds=[["name"], ["Mill"]], Fates=[["name"], ["Storm"]])
    parts = "[{file: all.xlsx, sheet: Deeds}, {file: all.xlsx, sheet: Fates}]"
    write("project.yaml", f"kind: project\nparts: {parts}\n")
    page = visit("start")
    page.get_by_title("Open all.xlsx").nth(1).click()
    expect(shown(page, ".cards-verdict")).to_contain_text("Ready")
    expect(page.get_by_text("won't print")).to_have_count(0)
    save(page, "fates.yaml")
    open_tab(page, "Start")
    expect(part(page, "fates.yaml")).to_be_visible()
    is_saved(page)
    assert project()["parts"] == [{"file": "all.xlsx", "sheet": "Deeds"}, "fates.yaml"]


def test_tiles_and_a_board_are_shown_at_the_hex_size_that_their_project_gives(visit):
    tiles = "tiles: [{name: A, hexes: [{at: [0, 0], terrain: low, limit: 2}]}]"
    write("set.yaml", f"kind: tiles\nhex_size: 60\n{tiles}\n")
    write(
        "b.yaml",
        "kind: board\nhex_size: 20\nsize: 1x1\nrules: {tops: pointed, terrains: [clear]}\n",
    )
    parts = "[set.yaml, {file: b.yaml, hex_size: 50}]"
    write("project.yaml", f"kind: project\nhex_size: 30\nparts: {parts}\n")
    page = visit("tiles")
    art = shown(page, "image.printed")
    expect(page.get_by_text("The project sets Hex size to 30.")).to_be_visible()
    sent = {"document": yaml.safe_load(f"kind: tiles\nhex_size: 30\n{tiles}")}
    ask = "async (sent) => (await import('/static/api.js')).post('tile', sent)"
    expect(art).to_have_attribute("href", page.evaluate(ask, sent)["art"])
    open_tab(page, "Board")
    expect(shown(page, ".verdict")).to_contain_text("50 × 58 mm of hexes")
    expect(page.get_by_text("The project sets Hex size to 50.")).to_be_visible()


def test_tiles_of_a_new_game_join_the_project_and_their_map_adds_only_its_setup(visit):
    write("project.yaml", "kind: project\nname: Vale\n")
    page = visit("start")
    for label in ("New tiles", "Make a new game", "Start blank", "Make tiles for this game"):
        press(page, label)
    page.get_by_label("File name").fill("vale-game.yaml")
    page.keyboard.press("Enter")
    expect(button(page, "Add a tile")).to_be_visible()
    open_tab(page, "Start")
    expect(part(page, "vale-tiles.yaml")).to_contain_text("1 tile")

    write("map.yaml", "kind: map\ntileset: vale-tiles.yaml\ntiles: [{name: Tile 1, at: [0, 0]}]\n")
    press(page, "Add map.yaml")
    expect(part(page, "map.yaml")).to_contain_text("A setup sheet")
    press(page, "Print the whole game")
    expect(shown(page, ".print-pieces")).to_contain_text("all 1")
    assert project()["parts"] == ["vale-tiles.yaml", {"file": "map.yaml", "setup_only": True}]
