"""A table as the auto template prints it: the role of each column, or why it is left out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from statistics import median

from printkit.formats.auto_layout import auto_template
from printkit.formats.auto_layout.built_in_art import art_of, names_art
from printkit.formats.auto_layout.counters.plan import counter_plan, sorts_counters
from printkit.formats.deck.pictures import PictureColumn
from printkit.formats.deck.settings import DeckSettings
from printkit.formats.deck.templates import TemplateFinder
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import CHOOSING_ROLES, Column, Role, is_counter
from printkit.model.lengths import Pair
from printkit.model.print_services import NEAR, is_common_shape, product_of_picture
from printkit.tables.cell_kinds import (
    is_code,
    is_colour_code,
    is_data,
    is_link,
    is_other_file,
    share,
)
from printkit.tables.column_choices import Choices
from printkit.tables.heading_words import (
    hinted_role,
    is_of_remarks,
    is_of_styling,
    is_plain,
    words_of,
)
from printkit.tables.languages import unprinted_translations
from printkit.tables.roles import ColumnProfile, guess_roles, printed_role
from printkit.tables.table import Table

_SAFE_SIGNS = str.maketrans("{}$", "()¤")
_SHAPES_TRIED = 40


def template_name(key: str) -> str:
    """What a template calls the column: its own name, but for signs that mean something there."""
    return key.translate(_SAFE_SIGNS)


@dataclass
class AutoTable:
    table: Table
    choices: Choices
    roles: dict[str, Role]
    # Of each column that names pictures.
    pictures: dict[str, PictureColumn] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # each column, and why
    shape: str = ""  # of the pieces

    def column(self, role: Role) -> str | None:
        return next((key for key, each in self.roles.items() if each == role), None)

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to lay out."""
        return set(self.roles.values()) <= {*CHOOSING_ROLES}

    @property
    def has_built_in_art(self) -> bool:
        """Whether a column names icons or terrains' looks, which only auto draws."""
        return bool(art_of(self._columns()))

    @property
    def is_names_and_pictures(self) -> bool:
        return set(self.roles.values()) - {*CHOOSING_ROLES} == {"name", "image"}

    def with_blank_columns(self) -> "AutoTable":
        """With a role for each column that is still blank, for a layout that is to last."""
        # Finished art mustn't gain a frame.
        if set(self.roles.values()) <= {"image", *CHOOSING_ROLES}:
            return self
        roles = dict(self.roles)
        spoken_of = {*self.table.filled(), *self.choices.hidden, *roles}
        for key, heading in self.table.headings.items():
            role = hinted_role(heading) or "stat"
            if key in spoken_of or role in CHOOSING_ROLES or is_of_remarks(heading):
                continue
            is_second = role in ("name", "cost", "colour") and role in roles.values()
            roles[key] = "stat" if is_second else role
        return replace(self, roles=roles)

    def finished_size(self, usual: Pair) -> Pair:
        """The size of card that its pictures were made for, if they are all that it prints."""
        art = self.pictures.get(self.column("image") or "")
        if not art or not set(self.roles.values()) <= {"image", *CHOOSING_ROLES}:
            return usual
        sizes = set()
        for width, height in islice(art.sizes(), _SHAPES_TRIED):
            product = product_of_picture((width, height), usual)
            if not product:
                return usual
            short, long = usual if product.misfit(usual) <= NEAR else product.size
            sizes.add((short, long) if width <= height else (long, short))
        if len(sizes) != 1:
            return usual
        width, height = sizes.pop()
        return round(width, 2), round(height, 2)

    def template(self, size: Pair) -> str:
        """The auto template, as YAML."""
        if self.is_blank:
            return BUILT_IN_TEMPLATES["basic"].read_text("utf-8")
        art = self.pictures.get(self.column("image") or "")
        sizes = islice(art.sizes(), _SHAPES_TRIED) if art else ()
        shapes = [_shape_inside_the_cut(each, size) for each in sizes]
        return auto_template(self._columns(), size, median(shapes) if shapes else None, self.shape)

    def uses(self, size: Pair) -> dict[str, str]:
        """What each column prints as on pieces of that size, or what it chooses."""
        columns = self._columns()
        uses: dict[str, str] = {}
        if is_counter(size):
            uses = counter_plan(columns).uses
        elif (art := art_of(columns)) and art.column.role != "name":
            role = art.column.role
            uses[art.column.key] = f"{role} and picture" if art.is_printed else "picture"
        return {key: uses.get(self._name(key), role) for key, role in self.roles.items()}

    def _name(self, key: str) -> str:
        """What the template calls the column."""
        is_title = self.roles[key] == "name"
        return "name" if is_title else "name 2" if key == "name" else template_name(key)

    def _columns(self) -> list[Column]:
        # Of several types the first leads, and "Type" has a better claim to that than "Theme".
        keys = sorted(self.roles, key=lambda key: not _is_main_type(key, self.roles[key]))
        return [self._column(key) for key in keys]

    def _column(self, key: str) -> Column:
        role = self.roles[key]
        missing = self.pictures[key].missing if key in self.pictures and role == "image" else {}
        # The other roles' values choose colours, marks and icons, which no language changes.
        is_words = role in ("name", "text", "flavour", "footer")
        texts = self.table.printed_texts(key) if is_words else self.table.texts(key)
        cells = tuple("" if cell in missing else cell for cell in texts)
        originals = tuple(self.table.texts(key)) if key in self.table.translated else ()
        use = next((name for name, each in self.choices.given if each == key), "")
        return Column(
            self._name(key), self.table.headings.get(key, ""), role, cells, originals, use
        )


