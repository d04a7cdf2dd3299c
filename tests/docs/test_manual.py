"""The manual is true: its examples run, and its tables match the code."""

import re

import pytest

from printkit.art.drawings.catalogue import DRAWINGS
from printkit.art.drawings.diagrams import DIAGRAMS
from printkit.art.icons import icons
from printkit.art.tiles.palettes import PALETTES
from printkit.build.options import BUILD_SETTINGS
from printkit.build.options.generating import GENERATE_SETTINGS
from printkit.build.projects.reading import PART_KEYS, PROJECT_KEYS
from printkit.cli import load_command, main
from printkit.formats import assets, printers
from printkit.formats import deck as decks
from printkit.formats.board.keys import BOARD_KEYS
from printkit.formats.game import keys as games
from printkit.formats.game.opening import built_in_game
from printkit.formats.map import players
from printkit.formats.map import reading as maps
from printkit.formats.template import reading as templates
from printkit.formats.template.box_kinds import stack
from printkit.formats.tiles import set_files, tiles, tokens
from printkit.model import limits
from printkit.model.lengths import CARD_SIZES
from printkit.model.problems import Mention, as_flag
from printkit.tables.reading import READING_KEYS
from support.manual import DOCS, commands, examples, save_files
from support.running import ROOT, run

PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
FORMATS = (DOCS / "formats.md").read_text("utf-8")
BATTLEFIELD = built_in_game("battlefield")
OF_A_BUILD = {*BUILD_SETTINGS, "columns"}
KEYS = {
    "Tile set": set_files.TILE_SET_KEYS,
    "Tokens": tokens.SUPPLY_KEYS,
    "Tile": tiles.tile_keys(BATTLEFIELD),
    "Hex": tiles.hex_keys(BATTLEFIELD),
    "Game": games.GAME_KEYS,
    "Terrain": games.TERRAIN_KEYS,
    "Property": games.PROPERTY_KEYS,
    "Side feature": games.FEATURE_KEYS,
    "Move": games.MOVE_KEYS,
    "Check": games.CHECK_KEYS,
    "Unit": games.UNIT_KEYS,
    "Usual player": games.SEAT_KEYS,
    "Style": games.STYLE_KEYS,
    "Map": maps.MAP_KEYS,
    "Placed tile": maps.PLACEMENT_KEYS,
    "Player": players.player_keys(BATTLEFIELD),
    "Force": players.FORCE_KEYS,
    "Board": {name: key for name, key in BOARD_KEYS.items() if name not in READING_KEYS},
    "Deck": decks.DECK_KEYS,
    "Font": assets.FONT_KEYS,
    "Template": templates.TEMPLATE_KEYS,
    "Box": templates.BOX_KEYS,
    "Stack": stack.PART_KEYS,
    "Stat": stack.STAT_KEYS,
    "Project": {name: key for name, key in PROJECT_KEYS.items() if name not in OF_A_BUILD},
    "Part": {name: key for name, key in PART_KEYS.items() if name not in OF_A_BUILD},
    "Printer profile": printers.PRINTER_KEYS,
}


@pytest.mark.parametrize(
    "page", [page for page in PAGES[1:] if commands(page)], ids=lambda page: page.stem
)
def test_every_command_runs_without_a_warning(page):
    save_files(page, ".")
    for command in commands(page):
        result = run(*command)
        assert result.status == 0 and "warning" not in result.err, (command, result.err)


@pytest.mark.parametrize("number", range(len(examples(DOCS / "python.md"))))
def test_a_python_example_holds(number):
    _, _, code = examples(DOCS / "python.md")[number]
    assert "assert " in code
    exec(code, {})


@pytest.mark.parametrize("heading", KEYS)
def test_documented_keys_equal_accepted_ones(heading):
    section = re.search(rf"^#+ {heading}\n(.*?)(?=^#)", FORMATS, re.M | re.S)[1]
    documented = re.findall(r"^\| `(\w+)` \|", section, re.M)
    assert documented == [key for key in KEYS[heading] if key not in ("kind", "format")]


def test_every_name_limit_and_option_is_documented():
    names = [*DRAWINGS, *DIAGRAMS, *icons(), *PALETTES, *CARD_SIZES, *templates.BUILT_IN_TEMPLATES]
    assert [name for name in names if f"`{name}`" not in FORMATS] == []
    counts = "ROWS WORKBOOK_CELLS CELL_CHARACTERS YAML_DEPTH YAML_VALUES PIECES IMAGE_PIXELS"
    assert all(f"| {getattr(limits, name):,} " in FORMATS for name in counts.split())
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    options = {each.opts[-1] for name in main.commands for each in load_command(name).params}
    assert [name for name in options if name.startswith("-") and name not in manual] == []


@pytest.mark.parametrize(
    ("page", "settings"), [("printing.md", BUILD_SETTINGS), ("generating.md", GENERATE_SETTINGS)]
)
def test_a_commands_table_of_options_equals_its_declared_settings(page, settings):
    rows = re.findall(r"^\| (`-.*?) \|", (DOCS / page).read_text("utf-8"), re.M)
    documented = set(re.findall(r"`(--[\w-]+)", " ".join(rows))) - {"--output", "--json"}
    assert documented == {as_flag(Mention(each.key)) for each in settings.values()}


@pytest.mark.parametrize("setting", BUILD_SETTINGS.values(), ids=BUILD_SETTINGS)
def test_a_build_settings_choices_and_default_are_documented_as_declared(setting):
    flag = as_flag(Mention(setting.key))
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    for choice in set(getattr(setting.kind, "choices", ())) - {setting.default}:
        assert f"`{choice}`" in manual or f"{flag} {choice}" in manual
    # A setting with a row to itself has its default in the second column.
    printing = (DOCS / "printing.md").read_text("utf-8")
    row = re.search(rf"^\| `{flag}[ A-Z]*` \|([^|]*)\|", printing, re.M)
    if row and setting.default_text:
        assert row[1].strip() == f"`{setting.default_text}`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_and_picture_is_there(page):
    for link, anchor in re.findall(
        r"\]\((?!https:)([^)#]*)#?([^)]*)\)", re.sub(r"`!\[.*?`", "", page.read_text("utf-8"))
    ):
        target = page.parent / link if link else page
        assert target.exists(), link
        headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else []
        slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
        assert not anchor or anchor in slugs, anchor
