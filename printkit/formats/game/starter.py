"""A first game file for tiles that have none, made of the words that those tiles use."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from printkit.documents import values
from printkit.documents.edit.styles import scalar
from printkit.documents.nodes import Node
from printkit.documents.schema import Kind
from printkit.formats.game.names import HEX_WORDS, SET_WORDS, TILE_WORDS
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.formats.tiles.sides import sides_kind
from printkit.model.access import Access
from printkit.model.games import WATER_TERRAIN
from printkit.model.look_names import suggested_side_look
from printkit.model.names import counted, fold, listing, nearest, quoted
from printkit.model.problems import BadValue, Log, Place, unusable
from printkit.tables.column_synonyms import TILE_HEADINGS, TILE_SYNONYMS
from printkit.tables.opening import read_table
from printkit.tables.reading import AS_FOUND, Reading, is_spreadsheet

_TYPES = {"sides": sides_kind("pointed"), "number": values.number(-9999, 9999), "flag": values.FLAG}
_TOKEN_NAMES = ("roll", "number", "token", "dice", "die", "chit", "number token")
_LONGEST_BADGE = 16  # characters; longer text is a note to oneself
Cells = dict[str, Node]


def starter_game(path: Path, access: Access, log: Log, reading: Reading = AS_FOUND) -> str:
    """The text of a game file that has every terrain and column of the tiles in that file."""
    file = _open(path, reading, access, log)
    hexes = list(_hexes(file))
    terrains, typos = _terrains(hexes, Place(str(path)), log)
    comments = {name: counted(count, "hex", "hexes") for name, count in terrains.items()}
    if file.fields["water"]:
        comments.setdefault(WATER_TERRAIN, "the loose water hexes")
    columns = _own_columns(hexes, file)
    types = {name: _type_of(name, cells, log) for name, cells in columns.items()}
    features = [name for name in columns if types[name] == "sides"]
    properties = [name for name in columns if name not in features]
    if types:
        shown = (
            f"{name} ({kind}, too long to print)"
            if _is_too_long(kind, columns[name])
            else f"{name} ({kind})"
            for name, kind in types.items()
        )
        found = listing(shown, most=30)
        log.note("columns", f"Besides the terrains, the game has {found}.", Place(str(path)))
    lines = [
        "# A start for your game. printkit's manual, under Your own game, has all that it can say.",
        "kind: game",
        f"format: {values.FORMAT}",
        f"name: {scalar(file.fields['name'] or path.stem)}",
        "",
        "# Each gets the look that its name suggests. To choose: {look: desert, colour: pink}",
        "terrains:",
        *(f"  {scalar(name)}: {{}}  # {comment}" for name, comment in comments.items()),
        *(
            f"  # {scalar(name)}: {{}}  # 1 hex: take the first # away if this is no typo"
            for name in typos
        ),
    ]
    if properties:
        lines += ["", "# These print as badges. For a number in the middle: {badge: token}"]
        lines += ["properties:"]
        lines += [
            f"  {scalar(name)}: {_property(name, types[name], columns[name])}"
            for name in properties
        ]
    if features:
        lines += ["", "# With must_match: true, each must meet its like on the next hex.", "sides:"]
        lines += [f"  {scalar(name)}: {{must_match: false}}" for name in features]
    return "\n".join([*lines, "", *_further_keys(list(terrains)), ""])


def words_used(file: SetFile) -> tuple[Counter[str], Counter[str]]:
    """How many of the set's hexes have each terrain, and how many each further key or column."""
    hexes = list(_hexes(file))
    cells = (each["terrain"].value for each in hexes if "terrain" in each)
    terrains = Counter(fold(cell) for cell in cells if isinstance(cell, str) and cell.strip())
    return terrains, Counter({name: len(own) for name, own in _own_columns(hexes, file).items()})


def _open(path: Path, reading: Reading, access: Access, log: Log) -> SetFile:
    files = SetFiles(access, log)
    with log.stage():
        if is_spreadsheet(path):
            return files.of_table(read_table(path, reading, TILE_HEADINGS, access, log), path)
        return files.named(path.name, path.parent, Place(str(path)))


def _hexes(file: SetFile) -> Iterator[Cells]:
    """Each hex's keys. Whatever is malformed is passed over, for a check to report later."""
    for each in file.all_files():
        if each.table:
            yield from (cells for cells, _ in each.table.rows)
        for tile in _records(each.fields["tiles"]):
            yield from _records(tile.get("hexes"))


