"""A project works wherever the Print tab runs a build."""

from pathlib import Path

import pytest
import yaml

from support.running import run, write

PROJECT = "kind: project\npaper: a5\nparts:\n  - beasts.csv  # mine\n  - spells.csv\n"


@pytest.fixture(autouse=True)
def files(client):
    write("project/project.yaml", PROJECT)
    write("project/beasts.csv", "name,text\nWolf,Bites\nBear,Hugs\n")
    write("project/spells.csv", "name,text\nFrost,Chills\n")


def ask(client, route="", **keys):
    return client.post(f"/api/print{route}", json={"name": "project.yaml", **keys}).json


def changes(client):
    problems = ask(client, changed=True)["problems"]
    return [each["message"] for each in problems if each["code"] == "changed"]


def test_the_preview_and_the_download_are_the_commands_pages(client):
    pages = ask(client)["pages"]
    assert [page["label"] for page in pages] == [
        "Page 1: Cover",
        "Page 2: Beasts",
        "Page 3: Spells",
    ]
    assert all(page["size"] == [148, 210] for page in pages)
    run("build", "project")
    download = client.get(ask(client, "/pack")["address"]).data
    assert download == Path("output/project.pdf").read_bytes()


@pytest.mark.parametrize("route", ["/pack", "/write"])
def test_what_is_printed_counts_for_its_own_part(client, route):
    ask(client, route)
    assert changes(client) == []
    write("project/beasts.csv", "name,text\nWolf,Howls\nBear,Hugs\n")
    write("project/spells.csv", "name,text\nFrost,Bites\n")
    ask(client, route, only=["Wolf"])
    assert changes(client) == ["Replace: Frost."]
    ask(client, route, changed=True)
    assert changes(client) == []


def test_what_to_take_out_is_printed_once(client):
    ask(client, "/pack")
    write("project/beasts.csv", "name,text\nWolf,Bites\n")
    write("project/project.yaml", PROJECT.replace("  - spells.csv\n", ""))
    assert [page["label"] for page in ask(client, changed=True)["pages"]] == ["Page 1: Cover"]
    ask(client, "/pack", changed=True)
    assert ask(client, changed=True)["pages"] == []


def test_an_answer_is_saved_in_its_parts_entry(client):
    write("project/spells.csv", "name,text\nŁuk,Zadaje ból.\n".encode("cp1250"))
    (asked,) = (each for each in ask(client)["problems"] if each.get("answers"))
    settings = [{"name": "encoding", "value": "windows-1250"}]
    saved = {"name": asked["asked_of"], "part": asked["asked_part"], "settings": settings}
    client.post("/api/answer", json=saved)
    text = Path("project/project.yaml").read_text()
    assert yaml.safe_load(text)["parts"][1] == {"file": "spells.csv", "encoding": "windows-1250"}
    assert "# mine" in text and len(ask(client)["pages"]) == 3
