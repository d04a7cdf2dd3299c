"""A deck file's keys, and the settings that they and the command line give its tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import (
    UNREAD,
    Fields,
    FileName,
    Key,
    Kind,
    names_for,
    naming_a_file,
    offered,
    record,
)
from printkit.formats.assets import ASSET_KEYS, TEMPLATE_FILE
from printkit.formats.deck.templates import AUTO, TemplateFinder
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.template.fillings import BY_KEY
from printkit.formats.template.reading import Backs
from printkit.model.access import Access
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import SHAPES, Template, bounds_of, columns_in, is_counter
from printkit.model.lengths import CARD_SIZES, Pair
from printkit.model.names import fold
from printkit.model.problems import Log, Place
from printkit.tables.cell_kinds import is_picture
from printkit.tables.heading_words import hinted_role
from printkit.tables.reading import MARKUPS, MISSING_PICTURES, READING_KEYS, UNKNOWN_ICONS, Reading
from printkit.tables.table import Table

USUAL_SIZE = 63.0, 88.0


def _size(node: Node, log: Log) -> Pair | None:
    """None for the template's."""
    return None if fold(values.text_of(node)) == "template" else values.CARD_SIZE.read(node, log)


def _is_no_template_file(name: str) -> bool:
    return name == "auto" or name in BUILT_IN_TEMPLATES or name.startswith("$")


def _cell_under(heading: str) -> Kind:
    """A card's words are taken for a path only if there is such a file."""

    def file_in(cell: str, exists: Callable[[str], bool]) -> str | None:
        role = hinted_role(heading)
        if role in ("back", "template"):
            names = [] if _is_no_template_file(fold(cell)) else [f"{cell}.yaml", cell]
        else:
            names = [cell] if role == "image" or is_picture(cell) else []
        return next(filter(exists, names), None)

    return replace(UNREAD, refers_to=FileName(file_in))


_CARD = replace(UNREAD, under=_cell_under)
_CARDS = replace(
    naming_a_file(_CARD),
    schema={"type": ["string", "array"], "items": {"type": "object"}},
    items=_CARD,
    control="spreadsheet",
)
# A template's cells name files in the cards' folder, but a deck's name those in its own.
_BY = replace(BY_KEY.kind, under=lambda _: names_for(_CARD))
_SIZES = {
    name: f"{name.capitalize()}, {width:g} × {height:g} mm"
    for name, (width, height) in CARD_SIZES.items()
}
_SIZES |= {f"{side:g}mm": f"Counters, {side:g} mm" for side in (12.7, 16, 19, 25)}
_SIZES |= {"template": "As the template"}
_FRONTS = {"auto": "Automatic, to suit the columns"} | {
    name: name for name in BUILT_IN_TEMPLATES if "back" not in name
}
DECK_KEYS = {
    **values.header("cards"),
    "name": Key(
        values.NAME, "The title of the sheets; by default the file's name.", "", blank="As its file"
    ),
    "credit": Key(values.NAME, "A line for the footer of its sheets, such as its author.", ""),
    "size": Key(
        offered(Kind(_size, values.CARD_SIZE.schema), "size", _SIZES),
        "A named card size, one such as 63x88mm or 16mm, or template for the template's.",
        USUAL_SIZE,
    ),
    "shape": Key(
        values.one_of(list(SHAPES)),
        "The pieces' outline. A hexagon's size is across its flats.",
        "",
        blank="As the template",
    ),
    "template": Key(
        offered(naming_a_file(values.TEXT, unless=_is_no_template_file), "template", _FRONTS),
        "auto, a built-in template's name, or a template file or $column.",
        "basic",
    ),
    "cards": Key(
        _CARDS, "A spreadsheet, JSON or YAML file, or a list of cards.", label="Spreadsheet"
    ),
    "back": Key(
        offered(TEMPLATE_FILE, "back"),
        "A picture or a template for the back of every card.",
        None,
        blank="The template's own",
    ),
    "by": replace(BY_KEY, kind=_BY),
    "markup": Key(
        offered(values.one_of(MARKUPS), "tick"),
        "rich reads *italics*, <b> and the like, and basic doesn't.",
        "basic",
        label="Rich text: *italics*, <b>, <i> and <br>",
    ),
    "unknown_icons": Key(
        values.one_of(UNKNOWN_ICONS), "What to do with a {word} that is no icon.", "ask"
    ),
    "has_bleed": Key(
        values.length(0, 20),
        "The bleed that card-sized pictures bring.",
        None,
        label="Bleed in the pictures",
        blank="As found, or 3mm",
    ),
    "whole_pictures": Key(values.FLAG, "Whether built-in templates never crop a picture.", False),
    "missing_pictures": Key(
        offered(values.one_of(MISSING_PICTURES), "tick"),
        "What to do for art that is yet to come.",
        "refuse",
        label="Print cards whose pictures are missing",
    ),
    **ASSET_KEYS,
    **READING_KEYS,
}
DECK = record("deck", DECK_KEYS)


