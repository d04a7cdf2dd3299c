import shutil

import pytest

import printkit
from printkit.documents.paths import EXAMPLE_MAPS
from printkit.formats.map import share_codes
from printkit.formats.plain import plain_map
from printkit.model.bundled import EXAMPLE_SETS
from support.reading import Pdf
from support.running import build, run, write

# As released: it must always open as this map.
DUEL = "PK1-B0993S-D64ZBF-5N3QJS-XWX57Y-72GNWW-B13QHX-WEZWP1-DGN6H9-K8NTQ6"


def code_of(name):
    return run("check", name, "--json").json["share_code"]


def plain(source):
    return plain_map(printkit.load_map(source), "") | {"name": ""}


@pytest.mark.parametrize("name", [name for name in EXAMPLE_MAPS if name[4:] not in EXAMPLE_SETS])
def test_a_code_holds_the_whole_map(name):
    whole = {key: value for key, value in plain(name).items() if key != "setup"}  # only a check
    assert plain(code_of(name)) == whole and code_of(code_of(name)) == code_of(name)


def test_a_released_code_opens_whatever_its_case_spaces_and_look_alikes():
    typed = DUEL.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    assert plain(DUEL) == plain(typed) == plain("map-duel")


def test_far_coordinates_and_any_name_survive():
    far = "tiles: [{name: Torus, at: [-99999999999, 5]}]\nplayers: [{name: 'Żó: 1', base: [7, 7]}]"
    laid = write("map.yaml", f"kind: map\ntileset: battlefield\n{far}")
    assert plain(code_of(laid)) == plain(laid)


def test_every_slip_of_one_letter_is_caught():
    for n in range(4, len(DUEL)):
        if DUEL[n] != "-":
            for slip in (DUEL[:n] + DUEL[n + 1 :], DUEL[:n] + "XY"[DUEL[n] == "X"] + DUEL[n + 1 :]):
                result = run("check", slip)
                assert result.status == 2 and "typo" in result.err


def test_a_newer_code_is_refused_by_name():
    assert "upgrade printkit" in run("check", DUEL.replace("PK1", "PK2")).err


def test_an_edited_set_is_caught(monkeypatch, tmp_path):
    edited = shutil.copy(share_codes.BUILT_IN_SETS["battlefield"], tmp_path / "edited.yaml")
    edited.write_text(edited.read_text("utf-8").replace("minerals: 3", "minerals: 4"), "utf-8")
    monkeypatch.setitem(share_codes.BUILT_IN_SETS, "battlefield", edited)
    assert "a different battlefield set" in run("check", DUEL).err


def test_every_command_that_takes_a_map_takes_a_code():
    assert run("path", DUEL, "--from", "Torus:1", "--as", "air").status == 0
    assert run("draw", DUEL, "-o", "map.svg").status == 0
    assert (
        run(
            "generate",
            "--players",
            3,
            "--keep",
            DUEL,
            "--spread",
            1,
            "--resource-spread",
            2,
            "-o",
            "more.yaml",
        ).status
        == 0
    )
    assert DUEL in Pdf(build(DUEL).json["files"][0]["path"]).text(0)
