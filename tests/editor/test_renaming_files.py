"""Renaming and deleting files from the page, and what follows them."""

from pathlib import Path

import pytest
from PIL import Image

from support.browser import drop, expect, open_tab, press, retype, save, shown, skip_previews
from support.pictures import saved
from support.running import write

DECK = """\
# Ours
kind: cards
template: ../look.yaml   # the look
fonts: {title: ../fonts/Sign.ttf}
cards:
  - {name: Wolf, image: wolf}  # by its name alone
  - {name: Owl, text: wolf}
"""
FILES = {
    "decks/pack.yaml": DECK,
    "look.yaml": "kind: template\nlike: basic\nicons: {paw: art/wolf.png}\n",
    "art/wolf.png": saved(Image.new("RGB", (300, 300)), "PNG"),
    "fonts/Sign.ttf": "",
    "game.yaml": "kind: game\nterrains: [meadow]\n",
    "hexes.csv": "tile,q,r,terrain\nGlade,0,0,meadow\n",
    "set.yaml": "kind: tiles\r\nrules: game.yaml  # ours\r\ntiles: hexes.csv\r\n",
    "map.yaml": "kind: map\ntileset: set.yaml\ntiles: [{name: Glade, at: [0, 0]}]\n",
}


def contents():
    files = (each for each in Path("project").rglob("*") if each.is_file())
    return {each.relative_to("project").as_posix(): each.read_bytes() for each in files}


@pytest.fixture
def before(client):
    for name, content in FILES.items():
        write(f"project/{name}", content)
    return contents()


def rename(client, name, to):
    return client.post("/api/file/rename", json={"name": name, "to": to})


def left_behind(client, name):
    answer = client.post("/api/file/users", json={"name": name}).json
    return [each["why"] for each in answer["left_behind"]]


@pytest.mark.parametrize(
    ("name", "new", "changes"),
    [
        ("look.yaml", "Look.yaml", {"decks/pack.yaml": ("../look", "../Look")}),
        ("fonts/Sign.ttf", "fonts/Inn.ttf", {"decks/pack.yaml": ("Sign", "Inn")}),
        ("game.yaml", "vale.yaml", {"set.yaml": ("game.", "vale.")}),
        ("hexes.csv", "land.csv", {"set.yaml": ("hexes", "land")}),
        ("set.yaml", "box.yaml", {"map.yaml": ("set.yaml", "box.yaml")}),
        (
            "art/wolf.png",
            "art/cur.png",
            {
                "look.yaml": ("wolf", "cur"),
                "decks/pack.yaml": ("image: wolf", "image: ../art/cur.png"),
            },
        ),
    ],
)
def test_only_the_names_of_the_file_change(client, before, name, new, changes):
    assert left_behind(client, name) == []
    assert rename(client, name, Path(new).stem).json["name"] == new
    before[new] = before.pop(name)
    for file, (old_text, new_text) in changes.items():
        before[file] = before[file].replace(old_text.encode(), new_text.encode())
    assert contents() == before


@pytest.mark.parametrize(
    ("name", "to"),
    [
        ("set.yaml", "MAP.yaml"),
        ("set.yaml", "../set"),
        ("set.yaml", "set.csv"),
        ("set.yaml", ".yaml"),
        ("set.yaml", "battlefield"),
        ("battlefield", "mine"),
        ("../project/set.yaml", "box"),
        ("art/wolf.png", "Elk"),
    ],
)
def test_a_name_that_would_do_harm_is_refused(client, before, name, to):
    write("project/photos/elk.jpg", b"")
    before = contents()
    assert 400 < rename(client, name, to).status_code < 500 and contents() == before


def test_nothing_is_renamed_if_one_file_cannot_be_written(client, before, monkeypatch):
    replace = Path.replace

    def failing(path, target):
        if path.suffix == ".new" and Path(target).name == "pack.yaml":
            raise PermissionError(13, "In use", str(target))
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    assert rename(client, "art/wolf.png", "cur").status_code == 422 and contents() == before


@pytest.mark.parametrize(
    ("name", "file", "text", "why"),
    [
        ("art/wolf.png", "a.csv", "name,art\nCub,wolf.png\n", 'a.csv names it for "Cub"'),
        ("art/wolf.png", "a.csv", "name,text\nWolf,Howls.\n", "found by the card's title"),
        ("art/wolf.png", "a.csv", "name,text\nCub,Pay {wolf.png}.\n", '"Cub"'),
        ("look.yaml", "a.csv", "name,template\nCub,look.yaml\n", "a.csv names it"),
        ("set.yaml", "a.yaml", "kind: map\ntileset: set.yaml\ntiles: [", "a.yaml may name it"),
    ],
)
def test_what_cannot_follow_is_named_beforehand(client, before, name, file, text, why):
    write(f"project/{file}", text)
    (said,) = left_behind(client, name)
    assert why in said


