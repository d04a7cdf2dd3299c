"""The columns that would add nothing to a card, which the auto template omits."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from printkit.model.cards import Role
from printkit.tables.cell_kinds import (
    is_code,
    is_colour_code,
    is_data,
    is_link,
    is_number,
    is_other_file,
    is_sentence,
    share,
)
from printkit.tables.column_choices import Choices
from printkit.tables.headings import hinted_role, is_of_styling, language_of, words_of
from printkit.tables.table import Table

_DIGITS = re.compile(r"\d+")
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
    pairs = [
        (language, kept, key)
        for columns in editions.values()
        if (kept := columns.get("") or columns.get(first))
        for language, key in columns.items()
        if key != kept and _says_the_same(table.texts(kept), table.texts(key))
    ]
    # "Skill IT" is no Italian unless the title or the text has been translated too.
    languages = {language for language, kept, _ in pairs if _is_title_or_text(table, kept)}
    return [key for language, _, key in pairs if language in languages and key not in choices.roles]


def _says_the_same(first: Sequence[str], second: Sequence[str]) -> bool:
    """A translation has words, and mostly the numbers that the original has."""
    pairs = [pair for pair in zip(first, second, strict=True) if all(pair)]
    same = [sorted(_DIGITS.findall(a)) == sorted(_DIGITS.findall(b)) for a, b in pairs]
    return share(is_number, list(filter(None, second))) < 0.5 and sum(same) * 2 >= len(same)


def _is_title_or_text(table: Table, key: str) -> bool:
    hint = hinted_role(" ".join(language_of(table.heading(key))[1]))
    return hint in ("name", "text", "flavour") or share(is_sentence, table.texts(key)) > 0.5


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
