"""A set with faults: each is put on its tile, and the rest is still opened, drawn and kept."""

from pathlib import Path

import pytest
import yaml

from support.running import write

RULES = {"terrains": ["lava", "ice"], "properties": {"ember": {"max": 5}}}


def tile(name, *hexes, **keys):
    placed = [{"at": [q, 0], "terrain": "ice", **each} for q, each in enumerate(hexes or [{}])]
    return {"name": name, "hexes": placed, **keys}


def set_of(*tiles, **keys):
    return {"kind": "tiles", "rules": RULES, "tiles": list(tiles), **keys}


def opened(client, name, **keys):
    return client.post("/api/document", json={"name": name, "kind": "tiles", **keys}).json


@pytest.mark.parametrize(
    "bad, spot, is_drawn",
    [
        (tile("B", {}, {"ember": 9}), (1, "ember"), True),
        (tile("B", {}, {"terrain": "mud"}), (1, "terrain"), True),
        (tile("B", {"frost": 1}), (0, "frost"), True),
        (tile("B", count=-1), (None, "count"), True),
        (tile("a"), (None, "name"), True),
        (tile("B", {}, {"at": [5, 0]}), (1, None), False),
        (tile("B", *[{}] * 13), (None, None), False),
        ({"name": "B", "hexes": []}, (None, None), False),
        (tile(""), (None, "name"), False),
    ],
)
def test_a_fault_is_on_its_own_tile_in_the_pages_words(client, bad, spot, is_drawn):
    document = set_of(tile("A"), bad, tile("C"))
    (fault,) = client.post("/api/tile-faults", json={"document": document}).json["faults"]
    assert (fault["tile"], fault["hex"], fault["key"], fault["line"]) == (1, *spot, None)
    assert not any(word in fault["message"] for word in ("line", "--", "printkit"))
    assert ("art" in client.post("/api/tile", json={"document": set_of(bad)}).json) == is_drawn


def test_a_bad_value_of_the_set_keeps_no_tile_from_being_drawn(client):
    request = {"document": set_of(tile("A"), hex_size="7", back="gone.yaml")}
    faults = client.post("/api/tile-faults", json=request).json["faults"]
    assert [(each["tile"], each["key"]) for each in faults] == [(None, "hex_size"), (None, "back")]
    assert "art" in client.post("/api/tile", json=request).json


def test_a_faulty_file_opens_with_all_that_was_typed_and_stays_in_the_tray(client):
    tiles = [tile("A", {"ember": "lots", "frost": 2}, count="x"), tile("B", {"image": "b.png"})]
    write("project/sets/set.yaml", yaml.safe_dump(set_of(*tiles, hex_size="big", colour="red")))
    file = opened(client, "sets/set.yaml")
    assert file["writable"]
    tiles[1]["hexes"][0]["image"] = "sets/b.png"
    assert file["document"].items() >= set_of(*tiles, hex_size="big", colour="red").items()
    tray = client.get("/api/set", query_string={"name": "sets/set.yaml"}).json
    assert [each["name"] for each in tray["tiles"]] == ["A", "B"]


@pytest.mark.parametrize("rest", ["tiles: [a]", "tiles: {a: b}", "name: a\nname: b", "tiles: ["])
def test_a_file_that_would_lose_something_is_not_opened(client, rest):
    write("project/set.yaml", f"kind: tiles\n{rest}")
    file = opened(client, "set.yaml")
    assert file["document"] is None and file["problems"][0]["line"]


def test_a_row_with_no_place_is_put_apart_and_told(client):
    write("project/hexes.csv", "tile,q,r,terrain\nA,0,0,low\nA,x,0,high\nB,0,0,low\n")
    file = opened(client, "hexes.csv")
    assert [each["at"] for each in file["document"]["tiles"][0]["hexes"]] == [[0, 0], [2, 0]]
    assert [each["line"] for each in file["problems"]] == [3] and not file["writable"]


def test_a_set_that_follows_a_spreadsheet_replaces_only_the_version_seen(client):
    write("project/hexes.csv", "Land\nlow\n")
    reading = {"columns": {"terrain": "Land"}}
    assert opened(client, "hexes.csv", reading=reading)["document"]["tiles"][0]["name"] == "Low"
    request = {"document": {"kind": "tiles", "name": "Hexes"}, "sheet": "hexes.csv"}

    def status(name, **keys):
        keys = request | {"name": name, "reading": reading} | keys
        return client.post("/api/set-following", json=keys).status_code

    assert status("sets/a.yaml") == 200
    path = Path("project/sets/a.yaml")
    write(path, "# Mine\n" + path.read_text())
    file = opened(client, "sets/a.yaml")
    assert not file["writable"] and file["about"]["sheet"]["file"] == "hexes.csv"
    assert file["about"]["sheet"]["reading"] == reading
    refused = [status(each) for each in ("sets/a.yaml", "../a.yaml", "hexes.csv")]
    assert [*refused, status("b.yaml", reading={})] == [422, 403, 403, 422]
    request["document"]["hex_size"] = "2in"
    assert status("sets/a.yaml", version=file["version"]) == 200
    assert all(each in path.read_text() for each in ("# Mine", "2in", "../hexes.csv", "Land"))
