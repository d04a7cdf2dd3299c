"""Flags, JSON keys, problem codes and exit statuses. More may be added, and none taken away."""

import socket
import subprocess
import sys

import pytest

from released.recorded import answer_to, as_far_as, each_record, flags_in_help
from support.running import ROOT, run

pytestmark = pytest.mark.usefixtures("saved_files")


@each_record("flags")
def test_help_still_lists_every_flag(record):
    assert set(record["flags"]) <= set(flags_in_help(record["command"]))


@each_record("commands")
def test_every_flag_and_choice_gives_the_same_answer(record):
    answer = answer_to(record)
    if record["args"][0] == "init":  # it now writes a project file too, after the others
        assert answer["json"]["files"].pop() == {"path": "new/project.yaml", "written": True}
    assert as_far_as(record["answer"], answer) == record["answer"]


# Input that the release refused and that has a meaning now, each with a fault that still gets
# the same answer. A tile spreadsheet with neither q nor r is a list of single hexes, and
# a bare file's columns all print unless it is given a template. Only a file that printkit
# wrote is a leftover, and only under a name of another kind. Readings that are far out
# now stop a build.
STILL_WRONG = {
    # A file that differs from the built-in of its name now stops the run.
    "shadowed": {
        "write": {"map-duel.yaml": (ROOT / "layouts" / "map-duel.yaml").read_text("utf-8")}
    },
    # A column that a template would print is now an error. One in a condition may be meant.
    "missing-column, of a template": {
        "write": {
            "deck.yaml": "kind: cards\ntemplate: t.yaml\ncards: [{name: A}]\n",
            "t.yaml": "kind: template\nboxes:\n  - {if: rare, icon: star}\n",
        }
    },
    "missing-column": {"write": {"rows.csv": "tile,q,terrain\nA,0,low\n"}},
    "unused-column": {"args": ["check", "rows.csv", "--template", "basic"]},
    # The same value twice is no longer an error.
    "duplicate-key": {
        "write": {"map.yaml": "kind: map\ntileset: battlefield\ntiles:\n#\ntiles: 1\n"}
    },
    "odd-readings": {"write": {"p.yaml": "kind: printer\na: [1, 1]\nb: [-1, -1]\n"}},
    "leftover": {"write": {}, "before": ["build", "own/one-card.csv", "--changed"]},
    # A folder is now a project or a deck of pictures. It still can't stand for a list of cards,
    # and the same error is then at the line that names it.
    "unreadable": {
        "write": {"deck.yaml": "kind: cards\ncards: own\n"},
        "args": ["check", "deck.yaml"],
        "answer": {
            "status": 2,
            "json": {
                "legal": False,
                "problems": [
                    {"code": "unreadable", "level": "error", "file": "deck.yaml", "line": 2}
                ],
            },
        },
    },
}


# Warnings of paper that was wrong, each with the status that its input gets now: the sum is left
# out, and the misspelt icon is asked about. Hebrew was refused, and now prints.
NOW_RIGHT_OR_ASKED = {"total-row": 0, "unknown-icon": 2, "unsupported-script": 0}


@each_record("problems")
def test_a_problem_keeps_its_code_level_place_and_exit_status(record):
    if record["id"] in NOW_RIGHT_OR_ASKED:
        assert answer_to(record)["status"] == NOW_RIGHT_OR_ASKED[record["id"]]
        return
    record = record | STILL_WRONG.get(record["id"], {})
    assert as_far_as(record["answer"], answer_to(record)) == record["answer"]


def test_version():
    result = run("--version")
    assert result.status == 0
    assert result.out.startswith("printkit, version ")


def test_edit_prints_its_address():
    command = [sys.executable, "-m", "printkit", "edit", "editor", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout.readline().startswith("http://127.0.0.1:")
        finally:
            server.terminate()


def test_edit_refuses_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "printkit", "edit", "--port", port, "--no-browser"]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "[port]" in result.stderr
