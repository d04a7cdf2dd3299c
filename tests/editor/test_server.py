"""The editor's guards and its saving, through Flask's test client."""

import re
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from PIL import Image

from printkit.editor.server import listen
from printkit.editor.workspace import Workspace
from support.browser import editor
from support.running import run, write

MAP = {"kind": "map", "tileset": "battlefield", "tiles": [{"name": "Torus", "at": [0, 0]}]}
SET = """\
# My planets
Kind: tiles
hex_size: 3in   # as the box
tiles:
- name: Ridge   # first
  hexes: &pair
  - {at: [0, 0], terrain: HIGH, limit: 004}
  - {at: [1, 0], terrain: low}
# The twin
- name: Twin
  hexes: *pair
- name: NO
  hexes:
  - {at: [0, 0], terrain: low, gas: 1}   # rich
  - {at: [0, 1], terrain: low}
"""


def edited(client, name, change):
    opened = client.post("/api/document", json={"name": name}).json
    change(opened["document"])
    saved = client.post(
        "/api/save",
        json={"name": name, "version": opened["version"], "document": opened["document"]},
    )
    assert saved.status_code == 200, saved.json
    return client.post("/api/document", json={"name": name}).json["document"], opened["document"]


def test_a_busy_port_is_refused_where_reusing_an_address_would_take_it(monkeypatch):
    """On Windows SO_REUSEADDR does what SO_REUSEPORT does elsewhere."""
    monkeypatch.setattr(
        socket, "SO_REUSEADDR", getattr(socket, "SO_REUSEPORT", socket.SO_REUSEADDR)
    )
    monkeypatch.setattr(socket, "os", SimpleNamespace(name="nt"))
    with socket.socket() as busy:
        busy.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        busy.bind(("127.0.0.1", 0))
        busy.listen()
        with pytest.raises(OSError):
            listen(Path(), busy.getsockname()[1])


def test_it_listens_on_loopback_only_and_says_when_its_port_is_taken():
    with editor(".") as address:
        port = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/", address)[1]
        again = [sys.executable, "-m", "printkit", "edit", "--port", port, "--no-browser"]
        done = subprocess.run(again, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and "Leave --port out" in done.stderr


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    request = {"name": "map.yaml", "document": MAP}
    assert client.post("/api/save", json=request, headers=headers).status_code == 403
    assert client.get("/api/workspace", headers=headers).status_code == 403
    assert not Path("project/map.yaml").exists()
    assert (
        client.post("/api/save", json=request, headers={"Origin": "http://localhost"}).status_code
        == 200
    )


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('"' + "x" * 10_000_000 + '"', 413),
        ("{", 400),
        ("[]", 422),
        ('{"document": 3}', 422),
        ("[" * 99 + "]" * 99, 422),
    ],
    ids=range(5),
)
def test_a_bad_request_gets_a_problem_in_answer(client, body, status):
    answer = client.post("/api/verdict", data=body, content_type="application/json")
    assert answer.status_code == status and answer.json["problems"][0]["message"]


@pytest.mark.parametrize("name", ["../out.yaml", "link/out.yaml", "notes.txt", "a\0.yaml", "."])
def test_nothing_is_written_outside_the_folder(client, name):
    Path("project/link").symlink_to(Path.cwd())
    assert client.post("/api/save", json={"name": name, "document": MAP}).status_code == 403
    assert not Path("out.yaml").exists() and len(list(Path("project").iterdir())) == 1


def shown_as_cards(client, name):
    """All that the Cards tab is told when it opens the file."""
    opened = client.get("/api/cards/following", query_string={"name": name})
    if opened.status_code != 200:
        return opened.text
    document = opened.json["document"] or yaml.safe_load(Path("project", name).read_text())
    read = client.post("/api/cards/read", json={"document": document})
    return read.text + client.post("/api/cards/check", json={"draft": read.json["draft"]}).text


