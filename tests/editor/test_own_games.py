"""The editor's server with games of one's own: saving, following changes, and staying inside."""

import base64
import io
from pathlib import Path

import pytest
import yaml
from PIL import Image

from support.running import run, write

GAME = """\
kind: game
name: Frostfire
terrains: {lava: {}, ice: {}, water: {}, ruins: {image: ruins.png}}
properties: {ember: {min: 1, max: 5}, haunted: {type: flag}, rune: {type: text}}
sides: {road: {must_match: true}}
"""
TILES = """\
tiles:
  # The hot ones
  - name: Forge  # first
    hexes:
      - {at: [0, 0], terrain: lava, ember: 2, road: e sw}
      - {at: [1, 0], terrain: ice, haunted: yes, rune: NO, label: Old Mill}  # cold
"""
IN_PLACE = """
  like: games/frost.yaml  # the base game
  terrains:
    - swamp: {image: games/ruins.png}
  properties:
    ember: {icon: games/ruins.png, max: 7}
  sides: {wall: {must_match: false}}"""
SETS = {
    "file": f"# Mine\nkind: tiles\nrules: games/frost.yaml  # ours\nback: games/ruins.png\n{TILES}",
    "in place": f"# Mine\nkind: tiles\nrules:{IN_PLACE}\nwater: 2\nback: plain\n{TILES}",
    "including": f"# Mine\nkind: tiles\ninclude: [games/more.yaml]  # all\nwater: 0\n{TILES}",
}
MORE = """\
kind: tiles
rules: frost.yaml
hex_size: 2in
water: 3
tiles:
  - {name: Floe, image: ruins.png, hexes: [{at: [0, 0], terrain: ice}]}
  - {name: Keep, hexes: [{at: [0, 0], terrain: ruins}]}
"""


def picture(path, colour):
    Image.new("RGB", (700, 700), colour).save(path)


@pytest.fixture(autouse=True)
def game(client):
    Path("project/games").mkdir()
    write("project/games/frost.yaml", GAME)
    write("project/games/more.yaml", MORE)
    picture("project/games/ruins.png", "red")


def opened(client, name):
    return client.post("/api/document", json={"name": name}).json


def saved(client, name, file, **keys):
    request = {"name": name, "document": file["document"], "version": file["version"]} | keys
    answer = client.post("/api/save", json=request)
    assert answer.status_code == 200, answer.json
    return Path("project", name).read_text()


def messages(answer):
    return " ".join(each["message"] for each in answer.json["problems"])


@pytest.mark.parametrize("text", SETS.values(), ids=SETS)
def test_saving_changes_one_value_and_nothing_else(client, text):
    write("project/set.yaml", text)
    file = opened(client, "set.yaml")
    file["document"]["tiles"][0]["hexes"][0]["ember"] = 3
    assert saved(client, "set.yaml", file) == text.replace("ember: 2", "ember: 3")


@pytest.mark.parametrize("text", SETS.values(), ids=SETS)
def test_saving_into_another_folder_changes_only_the_paths(client, text):
    write("project/set.yaml", text)
    file = opened(client, "set.yaml")
    copy = saved(client, "new/set.yaml", file, version=None, source="set.yaml")
    assert copy == text.replace("games/", "../games/")
    assert opened(client, "new/set.yaml")["document"] == file["document"]


@pytest.mark.parametrize("text", SETS.values(), ids=SETS)
def test_a_set_whose_file_has_gone_is_written_afresh_and_whole(client, text):
    source = write("project/set.yaml", text)
    file = opened(client, "set.yaml")
    source.unlink()
    saved(client, "new/set.yaml", file, version=None, source="set.yaml")
    assert opened(client, "new/set.yaml")["document"] == file["document"]
    assert run("check", "project/new/set.yaml").status == 0


@pytest.mark.parametrize("label", ["+1", "True", "~", "1.10", "010", "1e3", "2020-13-45", "="])
def test_a_label_that_looks_like_a_number_or_a_flag_stays_as_typed(client, label):
    text = SETS["file"].replace("Old Mill", label)
    write("project/set.yaml", text)
    file = opened(client, "set.yaml")
    file["document"]["tiles"][0]["hexes"][0]["ember"] = 3
    assert saved(client, "set.yaml", file) == text.replace("ember: 2", "ember: 3")


def test_a_set_named_by_its_file_keeps_that_name_in_another(client):
    write("project/set.yaml", SETS["file"])
    file = opened(client, "set.yaml")
    saved(client, "copy.yaml", file, version=None, source="set.yaml")
    assert opened(client, "copy.yaml")["document"] == file["document"]


