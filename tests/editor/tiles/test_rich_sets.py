"""Split hexes, strands, backs and tokens, through saving, renames and a change of tops."""

from pathlib import Path

import pytest
import yaml

from support.running import run, write

GAME = """\
kind: game
terrains: [forest, marsh, far north]
groups: {wet: [marsh]}
properties: [roll]
sides: [rail]
"""
SET = """\
kind: tiles
rules: game.yaml
tokens:
  roll: {values: [2, 03], terrain: [wet, forest]}  # loose
tiles:
  - name: Fen
    back: fork
    hexes:
      - {at: [0, 0], terrain: {forest: [E, se], marsh: rest}, rail: [e~w, ne~sw]}  # crossing
  - name: Fork
    hexes:
      - {at: [0, 0], terrain: far north w nw / marsh, rail: "South East, west", label: e}
"""
SHEET = "terrain,rail\nforest se sw / marsh,se~nw ne~sw\n"
FOLLOWER = "kind: tiles\nrules: game.yaml\ntiles: sheet.csv\n"


def put(**files):
    for name, text in files.items():
        write(f"project/{name}.{'csv' if name == 'sheet' else 'yaml'}", text)


def text_of(name):
    return Path("project", f"{name}.yaml").read_text()


def opened(client, name):
    answer = client.post("/api/document", json={"name": f"{name}.yaml"}).json
    return {"name": f"{name}.yaml", "version": answer["version"], "document": answer["document"]}


def save(client, draft, *renames):
    pairs = [dict(zip(("part", "old", "new"), each, strict=True)) for each in renames]
    answer = client.post("/api/save", json=draft | {"renames": pairs}).json
    return {each["name"]: each for each in answer["affected"]}


def set_tops(client, tops):
    draft = opened(client, "game")
    draft["document"]["tops"] = tops
    return save(client, draft)


@pytest.mark.parametrize("fault", ["", "  - {name: Bad, hexes: [{at: [0, 0], terrain: lava}]}\n"])
def test_only_what_is_edited_changes_even_in_a_set_with_a_fault(client, fault):
    put(game=GAME, set=SET + fault)
    draft = opened(client, "set")
    draft["document"]["tiles"][1]["hexes"][0]["label"] = "w"
    save(client, draft)
    assert text_of("set") == SET.replace("label: e", "label: w") + fault


def test_new_tops_change_no_tile_in_a_file_a_spreadsheet_or_an_open_document(client):
    put(game=GAME, set=SET, sheet=SHEET, follower=FOLLOWER, house="kind: game\nlike: game.yaml\n")
    put(other=SET.replace("game.yaml", "house.yaml"))
    early = opened(client, "set")
    told = set_tops(client, "flat")
    assert not any(each["is_worse"] for each in told.values())
    flat = (
        SET.replace("[E, se]", "[SE, s]")
        .replace("e~w", "se~nw")
        .replace("w nw /", "nw n /")
        .replace("South East, west", "South, north-west")
    )
    assert text_of("set") == flat == text_of("other").replace("house", "game")
    assert opened(client, "follower")["document"]["tiles"][0]["hexes"][0]["rail"] == [
        "s~n",
        "sw~ne",
    ]
    save(client, early | {"version": opened(client, "set")["version"]})
    assert text_of("set") == flat
    set_tops(client, "pointed")
    assert text_of("follower") == FOLLOWER


def test_flat_tops_mend_a_set_that_had_their_names_and_a_bare_spreadsheet_is_named(client):
    typed = "kind: tiles\nrules: game.yaml\n"
    typed += "tiles: [{name: A, hexes: [{at: [0, 0], terrain: marsh, rail: [n, se]}]}]\n"
    put(game=GAME, set=typed, sheet=SHEET, both=FOLLOWER.replace("tiles: s", "include: s"))
    assert "side_names" not in opened(client, "set")["document"]
    told = set_tops(client, "flat")
    assert text_of("set") == typed and told["set.yaml"]["standing"] == "sound"
    assert told["both.yaml"]["is_worse"] and "can't follow" in told["both.yaml"]["changes"][0]


