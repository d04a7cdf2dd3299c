"""Codes that people have saved still open, and their maps still give them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import printkit
from released.recorded import each_record, records
from support.reading import Pdf
from support.running import ROOT, Run, build, run, write

pytestmark = pytest.mark.usefixtures("saved_files")


def verdict(source):
    """All that `check` says of a map, without what it says of the map's file."""
    answer = run("check", source, "--json").json
    problems = [each for each in answer["problems"] if each["code"] != "shadowed"]
    return answer | {"problems": sorted((each["code"], each["hexes"]) for each in problems)}


@each_record("share-codes")
def test_a_map_gives_its_code(record):
    assert verdict(record["id"])["share_code"] == record["code"]


@each_record("share-codes")
def test_a_code_gives_its_map(record):
    # No two maps share a code, so one that packs to the same code again has lost nothing.
    assert verdict(record["code"]) == verdict(record["id"])


@each_record("default-names")
def test_a_default_name_keeps_its_number(record):
    assert verdict(write("named.yaml", record["map"]))["share_code"] == record["code"]
    ask = ["path", record["code"], "--from", "0,0", "--as", "ground", "--player", record["id"]]
    assert run(*ask).status == 0


def test_a_code_prints_the_setup_sheet_of_its_map():
    codes = {record["id"]: record["code"] for record in records("share-codes")}
    code = codes["maps/typed-names.yaml"]
    sheets = [
        Pdf(build(source, "--hex-size", 40).json["files"][0]["path"]).text(0)
        for source in (code, "maps/typed-names.yaml")
    ]
    assert sheets[0] == sheets[1]
    assert "Żółć" in sheets[0]


def test_a_map_of_a_set_of_ones_own_has_no_code():
    assert "share_code" not in verdict("own/frontier-map.yaml")
    assert "share_code" not in verdict("own/isles-map.yaml")


@pytest.fixture(scope="module")
def own_checkout(tmp_path_factory):
    """A copy of printkit, as owners may correct the built-in sets in theirs."""
    root = tmp_path_factory.mktemp("checkout")
    shutil.copytree(Path(printkit.__file__).parent, root / "printkit")
    for folder in ("layouts", "fonts"):
        shutil.copytree(ROOT / folder, root / folder)
    return root


def check_with_set(checkout, record, source):
    write(checkout / "layouts" / f"{record['game']}.yaml", record["set"])
    result = subprocess.run(
        [sys.executable, "-m", "printkit", "check", source, "--json"],
        env=os.environ | {"PYTHONPATH": str(checkout)},
        capture_output=True,
        text=True,
    )
    return Run(result.returncode, result.stdout, result.stderr)


FINGERPRINTS = {record["id"]: record for record in records("fingerprints")}


@each_record("fingerprints")
def test_a_corrected_set_keeps_its_fingerprint(record, own_checkout):
    result = check_with_set(own_checkout, record, write("map.yaml", record["map"]))
    assert result.json["share_code"] == record["code"]


@pytest.mark.parametrize(
    ("made_with", "opened_with"),
    [("battlefield", "battlefield, limit 0"), ("naval", "naval, gas 3")],
)
def test_a_code_is_refused_once_a_figure_has_changed(made_with, opened_with, own_checkout):
    code = FINGERPRINTS[made_with]["code"]
    result = check_with_set(own_checkout, FINGERPRINTS[opened_with], code)
    assert (result.status, result.codes) == (2, {"bad-code"})


def test_a_code_outlives_a_change_of_art_and_size(own_checkout):
    code = FINGERPRINTS["battlefield"]["code"]
    result = check_with_set(own_checkout, FINGERPRINTS["battlefield, other art"], code)
    assert (result.status, result.json["share_code"]) == (0, code)