def _records(node: Node | None) -> list[Cells]:
    entries = node.value if node and isinstance(node.value, list) else []
    return [each.value for each in entries if isinstance(each.value, dict)]


def _terrains(hexes: Sequence[Cells], place: Place, log: Log) -> tuple[Counter[str], list[str]]:
    """How many hexes have each terrain, and apart from those, the names that look like typos."""
    cells = [each["terrain"] for each in hexes if "terrain" in each]
    named = [(fold(c.value), c.place) for c in cells if isinstance(c.value, str) and not c.blank]
    if not named:
        remedy = "Give each hex a terrain."
        raise unusable("missing-key", "No hex here has a terrain.", remedy, place)
    counts = Counter(name for name, _ in named)
    usual = [name for name, count in counts.items() if count > 1]
    typos = []
    for name, where in named:
        if counts[name] == 1 and (meant := nearest(name, usual, cutoff=0.75)):
            fault = f"Only this hex is {quoted(name)}, so the tiles won't print until you choose."
            remedy = f"Correct it to {quoted(meant)}, or take the # from its line in the game."
            log.warn("likely-typo", fault, remedy, where)
            typos.append(name)
            del counts[name]
    return counts, typos


def _own_columns(hexes: Sequence[Cells], file: SetFile) -> dict[str, list[Node]]:
    """The filled cells of each key or column that means nothing to a tile set by itself."""
    taken = {*HEX_WORDS, *TILE_WORDS, *SET_WORDS}
    if file.table:
        taken |= set(file.table.sources(list(TILE_SYNONYMS), TILE_SYNONYMS).values())
    columns: defaultdict[str, list[Node]] = defaultdict(list)
    for each in hexes:
        for name, cell in each.items():
            # A column with no heading is known by its number, which would be no name for a badge.
            if name not in taken and not cell.blank and not re.fullmatch(r"no\. \d+", name):
                columns[name].append(cell)
    return columns


def _faults(kind: Kind, cells: Iterable[Node]) -> list[tuple[Node, BadValue]]:
    """The cells that can't be read as that kind of value, each with the reason."""
    found = []
    for cell in cells:
        try:
            kind.read(cell, Log())
        except BadValue as fault:
            found.append((cell, fault))
    return found


def _type_of(name: str, cells: Sequence[Node], log: Log) -> str:
    """What most of a column's cells are. One slip must not turn walls or numbers into text."""
    faults = {word: _faults(kind, cells) for word, kind in _TYPES.items()}
    faulty = {id(cell) for cell, _ in faults["sides"]}
    names_a_side = any(
        sides_kind("pointed").read(cell, Log()) for cell in cells if id(cell) not in faulty
    )
    # A harbour is as often a hex's property, such as 3:1, as it is a side's.
    has_a_sides_name = suggested_side_look(name) not in (None, "pier")
    sounds_like_sides = has_a_sides_name and all(faults.values())
    if not names_a_side and not sounds_like_sides:
        del faults["sides"]
    best = "sides" if sounds_like_sides else min(faults, key=lambda word: len(faults[word]))
    if len(faults[best]) * 3 > len(cells) and not sounds_like_sides:
        return "text"
    for cell, error in faults[best]:
        log.warn("bad-value", f"{name}: {error.fault}", error.remedy, cell.place)
    return best


def _is_too_long(kind: str, cells: Sequence[Node]) -> bool:
    return kind == "text" and any(len(str(cell.value)) > _LONGEST_BADGE for cell in cells)


def _property(name: str, kind: str, cells: Sequence[Node]) -> str:
    if kind == "number" and name in _TOKEN_NAMES:
        return "{type: number, badge: token}"
    if _is_too_long(kind, cells):
        return "{type: text, badge: none}  # too long for a badge, so it is not printed"
    return f"{{type: {kind}}}"


def _further_keys(terrains: Sequence[str]) -> list[str]:
    """Rules to switch on, in the game's own words."""
    first, last = scalar(terrains[0]), scalar(terrains[-1])
    return [
        "# For rules, take the # from the start of these lines, and make them yours.",
        "# moves:",
        f"#   walk: {{steps: 3, costs: {{{last}: 2}}}}",
        "# checks:",
        f"#   - {{apart: {{terrain: {last}}}}}",
        f"#   - {{bases_on: {first}}}",
    ]
