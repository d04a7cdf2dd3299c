"""What the Game tab asks of Python, through Flask's test client."""

import codecs
from pathlib import Path

import pytest
import yaml

from printkit.model.bundled import BUILT_IN_GAMES
from support.running import run, write

GAME = "kind: game\nterrains: [lava, ice]\nproperties: {gold mine: {}}\nsides: [road]\n"
TILES = """\
tiles:
  - name: lava  # hot
    hexes:
      - {at: [0, 0], Terrain: Lava, gold mine: 2, label: lava}
      - at: [1, 0]
        terrain: ice  # cold
        road: e  # out
"""
SET = "kind: tiles\nrules: game.yaml\n" + TILES
KEYS = {"kind": "game", "terrains": ["lava", "ice"], "sides": ["road"]}


def ask(client, route, **keys):
    return client.post(f"/api/game/{route}", json=keys).json


def text(name):
    return Path("project", name).read_text()


def save(client, **keys):
    """Saves game.yaml as it is on disk, but for those keys of the request."""
    opened = client.post("/api/document", json={"name": "game.yaml"}).json
    draft = {"name": "game.yaml", "document": opened["document"], "version": opened["version"]}
    return client.post("/api/save", json=draft | keys).json


def rename(client, *renames):
    """The files that follow."""
    listed = [dict(zip(("part", "old", "new"), each, strict=True)) for each in renames]
    return [name for name, _, _ in save(client, renames=listed)["followed"]]


def after_following(client, draft, part, old, new):
    answer = ask(client, "follow", **draft, part=part, old=old, new=new)
    keys = {k: v for k, v in (draft["document"] | answer["changed"]).items() if v is not None}
    names = keys[part] if isinstance(keys[part], dict) else dict.fromkeys(keys[part], "")
    keys[part] = {new if k == old else k: v for k, v in names.items() if new or k != old}
    return {"document": keys, "texts": answer["texts"]}


def errors(client, draft):
    return [each for each in ask(client, "check", **draft)["problems"] if each["level"] == "error"]


def test_each_fault_is_traced_to_its_entry_or_line_and_the_rest_is_still_a_game(client):
    keys = KEYS | {"terrains": {"lava": {"colour": "blurple"}, "ice": {}}}
    texts = {"moves": "walk: {}\n\nski: {enter: icy}", "checks": "- {apart: ["}
    verdict = ask(client, "check", document=keys, texts=texts)
    assert {(*each["at"], each["line"]) for each in verdict["problems"]} == {
        ("terrains", "lava", "colour", None),
        ("moves", "ski", "enter", 3),
        ("checks", 1),
    }
    assert verdict["unparsed"] == ["checks"] and verdict["samples"]


@pytest.mark.parametrize(
    ("part", "entry"),
    [("terrains", "ice"), ("sides", "road"), ("style", "front"), ("style", "back")],
)
def test_each_sample_is_drawn(client, part, entry):
    answer = ask(client, "sample", document=KEYS, part=part, entry=entry)
    assert answer["art"].startswith("data:image/png") and answer["problems"] == []


@pytest.mark.parametrize("new", ["odd: [name]", ""])
def test_any_name_of_the_example_game_can_be_changed_or_removed(client, new):
    draft = client.get("/api/game/built-in?name=millbrook").json
    draft = {key: draft[key] for key in ("document", "texts")}
    for part in ("terrains", "groups", "properties", "sides"):
        for old in draft["document"][part]:
            assert errors(client, after_following(client, draft, part, old, new)) == [], old


@pytest.mark.parametrize("name", BUILT_IN_GAMES)
def test_a_copy_of_each_built_in_is_sound(client, name):
    draft = client.get(f"/api/game/built-in?name={name}").json
    assert errors(client, {key: draft[key] for key in ("document", "texts")}) == []


