"""The shells of Windows expand nothing. Sources are expanded there, and no option's value is."""

import json
import os
import sys
from types import SimpleNamespace

import click.core
import pytest

from printkit.cli import main, parameters
from support.running import write


@pytest.fixture
def on_windows(monkeypatch, capsys):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(parameters, "sys", SimpleNamespace(platform="win32"))

    def names_printed(*words):
        monkeypatch.setattr(sys, "argv", ["printkit", "build", "--json", *words])
        with pytest.raises(SystemExit) as ended:
            main()
        assert ended.value.code == 0
        files = json.loads(capsys.readouterr().out)["files"]
        return [each["name"] for file in files for each in file["pages"][0]["pieces"]]

    return names_printed


def test_a_pattern_of_pieces_is_not_taken_for_one_of_files(on_windows):
    write("Orcs.csv", "name,text\nOrc chief,Leads.\nElf,Hides.\n")
    assert on_windows("Orcs.csv", "--only", "Orc*") == ["Orc chief"]


def test_a_pattern_of_sources_is_expanded_and_brackets_are_letters(on_windows):
    write("a [new].csv", "name,text\nOrc,Leads.\n")
    write("b.csv", "name,text\nElf,Hides.\n")
    assert on_windows("*.csv") == ["Orc", "Elf"]
    assert on_windows("a [new].*") == ["Orc"]
