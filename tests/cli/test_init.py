"""Starting a project from one's own tiles, or from built-ins that belong together."""

from pathlib import Path

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

import printkit
from printkit.documents.paths import BUILT_IN_SOURCES
from printkit.model.bundled import BUILT_IN_PROJECTS, BUILT_IN_TEMPLATES
from support.games import singles
from support.running import build, run, write

LANDS = """Name,Terrain,Qty,Roll,Gold Mine,Road,Owner,Notes
Mill,lava,2,6,x,e sw,Ann,"to be redrawn, when there is time"
,ice,1,8,,,,
,ice,1,,,w,,
"""


def started(source, folder="new"):
    result = run("init", folder, "--from", source)
    assert result.status == 0, result.err
    return yaml.safe_load(Path(folder, "game.yaml").read_text("utf-8"))


def test_unknown_terrains_offer_the_command_that_makes_them_print():
    refused = run("build", write("my lands.csv", LANDS))
    assert refused.status == 2 and 'printkit init DIR --from "my lands.csv"' in refused.err
    game = started("my lands.csv")
    assert list(game["terrains"]) == ["lava", "ice"] and list(game["sides"]) == ["road"]
    assert game["properties"] == {
        "roll": {"type": "number", "badge": "token"},
        "gold mine": {"type": "flag"},
        "owner": {"type": "text"},
        "notes": {"type": "text", "badge": "none"},
    }
    printed = build("new/tiles.yaml")
    assert printed.codes == set()
    assert sorted(name.split()[0] for name in printed.names()) == ["Ice", "Ice", "Mill", "Mill"]


def test_the_new_set_follows_the_spreadsheet_where_it_is():
    started(write("lands.csv", "terrain\nlava\n"))
    write("lands.csv", "terrain,count\nlava,3\n")
    assert len(build("new/tiles.yaml").names()) == 3


def test_the_rules_that_the_starter_suggests_work_once_switched_on():
    started(write("lands.csv", LANDS))
    text = Path("new/game.yaml").read_text("utf-8")
    start = text.index("# moves:")
    write("new/game.yaml", text[:start] + text[start:].replace("# ", ""))
    assert run("check", "new/tiles.yaml").status == 0


@pytest.mark.parametrize("name", ["no", "a: b", "#1", "[x]", "it's", "007", "*", "ледник", "a, b"])
def test_any_name_stays_text(name):
    assert list(started(write("lands.csv", f'terrain,roll\n"{name}",2\n'))["terrains"]) == [name]
    assert run("check", "new/tiles.yaml").status == 0


def test_a_likely_typo_is_pointed_out():
    result = run("init", "new", "--from", write("lands.csv", "terrain\nhigh\nhigh\nhgih\n"))
    assert 'lands.csv:4: warning: Only this hex is "hgih"' in result.err
    assert 'Did you mean "high"?' in run("build", "new/tiles.yaml").err
    game = Path("new/game.yaml")
    write(game, game.read_text("utf-8").replace("# hgih", "hgih"))
    assert run("check", "new/tiles.yaml").status == 0


def test_one_slip_is_pointed_out_and_leaves_its_column_what_it_is():
    write("lands.csv", "terrain,walls,gold\nice,e w,1\nice,es,l\nice,,2\n")
    warnings = run("init", "other", "--from", "lands.csv").err
    assert 'csv:3: warning: walls: "es"' in warnings and 'csv:3: warning: gold: "l"' in warnings
    game = started("lands.csv")
    assert list(game["sides"]) == ["walls"] and game["properties"] == {"gold": {"type": "number"}}


def test_a_tile_set_in_yaml_gives_a_game_too():
    singles({"A": "terrain: lava, ember: 2, road: [e, w]"}, keys="water: 2")
    assert list(started("set.yaml")["terrains"]) == ["lava", "water"]
    assert sorted(build("new/tiles.yaml").names()) == ["A", "Water", "Water"]


def test_a_set_with_the_usual_name_is_left_as_it_is():
    before = singles({"A": "terrain: lava"}, "tiles.yaml", keys="name: Mine").read_bytes()
    assert "rules: game.yaml" in run("init", ".", "--from", "tiles.yaml").out
    assert Path("tiles.yaml").read_bytes() == before


def test_copies_name_one_another_and_the_example_brings_its_game():
    assert run("init", "new", "--from", "millbrook", "--from", "map-millbrook").status == 0
    rules = Path("new/millbrook-game.yaml")
    rules.write_text(rules.read_text("utf-8").replace("{roll: [6, 8]}", "{roll: some}"), "utf-8")
    assert "too-close" in run("check", "new/map-millbrook.yaml", "--json").codes


@pytest.mark.parametrize("name", BUILT_IN_SOURCES)
def test_every_built_in_can_be_copied_out_and_is_ready_to_print(name):
    assert run("init", "new", "--from", name).status == 0
    copy = "new" if name in BUILT_IN_PROJECTS else f"new/{name}.yaml"
    assert run("check", copy).status == (1 if name == "map-illegal" else 0)
    for part in parts_in("new"):
        assert Path("new", part if isinstance(part, str) else part["file"]).exists()


def parts_in(folder):
    return yaml.safe_load(Path(folder, "project.yaml").read_text("utf-8"))["parts"]


@pytest.mark.parametrize("name", [None, "saltmere-game", *BUILT_IN_TEMPLATES])
def test_whatever_is_started_builds_as_a_project(name):
    assert run("init", "new", *(["--from", name] if name else [])).status == 0
    assert build("new").names()


