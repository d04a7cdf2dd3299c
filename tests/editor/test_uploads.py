"""Files dropped on the page, or chosen."""

import io
import math
from pathlib import Path

import pytest
from PIL import Image

from printkit.editor.workspace import digest
from support.browser import drop, drop_from_disk, expect, open_tab, press, shown
from support.running import build, run, write

RED, BLUE = (255, 0, 0), (0, 0, 255)
HEXES = "tile,q,r,terrain\nGlade,0,0,meadow\n"


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (300, 300), colour).save(file, "PNG")
    return file.getvalue()


def plan(client, files):
    listed = [{"name": name, "version": digest(data)} for name, data in files.items()]
    return client.post("/api/uploads", json={"files": listed})


def send(client, name, data=b"name\nWolf\n", **more):
    return client.put("/api/file", query_string={"name": name, **more}, data=data)


def bring(client, name, data=b"name\nWolf\n"):
    return send(client, plan(client, {name: data}).json["files"][0]["place"], data)


def colours(deck):
    """Which of the two test colours the deck's Wolf prints with."""
    build(deck, "--pieces", "-o", f"proofs/{deck}")
    with Image.open(next(Path(f"proofs/{deck}").rglob("Wolf.png"))) as card:
        found = {each for _, each in card.convert("RGB").getcolors(10**6)}
    return {each for each in (RED, BLUE) if any(math.dist(each, other) < 9 for other in found)}


def card_names(page):
    return shown(page, "figcaption span")


def all_files():
    return sorted(each.as_posix() for each in Path().rglob("*") if each.is_file())


@pytest.mark.parametrize(
    ("name", "lands", "kind"),
    [
        ("pack.csv", "pack.csv", "cards"),
        ("../../pack.csv", "pack.csv", "cards"),
        ("C:\\Users\\me\\pack.csv", "pack.csv", "cards"),
        ('.a<b>:"?.csv', "ab.csv", "cards"),
        ("nul.csv", "_nul.csv", "cards"),
        ("nul .old.csv", "_nul .old.csv", "cards"),
        ("CONIN$.csv", "_CONIN$.csv", "cards"),
        ("console.csv", "console.csv", "cards"),
        ("Wölfe & Co.SVG", "art/Wölfe & Co.SVG", "picture"),
        ("Title.otf", "fonts/Title.otf", "font"),
    ],
)
def test_a_file_lands_inside_the_workspace_and_is_listed(client, name, lands, kind):
    assert bring(client, name).json == {"name": lands, "kind": kind}
    assert all_files() == [f"project/{lands}"]
    assert client.get("/api/workspace").json["files"][0]["name"] == lands


@pytest.mark.parametrize("name", ["run.py", "art.zip", "csv", "pack.csv.exe"])
def test_any_other_kind_of_file_is_refused(client, name):
    assert plan(client, {name: b""}).status_code == send(client, name).status_code == 415
    assert all_files() == []


@pytest.mark.parametrize("name", ["../pack.csv", ".trash/pack.csv", "a\0/pack.csv"])
def test_a_place_that_no_plan_gives_is_refused(client, name):
    assert send(client, name).status_code == 403 and all_files() == []


def test_a_file_over_the_limit_is_refused(client):
    assert send(client, "big.png", bytes(50_000_001)).status_code == 413 and all_files() == []


def test_a_linked_folder_leads_nowhere_outside(client):
    Path("elsewhere").mkdir()
    Path("project/art").symlink_to(Path("elsewhere").resolve())
    assert bring(client, "wolf.png").status_code == 403 and all_files() == []


