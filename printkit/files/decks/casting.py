"""Settling every column's role for the auto template, by looking for the files that cells name."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from statistics import median

from printkit.files.auto import auto_template
from printkit.files.cell_kinds import is_colour_code, is_data, is_link, share
from printkit.files.decks.art import Art
from printkit.files.decks.choices import Choices
from printkit.files.decks.looks import Looks
from printkit.files.decks.roles import Evidence, guess_roles, printed_role
from printkit.files.headings import is_plain, without_language, words_of
from printkit.files.picture_files import PictureFinder
from printkit.files.spreadsheets.tables import Table
from printkit.files.templates import BUILT_IN_TEMPLATES
from printkit.model.columns import Column, Role
from printkit.model.lengths import Pair

_SAFE_SIGNS = str.maketrans("{}$", "()¤")
_SHAPES_TRIED = 40
_PRINTED_AS_TYPED = ("stat", "text", "footer", "type", "flavour")


def template_name(key: str) -> str:
    """What a template calls the column: its own name, but for signs that mean something there."""
    return key.translate(_SAFE_SIGNS)


@dataclass
class Cast:
    table: Table
    roles: dict[str, Role]
    art: dict[str, Art] = field(default_factory=dict)  # of each column that names pictures
    left_out: dict[str, str] = field(default_factory=dict)  # each column, and why

    def column(self, role: Role) -> str | None:
        return next((key for key, each in self.roles.items() if each == role), None)

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to lay out."""
        return set(self.roles.values()) <= {"count", "back", "template"}

    def template(self, size: Pair) -> str:
        """The auto template, as YAML."""
        if self.is_blank:
            return BUILT_IN_TEMPLATES["basic"].read_text("utf-8")
        art = self.art.get(self.column("image") or "")
        shapes = list(islice(art.shapes(), _SHAPES_TRIED)) if art else []
        return auto_template(self._columns(), size, median(shapes) if shapes else None)

    def _columns(self) -> list[Column]:
        # Of several types the first leads, and "Type" has a better claim to that than "Theme".
        keys = sorted(self.roles, key=lambda key: not _is_main_type(key, self.roles[key]))
        return [self._column(key) for key in keys]

    def _column(self, key: str) -> Column:
        role = self.roles[key]
        name = "name" if role == "name" else "name 2" if key == "name" else template_name(key)
        missing = self.art[key].missing if key in self.art and role == "image" else {}
        cells = tuple("" if cell in missing else cell for cell in self.table.texts(key))
        return Column(name, self.table.headings.get(key, ""), role, cells)


def _is_main_type(key: str, role: Role) -> bool:
    main = {"type", "typ", "tipo", "kind"}
    return role == "type" and is_plain(key, "type") and not main.isdisjoint(words_of(key))


def cast_columns(table: Table, choices: Choices, finder: PictureFinder, looks: Looks) -> Cast:
    shown = table.renamed({}, without=choices.hidden) if choices.hidden else table
    cast = Cast(table, guess_roles(shown, choices.roles))
    for key, role in list(cast.roles.items()):
        if role in ("image", "back"):
            cast.art[key] = Art.of(table, key, finder)
        if role in ("image", "back", "template") and key not in choices.roles:
            _confirm(cast, Evidence.of(table, key), looks)
    _drop_translations(cast, choices)
    _drop_repeats(cast, choices)
    _drop_unprintable(cast, choices)
    if not {"name", "text", "flavour", "image"} & set(cast.roles.values()):
        # With their pictures missing, only the files' names tell such cards apart.
        for key in [each for each in cast.left_out if each in cast.art][:1]:
            del cast.left_out[key]
            cast.roles[key] = "name"
    return cast


def _confirm(cast: Cast, column: Evidence, looks: Looks) -> None:
    """A column that names no file is printed as it stands, unless that would be a file's name."""
    key, role = column.key, cast.roles[column.key]
    art = cast.art.get(key)
    if art and art.found:
        return
    if role != "image":
        folders = {
            Path(cells[key].place.file or "").parent for cells, _ in cast.table.rows if key in cells
        }
        names = list(set(column.filled))
        if share(lambda name: any(looks.find(name, each) for each in folders), names) >= 0.5:
            return
    if column.pictures:
        del cast.roles[key]
        cast.left_out[key] = "no picture was found"
        return
    cast.art.pop(key, None)
    cast.roles[key] = printed_role(column)
    # In German, a card's Art is its kind.
    if role == "template" or (key == "art" and column.variety <= 0.6):
        cast.roles[key] = "type"
    elif role == "image":
        cast.roles[key] = "footer" if column.longest < 48 else "text"
    elif key == "back" and "front" in cast.roles:
        cast.roles[key] = "text"


def _drop_unprintable(cast: Cast, choices: Choices) -> None:
    for key in [key for key, role in cast.roles.items() if role in _PRINTED_AS_TYPED]:
        cells = list(filter(None, cast.table.texts(key)))
        if key in choices.roles:
            continue
        if all(map(is_link, cells)):
            cast.left_out[key] = "it holds only web addresses"
        elif share(is_colour_code, cells) > 0.8 and not _is_serial(cells):
            cast.left_out[key] = "it holds colours' codes"
        elif share(is_data, cells) > 0.8:
            cast.left_out[key] = "it holds a program's data"
        elif {cell.lower() for cell in cells} == {"false"}:
            cast.left_out[key] = "it is false on every card"
    cast.roles = {key: role for key, role in cast.roles.items() if key not in cast.left_out}


def _is_serial(cells: list[str]) -> bool:
    """Whether codes such as #000123 are the cards' own numbers."""
    return len(set(cells)) == len(cells) and all(cell[1:].isdecimal() for cell in cells)


def _drop_translations(cast: Cast, choices: Choices) -> None:
    """A card is in one language: beside "text", "fr_text" is for another edition."""
    table = cast.table
    if len(cast.roles) <= 3:  # so few make a flash card, whose point is the translation
        return
    plain = {words_of(table.heading(key)): key for key in table.filled()}
    plain.pop((), None)
    for key in [key for key, role in cast.roles.items() if role in _PRINTED_AS_TYPED]:
        original = plain.get(without_language(table.heading(key)))
        if original and key not in choices.roles and original not in choices.hidden:
            del cast.roles[key]
            cast.left_out[key] = "it is another column in a second language"


def _drop_repeats(cast: Cast, choices: Choices) -> None:
    """Exports often hold the same words twice, as under "name" and "name_en"."""
    first: dict[tuple[str, ...], str] = {}
    for key in sorted(cast.roles, key=lambda key: cast.roles[key] != "name"):
        cells = tuple(cast.table.texts(key))
        worded = {cell for cell in cells if len(cell) > 5 and any(map(str.isalpha, cell))}
        if len(worded) > 2 and first.setdefault(cells, key) != key and key not in choices.roles:
            del cast.roles[key]
            cast.left_out[key] = f'it repeats "{cast.table.heading(first[cells])}"'
