"""Files that were stored with the second release open whole, and scripts written for it run."""

import inspect
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

import printkit
from released.outcomes import outcome_of
from released.recorded import SECOND, as_far_as, each_record, flags_in_help, records
from support.running import build, run, write


@pytest.fixture(autouse=True)
def stored_files(tmp_path):
    shutil.copytree(SECOND / "files", tmp_path, dirs_exist_ok=True)


# Runs that now stop to ask, or print otherwise, each with the answer that docs/changelog.md gives.
ANSWERS = {
    "build manual/beasts.csv": "--column 'text=Playtest notes'",
    "build own/amounts.csv": "--column count=Amount",
    "build own/tabs.xlsx": "--sheet Events --sheet Items",
    "build own/western.csv": "--encoding windows-1252 --column count=Nombre",
}
# A spreadsheet's unnamed hexes now go by what is on them, and print no number of their row.
RENAMED = {
    "Field": ("Field (roll 9)", ""),
    "Forest 1": ("Forest (roll 5)", "1"),
    "Forest 2": ("Forest (roll 8)", "2"),
}


def assert_as_recorded(record):
    """A release may add keys, files and warnings, and takes none away."""
    then = record["outcome"]
    answer = shlex.split(ANSWERS.get(record["id"], ""))
    now = outcome_of(record | {"args": [*record["args"], *answer]})
    assert now["status"] == then["status"], now["problems"]
    assert set(then["keys"]) <= set(now["keys"])
    if not answer:
        assert [each for each in then["problems"] if each not in now["problems"]] == []
    for part in ("values", "files"):
        assert as_far_as(then[part], now[part]) == then[part]


@each_record("builds", SECOND)
def test_a_stored_file_prints_the_same_pieces(record):
    for piece in record["outcome"]["files"].get("output/shire-tiles.pdf", {}).get("pieces", []):
        piece["name"], number = RENAMED.get(piece["name"], (piece["name"], ""))
        piece["letters"] = piece["letters"].replace(number, "")
    assert_as_recorded(record)


@each_record("maps", SECOND)
def test_a_stored_map_or_share_code_checks_and_moves_as_it_did(record):
    assert_as_recorded(record)


@each_record("options", SECOND)
def test_an_option_writes_the_same_files(record):
    assert_as_recorded(record)


@each_record("reprints", SECOND)
def test_the_record_of_a_build_still_tells_what_has_changed(record):
    assert_as_recorded(record)


@each_record("flags", SECOND)
def test_help_still_lists_every_flag(record):
    assert set(record["flags"]) <= set(flags_in_help(record["command"]))


@each_record("generating", SECOND)
def test_generate_takes_the_same_options_and_gives_a_legal_map_with_the_same_keys(record):
    result = run(*record["args"], "-o", "new.yaml", "--json")
    assert result.status == 0, result.err
    assert set(record["keys"]) <= set(result.json)
    assert run("check", "new.yaml").status == 0
    laid = yaml.safe_load(Path("new.yaml").read_text("utf-8"))
    assert (len(laid["tiles"]), len(laid.get("players", []))) == (
        record["tiles"],
        record["players"],
    )
    for wanted in record["has"]:
        assert wanted in [as_far_as(wanted, {"turn": 0} | tile) for tile in laid["tiles"]]


@pytest.mark.parametrize(("name", "status"), [("duel", 0), ("sea", 0), ("valley", 2)])
def test_a_generated_map_is_replaced_by_the_next_if_a_share_code_keeps_it(name, status):
    path = f"generated/{name}.yaml"
    code = run("check", path, "--json").json.get("share_code")
    result = run("generate", "--players", 2, "--seed", 9, "-o", path)
    assert result.status == status and (code or "--force") in result.err


def test_a_build_replaces_the_releases_files_and_keeps_its_record():
    write("reprints/herbs.csv", "name,text\nSage,Heals.\n")
    assert build("reprints/herbs.csv", "-o", "reprints/output").names() == ["Sage"]
    assert build("reprints/herbs.csv", "-o", "reprints/output", "--changed").json["files"] == []


@each_record("python-examples", SECOND)
def test_an_example_of_the_manual_runs(record):
    exec(record["code"], {})


@each_record("python-names", SECOND)
def test_a_function_keeps_its_parameters(record):
    assert record["id"] in printkit.__all__
    signature = inspect.signature(getattr(printkit, record["id"]))
    assert list(signature.parameters)[: len(record["parameters"])] == record["parameters"]
    signature.bind(*record["required"])


def unset_keywords(function):
    (record,) = (each for each in records("python-names", SECOND) if each["id"] == function)
    return record["keywords"]


def test_build_sheets_takes_every_keyword_and_gives_every_attribute():
    keywords = unset_keywords("build_sheets") | {"paper": "letter", "bleed": 2, "only": ["Wolf"]}
    built = printkit.build_sheets([{"name": "Wolf", "count": 2}, {"name": "Ox"}], "out", **keywords)
    assert list(built.files) in ([Path("out/cards.pdf")], [Path("out/cards.pdf").resolve()])
    assert [(each.name, each.source, each.sheet) for each in built.pieces] == [
        ("Wolf", "cards", 1)
    ] * 2
    assert "cards.pdf" in built.summary
    assert all(each.level != "error" for each in built.problems)


def test_generate_map_takes_every_keyword():
    keywords = unset_keywords("generate_map") | {"tileset": "millbrook", "tiles": 3}
    assert printkit.check_map(printkit.generate_map(None, 1, **keywords)).legal


def test_a_path_in_a_game_of_ones_own_has_a_cost():
    move = printkit.find_path(printkit.load_map("manual/lane.yaml"), "Mill:1", "Mine:1", "walk")
    assert (move.found, move.cost, move.path) == (True, 2, ((0, 0), (1, -1)))


def test_a_problem_in_data_has_the_name_of_its_source_and_the_number_of_its_card():
    cards = {"name": "Pack", "cards": [{"name": "Wolf"}, {"name": "Ox", "count": "many"}]}
    with pytest.raises(printkit.InputError) as raised:
        printkit.build_sheets(cards)
    (problem,) = raised.value.problems
    assert (problem.level, problem.file, problem.line) == ("error", "pack", 2)
    assert problem.code and problem.message and not problem.hexes
