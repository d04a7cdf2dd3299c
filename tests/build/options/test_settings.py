"""Every front derives from a setting's one declaration, and words a mention of it its own way."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import printkit
from printkit.api.settings import (
    as_argument,
    build_arguments,
    generate_arguments,
    naming_arguments,
)
from printkit.build.options import BUILD_SETTINGS
from printkit.build.options.generating import GENERATE_SETTINGS
from printkit.build.outputs.print_shops import ServiceOptions
from printkit.cli import main
from printkit.cli.build import build as build_command
from printkit.cli.settings import chosen_options
from printkit.editor.settings import as_control
from printkit.model.problems import Failure, Log, Mention, as_flag
from support.running import ROOT, deck, write

PACKAGE = Path(printkit.__file__).parent
NEW_OUTPUT = """
from dataclasses import dataclass
from typing import Annotated

from printkit.build.outputs import Output, OutputFile
from printkit.model.problems import Mention
from printkit.model.settings import Setting, Text

@dataclass(frozen=True)
class ListOptions:
    bullet: Annotated[str, Setting(Text("sign"), "Starts each line of the list.")] = "-"

def files(rendering):
    bullet = rendering.options.own(ListOptions).bullet
    names = [laid.piece.name for sheet in rendering.job.sheets for laid in sheet.pieces]
    yield OutputFile("list.txt", "".join(f"{bullet}{name};" for name in names).encode())

OUTPUTS = [Output(Mention("format", "list"), files, settings=ListOptions)]
"""


def from_flags(line):
    context = build_command.make_context("build", line.split(), **main.context_settings)
    return chosen_options(context.params, Log())


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ({}, ""),
        ({"paper": "Letter", "bleed": 0, "margin": "1cm"}, "--paper letter --bleed 0 --margin 10"),
        ({"paper": (300, 400), "hex_size": None}, "--paper 300x400"),
        ({"format": ["svg", "png"], "only": "Torus"}, "--format svg --format png --only Torus"),
        ({"no_expansion": True, "split": False}, "--no-expansion"),
        (
            {"cut": "dxf", "kerf": 0.2, "cut_colour": "blue"},
            "--cut dxf --kerf .2 --cut-colour blue",
        ),
        ({"service": "gamecrafter", "separator": "tab"}, "--service gamecrafter --separator tab"),
        ({"printer": Path("mine.yaml")}, "--printer mine.yaml"),
    ],
)
def test_arguments_give_the_same_options_as_flags(arguments, line):
    write("mine.yaml", "kind: printer\na: [1, 0]")
    options = build_arguments(arguments, Log())
    assert options == from_flags(line)
    assert (options == from_flags("")) == (not line)


def test_values_reach_their_own_groups_and_zero_is_a_value():
    options = build_arguments({"service": "gamecrafter", "sheet": "Cards", "bleed": 0}, Log())
    assert options.own(ServiceOptions).service == "gamecrafter"
    assert (options.reading.sheet, options.bleed) == (("Cards",), 0)
    wanted = generate_arguments({"players": 3, "with_tiles": ["Torus"], "spread": 0.2}, Log())
    assert (wanted.players, wanted.with_tiles, wanted.spread) == (3, ("Torus",), 0.2)


@pytest.mark.parametrize(
    ("arguments", "messages"),
    [
        ({"papr": "a4", "bleed": 99}, ['Did you mean "paper"?', 'bleed: "99" is out of range.']),
        ({"split": True, "backs": "fold"}, ['split=True doesn\'t go with backs="fold".']),
        ({"kerf": 1}, ['kerf changes only cut files. Add cut="svg" or cut="dxf".']),
    ],
)
def test_bad_arguments_are_all_reported_under_their_own_names(arguments, messages):
    with pytest.raises(Failure) as raised:
        build_arguments(arguments, Log())
    for problem, message in zip(raised.value.problems, messages, strict=True):
        assert message in naming_arguments(problem).message


@pytest.mark.parametrize(
    ("mention", "wordings"),
    [
        (Mention("hex_size", "60"), ("--hex-size 60", "a hex size of 60", "hex_size=60")),
        (Mention("expansion"), ("--expansion", "the expansions' tiles", "expansion=True")),
        (Mention("setup_only"), ("--setup-only", '"Only a map\'s setup sheet"', "setup_only=True")),
        (Mention("cut", "svg"), ("--cut svg", '"Cut files" set to "SVG"', 'cut="svg"')),
        (Mention("player"), ("--player", "the Player list", "player")),
    ],
)
def test_each_front_words_a_mention(mention, wordings):
    assert (as_flag(mention), as_control(mention), as_argument(mention)) == wordings


def test_python_goes_by_a_settings_name_where_the_flag_has_a_shorter_one():
    assert (as_flag(Mention("without")), as_argument(Mention("without"))) == (
        "--without",
        "without_tiles",
    )


def test_every_mention_in_the_source_is_of_a_setting_that_exists():
    known = {each.key for each in (*BUILD_SETTINGS.values(), *GENERATE_SETTINGS.values())}
    mentioned = {
        node.args[0].value
        for file in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "Mention"
        and isinstance(node.args[0], ast.Constant)
    }
    assert mentioned - known <= {"player", "output"}


def test_a_new_output_with_a_setting_of_its_own_is_one_new_file_and_one_name():
    shutil.copytree(PACKAGE, "printkit")
    for folder in ("layouts", "fonts"):
        shutil.copytree(ROOT / folder, folder)
    write("printkit/build/outputs/piece_list.py", NEW_OUTPUT)
    table = Path("printkit/build/outputs/__init__.py")
    write(table, table.read_text("utf-8").replace("_MODULES = (", '_MODULES = ("piece_list", '))
    deck([{"name": "One"}, {"name": "Two"}])
    arguments = ["build", "deck.yaml", "--format", "list", "--bullet", "*"]
    subprocess.run([sys.executable, "-m", "printkit", *arguments], check=True, timeout=60)
    assert Path("output/list.txt").read_text() == "*One;*Two;"
