"""Writes the manual's tables of keys, options and limits from their declarations: make reference

A comment such as <!--keys:tile--> marks each place. The lines after it, up to a blank one, are
replaced. So to change a row, change the help of its Key, its Setting or its option.
"""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from printkit.art.drawings.diagrams import DIAGRAMS
from printkit.art.icons import icons
from printkit.art.tiles.palettes import PALETTES
from printkit.build.options import BUILD_SETTINGS
from printkit.build.projects.reading import PART_KEYS, PROJECT_KEYS
from printkit.cli import load_command
from printkit.documents.schema import REQUIRED, Key
from printkit.formats import assets, printers
from printkit.formats.board.keys import BOARD_KEYS
from printkit.formats.deck.settings import DECK_KEYS
from printkit.formats.game import keys as games
from printkit.formats.game.opening import built_in_game
from printkit.formats.map import players
from printkit.formats.map import reading as maps
from printkit.formats.template import reading as templates
from printkit.formats.template.box_kinds import stack
from printkit.formats.tiles import set_files, tiles, tokens
from printkit.model import lengths, limits, print_services
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import MARKS
from printkit.model.settings import settings_of
from printkit.tables.reading import READING_KEYS, Reading

DOCS = Path(__file__).parent
_MARKED_PLACE = re.compile(r"^(<!--(\w+):([\w-]+)-->\n)(?:.+\n)*", re.M)
# What Markdown would otherwise take for its own signs.
_AS_TYPED = re.compile(r'\{[^{}]*\}|<\w+>|\*\w+\*|\$[\w$-]+|"[^"]+"|\[\[.*\]\]')
_BATTLEFIELD = built_in_game("battlefield")
_OF_READING = [each.name for each in settings_of(Reading)]
# Keys of a deck that the table of options explains.
_DECK_OPTIONS = ["shape", "markup", "unknown_icons", "has_bleed", "missing_pictures"]


def _without(keys: Mapping[str, Key], shared: Iterable[str]) -> dict[str, Key]:
    """The keys but for those that the manual lists in another place."""
    left_out = {"kind", "format", *shared}
    return {name: key for name, key in keys.items() if name not in left_out}


