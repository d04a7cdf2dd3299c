"""Opening and saving every kind of document, through Flask's test client."""

import codecs
from pathlib import Path

import pytest
import yaml
from PIL import Image

from printkit.model.bundled import LAYOUTS
from support.running import run, write

SET = """\
kind: tiles
tiles:
  - name: Ridge  # first
    hexes: [{at: [0, 0], terrain: HIGH}, {at: [1, 0], terrain: low}]
"""
MAP = """\
# Friday
kind: map
tileset: ../set.yaml  # ours
ordered: yes
tiles:
  - {name: ridge, at: "0, 0"}  # home
  - {name: Mesa, at: [2, 0], turn: -1}  # away
water: [[0, 1]]
players:
  - {name: Ann, base: [0, 0]}
forces:
  - {player: ann, at: [1, 0], base: no}
"""
MESA = "  - {name: Mesa, hexes: [{at: [0, 0], terrain: low}]}\n"
DECK = """\
# Beasts
Kind: Cards
template: face.yaml  # ours
back: back.png
fonts: {own: own.ttf, other: {regular: Some Installed Font}}
icons: {paw: art/paw.png}
by: {name: {Wolf: {badge: paw.png}}}
cards:
  # The pack
  - {name: Wolf, 2: two, 1: one, image: wolf, text: wolf}  # grey
  - {name: Cub, 2: b, 1: a, image: art/paw.png, text: See missing.png}
"""
FACE = """\
kind: template
like: basic
boxes:
  - {Image: art/paw.png, at: [5, 5], size: [9, 9]}  # corner
  - {image: $image}
  - {image: art/$name.png}
  - {icon: gold}
"""
GAME = "kind: game\nlike: naval\nterrains:\n  Moor: {Image: art/paw.png}  # wet\n"


def opened(client, name):
    return client.post("/api/document", json={"name": name}).json


def save(client, name, file, source=None):
    request = {"name": name, "document": file["document"], "source": source or name}
    versions = {"version": None if source else file["version"], "source_version": file["version"]}
    return client.post("/api/save", json=request | versions)


def saved(client, name, file, source=None):
    answer = save(client, name, file, source)
    assert answer.status_code == 200, answer.json
    return Path("project", name).read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        SET.replace("kind: ", "kind:\t"),
        f"---\n{SET}---\n",
        f"{SET}...\n",
        SET.replace("Ridge", "+1"),
        SET.replace("Ridge", "True"),
        SET.replace("tiles:\n", "Name:\nWater:   \nTILES:\n"),
        SET.replace("  - name", "  - <<: {count: 2}\n    name"),
        "\ufeff" + SET.replace("\n", "\r\n"),
    ],
    ids=range(8),
)
def test_whatever_opens_saves_and_only_the_edit_shows(client, text):
    Path("project/set.yaml").write_bytes(text.encode())
    file = opened(client, "set.yaml")
    file["document"]["tiles"][0]["hexes"][1]["terrain"] = "swamp"
    saved(client, "set.yaml", file)
    assert Path("project/set.yaml").read_bytes() == text.replace("low", "swamp").encode()


def test_a_file_in_another_encoding_is_saved_as_utf_8(client):
    Path("project/set.yaml").write_bytes(
        codecs.BOM_UTF16_LE + f"# Größe\n{SET}".encode("utf-16-le")
    )
    file = opened(client, "set.yaml")
    file["document"]["tiles"][0]["name"] = "Höhe"
    assert saved(client, "set.yaml", file) == f"# Größe\n{SET}".replace("Ridge", "Höhe")


@pytest.mark.parametrize("name", ["?x", "+1", "True", "a, b", "#1", "~"])
def test_a_player_may_have_any_name(client, name):
    file = opened(client, "map-duel")
    file["document"]["players"][0]["name"] = name
    text = saved(client, "ours.yaml", file, "map-duel")
    assert yaml.safe_load(text)["players"][0]["name"] == name
    assert opened(client, "ours.yaml")["document"] == file["document"]


@pytest.mark.parametrize("name", ["battlefield", "map-mid-game", "event-cards", "naval-cards"])
def test_a_built_in_is_saved_with_every_comment_in_its_place(client, name):
    text = saved(client, "copies/mine.yaml", opened(client, name), name)
    assert text == (LAYOUTS / f"{name}.yaml").read_text("utf-8")


def test_any_cell_is_saved_as_typed_in_a_deck_that_is_pleasant_to_read(client):
    cells = ["007", "no", "~", "#1", "1.10", "3", "Draw one.\nThen stop.", " x", ""]
    cards = [{"1": "a", "name": "N", "__proto__": cell} for cell in cells]
    file = {"document": {"kind": "cards", "cards": cards, "name": "Odd"}, "version": None}
    text = saved(client, "deck.yaml", file)
    assert opened(client, "deck.yaml")["document"] == file["document"]
    assert text.startswith('kind: cards\nname: Odd\ncards:\n  - name: N\n    __proto__: "007"\n')
    assert "    __proto__: |-\n      Draw one.\n      Then stop.\n    1: a\n" in text


