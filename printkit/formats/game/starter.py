"""A first game file for tiles that have none, made of the words that those tiles use."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from printkit.documents import values
from printkit.documents.edit.styles import scalar
from printkit.documents.nodes import Node
from printkit.formats.game.inferring import (
    Cells,
    TerrainPart,
    faults_as,
    is_too_long,
    property_keys,
    terrains_typed,
    type_of,
)
from printkit.formats.game.names import HEX_WORDS, SET_WORDS, TILE_WORDS
from printkit.formats.game.slips import terrain_slips
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.formats.tiles.sides import sides_kind
from printkit.model.access import Access
from printkit.model.games import WATER_TERRAIN
from printkit.model.hexes import SIDES, Tops
from printkit.model.look_names import suggested_side_look
from printkit.model.names import counted, fold, listing, nearest, quoted
from printkit.model.problems import Log, Place, unusable
from printkit.tables.column_synonyms import TILE_HEADINGS, TILE_SYNONYMS
from printkit.tables.opening import read_table
from printkit.tables.reading import Reading, is_spreadsheet


def starter_game(file: SetFile, title: str, log: Log) -> str:
    """The text of a game file that has every terrain and column of the tiles in that file."""
    path = file.path
    hexes = list(_hexes(file))
    parts = terrains_typed(hexes)
    terrains, typos = _terrains(parts, Place(str(path)), log)
    comments = {name: counted(count, "hex", "hexes") for name, count in terrains.items()}
    if file.fields["water"]:
        comments.setdefault(WATER_TERRAIN, "the loose water hexes")
    columns = _own_columns(hexes, file)
    for name, cells in _token_values(file):
        columns.setdefault(name, []).extend(cells)
    splits = [part.sides for part in parts if part.sides]
    tops = _tops(columns, splits)
    for cell, error in faults_as(sides_kind(tops), splits):
        log.warn("bad-value", f"terrain: {error.fault}", error.remedy, cell.place)
    types = {name: type_of(name, cells, tops, log) for name, cells in columns.items()}
    features = [name for name in columns if types[name] == "sides"]
    properties = [name for name in columns if name not in features]
    has_strands = any("~" in str(cell.plain()) for name in features for cell in columns[name])
    if types:
        shown = (
            f"{name} ({kind}, too long to print)"
            if is_too_long(kind, columns[name])
            else f"{name} ({kind})"
            for name, kind in types.items()
        )
        found = listing(shown, most=30)
        log.note("columns", f"Besides the terrains, the game has {found}.", Place(str(path)))
    lines = [
        "# A start for your game. printkit's manual, under Your own game, has all that it can say.",
        "kind: game",
        f"format: {values.FORMAT}",
        f"name: {scalar(title)}",
        *_tops_lines(tops, splits + [cell for name in features for cell in columns[name]]),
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
        by_piers = _only_by_piers(hexes, features)
        for name in properties:
            keys = _property(name, types[name], columns[name], has_strands, name in by_piers)
            lines.append(f"  {scalar(name)}: {keys}")
    if features:
        lines += ["", "# With must_match: true, each must meet its like on the next hex.", "sides:"]
        lines += [f"  {scalar(name)}: {{must_match: false}}" for name in features]
    return "\n".join([*lines, "", *_further_keys(list(terrains)), ""])


def words_used(file: SetFile) -> tuple[Counter[str], Counter[str]]:
    """How many of the set's hexes have each terrain, and how many each further key or column."""
    hexes = list(_hexes(file))
    terrains = Counter(part.name for part in terrains_typed(hexes))
    return terrains, Counter({name: len(own) for name, own in _own_columns(hexes, file).items()})


def open_tiles(path: Path, reading: Reading, access: Access, log: Log) -> SetFile:
    """A tile set, or a spreadsheet of hexes, which needn't have a game yet."""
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


def _terrains(
    parts: Sequence[TerrainPart], place: Place, log: Log
) -> tuple[Counter[str], list[str]]:
    """How many hexes have each terrain, and apart from those, the names that look like typos."""
    named = [(part.name, part.place) for part in parts]
    if not named:
        remedy = "Give each hex a terrain."
        raise unusable("missing-key", "No hex here has a terrain.", remedy, place)
    counts = Counter(name for name, _ in named)
    usual = [name for name, count in counts.items() if count > 1]
    slips = terrain_slips(counts.elements())
    typos = []
    for name, where in named:
        if counts[name] == 1 and (meant := slips.get(name) or nearest(name, usual, cutoff=0.75)):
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
            if name not in taken and not cell.blank and not re.fullmatch(r"column \d+", name):
                columns[name].append(cell)
    if file.table and _are_backs(columns.get("back", ()), hexes):
        del columns["back"]
    return dict(columns)


def _are_backs(cells: Sequence[Node], hexes: Sequence[Cells]) -> bool:
    """Whether a column called back has tiles and pictures, and not a property of the game's."""
    names = (each[key] for each in hexes for key in ("tile", "name") if key in each)
    known = {"plain", *(fold(str(name.value)) for name in names)}
    others = {fold(str(cell.value)) for cell in cells} - known
    return bool(cells) and all(re.search(r"\.[a-z]{3,4}$", text) for text in others)


def _token_values(file: SetFile) -> Iterator[tuple[str, Sequence[Node]]]:
    """A property that is only on tokens belongs in the game too."""
    for each in file.all_files():
        for named, supply in each.fields["tokens"]:
            yield named.name, supply["values"] or ()


def _tops_lines(tops: Tops, sides: Sequence[Node]) -> list[str]:
    if tops == "flat":
        return ["tops: flat"]
    if sides and not faults_as(sides_kind("flat"), sides):
        return ["# tops: flat  # its sides' names fit either: take the first # away for flat tops"]
    return []


def _tops(columns: Mapping[str, list[Node]], splits: list[Node]) -> Tops:
    """The tops that the sides' names fit."""
    cells = splits + [c for name, own in columns.items() if _tells_tops(name, own) for c in own]
    return min(SIDES, key=lambda tops: len(faults_as(sides_kind(tops), cells)))


def _tells_tops(name: str, cells: Sequence[Node]) -> bool:
    """Whether the column bears on the tops. A lone N or S is more often a no or a size."""
    if not any(type_of(name, cells, tops, Log()) == "sides" for tops in SIDES):
        return False
    return bool(suggested_side_look(name)) or any(len(str(cell.value)) > 1 for cell in cells)


def _only_by_piers(hexes: Sequence[Cells], features: Sequence[str]) -> set[str]:
    """The keys that are filled only on hexes that have a pier."""
    piers = {name for name in features if suggested_side_look(name) == "pier"}
    filled = [{name for name, cell in each.items() if not cell.blank} for each in hexes]
    elsewhere = {name for keys in filled if not keys & piers for name in keys}
    return {name for keys in filled for name in keys} - elsewhere


def _property(
    name: str, kind: str, cells: Sequence[Node], has_strands: bool, is_by_piers: bool
) -> str:
    keys = property_keys(name, kind, cells, has_strands, is_by_piers)
    remark = "  # too long for a badge, so it is not printed" if is_too_long(kind, cells) else ""
    return f"{{{', '.join(f'{key}: {value}' for key, value in keys.items())}}}{remark}"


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