def test_a_built_in_set_keeps_its_game_and_back_under_a_new_name(client):
    text = saved(client, "mine.yaml", opened(client, "millbrook"), version=None)
    keys = yaml.safe_load(text)
    assert (keys["rules"], keys["back"], keys["hex_size"]) == ("millbrook", "plain", "60mm")


def test_included_tiles_are_offered_but_only_a_changed_one_is_written(client):
    write("project/set.yaml", SETS["including"])
    file = opened(client, "set.yaml")
    assert file["writable"]
    sent = {"document": {"kind": "tiles", "include": file["document"]["include"]}}
    basis = client.post("/api/basis", json=sent).json
    floe, keep = basis["included"]
    assert (basis["hex_size"], floe["image"]) == ("50.8mm", "games/ruins.png")
    file["document"]["tiles"].append(keep | {"count": 4})
    saved(client, "set.yaml", file)
    # In the set, Keep now comes before Forge. In the file it comes after.
    file = opened(client, "set.yaml")
    file["document"]["tiles"][0]["count"] = 2
    keys = yaml.safe_load(saved(client, "set.yaml", file))
    assert [(each["name"], each["count"]) for each in keys["tiles"]] == [("Forge", 2), ("Keep", 4)]
    assert keys.keys() == {"kind", "include", "water", "tiles"}


@pytest.mark.parametrize("name", ["games/more.yaml", "games/frost.yaml"])
def test_a_set_is_not_saved_over_a_file_that_it_needs(client, name):
    write("project/set.yaml", SETS["including"])
    before = Path("project", name).read_text()
    request = {"name": name, "version": opened(client, name)["version"]}
    document = opened(client, "set.yaml")["document"]
    assert client.post("/api/save", json=request | {"document": document}).status_code == 422
    assert Path("project", name).read_text() == before


def test_a_road_on_a_seam_outlives_the_hex_that_gave_it(client):
    write("project/set.yaml", SETS["file"])
    file = opened(client, "set.yaml")
    tiles = file["document"]["tiles"]
    tiles.append({"name": "Copy", "hexes": list(tiles[0]["hexes"])})
    del tiles[0]["hexes"][0]
    (left,) = yaml.safe_load(saved(client, "set.yaml", file))["tiles"][0]["hexes"]
    assert left["road"] == ["w"]


def test_comments_stay_when_the_file_no_longer_fits_its_game(client):
    write("project/set.yaml", SETS["file"])
    file = opened(client, "set.yaml")
    write("project/games/frost.yaml", GAME.replace("lava", "magma"))
    file["document"]["tiles"][0]["hexes"][0]["terrain"] = "magma"
    text = saved(client, "set.yaml", file)
    assert all(each in text for each in ("# Mine", "# ours", "# The hot ones", "# first", "# cold"))
    assert opened(client, "set.yaml")["document"] == file["document"]


@pytest.mark.parametrize("name", ["games/hexes.csv", "set.yaml"])
def test_a_spreadsheet_with_a_games_columns_opens_and_is_saved_as_yaml(client, name):
    rows = "terrain,ember,road,rules\nlava,2,e sw,frost.yaml\nice,,,\n"
    write("project/games/hexes.csv", rows)
    write("project/set.yaml", "kind: tiles\ntiles: games/hexes.csv\nseparator: comma\n")
    file = opened(client, name)
    assert not file["writable"]
    keys = yaml.safe_load(saved(client, "new.yaml", file, version=None, source=name))
    assert keys["rules"] == "games/frost.yaml"
    assert keys["tiles"][0]["hexes"] == [
        {"at": [0, 0], "terrain": "lava", "ember": 2, "road": ["e", "sw"]}
    ]


def test_a_game_that_a_spreadsheet_only_implies_is_named_on_saving(client):
    write("project/sea.csv", "terrain\nforest\ngoldmine\n")
    text = saved(client, "sea.yaml", opened(client, "sea.csv"), version=None, source="sea.csv")
    assert yaml.safe_load(text)["rules"] == "naval"


