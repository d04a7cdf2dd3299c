"""A command is quick to start only while it leaves alone the modules that it has no use for."""

import os
import subprocess
import sys

import pytest

from printkit.cli import load_command, main
from support.running import tile_set, write

RUN = """
import os, sys
from printkit.cli import main
try:
    main()
except SystemExit as end:
    print(end.code or 0, os.environ.get("OPENBLAS_NUM_THREADS"), *sys.modules)
"""
DRAWING = "numpy shapely reportlab PIL uharfbuzz printkit.art printkit.scene"
OTHER_JOBS = "flask ezdxf svgwrite pypdfium2 resvg_py tinycss2 xlrd printkit.editor"
GAMES = "printkit.rules printkit.art.tiles printkit.art.maps printkit.formats.map.reading"
OTHER_MODELS = "printkit.model.games printkit.model.boards printkit.model.booklets"
NOT_FOR_CARDS = f"{GAMES} {OTHER_MODELS} printkit.sheets.nesting secrets"
NOT_FOR_TILES = "printkit.formats.deck printkit.art.cards.drawing printkit.art.maps"
PICTURES = "printkit.art.pictures.loading PIL.ImageCms"
UNUSED = {
    "--help": f"{DRAWING} yaml printkit.build printkit.formats printkit.rules",
    "check map-six": f"{DRAWING} hashlib printkit.model.booklets printkit.formats.deck",
    "build text.csv": f"{NOT_FOR_CARDS} {PICTURES} printkit.scene.ink_saver",
    "build auto.csv": NOT_FOR_CARDS,
    "build set.yaml": f"{NOT_FOR_TILES} PIL.ImageCms diskcache",
}


def ran(line):
    """The number of threads that numpy was told to use, and the modules that were loaded."""
    own = {key: value for key, value in os.environ.items() if key != "OPENBLAS_NUM_THREADS"}
    command = [sys.executable, "-c", RUN, *line.split()]
    done = subprocess.run(command, capture_output=True, text=True, check=True, env=own)
    status, threads, *modules = done.stdout.splitlines()[-1].split()
    assert status == "0", done.stderr
    return threads, set(modules)


@pytest.mark.parametrize("line", UNUSED)
def test_a_command_loads_nothing_heavy_that_it_has_no_use_for(line):
    write("text.csv", "name,text,strength\nWolf,It bites.,3\n")
    write("auto.csv", "name,type,cost,text\nWolf,Beast,2,It bites.\n")
    tile_set({"Field": [(0, 0)]})
    threads, modules = ran(line)
    assert modules.intersection(f"{UNUSED[line]} {OTHER_JOBS} printkit.generate".split()) == set()
    assert threads == "1"


@pytest.mark.parametrize("name", main.commands)
def test_the_help_lists_a_command_by_the_first_sentence_of_its_own(name):
    assert main.commands[name].help == load_command(name).get_short_help_str(100)
