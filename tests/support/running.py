import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from printkit.cli import main

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def codes(self):
        return {problem["code"] for problem in self.json["problems"]}

    def pages(self, file=0):
        return [page["pieces"] for page in self.json["files"][file]["pages"]]

    def names(self, file=0):
        return [piece["name"] for page in self.pages(file) for piece in page]


def run(*args):
    result = CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)


def build(*args):
    """A build that must succeed."""
    result = run("build", "--json", *args)
    assert result.status == 0, result.err
    return result


def survives(*args):
    """The command ends without a traceback, and says why if it fails."""
    result = run(*args, "--json")
    assert result.status in (0, 1, 2) and (not result.status or result.json["problems"])
    return result


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def deck(cards, name="deck.yaml", **keys):
    return write(name, json.dumps({"kind": "cards", **keys, "cards": cards}, ensure_ascii=False))


def tile_set(shapes, name="set.yaml", terrain="low", **keys):
    """`shapes` maps each tile's name to its hexes."""
    tiles = [
        {"name": tile, "hexes": [{"at": list(at), "terrain": terrain, "limit": 2} for at in hexes]}
        for tile, hexes in shapes.items()
    ]
    return write(name, json.dumps({"kind": "tiles", **keys, "tiles": tiles}, ensure_ascii=False))


def program(name):
    """Its path. Without it the test is skipped, except in CI."""
    if path := shutil.which(name):
        return path
    assert not os.environ.get("CI"), f"CI must install {name}"
    return pytest.skip(f"{name} is not installed")