def test_a_renamed_deck_still_knows_what_has_been_printed(client):
    write("project/pack.yaml", "kind: cards\ncards: [{name: Wolf}]\n")
    client.post("/api/print/write", json={"name": "pack.yaml"})
    rename(client, "pack.yaml", "beasts")
    shown = client.post("/api/print", json={"name": "beasts.yaml", "changed": True}).json
    assert shown["pages"] == []


def rename_to(page, name):
    page.get_by_label("New name").fill(Path(name).name)
    page.keyboard.press("Enter")
    expect(page.get_by_text(f" is now {name}")).to_be_visible()


def test_an_unsaved_map_its_history_and_print_follow_a_rename(visit):
    for name in ("game.yaml", "hexes.csv", "set.yaml", "map.yaml"):
        write(name, FILES[name])
    page = visit("start")
    skip_previews(page)
    press(page, "map.yaml")
    retype(shown(page, ".panel").get_by_label("Title"), "Friday")
    open_tab(page, "Print")
    page.get_by_label("What to print").select_option("set.yaml")
    open_tab(page, "Start")
    press(page, "Rename set.yaml")
    expect(page.get_by_role("dialog")).to_contain_text("map.yaml will follow")
    rename_to(page, "box.yaml")
    open_tab(page, "Print")
    expect(page.get_by_label("What to print")).to_have_value("box.yaml")
    open_tab(page, "Map")
    press(page, "Rename or delete this file")
    rename_to(page, "friday.yaml")
    expect(shown(page, ".state")).to_have_text("Not saved")
    save(page)
    assert "Friday" in Path("friday.yaml").read_text() and not Path("map.yaml").exists()
    press(page, "Undo")
    save(page)
    assert "tileset: box.yaml" in Path("friday.yaml").read_text()
    assert "Friday" not in Path("friday.yaml").read_text()


def test_an_unsaved_deck_follows_its_template_and_picture_through_a_reload(visit):
    for name in ("look.yaml", "art/wolf.png"):
        write(name, FILES[name])
    deck = "kind: cards\ntemplate: ../look.yaml  # ours\ncards: [{name: Wolf, image: wolf}]\n"
    write("decks/pack.yaml", deck)
    page = visit("start")
    press(page, "decks/pack.yaml")
    page.get_by_role("gridcell", name="Wolf", exact=True).click()
    page.keyboard.type("Cur\n")
    open_tab(page, "Start")
    for old, new in [("look.yaml", "plain.yaml"), ("art/wolf.png", "art/cur.png")]:
        press(page, f"Rename {old}")
        rename_to(page, new)
    page.once("dialog", lambda leaving: leaving.accept())
    page.reload()
    open_tab(page, "Cards")
    save(page)
    deck = deck.replace("look", "plain").replace("Wolf", "Cur").replace("wolf", "../art/cur.png")
    assert Path("decks/pack.yaml").read_text() == deck


def test_deleting_names_the_users_and_keeps_the_file_in_the_trash(visit):
    write("cards.csv", "name,text\nWolf,Howls.\n")
    write("pack.yaml", "kind: cards\ncards: cards.csv\n")
    page = visit("start")
    press(page, "Delete cards.csv")
    expect(page.get_by_role("dialog")).to_contain_text("need mending:pack.yaml")
    press(page, "Cancel")
    press(page, "pack.yaml")
    press(page, "Rename or delete this file")
    press(page, "Delete…")
    press(page, "Delete")
    expect(page.get_by_text("Moved pack.yaml to .trash/pack.yaml")).to_be_visible()
    expect(shown(page, "select[aria-label=Open]")).to_have_value("")
    assert Path(".trash/pack.yaml").read_text() == "kind: cards\ncards: cards.csv\n"
    assert Path("cards.csv").exists() and not Path("pack.yaml").exists()


def test_maps_and_sets_turn_to_the_set_that_an_answer_makes(visit):
    write("map.yaml", "kind: map\ntileset: hexes.csv  # ours\ntiles: [{name: Łąka, at: [0, 0]}]\n")
    write("more.yaml", "kind: tiles\ninclude: [hexes.csv]\n")
    page = visit("start")
    drop(page, {"hexes.csv": "tile,q,r,terrain\nŁąka,0,0,low\n".encode("cp1250")})
    page.get_by_role("button", name="Central European").locator("visible=true").click()
    expect(page.get_by_label("Tile name")).to_have_value("Łąka")
    assert "tileset: hexes.yaml  # ours" in Path("map.yaml").read_text("utf-8")
    assert Path("more.yaml").read_text() == "kind: tiles\ninclude: [hexes.yaml]\n"
