"""Building again and again into one folder, for one use after another."""

from pathlib import Path

import pytest
from PIL import Image

from support.running import build, deck, run, write

CARDS = [{"name": "Wolf", "count": 7}]


def leftovers(result):
    return " ".join(
        each["message"] for each in result.json["problems"] if each["code"] == "leftover"
    )


@pytest.mark.parametrize("folder", ["vtt", "."])
def test_a_builds_own_pictures_are_not_taken_for_art(folder):
    write("art/note.txt", "")
    Image.new("RGB", (510, 300), "teal").save("art/heron.png")
    table = write("c.csv", "name,text,image\nHeron,Fishes.,heron.png\nWolf,Bites.,\n")
    for _ in range(2):
        assert build(table, "--pieces", "-o", folder).codes == set()


@pytest.mark.parametrize(
    "then", [["--cutter", "laser", "--cut", "svg"], ["--paper", "letter"], []], ids=str
)
def test_a_cut_file_that_would_spoil_the_new_sheet_is_removed(then):
    build(deck(CARDS), "--cutter", "silhouette")
    assert "deck-cut-01.dxf" in build("deck.yaml", *then).err
    assert not Path("output/deck-cut-01.dxf").exists()


def test_a_cut_file_that_still_fits_is_not():
    build(deck(CARDS), "--cut", "dxf")
    assert not leftovers(build("deck.yaml", "--cut", "svg", "--ink-saver"))
    assert Path("output/deck-cut-01.dxf").exists()


def test_another_services_shared_back_is_removed():
    build(deck([{"name": "Wolf", "count": 2}]), "--service", "gamecrafter", "--backs", "long-edge")
    assert "deck-back.png" in build("deck.yaml", "--service", "makeplayingcards").err
    assert not list(Path("output").rglob("*back*"))


def test_a_hosted_save_says_what_to_upload_and_refuses_a_sharing_link():
    options = deck(CARDS), "--tabletop", "tts", "--base-url"
    refused = run("build", *options, "https://drive.google.com/drive/folders/abc", "--json")
    assert (refused.status, refused.codes) == (2, {"odd-path"}) and not Path("output").exists()
    assert build(*options, "https://example.org/game").codes == {"hosted"}