def test_a_project_is_added_to_in_place_and_lists_nothing_twice():
    before = "# Ours.\r\nkind: project\r\nparts:\r\n  - {file: ../a.csv, copies: 2}  # first\r\n"
    write("new/project.yaml", before)
    write("a.csv", "name,text\nOwl,Sees all.\n")
    write("b.csv", "name,move\nFoot,2\n")
    write("rules.md", "# Rules\n")
    Path("naval").mkdir()
    Image.new("RGB", (100, 200), "teal").save("naval/a.png")
    assert run("init", "new", "--from", "./naval").status == 2  # it asks for their size
    assert Path("new/project.yaml").read_bytes() == before.encode()
    for source in (["a.csv"], ["b.csv"], ["rules.md"], ["./naval", "--size=2x4cm"], ["rules.md"]):
        assert run("init", "new", "--from", *source).status == 0
    assert (
        Path("new/project.yaml")
        .read_bytes()
        .startswith(before.replace("../a.csv", "deck.yaml").encode())
    )
    assert parts_in("new")[1:] == [
        "b-deck.yaml",
        "../rules.md",
        {"file": "../naval", "size": "20x40mm"},
    ]
    assert {"Owl", "Foot", "a"} <= set(build("new").names())


def test_another_file_called_project_is_left_alone():
    write("new/project.yaml", "name: some other program's\n")
    assert run("init", "new").status == 2
    assert [each.name for each in Path("new").iterdir()] == ["project.yaml"]


def test_a_set_that_has_a_game_keeps_it():
    write("old/base.yaml", "kind: game\nterrains: {lava: {must_match: true}, ice: {}}\n")
    tiles = "tiles: [{name: A, hexes: [{at: [0, 0], terrain: lava}]}]\n"
    rules = "rules:\n  like: base.yaml  # mine\n  moves: {skate: {enter: ice}}\n"
    game = started(write("old/set.yaml", f"kind: tiles\n{rules}{tiles}"))
    assert (game["like"], game["moves"]) == ("../old/base.yaml", {"skate": {"enter": "ice"}})
    assert "# mine" in Path("new/game.yaml").read_text("utf-8")
    named = write("old/named.yaml", f"kind: tiles\nrules: base.yaml\n{tiles}")
    assert started(named, "other")["like"] == "../old/base.yaml"
    assert run("check", "new/tiles.yaml", "other/tiles.yaml").status == 0


def test_a_harbours_rate_is_a_token_and_a_generic_name_gives_way_to_the_folders():
    table = "terrain,harbour,trade,owner\nsea,e,3:1,Ann\nsea,,,Bo\n"
    game = started(write("Book1.csv", table), "tidehaven")
    assert game["properties"]["trade"]["badge"] == "token"
    assert "badge" not in game["properties"]["owner"]
    assert "name: tidehaven" in Path("tidehaven/tiles.yaml").read_text("utf-8")
    assert started(write("isles.csv", table))["name"] == "isles"


@pytest.mark.parametrize(
    ("name", "text", "options"),
    [
        ("b.csv", "hex,terrain,name,image\n101,woods,Mill,\n102,clear,,\n1001,lake,,a.png\n", []),
        ("b.csv", "hex;terrain;name\nA1;woods;Mühle\nB1;clear;\n", ["--encoding=utf-8"]),
        ("b.txt", '0101 forest "Mill"\n0102 desert town\n0201 swamp\n0101-0102-0104 road\n', []),
    ],
)
def test_a_board_from_another_kind_of_file_gets_its_own(name, text, options):
    def hexes(source):
        (placed,) = printkit.load_map(source).tiles
        return {each.at: (each.terrain, each.label, each.features) for each in placed.tile.hexes}

    Image.new("RGB", (600, 600), "teal").save("a.png")
    result = run("init", "new", "--from", write(name, text), *options)
    assert result.status == 0, result.err
    assert hexes("new/board.yaml") == hexes(name)
    Path(name).unlink()
    assert run("check", "new/board.yaml").status == 0
    assert "a board's file already" in run("init", "again", "--from", "new/board.yaml").err


def test_a_set_in_a_generic_file_is_titled_after_its_game():
    write("old/game.yaml", "kind: game\nname: Iron Vale\nterrains: [lava]\n")
    text = "kind: tiles\nrules: game.yaml\ntiles: [{name: A, hexes: [{at: [0, 0], terrain: lava}]}]"
    run("build", write("old/tiles.yaml", text), write("old/extras.yaml", text), "-o", "out")
    titles = [PdfReader(f"out/{name}.pdf").metadata.title for name in ("tiles", "extras")]
    assert titles == ["Iron Vale", "extras"]
    started("old/tiles.yaml")
    assert "name: Iron Vale" in Path("new/tiles.yaml").read_text("utf-8")


def test_a_column_with_no_heading_is_no_property():
    game = started(write("lands.csv", "terrain,roll,\nlava,2,try this\nice,3,\n"))
    assert list(game["properties"]) == ["roll"]


def test_rules_keep_the_answer_about_unknown_icons():
    write("rules.md", "Pay one {coinn}.")
    assert run("init", "new", "--from", "rules.md", "--unknown-icons", "print").status == 0
    assert run("check", "new").status == 0


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("cards.csv", "name,text\nAnt,Bites.\n", "Cards"),
        ("forest.csv", "name,terrain\nOak,woods\nPond,water\n", "Forest"),
        ("valley.csv", "hex,terrain\n0101,woods\n0102,water\n", "Valley"),
    ],
)
def test_a_new_part_is_titled_on_the_cover_as_its_spreadsheet_would_be(name, text, title):
    assert run("init", "game", "--from", write(name, text), "--from", "event-cards").status == 0
    cover = PdfReader(build("game").json["files"][0]["path"]).pages[0].extract_text()
    assert title in cover.split() and title.lower() not in cover.splitlines()