def test_only_the_version_that_was_asked_about_is_replaced(client):
    Path("project/photos").mkdir()
    Path("project/photos/Wolf.png").write_bytes(b"old")
    (planned,) = plan(client, {"wolf.png": b"new"}).json["files"]
    place, clash = planned["place"], planned["clash"]
    assert (place, clash["beside"]) == ("photos/Wolf.png", "photos/Wolf-2.png")
    assert send(client, place, b"new").status_code == 409
    assert send(client, place, b"new", version="other").status_code == 409
    assert Path("project/photos/Wolf.png").read_bytes() == b"old"
    send(client, place, b"new", version=clash["version"])
    assert Path("project/photos/Wolf.png").read_bytes() == b"new"
    assert Path("project/.trash/photos/Wolf.png").read_bytes() == b"old"


def test_a_new_deck_whose_picture_could_pass_for_another_gets_a_folder(client):
    write("project/art/Wolf.png", png(RED))
    files = plan(client, {"pack.csv": b"", "Wolf.jpg": b""}).json["files"]
    assert [each["place"] for each in files] == ["pack/pack.csv", "pack/art/Wolf.jpg"]


def test_an_output_is_no_place_for_an_upload_even_among_the_art(client):
    write("project/pack.csv", "name\nWolf\n")
    build("project/pack.csv", "--format", "svg", "-o", "project/art")
    assert bring(client, "pack-01.svg", b"<svg/>").json["name"] == "art/pack-01-2.svg"
    write("project/next.csv", "name,image\nOwl,pack-01.svg\n")
    assert "missing-picture" in run("build", "project/next.csv").err


def test_no_two_files_of_a_drop_land_in_one_place(client):
    write("project/a.csv", "old")
    files = plan(client, {"a.csv": b"1", "a (1).csv": b"2", "a?.csv": b"3"}).json["files"]
    assert len({each["place"] for each in files}) == 3


def test_dropping_namesakes_asks_first(visit):
    names = ["wolf.png", "owl.png", "elk.png"]
    for name in names:
        write(f"art/{name}", png(RED))
    page = visit("start")
    drop(page, {"wolf.png": png(BLUE)})
    press(page, "Cancel")
    drop(page, dict.fromkeys(names, png(BLUE)))
    press(page, "Keep all")
    expect(page.get_by_text("Added 3 files to art")).to_be_visible()
    assert Path("art/wolf.png").read_bytes() == png(RED) and len(all_files()) == 6
    assert Path("art/elk-2.png").read_bytes() == png(BLUE)


def test_a_newer_copy_of_a_spreadsheet_shows_the_deck_that_follows_it(visit):
    write("cards.csv", "name,text\nWolf,Howls.\n")
    write("pack.yaml", "kind: cards\ntemplate: basic\ncards: cards.csv\n")
    write("other.yaml", "kind: cards\ncards: [{name: Elk}]\n")
    page = visit("start")
    drop(page, {"cards (1).csv": b"name,text\nWolf,Howls.\nOwl,Hoots.\n"})
    expect(page.get_by_role("dialog")).to_contain_text("Replacing updates pack.yaml")
    press(page, "Replace")
    files = shown(page, "select[aria-label=Open]")
    expect(card_names(page)).to_have_text(["Wolf", "Owl"])
    expect(files).to_have_value("pack.yaml")
    files.select_option("other.yaml")
    expect(card_names(page)).to_have_text(["Elk"])
    files.select_option("cards.csv")
    expect(files).to_have_value("pack.yaml")
    assert all_files() == [".trash/cards.csv", "cards.csv", "other.yaml", "pack.yaml"]


def test_a_newer_copy_of_a_sets_spreadsheet_offers_its_new_terrain_to_the_game(visit):
    write("hexes.csv", HEXES)
    write("game.yaml", "kind: game\nterrains: [meadow]  # so far\n")
    write("set.yaml", "kind: tiles\nrules: game.yaml\ntiles: hexes.csv\n")
    page = visit("start")
    drop(page, {"hexes.csv": f"{HEXES}Bog,0,0,marsh\n".encode()})
    press(page, "Replace")
    press(page, "Add it to the game")
    expect(page.get_by_text("Saved game.yaml")).to_be_visible()
    expect(page.get_by_text("marsh is not in the game")).to_have_count(0)
    assert Path("game.yaml").read_text() == "kind: game\nterrains: [meadow, marsh]  # so far\n"
    open_tab(page, "Start")
    press(page, "hexes.csv")
    expect(shown(page, "select[aria-label=Open]")).to_have_value("set.yaml")


