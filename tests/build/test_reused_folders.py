"""Building again and again into one folder, for one use after another."""

import pytest
from PIL import Image

from support.running import build, deck, write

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
def test_a_cut_file_that_would_spoil_the_new_sheet_is_named(then):
    build(deck(CARDS), "--cutter", "silhouette")
    assert "deck-cut-01.dxf" in leftovers(build("deck.yaml", *then))


def test_a_cut_file_that_still_fits_is_not():
    build(deck(CARDS), "--cut", "dxf")
    assert not leftovers(build("deck.yaml", "--cut", "svg", "--ink-saver"))


def test_another_services_shared_back_is_named():
    build(deck([{"name": "Wolf", "count": 2}]), "--service", "gamecrafter", "--backs", "long-edge")
    assert "deck-back.png" in leftovers(build("deck.yaml", "--service", "makeplayingcards"))


def test_a_hosted_save_says_what_to_upload_and_doubts_a_sharing_link():
    options = "--tabletop", "tts", "--base-url", "https://drive.google.com/drive/folders/abc"
    assert build(deck(CARDS), *options).codes == {"hosted", "odd-path"}
