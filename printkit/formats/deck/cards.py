"""One table's rows as cards."""

from collections.abc import Collection, Mapping

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import read_value
from printkit.formats.deck.column_notes import report_columns
from printkit.formats.deck.pictures import PictureColumn
from printkit.formats.deck.sections import NUMBERING, Section, columns_of
from printkit.formats.deck.template_checks import report_gaps, report_lacking
from printkit.model.assets import Asset
from printkit.model.cards import DECK_COLUMN, Card, Template
from printkit.model.names import quoted
from printkit.model.problems import Failure, Log
from printkit.tables.cell_kinds import is_picture, name_in_words, without_times
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.languages import untranslated
from printkit.tables.left_out_rows import note_rows
from printkit.tables.roles import ColumnProfile


def cards_of(section: Section, name_of_tab: str, usual: Template) -> dict[int, Card]:
    """Each card, by the index of its row. `usual` is the whole deck's template."""
    table, log = section.table, section.log
    used = report_columns(section)
    hidden = section.choices.hidden | (section.choices.aside.keys() - used)
    missing = _missing_pictures(section)
    rows = [n for n, (cells, _) in enumerate(table.rows) if not cells.keys() <= hidden]
    empty = sorted(set(range(len(table.rows))) - set(rows))
    note_rows(table, empty, "left-out", "Left out, with nothing to print", log)
    counts = {n: _count_of(section, table.rows[n][0]) for n in rows}
    total = sum(map(bool, counts.values()))
    numbering = [n for n in NUMBERING if n in columns_of(section.sides) and n not in table.columns]
    cards = []
    number = 0
    for index, count in counts.items():
        (row, place), front = table.rows[index], section.fronts[index]
        texts = {k: _text(cell, table.heading(k), k in used, log) for k, cell in row.items()}
        translated = {
            key: texts[other] for key, other in table.translated.items() if texts.get(other)
        }
        if count:
            log.add(*untranslated(table, index, _printed_columns(section, index)))
        unseen = tuple(text for key, text in texts.items() if key in hidden)
        to_come = {key: text for key, text in texts.items() if text in missing.get(key, ())}
        blank = to_come if section.settings.missing_pictures == "blank" else {}
        texts = {k: v for k, v in texts.items() if k not in hidden and k not in blank}
        sources = section.sources[front]
        # Every column is there to be chosen by, though only the sources are to print.
        cells = {k: v for k, v in texts.items() if k not in sources and k != "name"}
        cells |= {name: texts[key] for name, key in sources.items() if key in texts}
        if _is_titled_by_file(cells, sources):
            cells["name"] = name_in_words(cells["name"])
        number += bool(count)
        numbers = {"number": str(number) if count else "", "total": str(total)}
        cards.append(
            Card(
                {DECK_COLUMN: section.settings.name} | {n: numbers[n] for n in numbering} | cells,
                count,
                place,
                section.backs[index],
                None if front is usual else front,
                name_of_tab,
                number if count else 0,
                f"Row {table.number(index)}",
                rich=section.settings.is_rich,
                hidden=unseen,
                missing_pictures=frozenset(to_come.values()),
                translations={
                    n: translated[key] for n, key in sources.items() if key in translated
                },
            )
        )
    untitled = [
        n for n, card in zip(rows, cards, strict=True) if "name" not in card.cells and card.count
    ]
    if any("name" in card.cells for card in cards):
        note_rows(table, untitled, "untitled", "Printed with no title", log)
    back = section.settings.back
    sides = [(card, card.template or usual, card.back or back) for card in cards]
    report_lacking(section, sides, used)
    report_gaps(sides, log)
    return dict(zip(rows, cards, strict=True))


def _printed_columns(section: Section, index: int) -> set[str]:
    """Those whose words the row's templates may show. A picture may serve every language."""
    if not section.table.translated:
        return set()
    cells = section.table.rows[index][0]
    own = section.shown.intersection(section.sources[section.fronts[index]].values())
    return {key for key in own & cells.keys() if not is_picture(str(cells[key].value).strip())}


def _count_of(section: Section, row: Mapping[str, Node]) -> int:
    cell = row.get(section.count or "")
    if cell is None or section.count is None:
        return 1
    if isinstance(cell.value, str):
        cell = Node(without_times(cell.value.strip()), cell.place, whole=cell.whole)
    try:
        return int(
            read_value(values.COUNT, cell, section.log, section.table.heading(section.count))
        )
    except Failure as failure:
        section.log.add(*failure.problems)
        return 1


def _missing_pictures(section: Section) -> dict[str, Collection[str]]:
    """The names in each column whose cards are to print without that picture."""
    table, settings, log = section.table, section.settings, section.log
    titles = {each.get("name") for each in section.sources.values()}
    arts = {}
    for key in (each for each in table.columns if each in section.shown - titles):
        column = ColumnProfile.of(table, key)
        if column.pictures or column.hint == "image" or section.choices.roles.get(key) == "image":
            art = PictureColumn.of(table, key, settings.finder)
            # Words that name no file at all are printed as words.
            if art.missing and (art.found or column.pictures or _is_image(section, key)):
                arts[key] = art
    for key, art in arts.items():
        if settings.missing_pictures == "refuse":
            # Drawing refuses the others, but would take these for the file of the same name.
            for name, place in art.missing.items():
                if settings.finder.matches(Asset(name, place)):
                    fault = f"There is no picture {quoted(name)}."
                    log.unusable("missing-picture", fault, "Check the name and the folder.", place)
        elif settings.missing_pictures == "blank" or not art.ask_about_slips(settings.finder, log):
            art.report_missing(table.heading(key), log, settings.missing_pictures == "placeholder")
    return {key: art.missing for key, art in arts.items() if settings.missing_pictures != "refuse"}


def _is_image(section: Section, key: str) -> bool:
    return (section.auto.roles if section.auto else section.choices.roles).get(key) == "image"


def _is_titled_by_file(cells: Mapping[str, str], sources: Mapping[str, str]) -> bool:
    """Whether a picture's name stands in for the title that the card lacks."""
    is_borrowed = sources.get("name", "name") not in ("name", *CARD_SYNONYMS["name"])
    return is_borrowed and is_picture(cells.get("name", ""))


def _text(cell: Node, heading: str, is_used: bool, log: Log) -> str:
    """A faulty cell is left blank, so that the rest get checked. It matters only if it is used."""
    try:
        return str(read_value(values.TEXT, cell, log, heading))
    except Failure as failure:
        if is_used:
            log.add(*failure.problems)
        return ""
