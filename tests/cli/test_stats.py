"""printkit stats counts every copy."""

import os
import subprocess
import sys

from support.running import run, tile_set, write

SPELLS = """\
Name,Copies,Type,Cost,Text,Notes
Spark,3,Fire,1,Deal {sword}{sword}.,{heart}
Blaze,1,fire,5,Deal {sword}.,
Mend,2,Water,2 gold,Heal.,
Surge,1,Water,X,Heal a lot.,
Cut,0,Air,9,Gone {heart}.,
"""


def test_a_deck():
    write("spells.csv", SPELLS)
    [part] = run("stats", "spells.csv", "--json").json["parts"]
    assert part["pieces"] == 7
    assert part["counts"] == {"Type": {"Fire": 4, "Water": 3}}
    assert part["icons"] == {"sword": 7}
    figures = {"min": 1, "max": 5, "mean": 2, "median": 1.5, "total": 12}
    counts = {"counts": {"1": 3, "2": 2, "5": 1}, "others": {"X": 1}}
    assert part["numbers"] == {"Cost": figures | counts}
    assert "    Fire   4 ▇▇▇▇\n    Water  3 ▇▇▇\n" in run("stats", "spells.csv").out
    assert run("stats", "spells.csv", "--hide", "Cost", "--json").json["parts"][0]["numbers"] == {}


def test_a_cell_is_the_number_that_a_templates_condition_takes_it_for():
    write("a.csv", f'name,gold\nA,"1,000.5"\nB,2 000\nC,$3\nD,4\nE,{"9" * 20}\n')
    gold = run("stats", "a.csv", "--json").json["parts"][0]["numbers"]["gold"]
    assert gold["total"] == 3007.5 and len(gold["others"]) == 1


def test_many_numbers_fall_into_ranges():
    write("a.csv", "name,gold\n" + "".join(f"Card {n},{3 * n}\n" for n in range(40)))
    bars = [line.split() for line in run("stats", "a.csv").out.splitlines() if line[:4] == " " * 4]
    assert bars[0][:4] == ["0", "to", "9", "4"] and sum(int(bar[3]) for bar in bars) == 40


def test_a_project_counts_each_part_with_its_copies():
    write("spells.csv", SPELLS)
    write("rules.md", "# Rules\n")
    tile_set({"A": [(0, 0), (1, 0)], "B": [(0, 0)]})
    write(
        "project.yaml", "kind: project\nparts: [rules.md, {file: spells.csv, copies: 2}, set.yaml]"
    )
    cards, tiles = run("stats", ".", "--json").json["parts"]
    assert cards["pieces"] == 14 and cards["counts"]["Type"]["Fire"] == 8
    assert (tiles["pieces"], tiles["hexes"], tiles["counts"]) == (2, 3, {"Terrain": {"low": 3}})
    assert tiles["numbers"]["limit"]["total"] == 6
    assert run("stats", "rules.md").status == 2


def test_a_plain_console_gets_plain_bars_and_no_control_characters():
    write("a.csv", "name,type\nA,\x1b[2Jred\nB,火\n")
    command = [sys.executable, "-m", "printkit", "stats", "a.csv"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert done.returncode == 0 and b"1 #" in done.stdout and b"\x1b" not in done.stdout


def test_a_part_counts_just_the_pieces_that_it_has():
    write("spells.csv", SPELLS)
    tile_set({"A": [(0, 0), (1, 0)], "B": [(0, 0)]})
    parts = "[{file: spells.csv, only: type = Water, copies: 2}, {file: set.yaml, only: A}]"
    write("project.yaml", f"kind: project\nparts: {parts}")
    cards, tiles = run("stats", ".", "--json").json["parts"]
    assert (cards["pieces"], cards["counts"]["Type"]) == (6, {"Water": 6})
    assert (tiles["pieces"], tiles["hexes"]) == (1, 2)
