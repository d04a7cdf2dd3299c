"""One journey in Firefox, since all the others are in Chromium."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from support.reading import Pdf
from support.running import ROOT, program

SCRIPTS = ROOT / "tests" / "javascript"


def saved(name):
    return yaml.safe_load(Path(name).read_text("utf-8"))


def test_a_map_a_tile_and_a_printed_deck_are_made_in_firefox(address):
    node, firefox = program("node"), shutil.which("firefox") or program("firefox-esr")
    if not (SCRIPTS / "node_modules").exists() and not os.environ.get("CI"):
        pytest.skip("run make javascript first")
    command = [node, SCRIPTS / "firefox_journey.js", firefox, address]
    journey = subprocess.run(command, capture_output=True, text=True, check=False)
    assert journey.returncode == 0, journey.stderr
    assert saved("friday.yaml")["name"] == "Friday night"
    assert [tile["name"] for tile in saved("friday.yaml")["tiles"]] == ["Torus"]
    (tile,) = saved("peaks.yaml")["tiles"]
    assert tile["name"] == "Crag"
    assert [each["terrain"] for each in tile["hexes"]] == ["low", "high"]
    text = " ".join(Pdf(Path("output/pack.pdf")).text().split())
    assert "Wolf" in text and "Howls at the moon." in text