def test_new_names_reach_split_hexes_tokens_and_backs(client):
    above = "kind: tiles\ninclude: set.yaml\n"
    above += "tiles: [{name: A, back: Fen, hexes: [{at: [0, 0], terrain: marsh}]}]\n"
    put(game=GAME, set=SET, above=above)
    new = {"forest": "wood", "marsh": "bog", "wet": "damp", "roll": "die", "rail": "tram"}

    def renamed(text):
        for old, name in new.items():
            text = text.replace(old, name)
        return text

    parts = ["terrains", "terrains", "groups", "properties", "sides"]
    draft = opened(client, "game") | {"document": yaml.safe_load(renamed(GAME))}
    save(client, draft, *zip(parts, new, new.values(), strict=True))
    assert text_of("set") == renamed(SET)
    draft = opened(client, "set")
    draft["document"]["tiles"][0]["name"] = "Mire"
    save(client, draft, ("tiles", "Fen", "Mire"))
    assert text_of("above") == renamed(above).replace("Fen", "Mire")


def test_each_new_fault_is_traced_to_its_control(client):
    put(game=GAME, set=SET)
    document = opened(client, "set")["document"]
    fen, fork = document["tiles"]
    fen["hexes"].append({"at": [1, 0], "terrain": {"forest": ["e"], "marsh": ["e"]}})
    fork |= {"back": "Nowhere", "hexes": [fork["hexes"][0] | {"rail": ["e~e"]}]}
    document["tokens"]["roll"]["values"] = ["six"]
    faults = client.post("/api/tile-faults", json={"document": document}).json["faults"]
    assert {(f["tile"], f["hex"], f["key"], f["token"]) for f in faults} == {
        (0, 1, "terrain", None),
        (1, 0, "rail", None),
        (1, None, "back", None),
        (None, None, "tokens", "roll"),
    }


@pytest.mark.parametrize(
    ("rows", "tops"),
    [("forest n ne / far north,n~s ne~sw", "flat"), ("forest e / far north,e~w ne~sw", None)],
)
def test_a_game_is_started_from_split_hexes_and_strands(rows, tops):
    write("a.csv", f"tile,terrain,rail,city,lit,back\nA,{rows},20,n,B\nB,far north,,,n,\n")
    run("init", "new", "--from", "a.csv")
    game = yaml.safe_load(Path("new/game.yaml").read_text())
    assert (game.get("tops"), list(game["terrains"])) == (tops, ["forest", "far north"])
    assert list(game["sides"]) == ["rail"]
    assert game["properties"] == {
        "city": {"type": "number", "badge": "stop"},
        "lit": {"type": "flag"},
    }
    assert run("check", "new/tiles.yaml").status == 0


@pytest.mark.parametrize(
    "rules",
    [
        "rules:\n  # its land\n  terrains: [lava]\n  sides: {rail: {must_match: true}}  # a rule\n",
        "rules: {terrains: [lava],  # its land\n  sides: {rail: {must_match: true}}}  # a rule\n",
    ],
)
def test_rules_that_are_written_in_a_set_are_moved_whole(client, rules):
    tiles = "# tiles\ntiles: [{name: A, hexes: [{at: [0, 0], terrain: lava}]}]\n"
    put(set=f"kind: tiles\n{rules}{tiles}")
    client.post("/api/game/from-tiles", json={"name": "set.yaml"})
    game = text_of("set-game")
    assert yaml.safe_load(rules)["rules"].items() <= yaml.safe_load(game).items()
    assert "# its land" in game and "# a rule" in game
    assert yaml.safe_load(text_of("set"))["rules"] == "set-game.yaml"
    assert text_of("set").endswith(tiles) and "its land" not in text_of("set")
    assert run("check", "project/set.yaml").status == 0


def test_a_corner_is_blamed_on_side_names_where_that_is_the_cause():
    put(game=GAME + "tops: flat\n", set=FOLLOWER + "side_names: pointed\n")
    put(sheet="terrain,rail\nforest,N\nforest n / marsh,\n")
    assert run("check", "project/set.yaml").err.count("take side_names away") == 2


def test_names_for_the_other_tops_are_offered_side_names_which_mends_them():
    put(game=GAME + "tops: flat\n", set=FOLLOWER, sheet="terrain,rail\nforest,e w\n")
    assert "give the set side_names: pointed" in run("check", "project/set.yaml").err
    put(set=FOLLOWER + "side_names: pointed\n")
    assert run("check", "project/set.yaml").status == 0
