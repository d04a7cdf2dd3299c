"""Only a game's own parts know which game it is, or name its terrains, properties or moves."""

import ast
import re

import pytest

from printkit.formats.game.opening import stock_games
from support.running import ROOT

PACKAGE = ROOT / "printkit"
GAMES = stock_games()
OWN_PARTS = [
    "rules/registry.py",
    "generate/maps.py",
    *(f"generate/{game}.py" for game in GAMES),
    *(f"rules/{game}.py" for game in GAMES),
    *(f"art/drawings/diagrams/{game}.py" for game in GAMES),
]
# Released names that happen to be a game's words too, and the only files that may use them.
RELEASED = {
    "formats/map/share_codes.py": "battlefield naval limit minerals gas points strategic anti_air",
    "formats/template/box_kinds/shape.py": "points",  # a shape's corners
    "formats/auto_layout/faces.py": "points",  # a shape's corners
    "editor/template/forms.py": "ship",  # a drawing
    **{
        f"editor/static/template/{name}.js": "points"  # a shape's corners
        for name in ("actions", "card_form", "frames", "panel")
    },
    "art/pictures/svg/shapes.py": "points",  # a polygon's corners in SVG
    "art/maps/view.py": "ground",  # an icon
    "formats/board/sign_rows.py": "clear mountain",  # looks
    "editor/board/edits.py": "clear",  # the look that a new board starts with
    "editor/static/board/starting.js": "clear",
    "api/maps.py": "ground",
    "model/bundled.py": "battlefield naval",
}
ICONS_AND_LOOKS = [
    "art/icons/*",
    "art/tiles/badges.py",
    "art/tiles/looks.py",
    "art/boards/ground/landforms.py",
    "model/look_names.py",
    "model/icon_names.py",
    "formats/auto_layout/built_in_art.py",
    "art/drawings/*",
]
# The `water` key belongs to every game.
GAME_WORDS = {
    word
    for name, game in GAMES.items()
    for part in (game.terrains, game.properties, game.moves, game.player_flags)
    for word in (name, *(each.name for each in part))
} - {"water"}


def exempt(path):
    return any(path.match(pattern) for pattern in OWN_PARTS + ICONS_AND_LOOKS)


def names_used(path):
    """Every string that is written out in the file, and in JavaScript every property too."""
    text = path.read_text("utf-8")
    if path.suffix == ".js":
        code = re.sub(r"//.*", "", text)
        return set(re.findall(r"""["'`.]([\w-]+)\b(?!\()""", code))
    nodes = ast.walk(ast.parse(text))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


@pytest.mark.parametrize("suffix", ["py", "js"])
def test_no_other_module_names_a_game_or_its_words(suffix):
    found = {}
    for path in sorted(PACKAGE.rglob(f"*.{suffix}")):
        name = path.relative_to(PACKAGE).as_posix()
        words = names_used(path) & GAME_WORDS - set(RELEASED.get(name, "").split())
        if words and not exempt(path):
            found[name] = sorted(words)
    assert found == {}
