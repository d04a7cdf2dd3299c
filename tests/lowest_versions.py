"""For `make lowest`: lists the lowest stated version of each library, or with --try, uses them."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OWN = ROOT / "tests" / "data" / "released" / "format-1" / "files" / "own"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<style>text, path {fill: red}</style>{}</svg>"""
# Between them, these reach every library.
COMMANDS = [
    ["--help"],
    ["build"],
    ["build", "ship-pawns", "--format=png", "--format=svg", "--cut=dxf", "--box", "-o", "more"],
    ["build", "own/book-cards.yaml", "own/omens.ods", "own/every-box-deck.yaml", "art.csv"],
    ["build", str(ROOT / "tests" / "data" / "faults" / "xlsx-formats" / "pct.xls")],
    ["build", "art.csv", "--only", "Flat"],
    ["generate", "--tileset", "millbrook", "--players", "2", "--seed", "1", "-o", "map.yaml"],
    ["draw", "map.yaml", "-o", "map.png"],
    ["init", "new"],
]


def lowest():
    stated = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert all(">=" in each for each in stated), "every library needs a lowest version"
    return [each.replace(">=", "==") for each in stated]


def try_them(folder):
    shutil.copytree(OWN, folder / "own")
    (folder / "flat.svg").write_text(SVG.replace("{}", '<path d="M0 0L9 0L4 9Z"/>'))
    (folder / "words.svg").write_text(SVG.replace("{}", '<text y="6" font-size="5">Hi</text>'))
    (folder / "art.csv").write_text("name,image\nFlat,flat.svg\nWords,words.svg\n")
    runs = [["-m", "printkit", *command] for command in COMMANDS]
    for words in [*runs, ["-c", "import printkit.editor.server"]]:
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        command = [sys.executable, *words]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, f"{' '.join(words)}\n{done.stderr}"


if __name__ == "__main__":
    if "--try" in sys.argv:
        with tempfile.TemporaryDirectory() as scratch:
            try_them(Path(scratch))
        print("printkit works with the lowest version of every library.")
    else:
        print("\n".join(lowest()))
