"""Whether several tabs may all print unasked. Workbooks also hold old versions, sums and notes."""

import re
from collections.abc import Collection, Sequence

from printkit.model.cards import Role
from printkit.model.names import counted, fold, listing, quoted
from printkit.model.problems import Answer, Failure, Mention, Place, answer, question
from printkit.tables.column_choices import Choices
from printkit.tables.column_synonyms import holds_tiles
from printkit.tables.heading_words import is_of_remarks, is_of_workings
from printkit.tables.opening import tab_of
from printkit.tables.reading import Reading
from printkit.tables.roles import ColumnProfile
from printkit.tables.table import Table
from printkit.tables.worksheets import ALL_TABS

# As in "Cards v2", and in "Cards (2)" and "Cards_2", which spreadsheets call a tab's copy.
_NUMBERED = re.compile(r"(\b|_)v(ersion)? ?\d|\(\d+\)$|_\d$", re.IGNORECASE)


def takes_all(reading: Reading, names: Collection[str]) -> bool:
    """Whether the user has asked for every tab, rather than for one that is called "all"."""
    return ALL_TABS in map(fold, reading.sheet) and ALL_TABS not in map(fold, names)


def check_tabs(
    tables: Sequence[Table], reading: Reading, place: Place, are_alike: bool = False
) -> None:
    """Asks which to print, unless the user has said so, or they are plainly decks of one game.

    Lists in JSON have only the keys that their cards need, so `are_alike` stands for same headings.
    """
    if len(tables) < 2:
        return
    if not reading.kind and (tiles := [each for each in tables if holds_tiles(each)]):
        cards = [each for each in tables if not holds_tiles(each)]
        if reading.sheet:
            raise _tiles_among_cards(tiles, cards, place)
        why = f"{quoted(tiles[0].name)} may hold tiles, which are built on their own"
        raise _which(tables, why, reading, place)
    if takes_all(reading, [table.name for table in tables]):
        return
    # A tab that the user has named may still hold several tables, one below another.
    named = set(map(fold, reading.sheet))
    unnamed = [table for table in tables if fold(table.name) not in named]
    tabs = dict.fromkeys(tab_of(table.name) for table in unnamed) if named else ()
    groups = [[each for each in unnamed if tab_of(each.name) == tab] for tab in tabs]
    for group in groups if named else [unnamed]:
        if why := _why_in_doubt(group, reading, are_alike):
            raise _which(tables, why, reading, place)


def _why_in_doubt(tables: Sequence[Table], reading: Reading, are_alike: bool) -> str:
    """Blank if they are plainly decks of one game."""
    for table in tables:
        if is_named_as_no_deck(tab_of(table.name)) and len({tab_of(t.name) for t in tables}) > 1:
            return f"by its name, {quoted(table.name)} may be a copy, an old version or notes"
    roles = [Choices.of(table, reading).printed_roles(table) for table in tables]
    seen: dict[str, str] = {}
    for table, own in zip(tables, roles, strict=True):
        for title in _titles(table, own):
            if (first := seen.setdefault(fold(title), table.name)) != table.name:
                return f"{quoted(title)} is in both {quoted(first)} and {quoted(table.name)}"
    if are_alike or len({frozenset(table.headings) for table in tables}) == 1:
        return ""
    pairs = zip(tables, roles, strict=True)
    textless = [quoted(table.name) for table, own in pairs if not _has_rules_text(table, own)]
    if textless:
        return f"{listing(textless, most=4)} {'have' if textless[1:] else 'has'} no rules text"
    return ""


def is_named_as_no_deck(name: str) -> bool:
    return is_of_remarks(name) or is_of_workings(name) or bool(_NUMBERED.search(name))


def _titles(table: Table, roles: dict[str, Role]) -> list[str]:
    """Cards with no titles are known by their text."""
    keys = [key for wanted in ("name", "text") for key, role in roles.items() if role == wanted]
    return list(filter(None, table.texts(keys[0]))) if keys else []


def _has_rules_text(table: Table, roles: dict[str, Role]) -> bool:
    """A tab with no headings is rather a page of prose."""
    columns = (ColumnProfile.of(table, key) for key, role in roles.items() if role == "text")
    return any(each.heading and each.is_rules_text for each in columns)


def _which(tables: Sequence[Table], why: str, reading: Reading, place: Place) -> Failure:
    answers = [answer(_summary(table), "sheet", table.name) for table in tables]
    if not any(map(holds_tiles, tables)) or reading.kind:
        answers.append(answer("every one of them", "sheet", ALL_TABS))
    fault = f"Which tabs should print? They may not all be decks of one game: {why}."
    return question("tabs", fault, answers, place, "Choose one, or several.")


def _summary(table: Table) -> str:
    rows = counted(len(table.rows), "row")
    if holds_tiles(table):
        return f"{quoted(table.name)}: {rows} with a terrain"
    headings = listing(table.headings.values(), most=4)
    return f"{quoted(table.name)}: {rows}{f' under {headings}' if headings else ''}"


def _tiles_among_cards(tiles: Sequence[Table], cards: Sequence[Table], place: Place) -> Failure:
    answers = [answer(f"only the tiles of {quoted(t.name)}", "sheet", t.name) for t in tiles]
    if cards:
        others = tuple(Mention("sheet", each.name) for each in cards)
        answers.append(Answer("only the other tabs, as cards", others))
    answers.append(answer("all of them are cards", "kind", "cards"))
    fault = f"The tab {quoted(tiles[0].name)} may hold tiles, which are built on their own."
    remedy = "Choose again, in place of the tabs that you named."
    return question("tabs", fault, answers, place, remedy)
