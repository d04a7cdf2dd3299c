"""check, path, draw and build, on maps."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import printkit
from support.reading import Pdf
from support.running import build, run, write

LEGAL = ["map-duel", "map-four", "map-six", "map-brood-war", "map-mid-game"]
LEGAL += ["map-naval", "map-naval-start"]
START = "kind: map\ntileset: battlefield\ntiles:\n  - {name: Torus, at: [0, 0]}\n"


def path(*args, source="map-mid-game"):
    return run("path", source, "--json", *args)


@pytest.mark.parametrize("name", LEGAL)
def test_the_example_maps_are_legal_without_a_warning(name):
    answer = run("check", name, "--json").json
    assert answer["legal"] and answer["problems"] == []
    assert ("spread" in answer) == ("naval" not in name)


def test_every_problem_comes_with_its_line_remedy_and_code():
    result = run("check", "map-illegal")
    assert result.status == 1 and len(result.err.splitlines()) == 3
    assert result.err.splitlines()[0].endswith(
        "map-illegal:9: error: Braken has no connection: its high ground touches only Torus's"
        " low ground. Turning it to 2 would connect it. [disconnected]"
    )


def test_a_tile_placed_more_often_than_its_count():
    twice = write("map.yaml", START + "  - {name: torus, at: [-2, 0], turn: 3}\n")
    assert "tile-overused" in run("check", twice, "--json").codes
    assert path("--from", "Torus#2:1", "--to", "torus #2:2", "--as", "air", source=twice).json[
        "path"
    ] == [[-2, 0], [-3, 0]]


@pytest.mark.parametrize(
    ("more", "line", "words"),
    [
        ("  - {name: Brakn, at: [2, 0]}", 5, 'Did you mean "Braken"?'),
        ("  - {name: Braken, at: [2, 0], trun: 1}", 5, 'Did you mean "turn"?'),
        ("  - {name: Braken, at: [2]}", 5, "must be a pair"),
        ("  - {name: Braken, at: [2.5, 0]}", 5, "not a whole number"),
        (
            "players: [{name: A}]\nforces:\n- {player: A, at: [0, 0], units: [Marin]}",
            7,
            '"Marine"?',
        ),
        ("players: [{name: Jim}]\nforces:\n- {player: Jin, at: [0, 0]}", 7, '"Jim"?'),
    ],
)
def test_a_malformed_map_is_status_2_with_the_line_at_fault(more, line, words):
    result = run("check", write("map.yaml", START + more))
    assert result.status == 2 and f"map.yaml:{line}: error:" in result.err and words in result.err
    with pytest.raises(printkit.InputError) as raised:
        printkit.load_map("map.yaml")
    assert [problem.line for problem in raised.value.problems] == [line]


def test_the_mover_is_whoever_stands_on_the_start_hex():
    answer = path("--from", "Braken:2", "--to", "Torus:2", "--as", "transport").json
    assert answer["found"] and answer["transport_lost"] and answer["path"][-1] == [0, -1]
    theirs = path(
        "--from", "Braken:2", "--to", "Torus:2", "--as", "transport", "--player", "kerrigan"
    )
    assert not theirs.json["transport_lost"]


def test_a_shared_start_hex_asks_for_the_player():
    forces = "forces: [{player: B, at: [0, 0], units: [Zergling]}]"
    shared = write(
        "map.yaml", f"{START}players: [{{name: A, base: [0, 0]}}, {{name: B}}]\n{forces}"
    )
    result = path("--from", "0,0", "--as", "ground", source=shared)
    assert result.status == 2 and "--player" in result.err


def test_no_path_is_status_1_with_the_reason():
    result = path("--from", "Braken:1", "--to", "Torus:4", "--as", "ground")
    assert result.status == 1 and "Kerrigan's Zergling on Torus:1" in result.json["reason"]


def test_without_an_end_the_reach_is_listed_and_the_start_left_out():
    reach = path("--from", "-1,0", "--as", "ground").json["reach"]
    assert [-1, 1] in reach and [-1, 0] not in reach


@pytest.mark.parametrize(
    "args", [["0,0", "--as", "ship"], ["Torus:9", "--as", "air"], ["Moria:1", "--as", "air"]]
)
def test_an_unusable_question_is_status_2(args):
    assert path("--from", *args).status == 2


def test_a_map_is_drawn_in_each_format_with_its_problems():
    for suffix in ("svg", "png", "pdf"):
        assert run("draw", "map-illegal", "-o", f"map.{suffix}").status == 0
    titles = [each.text for each in ElementTree.parse("map.svg").findall(".//{*}title")]
    assert "Braken" in titles and "2,1" in titles
    with Image.open("map.png") as picture:
        assert picture.width > 1000
    assert "Braken has no connection" in Pdf("map.pdf").text()


def test_a_path_is_drawn_on_the_map():
    path("--from", "Braken:2", "--to", "Torus:2", "--as", "air", "-o", "path.pdf")
    run("draw", "map-mid-game", "-o", "plain.pdf")
    yellow = [
        (Pdf(f"{n}.pdf").raster().rgb == (255, 216, 61)).all(2).sum() for n in ("path", "plain")
    ]
    assert yellow[0] > yellow[1] + 2000


def test_far_flung_pieces_are_left_out_of_the_picture_with_a_warning():
    far = write("map.yaml", START + "  - {name: Braken, at: [900000000, 0]}")
    assert run("draw", far, "-o", "map.svg", "--json").codes == {"not-shown"}


def test_building_a_map_prints_its_setup_and_only_its_pieces():
    result = build("map-duel")
    assert sorted(result.names()) == ["Braken", "Chau Sara", "Halcyon", "Torus", "Water"]
    setup = Pdf("output/map-duel.pdf").text(0)
    assert "2. Torus, arrowhead to 10 o'clock" in setup and "Table space: 338 × 347 mm" in setup


def test_an_illegal_map_is_not_built():
    assert run("build", "map-illegal").status == 1 and not Path("output").exists()


def test_checking_a_map_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "check", "map-six"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert not any(name in done.stderr for name in ("reportlab", "shapely", "numpy"))