@dataclass
class DeckSettings:
    fields: Fields
    path: Path
    reading: Reading
    access: Access
    log: Log
    is_bare: bool = False
    found_template: str = ""  # the template's name, where the columns have decided it
    art_size: Pair | None = None  # the cards', where a bare file's pictures have decided it
    tables: Sequence[Table] = ()

    @cached_property
    def templates(self) -> TemplateFinder:
        return TemplateFinder(self.access, self.log, self.path.parent, self.shape)

    @cached_property
    def backs(self) -> Backs:
        return Backs(self.access, self.log)

    @cached_property
    def finder(self) -> PictureFinder:
        return PictureFinder(self.access, self.path.parent)

    @cached_property
    def back(self) -> Template | None:
        return self.backs.named(self.fields["back"]) if self.fields["back"] else None

    @property
    def name(self) -> str:
        return self.fields["name"] or self.path.stem

    @property
    def template_name(self) -> str:
        return self.reading.template or self.found_template or self.fields["template"]

    @property
    def has_a_table(self) -> bool:
        """Whether the cards are in a file of their own, and not listed in the deck's."""
        return self.is_bare or isinstance(self.fields.needed("cards").value, str)

    @property
    def template_is_unasked(self) -> bool:
        return not self.reading.template and not self.fields.given("template")

    @property
    def template_folder(self) -> Path:
        return Path() if self.reading.template else self.path.parent

    @property
    def template_place(self) -> Place:
        return self.fields.place_of("template")

    @property
    def is_auto(self) -> bool:
        return fold(self.template_name) == AUTO

    @cached_property
    def pattern_columns(self) -> list[str]:
        """Those in a template's name such as $type.yaml. A file of that very name wins."""
        name = self.template_name
        found = list(columns_in(name))
        return [] if found and self.templates.in_full(name, self.template_folder) else found

    @property
    def template(self) -> Template:
        """The deck's own, if it isn't auto. A card that a pattern finds none for gets basic."""
        name = "basic" if self.pattern_columns or self.is_auto else self.template_name
        return self.templates.open(name, self.template_folder, self.template_place)

    @property
    def shape(self) -> str:
        return self.reading.shape or self.fields["shape"] or ""

    @property
    def asked_size(self) -> Pair | None:
        """The command line's size wins over the deck file's. None if neither gives one."""
        own: Pair | None = self.fields["size"] if self.fields.given("size") else None
        return self.reading.size or own

    @property
    def auto_size(self) -> Pair:
        return self.size_or(self.art_size or USUAL_SIZE)

    @property
    def needs_auto(self) -> bool:
        """Whether the pieces are of a size or a shape that the basic template doesn't suit."""
        return is_counter(self.auto_size) or bool(SHAPES.get(self.shape))

    def size_or(self, usual: Pair) -> Pair:
        """The rectangle round each piece, given the size that it has if none is asked for."""
        size = self.asked_size or usual
        if self.shape == "square" and not self.asked_size:
            return min(size), min(size)
        return bounds_of(size, self.shape)

    @property
    def is_rich(self) -> bool:
        if self.reading.markup or not self.is_bare:
            return (self.reading.markup or self.fields["markup"]) == "rich"
        return fold(self.reading.template) != "basic"

    @property
    def markup_is_unasked(self) -> bool:
        if self.reading.markup or self.fields.given("markup"):
            return False
        return self.is_rich or not self.is_bare

    @property
    def missing_pictures(self) -> str:
        """What becomes of a card whose picture can't be found: refuse, placeholder or blank."""
        usual = "placeholder" if self.is_bare else self.fields["missing_pictures"]
        return self.reading.missing_pictures or usual

    @property
    def takes_title_pictures(self) -> bool:
        """A deck file with any other template has pictures only where it names them."""
        # With "image" under hide, the column must be made, or hiding it would be an error.
        if (self.is_bare and not self.reading.template) or "image" in map(fold, self.reading.hide):
            return True
        if self.is_auto:
            return self.is_bare or self.fields.given("template")
        is_needed = self.is_bare or "image" not in self.template.optional
        return is_needed and "image" in self.template.columns