KEYS = {
    "project": _without(PROJECT_KEYS, [*BUILD_SETTINGS, "columns"]),
    "part": _without(PART_KEYS, [*BUILD_SETTINGS, "columns"]),
    "tile-set": _without(set_files.TILE_SET_KEYS, READING_KEYS),
    "tokens": tokens.SUPPLY_KEYS,
    "tile": tiles.tile_keys(_BATTLEFIELD),
    "hex": _without(tiles.hex_keys(_BATTLEFIELD), (each.name for each in _BATTLEFIELD.properties)),
    "game": _without(games.GAME_KEYS, ()),
    "terrain": games.TERRAIN_KEYS,
    "property": _without(games.PROPERTY_KEYS, ["formerly"]),
    "side-feature": _without(games.FEATURE_KEYS, ["formerly"]),
    "move": games.MOVE_KEYS,
    "check": games.CHECK_KEYS,
    "unit": games.UNIT_KEYS,
    "usual-player": games.SEAT_KEYS,
    "style": games.STYLE_KEYS,
    "map": _without(maps.MAP_KEYS, ()),
    "placed-tile": maps.PLACEMENT_KEYS,
    "player": players.player_keys(_BATTLEFIELD),
    "force": players.FORCE_KEYS,
    "board": _without(BOARD_KEYS, [*READING_KEYS, "rules", "tokens", "players", "forces"]),
    "deck": _without(DECK_KEYS, [*READING_KEYS, *_DECK_OPTIONS]),
    "font": assets.FONT_KEYS,
    "template": _without(templates.TEMPLATE_KEYS, ["by", "fonts", "icons"]),
    "box": templates.BOX_KEYS,
    "stack": _without(stack.PART_KEYS, ["colour", "style", "font", "font_size", "bold", "italic"]),
    "stat": stack.STAT_KEYS,
    "printer": _without(printers.PRINTER_KEYS, ()),
}
NAMES = {
    "icons": ("The icons are", sorted(icons())),
    "marks": ("The marks are", MARKS),
    "diagrams": ("The diagrams are", DIAGRAMS),
    "palettes": ("The palettes are", sorted(PALETTES)),
    "templates": ("The built-in templates are", sorted(BUILT_IN_TEMPLATES)),
    "reading": ("These keys are", READING_KEYS),
    "deck-options": ("Some [options](commands.md) are keys too:", _DECK_OPTIONS),
}
LIMITS = {
    "A YAML or JSON file, a spreadsheet or a PDF": f"{limits.FILE_BYTES // 10**6} MB",
    "Filled rows, or entries in a list": f"{limits.ROWS:,}",
    "Characters in a cell, value or paragraph": f"{limits.CELL_CHARACTERS:,}",
    "Pieces from one file": f"{limits.PIECES:,}",
    "Parts of a project": f"{limits.PARTS}, with {limits.PART_COPIES} copies of each",
    "Rules in Markdown": (
        f"{limits.BOOKLET_LINES:,} lines, {limits.BOOKLET_CHARACTERS:,} characters, "
        f"{limits.BOOKLET_COLUMNS} columns in a table, and lists {limits.BOOKLET_DEPTH} deep"
    ),
    "Pages of rules, or of a PDF": f"{limits.BOOKLET_PAGES}",
    "Pixels in a picture": f"{limits.IMAGE_PIXELS:,}",
    "The search for a picture": (
        f"{limits.SEARCHED_FOLDERS:,} folders and {limits.SEARCHED_FILES:,} files"
    ),
    "Hexes in a tile": f"{limits.TILE_HEXES}, with q and r within ±{limits.TILE_COORDINATE}",
    "A board's columns, and its rows": f"{limits.BOARD_SIDE}",
    "A generated map": f"{limits.GENERATED_TILES:,} tiles and {limits.GENERATED_HEXES:,} hexes",
    "A hex's size": "{:g} to {:g} mm".format(*lengths.HEX_SIZES),
    "A card's or counter's side": "{:g} to {:,g} mm".format(*lengths.PIECE_SIDES),
    "A map drawn as PNG": f"{limits.MAP_PNG_SIDE:,} pixels long",
    "A piece's picture for playing online": f"{limits.ONLINE_PICTURE_SIDE:,} pixels long",
    "The editor's lists": (
        f"{limits.LISTED_FILES} files, {limits.LISTED_PAGED} of rules, and "
        f"{limits.LISTED_MEDIA:,} pictures and fonts, up to {limits.LISTED_DEPTH} folders deep"
    ),
}


def _table(first: str, second: str, rows: Iterable[tuple[str, str]]) -> str:
    lines = [f"| {name} | {meaning} |" for name, meaning in rows]
    return "\n".join([f"| {first} | {second} |", "|---|---|", *lines])


def _listed(words: Sequence[str], last: str) -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]


def _paragraph(text: str) -> str:
    return textwrap.fill(text, 110, break_on_hyphens=False)


def _meaning(help_text: str, choices: Sequence[str], default: str) -> str:
    """The help as Markdown, with the default and any choices that the help doesn't name."""
    text = _AS_TYPED.sub(r"`\g<0>`", help_text)
    if all(re.search(rf"\b{each}\b", help_text) for each in choices):
        for each in choices:
            text = re.sub(rf"\b{each}\b", r"`\g<0>`", text, count=1)
        return f"{text} Default: {default}." if default else text
    marked = [f"`{each}`" + " (default)" * (f"`{each}`" == default) for each in choices]
    rest = f"Default: {default}." if default and default.strip("`") not in choices else ""
    first, _, others = f"{text} ".partition(". ")
    return f"{first}: {_listed(marked, 'or')}. {others}{rest}".strip()


def _default_of(key: Key) -> str:
    """The default as it would be typed. Blank where it is nothing, zero, off or a sentence."""
    match key.default:
        case True:
            return "`true`"
        case str(text) if text and " " not in text:
            return f"`{text}`"
        case int(number) | float(number) if number:
            return f"`{number:g}`"
        case (float(width), float(height)) if width:
            return f"`{width:g}x{height:g}mm`"
    return ""


