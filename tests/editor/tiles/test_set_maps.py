"""The saved maps of a tile set: naming them, and renaming their tiles."""

from pathlib import Path

import pytest
import yaml

from printkit.formats.map.renaming import with_tiles_renamed
from support.running import write

SET = """\
kind: tiles
rules: {terrains: [ice]}
tiles:
  - {name: Forge, hexes: [{at: [0, 0], terrain: ice}]}
  - {name: Floe, hexes: [{at: [0, 0], terrain: ice}]}
"""
MAP = """\
kind: map
name: Forge   # the title
tileset: set.yaml
tiles:
    # Forge goes first
    - {name: forge ,  at: [0, 0]}  # west
    - at: [1, 0]
      Name: "Floe"  # east
players: [{name: Forge}]
"""


def follow(client, **renames):
    """Saves set.yaml with those tiles renamed."""
    opened = client.post("/api/document", json={"name": "set.yaml"}).json
    for tile in opened["document"]["tiles"]:
        tile["name"] = renames.get(tile["name"], tile["name"])
    pairs = [{"part": "tiles", "old": old, "new": new} for old, new in renames.items()]
    request = {key: opened[key] for key in ("document", "version")}
    return client.post("/api/save", json={"name": "set.yaml", "renames": pairs, **request})


def told(answer):
    return {each["name"]: (each["standing"], *each["changes"]) for each in answer.json["affected"]}


def laid(name):
    return [each["name"] for each in yaml.safe_load(Path("project", name).read_text())["tiles"]]


def map_of(tileset, *names):
    tiles = [{"name": name, "at": [q, 0]} for q, name in enumerate(names)]
    return yaml.safe_dump({"kind": "map", "tileset": tileset, "tiles": tiles})


@pytest.mark.parametrize("start, end", [("", "\n"), ("\ufeff", "\r\n")])
def test_two_names_swap_and_no_other_byte_changes(client, start, end):
    write("project/set.yaml", SET)
    text = start + MAP.replace("\n", end)
    Path("project/map.yaml").write_bytes(text.encode())
    assert told(follow(client, Forge="Floe", Floe="Forge")) == {
        "map.yaml": ("legal", "Follows the new names.")
    }
    swapped = text.replace("forge ,", "Floe ,").replace('"Floe"', '"Forge"')
    assert Path("project/map.yaml").read_bytes() == swapped.encode()


@pytest.mark.parametrize("name", ["+1", "True", "?x", "a, b", "}: #", "Ünï 'c' \"d\"", "*a", "- b"])
def test_any_new_name_reads_back(client, name):
    write("project/set.yaml", SET)
    write("project/map.yaml", MAP)
    follow(client, Forge=name, Floe=f"{name}2")
    first, second = yaml.safe_load(Path("project/map.yaml").read_text("utf-8"))["tiles"]
    assert (first["name"], second["Name"]) == (name, f"{name}2")


def test_a_name_that_an_anchor_shares_changes_only_for_the_tile():
    text = "kind: map\nname: &n Forge  # mine\ntiles:\n  - {name: *n, at: [0, 0]}\n"
    result = with_tiles_renamed(text, Path("map.yaml"), {"forge": "Mill"})
    keys = yaml.safe_load(result)
    assert (keys["name"], keys["tiles"][0]["name"], "# mine" in result) == ("Forge", "Mill", True)


def test_maps_of_including_sets_follow_unless_a_tile_of_theirs_stands_in_the_way(client):
    own = "tiles: [{name: %s, hexes: [{at: [0, 0], terrain: ice}]}]"
    write("project/set.yaml", SET)
    write("project/other.yaml", SET)
    write("project/sets/more.yaml", "kind: tiles\ninclude: ../set.yaml")
    write("project/most.yaml", "kind: tiles\ninclude: sets/more.yaml")
    write("project/own-old.yaml", "kind: tiles\ninclude: set.yaml\n" + own % "Forge")
    write("project/own-new.yaml", "kind: tiles\ninclude: set.yaml\n" + own % "Mill")
    sets = ("most", "other", "own-new", "own-old")
    for each in sets:
        write(f"project/maps/{each}.yaml", map_of(f"../{each}.yaml", "Forge", "Floe"))
    assert told(follow(client, Forge="Mill")).items() >= {
        ("maps/most.yaml", ("legal", "Follows the new name Mill.")),
        ("maps/own-new.yaml", ("broken",)),
        ("maps/own-old.yaml", ("legal",)),
    }
    assert [laid(f"maps/{each}.yaml")[0] for each in sets] == ["Mill", "Forge", "Forge", "Forge"]


def test_if_one_map_cant_be_written_none_is(client, monkeypatch):
    write("project/set.yaml", SET)
    for name in "ab":
        write(f"project/{name}.yaml", map_of("set.yaml", "Forge"))
    replace = Path.replace

    def failing(path, target):
        if Path(target).name == "b.yaml":
            raise PermissionError(13, "Permission denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    answer = follow(client, Forge="Mill")
    assert answer.status_code == 422 and "Can't write" in answer.json["problems"][0]["message"]
    assert laid("a.yaml") == laid("b.yaml") == ["Forge"]
    assert laid("set.yaml") == ["Forge", "Floe"]


def test_broken_maps_follow_if_they_can_and_are_named_if_they_cant(client):
    write("project/set.yaml", SET)
    write("project/apart.yaml", map_of("set.yaml", "Forge", "Floe").replace("- 1", "- 5"))
    write("project/lacking.yaml", map_of("set.yaml", "Forge", "Gone"))
    write("project/sound.yaml", map_of("set.yaml", "Forge", "Floe"))
    write("project/torn.yaml", "kind: map\ntileset: set.yaml\ntiles: [{name: Forge")
    answer, followed = follow(client, Forge="Mill"), "Follows the new name Mill."
    assert told(answer) == {
        "apart.yaml": ("illegal", followed),
        "lacking.yaml": ("broken", followed),
        "sound.yaml": ("legal", followed),
        "torn.yaml": ("broken", "Can't be read, and so can't follow the new names."),
    }
    assert '"Gone"' in answer.json["affected"][1]["problem"]["message"]
    assert not any(each["is_worse"] for each in answer.json["affected"])
