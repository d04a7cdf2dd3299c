"""A key's declaration is all that it takes for its paths and names to be followed."""

from pathlib import Path

import pytest
import yaml

from printkit.documents import values
from printkit.documents.references import with_files_renamed
from printkit.documents.schema import Key, list_of, names_for, one_or_more, record
from printkit.formats.assets import ASSET
from printkit.formats.game.renaming import renamed, without
from printkit.formats.map.renaming import with_tiles_renamed
from printkit.formats.plain import repointed
from printkit.model.problems import Failure, Place


def test_a_new_key_that_names_a_file_needs_only_its_kind():
    part = record("part", {"art": Key(one_or_more(ASSET, ""), ""), "text": Key(values.TEXT, "")})
    kind = record("box", {"parts": Key(names_for(list_of(part, "")), "")})

    def box(folder):
        parts = [{"Art": f"{folder}a.png", "text": "a.png"}, {"art": [f"{folder}b.png", "", {}]}]
        return {"parts": {"lid": parts, "odd": "a.png"}, "unknown": "a.png"}

    assert with_files_renamed(box(""), kind, "up/{}".format, bool) == box("up/")


@pytest.mark.parametrize(
    "text",
    [
        "{kind: map, tileset: ^set.yaml}",
        "{kind: tiles, include: [naval, ^b.yaml], back: plain, tiles: ^t.csv, rules: ^g.yaml}",
        "{kind: tiles, rules: {like: ^g.yaml}, tiles: [{image: ^a.png, hexes: [{image: ^b.png}]}]}",
        "{kind: game, like: naval, terrains: [a, {b: {image: ^b.png, template: basic}}]}",
        "{kind: game, properties: {a: {icon: star}, b: {icon: ^b.svg}}}",
        "{kind: cards, template: $look, fonts: {a: Arial, b: {bold: ^here.ttf}}, back: ^b.png}",
        "{kind: cards, cards: [{name: here, image: ^here, art: gone.png}], icons: {a: ^a.png}}",
        "{kind: cards, template: auto, by: {type: {Spell: {back: ^here.yaml}}}}",
        "{kind: template, like: ^t.yaml, boxes: [{image: $art.png}, {icon: star}, {icon: ^a.svg}]}",
        "{kind: template, back: [{stack: [{image: ^a.png}, {image: [^b.png, $c]}]}]}",
    ],
)
def test_just_the_paths_of_each_kind_of_file_are_repointed(text):
    before, after = (yaml.safe_load(text.replace("^", folder)) for folder in ("", "up/"))
    place, there = Place("a.yaml"), ("here", "here.ttf", "here.yaml")
    assert repointed(before, place, lambda a: f"up/{a.name}", lambda a: a.name in there) == after


GAME = """\
groups: {dry: [sand], all: [sand, mud]}
connects: [[sand, mud], [[sand, mud], mud]]
moves:
  walk:
    costs: {sand: 2, mud: 3}  # slow
    hops: sand
  camel:
    enter: [sand]
  dromedary: {like: camel}
checks:
  - {apart: {terrain: sand, ore: some}}
  - {reachable: [walk, camel]}
"""


def test_a_removed_name_takes_with_it_only_what_needs_it():
    assert (
        without(GAME, "terrains", "sand")
        == """\
groups: {dry: [], all: [mud]}
connects: [[[mud], mud]]
moves:
  walk:
    costs: {mud: 3}  # slow
    # hops: sand
  # camel:
  #   enter: [sand]
  # dromedary: {like: camel}
checks:
  # - {apart: {terrain: sand, ore: some}}
  - {reachable: [walk]}
"""
    )


def test_a_rename_changes_nothing_else_and_never_overwrites_a_key():
    assert renamed(GAME, "terrains", "sand", "dune") == GAME.replace("sand", "dune")
    with pytest.raises(Failure, match="twice"):
        renamed(GAME, "terrains", "sand", "Mud")


def test_comments_stay_on_their_lines_when_two_tiles_swap_names():
    text = "tiles:\n- {{name: {}, at: [0, 0]}}  # west\n- {{name: {}, at: [1, 0]}}  # east"
    swapped = with_tiles_renamed(text.format("A", "B"), Path("m.yaml"), {"a": "B", "b": "A"})
    assert swapped == text.format("B", "A")
