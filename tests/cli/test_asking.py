"""Questions: put at a real terminal, kept in a deck file, and worded for a script."""

import os
import select
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

import printkit
from printkit.api.settings import as_arguments
from printkit.model.problems import Mention
from support.reading import Pdf
from support.running import build, run, write
from support.workbooks import workbook

POLISH = "name,text\nŁucznik,Zadaje ból.\n".encode("cp1250")
FRENCH = "name,text\nFée,Très rusée.\n".encode("cp1252")
WESTERN, CENTRAL = "1", "2"
DECK = "# Mine\nkind: cards\ncards: pl.csv  # from Ola\n"


def hear_ctrl_c():
    """Tests that were started in the background would pass on their deafness to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def at_a_terminal(words, *replies, stdin=None):
    """The status, and all that the screen showed. Each reply waits for a prompt."""
    keyboard, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "printkit", *words.split()]
    streams = {"stdin": stdin or terminal, "stdout": terminal, "stderr": terminal}
    screen, waiting = b"", list(replies)
    with subprocess.Popen(command, preexec_fn=hear_ctrl_c, **streams) as process:
        os.close(terminal)
        with suppress(OSError):
            while select.select([keyboard], [], [], 60)[0] and (more := os.read(keyboard, 4096)):
                screen += more
                if screen.endswith((b"Enter stops: ", b"[y/N] ")):
                    reply = waiting.pop(0) if waiting else "unexpected"
                    if isinstance(reply, str) and reply != "unexpected":
                        os.write(keyboard, f"{reply}\n".encode())
                    else:
                        process.send_signal(signal.SIGINT)
        os.close(keyboard)
    assert not waiting, screen
    return process.returncode, screen.decode()


def printed(name):
    return Pdf(Path("output", name)).text()


def test_an_answer_runs_on_and_the_command_that_it_shows_keeps_it():
    write("pl.csv", POLISH)
    status, screen = at_a_terminal("build pl.csv --hidden-rows skip", "99", "two", CENTRAL)
    assert status == 0 and "Łucznik" in printed("pl.pdf")
    assert "--encoding windows-1250" in screen.split("Your answers")[1]
    assert run(*shlex.split(screen.split("printkit ")[-1])).status == 0
    assert yaml.safe_load(Path("pl/deck.yaml").read_text())["hidden_rows"] == "skip"
    assert build("pl/deck.yaml").names() == ["Łucznik"]


@pytest.mark.parametrize(("reply", "status"), [("", 2), (signal.SIGINT, 130)])
@pytest.mark.parametrize("words", ["build pl.csv", "init game --from pl.csv"])
def test_enter_and_ctrl_c_stop_with_nothing_written(words, reply, status):
    write("pl.csv", POLISH)
    assert at_a_terminal(words, reply)[0] == status
    assert [each.name for each in Path().iterdir()] == ["pl.csv"]


@pytest.mark.parametrize(
    ("words", "stdin"),
    [("build pl.csv --json", None), ("build pl.csv", subprocess.DEVNULL), ("check pl.csv", None)],
)
def test_a_script_is_never_asked(words, stdin):
    write("pl.csv", POLISH)
    status, screen = at_a_terminal(words, stdin=stdin)
    assert status == 2 and "--encoding windows-1250" in screen and "Enter stops" not in screen


def test_init_writes_its_answers_into_the_deck():
    write("pl.csv", POLISH)
    assert at_a_terminal("init game --from pl.csv", CENTRAL)[0] == 0
    assert build("game/deck.yaml").names() == ["Łucznik"]


def test_a_deck_file_is_told_its_key_and_is_changed_only_on_a_yes():
    write("pl.csv", POLISH)
    deck = write("deck.yaml", DECK)
    assert "add its key to deck.yaml, as in encoding: windows-1252" in run("build", deck).err
    status, screen = at_a_terminal("build deck.yaml", CENTRAL, "")
    assert status == 0 and deck.read_text() == DECK
    assert "add this to deck.yaml: encoding: windows-1250" in screen
    assert at_a_terminal("build deck.yaml", CENTRAL, "y")[0] == 0
    assert deck.read_text() == DECK.replace("cards:", "encoding: windows-1250\ncards:")
    assert build(deck).names() == ["Łucznik"]


def test_a_deck_file_that_is_not_unicode_keeps_its_bytes_and_gains_the_key():
    head, rest = b"kind: cards\r\n", "cards:\r\n- name: Łucznik\r\n".encode("cp1250")
    deck = write("deck.yaml", head + rest)
    assert at_a_terminal("build deck.yaml", CENTRAL, "y")[0] == 0
    assert deck.read_bytes() == head + b"encoding: windows-1250\r\n" + rest
    assert build(deck).names() == ["Łucznik"]


def test_a_map_names_the_tile_set_that_keeps_the_answer():
    write("hexes.csv", "tile,q,r,terrain\nŁąka,0,0,low\n".encode("cp1250"))
    write("set.yaml", "kind: tiles\ntiles: hexes.csv\n")
    laid = write("map.yaml", "kind: map\ntileset: set.yaml\ntiles: [{name: Łąka, at: [0, 0]}]\n")
    assert "add its key to set.yaml" in run("check", laid).err


def test_several_tabs_are_typed_as_numbers():
    tabs = {"Beasts": "Wolf", "Old": "Bat", "Night birds": "Owl"}
    workbook("zoo.xlsx", **{tab: [["name", "text"], [n, "Moves."]] for tab, n in tabs.items()})
    status, screen = at_a_terminal("build zoo.xlsx", "1,4", "1, 3")
    assert status == 0 and '--sheet Beasts --sheet "Night birds"' in screen
    assert "Wolf" in (text := printed("zoo.pdf")) and "Owl" in text and "Bat" not in text


@pytest.mark.parametrize(("reply", "made"), [("1", "output/a-2/a.pdf"), ("2", "output/a.pdf")])
def test_replacing_a_file_is_asked_about_too(reply, made):
    write("a.csv", "name,text\nWolf,Howls.\n")
    mine = write("output/a.pdf", "mine")
    status, screen = at_a_terminal("build a.csv", reply)
    assert status == 0 and "Wolf" in Pdf(Path(made)).text() and "init" not in screen
    assert (mine.read_bytes() == b"mine") == (reply == "1")


def test_each_source_has_its_own_answer():
    write("pl.csv", POLISH)
    write("fr.csv", FRENCH)
    assert at_a_terminal("build pl.csv fr.csv", CENTRAL, WESTERN)[0] == 0
    assert "Łucznik" in printed("pl.pdf") and "Très" in printed("fr.pdf")


def test_a_column_is_for_the_sources_that_have_it():
    write("a.csv", "name,text,N,Secret\nWolf,Howls.,3,Butler\n")
    write("b.csv", "name,text,count\nOwl,Sees.,2\n")
    result = build("b.csv", "a.csv", "naval", "--column", "count=N", "--hide", "Secret")
    assert result.names(0) == ["Owl"] * 2 and result.names(1) == ["Wolf"] * 3
    assert "Butler" not in printed("a.pdf")
    for other in ("b.csv", "naval", "map-duel"):
        result = run("build", "a.csv", other, "--column", "count=N", "--hide", "Sercet", "--json")
        assert result.status == 2 and "missing-column" in result.codes


def test_a_tab_is_for_the_sources_that_have_it():
    rows = {name: [["name", "text"], [name, "Moves."]] for name in ("Wolf", "Owl", "Bat")}
    workbook("a.xlsx", Beasts=rows["Wolf"], Old=rows["Bat"])
    workbook("b.xlsx", Birds=rows["Owl"])
    write("c.csv", "name,text\nEel,Swims.\n")
    for tabs in (["--sheet", "Beasts"], ["--sheet", "Beasts", "--sheet", "Birds"]):
        result = build("a.xlsx", "b.xlsx", "c.csv", *tabs)
        assert [result.names(n) for n in range(3)] == [["Wolf"], ["Owl"], ["Eel"]]
    assert 'no sheet "Baests"' in run("build", "b.xlsx", "c.csv", "--sheet", "Baests").err


def test_only_a_question_has_answers_in_json():
    write("pl.csv", POLISH)
    asked, other = run("check", "pl.csv", "gone.csv", "--json").json["problems"]
    assert asked["answers"][1]["options"] == "--encoding windows-1250" and "answers" not in other


def test_python_is_given_arguments_to_paste():
    write("pl.csv", POLISH)
    with pytest.raises(printkit.InputError) as raised:
        printkit.build_sheets("pl.csv")
    (problem,) = raised.value.problems
    right = next(each for each in problem.answers if "Łucznik" in each.meaning)
    assert right.options == 'encoding="windows-1250"' and right.options in str(raised.value)


@pytest.mark.parametrize("tab", ["B", 'The "old" ones', "a\\new", "two\nlines", "007", "1.10"])
def test_an_argument_reads_back_as_it_was_meant(tab):
    settings = Mention("sheet", "A"), Mention("sheet", tab), Mention("column", f"count={tab}")
    pasted = eval(f"dict({as_arguments([*settings, Mention('force')])})")
    assert pasted == {"sheet": ["A", tab], "column": f"count={tab}", "force": True}


def test_a_parts_answer_is_for_that_part_alone_and_is_kept_in_its_entry():
    write("game/pl.csv", POLISH)
    write("game/fr.csv", FRENCH)
    file = write("game/project.yaml", "kind: project\nparts:\n  - pl.csv  # from Ola\n  - fr.csv\n")
    status, screen = at_a_terminal("build game", CENTRAL, "y", WESTERN, "n")
    assert status == 0 and "Łucznik" in printed("game.pdf") and "Très" in printed("game.pdf")
    kept = [{"file": "pl.csv", "encoding": "windows-1250"}, "fr.csv"]
    assert yaml.safe_load(file.read_text())["parts"] == kept and "# from Ola" in file.read_text()
    assert "part 2 of game/project.yaml: encoding: windows-1252" in screen
