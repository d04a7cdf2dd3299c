"""The columns and rows of a table that are not for the players, which the auto template omits."""

from collections import Counter
from collections.abc import Mapping

from printkit.files.cell_kinds import (
    is_code,
    is_colour_code,
    is_data,
    is_link,
    is_other_file,
    share,
)
from printkit.files.decks.choices import Choices
from printkit.files.headings import hinted_role, is_of_styling, language_of, words_of
from printkit.files.spreadsheets.tables import Table
from printkit.model.columns import Role

_PRINTED_AS_TYPED = ("stat", "text", "footer", "type", "flavour")


def translations(table: Table, choices: Choices) -> list[str]:
    """A card is in one language: "text_fr" beside "text" or after "text_en" is left out."""
    shown = [key for key in table.filled() if key not in choices.hidden]
    if len(shown) <= 3:  # so few make a flash card, whose point is the translation
        return []
    editions: dict[tuple[str, ...], dict[str, str]] = {}  # each heading's column, by language
    for key in shown:
        language, words = language_of(table.heading(key))
        if words:
            editions.setdefault(words, {}).setdefault(language, key)
    texts = (each for words, each in editions.items() if hinted_role(" ".join(words)) == "text")
    first = next((next(iter(each)) for each in texts if len(each) > 1), "")
    others = []
    for columns in editions.values():
        if kept := columns.get("") or columns.get(first):
            others += [key for key in columns.values() if key != kept]
    return [key for key in others if key not in choices.roles]


def idle_columns(table: Table, roles: Mapping[str, Role], choices: Choices) -> dict[str, str]:
    """Each column that would add nothing to a card, and why. The user's choices stand."""
    reasons = _repeats(table, roles)
    for key, role in roles.items():
        if role in _PRINTED_AS_TYPED and (why := _why_unprintable(table, key)):
            reasons.setdefault(key, why)
        if role == "count" and _is_counted_out(table, key, roles):
            reasons[key] = "each card already has that many rows"
    return {key: why for key, why in reasons.items() if key not in choices.roles}


def _repeats(table: Table, roles: Mapping[str, Role]) -> dict[str, str]:
    """Exports often hold the same words twice, as under "name" and "label"."""
    first: dict[tuple[str, ...], str] = {}
    reasons = {}
    for key in sorted(roles, key=lambda key: roles[key] != "name"):
        cells = tuple(table.texts(key))
        worded = {cell for cell in cells if len(cell) > 5 and any(map(str.isalpha, cell))}
        if len(worded) > 2 and first.setdefault(cells, key) != key:
            reasons[key] = f'it repeats "{table.heading(first[cells])}"'
    return reasons


def _why_unprintable(table: Table, key: str) -> str:
    cells = list(filter(None, table.texts(key)))
    heading = table.heading(key)
    # A card's colour or size may be part of the game, unless it is given in a program's words.
    may_be_played = "card" in "".join(words_of(heading)) and share(is_code, cells) < 0.8
    if all(map(is_link, cells)):
        return "it holds only web addresses"
    if all(map(is_other_file, cells)):
        return "it names files of another program"
    if share(is_colour_code, cells) > 0.8 and not _is_serial(cells):
        return "it holds colours' codes"
    if share(is_data, cells) > 0.8:
        return "it holds a program's data"
    if is_of_styling(heading) and not may_be_played:
        return "it styles the cards in another program"
    if {cell.lower() for cell in cells} == {"false"}:
        return "it is false on every card"
    return ""


def _is_serial(cells: list[str]) -> bool:
    """Whether codes such as #000123 are the cards' own numbers."""
    return len(set(cells)) == len(cells) and all(cell[1:].isdecimal() for cell in cells)


def _is_counted_out(table: Table, count: str, roles: Mapping[str, Role]) -> bool:
    """Whether a card with a count of 6 has six rows, and so on, as in some programs' exports."""
    faces = [table.texts(key) for key, role in roles.items() if role not in ("footer", "count")]
    rows = Counter(zip(table.texts(count), *faces, strict=True))
    return max(rows.values()) > 1 and all(row[0] == str(times) for row, times in rows.items())


def dividers(table: Table, count: str | None) -> list[int]:
    """The rows that only head a group of cards, such as "Weapons" alone after a blank row."""
    columns = table.filled()
    if len(columns) < 3:
        return []
    rows = [cells for cells, _ in table.rows]
    lone = [n for n, cells in enumerate(rows) if cells.keys() == {columns[0]}]
    others = [rows[n] for n in sorted(set(range(len(rows))) - set(lone))]
    if columns[0] == count or len(others) < 2 * len(lone) or len(rows) - 1 in lone:
        return []
    are_counted = all(count in cells for cells in others)
    are_set_apart = all(n == 0 or table.number(n) > table.number(n - 1) + 1 for n in lone)
    # A card may have only its title so far, so it takes two of these signs.
    signs = are_counted + are_set_apart + (len(lone) > 1 and lone[0] == 0)
    return lone if signs > 1 and all(len(rows[n + 1]) > 1 for n in lone) else []