def _choices_of(name: str, key: Key) -> list[str]:
    # Looks and palettes have galleries and lists of their own, and each game has its own terrains.
    if name in ("look", "palette", "terrain"):
        return []
    schemas = key.kind.schema.get("anyOf", [key.kind.schema])
    return [choice for each in schemas for choice in each.get("enum", ())]


def keys(kind: str) -> str:
    rows = [
        (
            f"**`{name}`**" if key.default is REQUIRED else f"`{name}`",
            _meaning(key.help, _choices_of(name, key), _default_of(key)),
        )
        for name, key in KEYS[kind].items()
    ]
    return _table("Key", "Meaning", rows)


def _options_of(command: str) -> dict[str, click.Option]:
    every = load_command(command).params
    return {str(each.name): each for each in every if isinstance(each, click.Option)}


def _option_row(option: click.Option) -> tuple[str, str]:
    help_text, _, default = (option.help or "").removesuffix("]").partition("  [default: ")
    typed = default if " " in default or not default else f"`{default}`"
    flags = ", ".join(f"`{each}`" for each in option.opts)
    if option.name == "product":  # The page on shops lists them, with their sizes.
        return flags, f"{help_text} [There are several](shops.md#print-services). Default: {typed}."
    return flags, _meaning(help_text, getattr(option.type, "choices", ()), typed)


def _build_options(names: Iterable[str]) -> str:
    """Those options of `build`, in the groups that the editor shows them in."""
    options, groups = _options_of("build"), {}
    for name in names:
        control = BUILD_SETTINGS[name].control if name in BUILD_SETTINGS else None
        groups.setdefault(control.section if control else "", []).append(options[name])
    rows = []
    for section, members in groups.items():
        rows += [(f"**{section}**", "")] if section else []
        rows += map(_option_row, members)
    return _table("Option", "Meaning", rows).replace("|  |", "| |")


def options(command: str) -> str:
    """A command's options. One that means the same as in `build` is only named."""
    of_build = _options_of("build")
    if command == "build":
        return _build_options(name for name in of_build if name not in _OF_READING)
    if command == "reading":
        return _build_options(_OF_READING)
    own = _options_of(command).items()
    rows = [_option_row(each) for name, each in own if not _is_as_in_build(name, each)]
    return _table("Option", "Meaning", rows)


def _is_as_in_build(name: str, option: click.Option) -> bool:
    of_build = _options_of("build").get(name)
    # Each command words --force for the files that it writes.
    return of_build is not None and (of_build.help == option.help or name == "force")


def shared(command: str) -> str:
    """Names the options that a command has in common with `build`."""
    same = {
        name: each for name, each in _options_of(command).items() if _is_as_in_build(name, each)
    }
    reads = same.keys() >= set(_OF_READING)
    flags = [
        f"`{each.opts[-1]}`" for name, each in same.items() if not (reads and name in _OF_READING)
    ]
    flags += ["the options for reading"] * reads
    return _paragraph(f"Like `build`, it takes {_listed(flags, 'and')}.")


def names(kind: str) -> str:
    if kind == "sizes":
        sizes = [f"`{name}` {w:g}×{h:g}" for name, (w, h) in lengths.CARD_SIZES.items()]
        return f"The named sizes, in mm, are {_listed(sizes, 'and')}."
    if kind == "products":
        sizes = [
            f"`{name}` {w * print_services.PIXEL:.0f}×{h * print_services.PIXEL:.0f}"
            for name, (w, h) in print_services.TRIMS.items()
        ]
        return _paragraph(f"The products, to the nearest mm, are {_listed(sizes, 'and')}.")
    start, words = NAMES[kind]
    return _paragraph(f"{start} {_listed([f'`{each}`' for each in words], 'and')}.")


_WRITERS = {
    "keys": keys,
    "options": options,
    "shared": shared,
    "names": names,
    "table": lambda _: _table("What", "At most", LIMITS.items()),
}


def filled(page: str) -> str:
    """The page's text, with each marked place written afresh."""
    return _MARKED_PLACE.sub(lambda at: f"{at[1]}{_WRITERS[at[2]](at[3])}\n", page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(filled(path.read_text("utf-8")), "utf-8", newline="\n")
