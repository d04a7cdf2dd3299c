"""What the server does for projects and booklets."""

from pathlib import Path

import pytest
from PIL import Image

from support.running import run, write
from support.workbooks import workbook


def test_the_example_is_copied_beside_a_users_files_and_never_over_them(client):
    write("project/rules.md", "Mine")
    name = client.post("/api/project/copy", json={"name": "heron-bridge"}).json["name"]
    assert name == "my-heron-bridge/project.yaml"
    assert Path("project/rules.md").read_text() == "Mine"
    assert run("check", "project/my-heron-bridge").status == 0


def test_a_fault_is_told_once_by_the_key_that_it_is_in(client):
    write("project/a.csv", "name\nAnt\n")
    document = {"kind": "project", "paper": "huge", "parts": [{"file": "a.csv", "copies": "few"}]}
    sent = {"name": "project.yaml", "document": document}
    for route, key in (("project", "paper"), ("project/part", "copies")):
        problems = client.post(f"/api/{route}", json=sent).json["problems"]
        assert [each["key"] for each in problems] == [key]


def test_a_part_with_no_copies_is_left_out_and_is_no_fault(client):
    sent = {"document": {"kind": "project", "parts": [{"file": "naval", "copies": "0"}]}}
    answer = client.post("/api/project/part", json=sent).json
    assert answer == {"count": "Left out", "problems": []}


def test_a_parts_summary_follows_the_files_that_it_is_read_with(client):
    write("project/deck.yaml", "kind: cards\ncards: a.csv")
    sent = {"document": {"kind": "project", "parts": ["deck.yaml"]}}
    for rows, count in (("Ant\nBee", "2 cards"), ("Ant\nBee\nCat", "3 cards")):
        write("project/a.csv", f"name\n{rows}")
        assert count in client.post("/api/project/part", json=sent).json["count"]


def test_a_booklet_is_shown_with_the_icons_of_the_projects_decks(client):
    Image.new("RGB", (300, 300)).save("project/seal.png")
    write("project/deck.yaml", "kind: cards\nicons: {wax: seal.png}\ncards: [{name: Ant}]")
    sent = {
        "document": {"kind": "project", "parts": [{"file": "new.md", "size": "a6"}]},
        "file": "new.md",
        "booklet": {"text": "# Rules\n\nPay 2 {wax}."},
    }
    alone = client.post("/api/booklet", json=sent).json
    answer = client.post("/api/booklet", json=sent | {"others": ["gone.csv", "deck.yaml"]}).json
    assert (answer["problems"], answer["own_icons"]) == ([], ["wax"])
    assert answer["pages"] == [[105, 148]]
    assert [each["code"] for each in alone["problems"]] == ["unknown-icon"]


def test_a_booklet_saved_in_another_folder_keeps_its_pictures(client):
    Image.new("RGB", (9, 9)).save("project/map.png")
    document = {"kind": "booklet", "text": "![The map](map.png) [a](map.png)\n"}
    answer = client.post("/api/save", json={"name": "de/rules.md", "document": document}).json
    text = "![The map](../map.png) [a](map.png)\n"
    assert answer["document"]["text"] == Path("project/de/rules.md").read_text() == text


@pytest.mark.parametrize("name", ["../rules.md", "deck.yaml", "rules.pdf"])
def test_a_booklet_is_saved_only_as_markdown_in_the_folder(client, name):
    sent = {"name": name, "document": {"kind": "booklet", "text": "Hello"}}
    assert client.post("/api/save", json=sent).status_code == 403
    assert list(Path().rglob("*.*")) == []


def in_cards(client, part, **keys):
    document = {"kind": "cards", "template": "auto", **keys}
    sent = {"document": document, "project": "project.yaml", "part": part}
    return client.post("/api/cards/read", json=sent).json


def test_cards_calls_a_tab_left_out_only_if_no_part_prints_it(client):
    tabs = {name: [["name"], [f"One of {name}"]] for name in ("Deeds", "Fates", "Omens", "Goods")}
    workbook("project/all.xlsx", **tabs)
    write("project/omens.yaml", "kind: cards\ncards: all.xlsx\nsheet: Omens\n")
    parts = "[{file: all.xlsx, sheet: Deeds}, {file: all.xlsx, sheet: Fates}, omens.yaml]"
    write("project/project.yaml", f"kind: project\nparts: {parts}\n")
    problems = in_cards(client, 0, cards="all.xlsx", sheet="Deeds")["problems"]
    (note,) = (each["message"] for each in problems if each["code"] == "left-out")
    assert note.startswith('The tab "Goods" is not')


def test_a_part_goes_without_what_the_project_names_for_all_and_it_lacks(client):
    write("project/a.csv", "name,name_de,notes\nAnt,Ameise,Secret\n")
    write("project/b.csv", "name\nBee\n")
    keys = "kind: project\nlanguage: de\nhide: notes\nparts: [a.csv, b.csv]\n"
    write("project/project.yaml", keys)
    assert in_cards(client, 0, cards="a.csv")["of_project"] == [
        '"Columns to leave out"',
        '"Language"',
    ]
    assert in_cards(client, 1, cards="b.csv")["problems"] == []
    sent = {"name": "b.csv", "project": "project.yaml", "part": 1}
    assert len(client.post("/api/print", json=sent).json["pages"]) == 1


def test_a_card_is_drawn_again_in_the_projects_new_language(client):
    write("project/a.csv", "name,text,text_de,text_fr\nAnt,Digs,Gräbt,Creuse\n")
    versions = set()
    for language in ("de", "fr"):
        write("project/project.yaml", f"kind: project\nlanguage: {language}\nparts: [a.csv]\n")
        versions.add(in_cards(client, 0, cards="a.csv")["cards"][0]["version"])
    assert len(versions) == 2


@pytest.mark.parametrize("route", ["tile", "tile-back", "board/art"])
def test_a_picture_of_hexes_is_drawn_at_the_size_that_the_project_gives(client, route):
    keys = {"kind": "tiles", "tiles": [{"name": "A", "hexes": [{"at": [0, 0], "terrain": "low"}]}]}
    window = {}
    if route == "board/art":
        keys = {"kind": "board", "size": "1x1"}
        window = {"left": -99, "top": -99, "right": 99, "bottom": 99, "pixels": 200}
    write("project/project.yaml", "kind: project\nparts: [{file: a.yaml, hex_size: 30}]")

    def art(hex_size, **as_part):
        document = keys | {"hex_size": hex_size}
        if route == "tile-back":
            document["tiles"] = []
        sent = {"document": document, **window, **as_part}
        return client.post(f"/api/{route}", json=sent).json["art"]

    assert art(60) != art(60, project="project.yaml") == art(30)


@pytest.mark.parametrize(("paper", "size"), [("a4", "a5"), ("letter", "139.7x215.9mm")])
def test_two_pages_of_a_new_aid_fill_a_sheet(client, paper, size):
    assert client.get(f"/api/project/half-sheet?paper={paper}").json["size"] == size