def middle(png):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return image.getpixel((image.width // 3, image.height // 2))


def looks_of_ruins(client):
    """The tray's address for Keep, and the colours of that picture and of the brush's swatch."""
    tray = client.get("/api/set", query_string={"name": "games/more.yaml"}).json
    address = tray["tiles"][1]["art"]
    document = {"kind": "tiles", "rules": "games/frost.yaml"}
    swatch = dict(client.post("/api/swatches", json={"document": document}).json["terrain"])
    png = base64.b64decode(swatch["ruins"].split(",")[1])
    return address, middle(client.get(address).data), middle(png)


def test_art_follows_a_terrains_picture_and_the_game_file(client):
    red = looks_of_ruins(client)
    stamp = client.get("/api/workspace").json["stamp"]
    picture("project/games/ruins.png", "blue")
    assert client.get("/api/workspace").json["stamp"] != stamp
    blue = looks_of_ruins(client)
    picture("project/games/other.png", "lime")
    write("project/games/frost.yaml", GAME.replace("ruins.png", "other.png"))
    green = looks_of_ruins(client)
    assert len({red[0], blue[0], green[0]}) == 3
    for looks, colour in [(red, (255, 0, 0)), (blue, (0, 0, 255)), (green, (0, 255, 0))]:
        assert looks[1:] == (colour, colour)


def test_art_follows_an_svg_that_is_found_by_its_name_alone(client):
    write("project/games/frost.yaml", GAME.replace("ruins.png", "moor"))
    for name, colour in (("blue", (0, 0, 255)), ("lime", (0, 255, 0))):
        square = f'<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="{name}"/></svg>'
        write("project/games/art/moor.svg", square)
        assert looks_of_ruins(client)[1:] == (colour, colour)


def test_art_follows_a_picture_in_a_terrains_template(client):
    write("project/games/face.yaml", "kind: template\nboxes: [{image: ruins.png}]")
    write("project/games/frost.yaml", GAME.replace("image: ruins.png", "template: face.yaml"))
    assert looks_of_ruins(client)[1] == (255, 0, 0)
    picture("project/games/ruins.png", "blue")
    assert looks_of_ruins(client)[1:] == ((0, 0, 255), (0, 0, 255))


@pytest.mark.parametrize(
    "keys",
    [
        {"rules": "../out.yaml"},
        {"rules": "link.yaml"},
        {"rules": {"like": "../out.yaml"}},
        {"rules": "games/frost.yaml", "include": "../set.yaml"},
        {"rules": {"terrains": {"ice": {"image": "../out.png"}}, "properties": "ember"}},
        {"rules": {"terrains": {"ice": {"template": "../face.yaml"}}, "properties": "ember"}},
        {"rules": {"terrains": "ice", "properties": {"ember": {"icon": "../out.png"}}}},
        {"rules": "games/frost.yaml", "back": "../out.png"},
    ],
    ids=range(8),
)
def test_nothing_that_a_set_or_its_game_names_is_read_outside_the_folder(client, keys):
    Path("project/link.yaml").symlink_to(write("out.yaml", GAME).resolve())
    write("set.yaml", "kind: tiles\ntiles: []")
    write("face.yaml", "kind: template\nboxes: [{text: Hidden}]")
    picture("out.png", "red")
    tile = {"name": "A", "hexes": [{"at": [0, 0], "terrain": "ice", "ember": 1}]}
    document = {"kind": "tiles", **keys, "tiles": [tile]}
    answer = client.post(
        "/api/print", json={"name": "set", "document": document, "backs": "long-edge"}
    )
    assert answer.status_code == 422
    assert "only what is inside its folder" in messages(answer)


def test_a_held_tile_is_told_where_it_fits_and_which_sides_would_not_match(client):
    laid = {"kind": "map", "tileset": "millbrook", "tiles": [{"name": "Quarry", "at": [0, 0]}]}
    answer = client.post("/api/placements", json={"document": laid, "tile": "Northend"}).json
    # Quarry's road leaves to the west, and four steps take Northend's from south-west to east.
    assert ["-1,0" in each for each in answer["turns"]] == [turn == 4 for turn in range(6)]
    assert answer["mismatches"][0]["-1,0"] == [[[-1, 0], [0, 0], "road"]]
    assert "-1,0" not in answer["mismatches"][4]


def test_a_remedy_for_generating_names_the_pages_control_and_not_a_flag(client):
    laid = {"kind": "map", "tileset": "millbrook"}
    answer = client.post("/api/generate", json={"document": laid, "tiles": 0})
    assert 'Raise "Tiles"' in messages(answer)


def test_a_base_stands_clear_of_a_number_token(client):
    laid = opened(client, "map-millbrook")["document"]
    laid["players"][1]["base"] = [0, 0]  # Mill, which has no number
    stands = client.post("/api/verdict", json={"document": laid}).json["stands"]
    assert [each["raised"] for each in stands] == [True, False]
