"""The deck file and templates that print a bare table as it prints alone, to be edited."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.documents.edit.styles import scalar
from printkit.documents.values import FORMAT
from printkit.formats.deck import bare_settings
from printkit.formats.deck.auto_tables import AutoTable
from printkit.formats.deck.settings import USUAL_SIZE
from printkit.model.access import Access
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import Role
from printkit.model.lengths import size_as_typed
from printkit.model.names import fold
from printkit.model.problems import Log
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.reading import READING_KEYS, SEPARATORS, Reading
from printkit.tables.table import Table

DECK_FILE, TEMPLATE_FILE = "deck.yaml", "template.yaml"
_CHOSEN: tuple[Role, ...] = ("name", "count", "back")  # the roles that a template doesn't show


def starter_deck(
    tables: Sequence[Table],
    path: Path,
    refer: Callable[[Path], str],
    reading: Reading,
    access: Access,
    log: Log,
    deck_file: str = DECK_FILE,
    template_file: str = TEMPLATE_FILE,
) -> dict[str, str]:
    """Each file's text by its name. `refer` gives the path to a file from their folder."""
    settings, auto_tables = bare_settings(tables, path, reading, access, log)
    name, size = template_file, "poker"
    if settings.is_auto:
        card = settings.auto_size
        size = size if card == USUAL_SIZE else "template"
        stem = template_file.removesuffix(".yaml")
        names = [template_file, *(f"{stem}-{n + 1}.yaml" for n in range(1, len(auto_tables)))]
        templates = {n: auto.template(card) for n, auto in zip(names, auto_tables, strict=True)}
    else:
        size = (
            size if settings.pattern_columns or settings.template.size == USUAL_SIZE else "template"
        )
        built_in = BUILT_IN_TEMPLATES.get(fold(settings.template_name))
        templates = {template_file: built_in.read_text("utf-8")} if built_in else {}
        name = name if built_in else refer(Path(settings.template_name))
        if reading.size:
            size = size_as_typed(reading.size)
    lines = [
        "kind: cards",
        f"format: {FORMAT}",
        f"name: {scalar(path.stem)}",
        f"size: {size}  # or bridge, tarot, mini american, 60x90mm, ...",
        *([f"shape: {reading.shape}"] if reading.shape and not settings.is_auto else []),
        f"template: {scalar(name)}",
        f"cards: {scalar(refer(path))}",
        f"markup: {'rich' if settings.is_rich else 'basic'}",
        *reading_lines(_with_guesses(reading, auto_tables, settings.is_auto)),
    ]
    if reading.unknown_icons:
        lines.append(f"unknown_icons: {reading.unknown_icons}")
    if reading.has_bleed is not None:
        lines.append(f"has_bleed: {reading.has_bleed:g}mm")
    if any("fit: auto" in text for text in templates.values()):
        lines.append("whole_pictures: true")
    if any(art.missing for auto in auto_tables for art in auto.pictures.values()):
        advice = "once all the art is there, delete this"
        lines.append(f"missing_pictures: {settings.missing_pictures}  # {advice}")
    if len(templates) > 1:
        lines += ["by:", "  sheet:"]
        lines += (
            f"    {scalar(table.name)}: {{template: {file}}}"
            for table, file in list(zip(tables, templates, strict=True))[1:]
        )
    return {deck_file: "\n".join([*lines, "# back: back.png", ""])} | templates


def reading_lines(reading: Reading) -> list[str]:
    """The keys with which a deck or a tile set reads its spreadsheet that way."""
    signs = {sign: name for name, sign in SEPARATORS.items()}
    roles: dict[str, list[str]] = {}
    for role, heading in reading.roles:
        roles.setdefault(role, []).append(heading)
    columns = ", ".join(f"{scalar(role)}: {_listed(each)}" for role, each in roles.items())
    keys = {key: getattr(reading, key, None) for key in READING_KEYS} | {
        "separator": reading.separator and scalar(signs.get(reading.separator, reading.separator)),
        "encoding": reading.encoding and scalar(reading.encoding),
        "sheet": reading.sheet and _listed(reading.sheet),
        "columns": columns and f"{{{columns}}}",
        "hide": reading.hide and _listed(reading.hide),
    }
    return [f"{key}: {value}" for key, value in keys.items() if value]


def _with_guesses(reading: Reading, auto_tables: Sequence[AutoTable], is_auto: bool) -> Reading:
    """With the guesses that neither a template nor a usual heading shows, so that they hold."""
    kept = {key for auto in auto_tables for key in auto.roles}
    # The layout already has the other roles, and calls each column by its own name.
    given = [
        f"{role}={heading}"
        for role, heading in reading.roles
        if not is_auto or role not in kept or role in _CHOSEN
    ]
    guessed = [
        f"{role}={auto.table.name_for(key)}"
        for role in _CHOSEN
        for auto in auto_tables
        if (key := auto.column(role)) and key not in auto.choices.roles
        if key != auto.table.sources([role], CARD_SYNONYMS).get(role)
    ]
    # A column that is set aside stays so by itself, and another tab may want its heading.
    hidden = [
        auto.table.name_for(key)
        for auto in auto_tables
        for key in auto.left_out
        if key not in kept and key not in auto.choices.aside
    ]
    return replace(reading, column=(*given, *guessed), hide=(*reading.hide, *hidden))


def _listed(headings: Sequence[str]) -> str:
    scalars = [scalar(each) for each in dict.fromkeys(headings)]
    return scalars[0] if len(scalars) == 1 else f"[{', '.join(scalars)}]"