def test_nothing_is_read_outside_the_folder_even_when_a_file_names_it(client):
    secret = write("secret.csv", "name\nHidden").resolve()
    Image.new("RGB", (900, 900)).save("secret.png")
    Path("project/link.csv").symlink_to(secret)
    write("project/deck.yaml", "kind: cards\ncards: ../secret.csv")
    write("project/art.csv", "name,image\nA,../secret.png")
    for name in ("../secret.csv", str(secret), "link.csv", "deck.yaml", "art.csv"):
        said = shown_as_cards(client, name)
        why = "can't be found" if name == "art.csv" else "only what is inside its folder"
        assert "Hidden" not in said and why in said
    assert "link.csv" not in client.get("/api/workspace").text


def test_a_deck_in_json_is_listed_and_other_json_is_not(client):
    write("project/trees.json", '[{"name": "Oak", "text": "Gives shade."}]')
    write("project/settings.json", '{"theme": "dark", "zoom": 2}')
    listed = client.get("/api/workspace").text
    assert "trees.json" in listed and "settings.json" not in listed
    assert "Oak" in shown_as_cards(client, "trees.json")


def test_saving_touches_only_what_changed(client):
    write("project/set.yaml", SET.replace("\n", "\r\n"))
    edited(client, "set.yaml", lambda document: document["tiles"][2]["hexes"][0].update(gas=2))
    assert Path("project/set.yaml").read_bytes().decode() == SET.replace(
        "gas: 1", "gas: 2"
    ).replace("\n", "\r\n")


@pytest.mark.parametrize(
    "change",
    [
        lambda document: document["tiles"].pop(0),
        lambda document: document["tiles"].reverse(),
        lambda document: document["tiles"][0]["hexes"][1].update(gas=3),
        lambda document: document["tiles"][1]["hexes"].pop(),
        lambda document: document["tiles"][2].update(name="#1: {yes}"),
        lambda document: document["tiles"].append(
            {"name": "007", "hexes": [{"at": [0, 0], "terrain": "low"}]}
        ),
    ],
)
def test_any_change_reads_back_as_made_and_comment_lines_stay(client, change):
    write("project/set.yaml", SET)
    read_back, made = edited(client, "set.yaml", change)
    text = Path("project/set.yaml").read_text()
    assert read_back == made
    assert all(
        comment in text for comment in ("# My planets", "# The twin", "# as the box", "# rich")
    )


def test_a_map_in_a_subfolder_keeps_its_way_to_its_set(client):
    write("project/set.yaml", SET)
    document = {"kind": "map", "tileset": "set.yaml", "tiles": [{"name": "Twin", "at": [0, 0]}]}
    client.post("/api/save", json={"name": "maps/one.yaml", "document": document})
    assert run("check", "project/maps/one.yaml").status == 0


def test_an_existing_file_is_replaced_only_with_its_version_and_only_by_its_kind(client):
    write("project/set.yaml", SET)
    request = {"name": "map.yaml", "document": MAP}
    version = client.post("/api/save", json=request).json["version"]
    assert client.post("/api/save", json=request).status_code == 409
    assert client.post("/api/save", json=request | {"version": "old"}).status_code == 409
    assert client.post("/api/save", json=request | {"version": version}).status_code == 200
    assert client.post("/api/save", json=request | {"name": "set.yaml"}).status_code == 422
    assert Path("project/set.yaml").read_text() == SET


def test_a_map_whose_set_is_shadowed_still_opens(client):
    write("project/battlefield.yaml", SET)
    write(
        "project/mine.yaml", "kind: map\ntileset: battlefield\ntiles: [{name: Torus, at: [0, 0]}]"
    )
    opened = client.post("/api/document", json={"name": "mine.yaml"}).json
    assert opened["document"]["tiles"] and opened["writable"]
    assert [each["code"] for each in opened["problems"]] == ["shadowed"]


def test_a_file_that_arrives_while_the_folder_is_listed_changes_the_next_stamp(client, monkeypatch):
    listing = Workspace.listing

    def overtaken(project):
        files = listing(project)
        write("project/late.yaml", "kind: map")
        return files

    with monkeypatch.context() as patch:
        patch.setattr(Workspace, "listing", overtaken)
        first = client.get("/api/workspace").json
    assert client.get("/api/workspace").json["stamp"] != first["stamp"]