def _shape_inside_the_cut(pixels: Pair, card: Pair) -> float:
    product = None if is_common_shape(pixels) else product_of_picture(pixels, card)
    short, long = product.trim if product else sorted(pixels)
    return short / long if pixels[0] <= pixels[1] else long / short


def _is_main_type(key: str, role: Role) -> bool:
    main = {"type", "typ", "tipo", "kind"}
    return role == "type" and is_plain(key, "type") and not main.isdisjoint(words_of(key))


def auto_table(table: Table, choices: Choices, settings: DeckSettings) -> AutoTable:
    translated = unprinted_translations(table, choices)
    unseen = {*choices.hidden, *choices.aside, *translated}
    shown = table.renamed({}, without=unseen) if unseen else table
    settled = dict(choices.roles)
    if is_counter(settings.auto_size):
        # Among a few rows, a side or a unit's type would pass for the title.
        sorters = (key for key in shown.filled() if sorts_counters(table.heading(key)))
        plain = (key for key in sorters if not ColumnProfile.of(table, key).pictures)
        types: dict[str, Role] = dict.fromkeys(plain, "type")
        settled = types | settled
    auto = AutoTable(table, choices, guess_roles(shown, settled), shape=settings.shape)
    auto.left_out = dict.fromkeys(translated, "it is another column in a second language")
    auto.left_out |= choices.aside
    for key, role in list(auto.roles.items()):
        if role in ("image", "back"):
            auto.pictures[key] = PictureColumn.of(table, key, settings.finder)
        # A counter's back may be numbers or a word, and a card's picture a terrain's look.
        may_be_words = (role == "back" and is_counter(settings.auto_size)) or (
            role == "image" and names_art(table.texts(key))
        )
        if role in ("image", "back", "template") and (may_be_words or key not in choices.roles):
            _confirm(auto, ColumnProfile.of(table, key), settings.templates)
    auto.left_out |= idle_columns(table, auto.roles, choices)
    auto.roles = {key: role for key, role in auto.roles.items() if key not in auto.left_out}
    if not {"name", "text", "flavour", "image"} & set(auto.roles.values()):
        # With their pictures missing, only the files' names tell such cards apart.
        for key in [each for each in auto.left_out if each in auto.pictures][:1]:
            del auto.left_out[key]
            auto.roles[key] = "name"
    if settings.missing_pictures == "placeholder" and not auto.column("image"):
        # One placeholder on a card is enough.
        unfound = (key for key in auto.left_out if key in auto.pictures)
        for key in [each for each in unfound if ColumnProfile.of(table, each).hint != "back"][:1]:
            del auto.left_out[key]
            auto.roles[key] = "image"
    return auto


def _confirm(auto: AutoTable, column: ColumnProfile, templates: TemplateFinder) -> None:
    """A column that names no file is printed as it stands, unless that would be a file's name."""
    key, role = column.key, auto.roles[column.key]
    art = auto.pictures.get(key)
    if art and art.found:
        return
    if role != "image":
        folders = {
            Path(cells[key].place.file or "").parent for cells, _ in auto.table.rows if key in cells
        }
        names = list(set(column.filled))
        if share(lambda name: any(templates.find(name, each) for each in folders), names) >= 0.5:
            return
    if column.pictures:
        del auto.roles[key]
        auto.left_out[key] = "no picture was found"
        return
    auto.pictures.pop(key, None)
    auto.roles[key] = printed_role(column)
    # In German, a card's Art is its kind.
    if (
        role == "template"
        or (key == "art" and column.variety <= 0.6)
        or (role == "image" and names_art(column.filled))
    ):
        auto.roles[key] = "type"
    elif role == "image":
        auto.roles[key] = "footer" if column.longest < 48 else "text"
    elif key == "back" and "front" in auto.roles:
        auto.roles[key] = "text"


_PRINTED_AS_TYPED = ("stat", "text", "footer", "type", "flavour")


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
