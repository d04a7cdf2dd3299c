"""Settling every column's role for the auto template, by looking for the files that cells name."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from statistics import median

from printkit.formats.auto_layout import auto_template
from printkit.formats.deck.art import Art
from printkit.formats.deck.leaving_out import idle_columns, translations
from printkit.formats.deck.looks import Looks
from printkit.formats.deck.setup import Setup
from printkit.formats.template.reading import BUILT_IN_TEMPLATES
from printkit.model.cards import Column, Role
from printkit.model.lengths import Pair
from printkit.model.print_services import NEAR, is_common_shape, product_of_picture
from printkit.tables.cell_kinds import share
from printkit.tables.column_choices import Choices
from printkit.tables.headings import is_plain, words_of
from printkit.tables.roles import Evidence, guess_roles, printed_role
from printkit.tables.table import Table

_SAFE_SIGNS = str.maketrans("{}$", "()¤")
_SHAPES_TRIED = 40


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

    def finished_size(self, usual: Pair) -> Pair:
        """The size of card that its pictures were made for, if they are all that it prints."""
        art = self.art.get(self.column("image") or "")
        if not art or not set(self.roles.values()) <= {"image", "count", "back", "template"}:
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
        art = self.art.get(self.column("image") or "")
        sizes = islice(art.sizes(), _SHAPES_TRIED) if art else ()
        shapes = [_shape_inside_the_cut(each, size) for each in sizes]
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


def _shape_inside_the_cut(pixels: Pair, card: Pair) -> float:
    product = None if is_common_shape(pixels) else product_of_picture(pixels, card)
    short, long = product.trim if product else sorted(pixels)
    return short / long if pixels[0] <= pixels[1] else long / short


def _is_main_type(key: str, role: Role) -> bool:
    main = {"type", "typ", "tipo", "kind"}
    return role == "type" and is_plain(key, "type") and not main.isdisjoint(words_of(key))


def cast_columns(table: Table, choices: Choices, setup: Setup) -> Cast:
    translated = translations(table, choices)
    unseen = {*choices.hidden, *choices.aside, *translated}
    shown = table.renamed({}, without=unseen) if unseen else table
    cast = Cast(table, guess_roles(shown, choices.roles))
    cast.left_out = dict.fromkeys(translated, "it is another column in a second language")
    cast.left_out |= choices.aside
    for key, role in list(cast.roles.items()):
        if role in ("image", "back"):
            cast.art[key] = Art.of(table, key, setup.finder)
        if role in ("image", "back", "template") and key not in choices.roles:
            _confirm(cast, Evidence.of(table, key), setup.looks)
    cast.left_out |= idle_columns(table, cast.roles, choices)
    cast.roles = {key: role for key, role in cast.roles.items() if key not in cast.left_out}
    if not {"name", "text", "flavour", "image"} & set(cast.roles.values()):
        # With their pictures missing, only the files' names tell such cards apart.
        for key in [each for each in cast.left_out if each in cast.art][:1]:
            del cast.left_out[key]
            cast.roles[key] = "name"
    if setup.missing_pictures == "placeholder" and not cast.column("image"):
        # One placeholder on a card is enough.
        unfound = (key for key in cast.left_out if key in cast.art)
        for key in [each for each in unfound if Evidence.of(table, each).hint != "back"][:1]:
            del cast.left_out[key]
            cast.roles[key] = "image"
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