def test_columns_named_by_numbers_keep_their_order_although_the_page_loses_it(client):
    write("project/deck.yaml", DECK)
    file = opened(client, "deck.yaml")
    cards = [{"1": each["1"], "2": each["2"], **each} for each in file["document"]["cards"]]
    cards[0]["name"] = "Fox"
    file["document"]["cards"] = [*cards, {"1": "x", "2": "y", "name": "New"}]
    expected = DECK.replace("name: Wolf", "name: Fox") + "  - {name: New, 2: y, 1: x}\n"
    assert saved(client, "deck.yaml", file) == expected


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (
            DECK,
            {
                "art/paw": "../art/paw",
                "face.yaml": "../face.yaml",
                "back.png": "../back.png",
                "own.ttf": "../own.ttf",
                "badge: paw": "badge: ../art/paw",
                "image: wolf": "image: ../art/wolf.png",
            },
        ),
        (FACE, {"art/": "../art/"}),
        (GAME, {"art/": "../art/"}),
    ],
    ids=["deck", "template", "game"],
)
def test_saving_into_another_folder_changes_only_the_paths(client, text, moves):
    write("project/mine.yaml", text)
    for name in ("face.yaml", "back.png", "own.ttf", "art/paw.png", "art/wolf.png"):
        write(f"project/{name}", "")
    answer = save(client, "new/mine.yaml", opened(client, "mine.yaml"), "mine.yaml")
    for old, new in moves.items():
        text = text.replace(old, new)
    assert Path("project/new/mine.yaml").read_text() == text
    assert answer.json["document"] == opened(client, "new/mine.yaml")["document"]


def test_a_new_deck_saved_into_a_folder_still_finds_its_cards_and_their_art(client):
    write("project/cards.csv", "name,image\nWolf,wolf.png\n")
    Image.new("RGB", (900, 900)).save("project/wolf.png")
    deck = {"kind": "cards", "cards": "cards.csv", "back": "wolf.png"}
    client.post("/api/save", json={"name": "decks/one.yaml", "document": deck})
    assert run("check", "project/decks/one.yaml").status == 0


@pytest.mark.parametrize("text", ["- {name: Oak, text: Shade}\n", '[{"name": "Oak", "text": "A"}]'])
def test_a_bare_list_of_cards_is_never_rewritten(client, text):
    file = write("project/list.yaml", text)
    found = opened(client, "list.yaml")
    assert found["document"] is None and not found["writable"]
    found["document"] = {"kind": "cards", "cards": []}
    assert save(client, "list.yaml", found).status_code == 422
    assert file.read_text() == text


@pytest.mark.parametrize("card", ["{name: A, name: B}", "{name: A, text: Draw, then stop}"])
def test_a_deck_is_not_opened_if_saving_would_lose_some_of_its_words(client, card):
    write("project/deck.yaml", f"kind: cards\ncards:\n  - {card}\n")
    found = opened(client, "deck.yaml")
    assert found["document"] is None and found["problems"][0]["line"] == 3


def test_a_template_is_not_saved_over_the_one_that_it_is_like(client):
    base = write("project/base.yaml", FACE)
    file = opened(client, "base.yaml") | {"document": {"kind": "template", "like": "base.yaml"}}
    assert save(client, "base.yaml", file).status_code == 422 and base.read_text() == FACE


@pytest.mark.parametrize("broken", [SET, "kind: tiles\ntiles: [", None], ids=range(3))
def test_a_map_opens_and_saves_while_its_set_lacks_a_tile_or_is_broken_or_gone(client, broken):
    write("project/maps/one.yaml", MAP)
    write("project/set.yaml", SET + MESA)
    sound = opened(client, "maps/one.yaml")["document"]
    Path("project/set.yaml").unlink()
    if broken:
        write("project/set.yaml", broken)
    file = opened(client, "maps/one.yaml")
    if broken != SET:
        sound["tiles"][0]["name"] = "ridge"
    assert file["document"] == sound and file["writable"] and file["problems"]
    file["document"]["tiles"][1]["at"] = [3, 0]
    assert saved(client, "maps/one.yaml", file) == MAP.replace("[2, 0]", "[3, 0]")
    copy = saved(client, "one.yaml", file, "maps/one.yaml")
    assert copy == MAP.replace("[2, 0]", "[3, 0]").replace("../", "")


def test_a_place_that_cant_be_read_has_a_stand_in_and_the_user_is_told(client):
    write("project/set.yaml", SET + MESA)
    write("project/maps/one.yaml", MAP.replace("[2, 0]", "[2, x]").replace("yes", "maybe"))
    file = opened(client, "maps/one.yaml")
    assert file["document"]["tiles"][1] == {"name": "Mesa", "at": [0, 0], "turn": 5}
    assert any("shown as 0" in each["message"] for each in file["problems"])
    expected = MAP.replace("[2, 0]", "[0, 0]").replace("yes", "maybe")
    assert saved(client, "maps/one.yaml", file) == expected


@pytest.mark.parametrize("line", ["tiles: Ridge", "tiles: [Ridge]", "format: 99", "tiles: ["])
def test_a_map_that_the_page_could_not_hold_whole_is_not_opened(client, line):
    write("project/one.yaml", f"kind: map\ntileset: battlefield\n{line}\n")
    file = opened(client, "one.yaml")
    assert file["document"] is None and file["problems"] and not file["writable"]


def test_work_in_progress_on_a_set_is_saved(client):
    write("project/set.yaml", SET)
    file = opened(client, "set.yaml")
    file["document"]["tiles"][0]["hexes"][1]["at"] = [5, 0]
    assert saved(client, "set.yaml", file) == SET.replace("[1, 0]", "[5, 0]")


def test_comments_outlast_the_deletion_of_their_file(client):
    source = write("project/deck.yaml", DECK)
    file = opened(client, "deck.yaml")
    source.unlink()
    assert saved(client, "deck.yaml", file) == DECK


def test_a_save_that_is_sent_twice_is_no_conflict(client):
    write("project/set.yaml", SET)
    file = opened(client, "set.yaml")
    file["document"]["name"] = "Hills"
    assert saved(client, "set.yaml", file) == saved(client, "set.yaml", file)
