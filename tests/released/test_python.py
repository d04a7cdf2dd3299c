"""The names in `printkit.__all__`, as scripts call them. What `load_map` returns is opaque."""

import inspect
from pathlib import Path

import pytest

import printkit
from released.recorded import records
from support.running import write

pytestmark = pytest.mark.usefixtures("saved_files")

REQUIRED = inspect.Parameter.empty
PARAMETERS = {
    "load_map": {"path": REQUIRED},
    "check_map": {"board": REQUIRED},
    "find_path": {
        "board": REQUIRED,
        "start": REQUIRED,
        "end": REQUIRED,
        "mode": "ground",
        "player": None,
        "via": (),
    },
}


def test_names():
    assert {"InputError", *PARAMETERS} <= set(printkit.__all__)


@pytest.mark.parametrize("name", PARAMETERS)
def test_parameters_keep_their_names_order_and_defaults(name):
    released = PARAMETERS[name]
    signature = inspect.signature(getattr(printkit, name))
    defaults = [(each.name, each.default) for each in signature.parameters.values()]
    assert defaults[: len(released)] == list(released.items())
    # Binding fails if one can no longer be given in either way, or a new one is required.
    assert signature.bind(*released).arguments.keys() == released.keys()
    assert signature.bind(**released).arguments.keys() == released.keys()


def test_load_map_takes_a_file_an_example_or_a_code():
    code = next(each["code"] for each in records("share-codes") if "mid-game" in each["id"])
    sources = ["editor/mid-game.yaml", Path("editor/mid-game.yaml"), "map-mid-game", code]
    for source in sources:
        report = printkit.check_map(printkit.load_map(source))
        assert report.legal is True
        assert report.problems == ()
        assert list(report.scores) == ["Raynor", "Kerrigan"]


def test_a_report_has_the_scores_and_spread_that_check_gave():
    (recorded,) = (each for each in records("checks") if "generated/six.yaml" in each["args"])
    report = printkit.check_map(printkit.load_map("generated/six.yaml"))
    assert dict(report.scores) == pytest.approx(recorded["answer"]["json"]["scores"])
    assert report.spread == pytest.approx(recorded["answer"]["json"]["spread"])


def test_an_illegal_map_loads_and_its_problems_have_the_six_keys_of_the_json():
    report = printkit.check_map(printkit.load_map("copies/map-illegal.yaml"))
    assert report.legal is False
    assert [(each.code, each.level, each.line) for each in report.problems] == [
        ("disconnected", "error", 10),
        ("bad-base", "error", 14),
        ("idle-water", "warning", 11),
    ]
    water = report.problems[-1]
    assert water.hexes == ((-2, 2),)
    assert Path(water.file) == Path("copies/map-illegal.yaml")
    assert "water" in water.message.lower()


def test_a_move():
    board = printkit.load_map("editor/mid-game.yaml")
    move = printkit.find_path(board, (1, 0), "Torus:2", mode="transport", player="Raynor")
    assert (move.found, move.transport_lost, move.reason) == (True, True, None)
    assert move.path == ((1, 0), (0, 0), (0, -1))
    detour = printkit.find_path(board, [1, 0], "0,0", "transport", via=["Braken:3"])
    assert detour.path == ((1, 0), (1, 1), (0, 1), (0, 0))


def test_no_move():
    move = printkit.find_path(printkit.load_map("editor/mid-game.yaml"), (1, 0), (9, 9))
    assert (move.found, move.path, move.transport_lost) == (False, (), False)
    assert isinstance(move.reason, str)


def test_unusable_input_raises_with_every_problem():
    write("bad.yaml", "kind: map\ntileset: battlefield\nwatr: []\ntiles: [{name: X, at: [0, 0]}]")
    with pytest.raises(printkit.InputError) as raised:
        printkit.load_map("bad.yaml")
    assert {(each.code, each.line) for each in raised.value.problems} == {
        ("unknown-key", 3),
        ("unknown-tile", 4),
    }


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"mode": "ship"}, "unknown-mode"),
        ({"player": "Nobody"}, "unknown-player"),
        ({"via": ["Torus:9"]}, "unknown-hex"),
    ],
)
def test_an_unusable_question_raises(wrong, code):
    with pytest.raises(printkit.InputError) as raised:
        printkit.find_path(printkit.load_map("map-duel"), (0, 0), (1, 0), **wrong)
    assert [each.code for each in raised.value.problems] == [code]
