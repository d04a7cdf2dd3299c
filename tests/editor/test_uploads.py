"""Files dropped on the page, or chosen."""

import io
from pathlib import Path

import pytest
from PIL import Image

from support.browser import drop, expect, press, shown


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


def bring(client, name, data=b"name\nWolf\n", **more):
    return client.put("/api/file", query_string={"name": name, **more}, data=data)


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
        ("Wölfe & Co.SVG", "art/Wölfe & Co.SVG", "picture"),
        ("Title.otf", "fonts/Title.otf", "font"),
    ],
)
def test_a_file_lands_inside_the_project_and_is_listed(client, name, lands, kind):
    assert bring(client, name).json == {"name": lands, "kind": kind}
    assert all_files() == [f"project/{lands}"]
    assert {"name": lands, "kind": kind, "built_in": False, "uses": []} in client.get(
        "/api/project"
    ).json["files"]


@pytest.mark.parametrize("name", ["run.py", "art.zip", "csv", "pack.csv.exe"])
def test_any_other_kind_of_file_is_refused(client, name):
    assert bring(client, name).status_code == 415 and all_files() == []


def test_a_file_over_the_limit_is_refused(client):
    assert bring(client, "big.png", bytes(50_000_001)).status_code == 413 and all_files() == []


def test_a_linked_folder_leads_nowhere_outside(client):
    Path("elsewhere").mkdir()
    Path("project/art").symlink_to(Path("elsewhere").resolve())
    assert bring(client, "wolf.png").status_code == 403 and all_files() == []


def test_only_the_version_that_was_asked_about_is_replaced(client):
    Path("project/photos").mkdir()
    Path("project/photos/Wolf.png").write_bytes(b"old")
    conflict = bring(client, "wolf.png", b"new")
    assert conflict.status_code == 409
    assert bring(client, "wolf.png", b"new", version="other").status_code == 409
    assert bring(client, "wolf.png", b"new", rename=True).json["name"] == "photos/Wolf-2.png"
    assert Path("project/photos/Wolf.png").read_bytes() == b"old"
    bring(client, "wolf.png", b"new", version=conflict.json["version"])
    assert Path("project/photos/Wolf.png").read_bytes() == b"new"


def test_dropping_a_namesake_asks_first(visit):
    page = visit("start")
    drop(page, {"wolf.png": png("red")})
    expect(page.get_by_text("Added art/wolf.png")).to_be_visible()
    drop(page, {"wolf.png": png("blue")})
    press(page, "Cancel")
    drop(page, {"wolf.png": png("blue")})
    press(page, "Keep both")
    expect(page.get_by_text("Added art/wolf-2.png")).to_be_visible()
    assert Path("art/wolf.png").read_bytes() == png("red")


def test_a_chosen_spreadsheet_shows_as_cards_at_once(visit):
    page = visit("start")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files")
    table = {"name": "pack.csv", "mimeType": "text/csv", "buffer": b"name,text\nWolf,Howls.\n"}
    chooser.value.set_files([table])
    expect(shown(page, "img[alt=Wolf]").first).to_be_visible()