def test_a_move_that_needs_what_is_removed_becomes_a_comment_and_so_does_its_check(client):
    texts = {"moves": "walk: {}\ncart: {along: road}", "checks": "- {reachable: cart}"}
    answer = ask(client, "follow", document=KEYS, texts=texts, part="sides", old="road")
    assert answer["texts"] == {
        "moves": "walk: {}\n# cart: {along: road}",
        "checks": "# - {reachable: cart}",
    }


def test_moves_are_saved_as_they_are_typed_unless_they_cant_be_read(client):
    write("project/game.yaml", GAME + "moves: {walk: {}}\n")
    assert save(client, texts={"moves": "run: {"})["problems"][0]["level"] == "error"
    assert text("game.yaml") == GAME + "moves: {walk: {}}\n"
    save(client, texts={"moves": "run: {}  # fast"})
    assert text("game.yaml") == GAME + "moves:\n  run: {}  # fast\n"
    save(client, texts={"moves": ""})
    assert text("game.yaml") == GAME


def test_sets_follow_renames_all_at_once_and_nothing_else_in_them_changes(client):
    def as_on_windows(content):
        return codecs.BOM_UTF8 + content.replace("\n", "\r\n").encode()

    write("project/game.yaml", GAME)
    file = write("project/set.yaml", as_on_windows(SET))
    swap = [("terrains", "lava", "ice"), ("terrains", "ice", "lava")]
    answer = rename(client, *swap, ("properties", "gold mine", "ore"), ("sides", "road", "path"))
    wanted = SET.replace("terrain: ice", "terrain: lava").replace("Lava", "ice")
    wanted = wanted.replace("gold mine", "ore").replace("road", "path")
    assert answer == ["set.yaml"] and file.read_bytes() == as_on_windows(wanted)


def test_an_included_file_follows_unless_it_is_another_games(client):
    high = "kind: tiles\ntiles: [{name: A, hexes: [{at: [0, 0], terrain: high}]}]\n"
    theirs = SET.replace("game.yaml", "house.yaml")
    write("project/game.yaml", GAME)
    write("project/house.yaml", "kind: game\nlike: game.yaml\nterrains: [lava]\n")
    write("project/theirs.yaml", theirs)
    write("project/bare.yaml", "kind: tiles\n" + TILES)
    write("project/high.yaml", high)
    write("project/set.yaml", "kind: tiles\nrules: game.yaml\ninclude: [bare.yaml, high.yaml]\n")
    answer = rename(client, ("terrains", "lava", "magma"), ("terrains", "high", "peak"))
    assert answer == ["bare.yaml"]
    assert (text("theirs.yaml"), text("high.yaml")) == (theirs, high)


def test_a_rename_overwrites_no_value(client):
    write("project/game.yaml", GAME)
    write("project/a.yaml", SET)
    both = SET.replace("road: e", "ore: 1\n        road: e")
    write("project/b.yaml", both)
    assert rename(client, ("sides", "road", "ore")) == ["a.yaml"]
    assert text("b.yaml") == both


def test_a_game_from_a_spreadsheet_keeps_how_it_is_read_and_replaces_nothing(client):
    write("project/vale.csv", "tile,q,r,Stuff,Memo\nA,0,0,lava,x\nA,1,0,ice,y\n")
    write("project/vale-game.yaml", "mine")
    reading = {"columns": {"terrain": "Stuff"}, "hide": ["Memo"]}
    answer = ask(client, "from-tiles", name="vale.csv", reading=reading)
    game = yaml.safe_load(text(answer["name"]))
    assert list(game["terrains"]) == ["lava", "ice"] and "properties" not in game
    assert text("vale-game.yaml") == "mine"
    assert run("check", f"project/{answer['tiles']}").status == 0


@pytest.mark.parametrize("game", [GAME, *(f"kind: game\nlike: {n}" for n in BUILT_IN_GAMES)])
def test_a_new_set_for_a_game_is_sound(client, game):
    write("project/game.yaml", game)
    assert run("check", f"project/{ask(client, 'new-set', name='game.yaml')['name']}").status == 0
