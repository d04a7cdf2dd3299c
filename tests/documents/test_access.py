"""A reader opens only what it has been told that it may."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from printkit.art.cards.drawing import draw_cards
from printkit.formats.sources import kind_of, read_file, read_source
from printkit.model.access import ANYTHING, Access
from printkit.model.problems import Failure, Log
from support.running import deck, run, write


def test_access_that_names_no_folder_gives_the_built_ins_and_nothing_else():
    path = deck([{"name": "Hidden"}])
    assert read_source("battlefield", Access(), Log()).content.tiles
    assert read_file(path, ANYTHING, Log()).content.cards
    with pytest.raises(Failure, match="only what is inside its folder"):
        read_source(str(path), Access(), Log())
    with pytest.raises(Failure, match="only what is inside its folder"):
        read_file(path, Access(), Log())


def test_a_folder_gives_what_is_in_it_but_not_where_a_link_leads():
    outside = write("outside.csv", "name\nHidden").resolve()
    inside = write("project/inside.csv", "name\nShown")
    Path("project/link.csv").symlink_to(outside)
    access = Access(Path("project").resolve())
    assert read_file(inside, access, Log()).content.cards[0].name == "Shown"
    for path in (outside, Path("project/link.csv"), Path("project/../outside.csv")):
        with pytest.raises(Failure):
            read_file(path, access, Log())


def test_pictures_are_opened_with_the_access_of_their_deck():
    Image.new("RGB", (900, 530)).save("art.png")
    read = read_file(deck([{"name": "A", "image": "art.png"}]), ANYTHING, Log()).content
    for each, codes in ((read, []), (replace(read, access=Access()), ["bad-image"])):
        log = Log()
        draw_cards(each, each.cards, 0, log, False)
        assert [problem.code for problem in log.problems] == codes


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("# not kind: map\nKind: Tiles", "tiles"),
        ("name: 'kind: map'\nkind: cards", "cards"),
        ("cards:\n  - {kind: map}\nkind: cards", "cards"),
        ("kind:\n  !!str map", "map"),
        ('{"kind": "map", "tiles": [', "map"),
        ("name: [broken\nkind: map", "map"),
        ("kind: map\n  name: indented", "map"),
        ("things:\n  kind: map", None),
        ("- kind: map", None),
        ("", None),
    ],
)
def test_a_kind_is_the_top_level_key_even_in_a_broken_file(text, kind):
    assert kind_of(write("file.yaml", text), ANYTHING) == kind


def test_a_file_that_only_speaks_of_maps_is_not_replaced_by_one():
    text = "# For files of kind: map\nkind: tiles"
    path = write("set.yaml", text)
    assert run("generate", "--players", 2, "-o", path, "--json").codes == {"exists"}
    assert path.read_text() == text
