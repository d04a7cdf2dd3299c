"""Where the layouts and fonts that ship with printkit are."""

import re
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

LAYOUTS = _ROOT / "layouts"
FONTS = _ROOT / "fonts"

BUILT_INS = ("battlefield", "event-cards", "naval-cards", "reference-cards", "naval", "ship-pawns")
# Those of each game, with its tiles first.
GAME_SOURCES = (
    ("battlefield", "event-cards", "reference-cards"),
    ("naval", "naval-cards", "ship-pawns", "reference-cards"),
)
# Sets that go by name too, but are not part of a bare build.
EXAMPLE_SETS = ("millbrook", "saltmere", "switchback")
EXAMPLE_BOARDS = ("stormford",)
BUILT_IN_PROJECTS = {
    "battlefield-project": LAYOUTS / "battlefield-project.yaml",
    "naval-project": LAYOUTS / "naval-project.yaml",
    "heron-bridge": LAYOUTS / "heron-bridge" / "project.yaml",
}
BUILT_IN_GAMES = {file.stem: file for file in sorted((LAYOUTS / "games").glob("*.yaml"))}
BUILT_IN_TEMPLATES = {file.stem: file for file in sorted((LAYOUTS / "templates").glob("*.yaml"))}
# The game of a tile set that names none, and the set of a generated map that names none.
DEFAULT_GAME = "battlefield"

_PATH = re.compile(re.escape(str(LAYOUTS)) + r"[/\\](?:(games)[/\\]|templates[/\\])?([\w-]+)\.yaml")
# A project with a folder of its own is called after that, and its other files are within it.
_PROJECT_PATH = re.compile(
    re.escape(str(LAYOUTS)) + rf"[/\\]({'|'.join(BUILT_IN_PROJECTS)})(?:[/\\]project\.yaml)?"
)


def by_name(text: str) -> str:
    """The text, with each built-in's name in place of its path inside the installation."""
    text = _PATH.sub(lambda found: found[2] + ("-game" if found[1] else ""), text)
    return _PROJECT_PATH.sub(r"\1", text)