def test_outputs_are_not_the_users_and_each_deck_keeps_its_own_picture(visit):
    write("art/Wolf.png", png(RED))
    write("old.csv", "name,text\nWolf,Howls.\nPike,Bites.\n")
    build("old.csv", "--pieces", "-o", "exports")
    exported = min(Path("exports").rglob("*Pike*.png"))
    before = exported.read_bytes()
    page = visit("start")
    expect(shown(page, ".own li")).to_have_text(["old.csv", "art/Wolf.png"])
    drop(page, {exported.name: png("white")})
    expect(page.get_by_text(f"Added art/{exported.name}")).to_be_visible()
    assert exported.read_bytes() == before
    Path("art", exported.name).unlink()
    # The new game has pictures for more of the old deck's titles than the old one has.
    files = {"new.csv": b"name,text\nWolf,Bays.\n", "Wolf.png": png(BLUE), "Pike.png": png("white")}
    drop(page, files)
    press(page, "Keep both")
    expect(shown(page, "select[aria-label=Open]")).to_have_value("new/new.csv")
    assert Path("new/new.csv").read_bytes() == files["new.csv"]
    assert (colours("old.csv"), colours("new/new.csv")) == ({RED}, {BLUE})
    drop(page, {"Wolf.png": png("black")})
    expect(page.get_by_role("dialog")).to_contain_text("new/art/Wolf.png is already there")


def test_a_dropped_folder_comes_in_with_its_layout(visit, tmp_path_factory):
    game = tmp_path_factory.mktemp("desktop") / "Beasts"
    write(game / "deck.yaml", "kind: cards\ncards: [{name: Wolf, image: art/big/grey.png}]\n")
    write(game / "art/big/grey.png", png(BLUE))
    write(game / "rules.docx", "")
    write(game / ".git/hooks.json", "")
    write(game / "made/deck-01.png", png(RED))
    write(game / "made/.deck.printkit", '{"files": {"deck-01.png": [1, 1]}}')
    page = visit("start")
    drop_from_disk(page, game)
    left_out = "no use to printkit: Beasts/made/deck-01.png and Beasts/rules.docx."
    expect(page.get_by_text(left_out)).to_be_visible()
    expect(card_names(page)).to_have_text(["Wolf"])
    assert all_files() == ["Beasts/.own-pictures", "Beasts/art/big/grey.png", "Beasts/deck.yaml"]
    write(game / "art/big/grey.png", png(RED))
    drop_from_disk(page, game)
    press(page, "Keep both")
    expect(shown(page, "select[aria-label=Open]")).to_have_value("Beasts-2/deck.yaml")
    assert (colours("Beasts/deck.yaml"), colours("Beasts-2/deck.yaml")) == ({BLUE}, {RED})


def test_a_folder_with_too_much_in_it_is_refused_whole(visit, tmp_path_factory):
    photos = tmp_path_factory.mktemp("photos")
    for number in range(2001):
        (photos / f"{number}.png").touch()
    page = visit("start")
    drop_from_disk(page, photos)
    expect(page.get_by_text("Nothing was added: up to 2,000 files")).to_be_visible()
    assert all_files() == []


def test_a_chosen_spreadsheet_shows_as_cards_at_once(visit):
    page = visit("start")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files")
    table = {"name": "pack.csv", "mimeType": "text/csv", "buffer": b"name,text\nWolf,Howls.\n"}
    chooser.value.set_files([table])
    expect(shown(page, "img[alt=Wolf]").first).to_be_visible()
