"""A box of text."""

from printkit.documents import values
from printkit.documents.schema import Fields, Key, common, offered
from printkit.formats.template.box_kinds import (
    ACROSS,
    ALIGN,
    COLOUR,
    LINE,
    PROSE,
    STROKE,
    BoxKind,
    ColumnKey,
)
from printkit.model.cards import SMALLEST_COUNTER_TYPE, SMALLEST_TYPE
from printkit.model.direction import Align
from printkit.model.frozen import frozen

# Each word's share of the way down the box.
_DOWN = {"top": 0, "middle": 0.5, "bottom": 1}
_TYPE_SIZE = values.length(SMALLEST_COUNTER_TYPE, 300, "pt")


@frozen
class TextContent:
    text: str
    colour: str
    stroke: str
    line: float
    font: str
    bold: bool
    italic: bool
    font_size: float
    min_size: float
    align: Align
    valign: float  # from 0 at the top to 1 at the bottom
    mark_6_and_9: bool
    blank: str = ""


def _read(fields: Fields) -> TextContent:
    return TextContent(
        text=fields["text"],
        colour=fields["colour"],
        stroke=fields["stroke"],
        line=fields["line"],
        font=fields["font"],
        bold=fields["bold"],
        italic=fields["italic"],
        font_size=fields["font_size"],
        min_size=fields["min_size"],
        align=ACROSS[fields["align"]],
        valign=_DOWN[fields["valign"]],
        mark_6_and_9=fields["mark_6_and_9"],
        blank=fields["blank"],
    )


KIND = BoxKind(
    naming_key=ColumnKey(PROSE, "Text to print; $name stands for a column.", ""),
    keys={
        "font": Key(
            offered(values.TEXT, "typeface"),
            "The typeface: sans, sci-fi, fantasy or one under fonts.",
            "sans",
            is_common=True,
        ),
        "font_size": Key(
            _TYPE_SIZE,
            "The size of the text in points, if it fits.",
            10.0,
            label="Type size",
            is_common=True,
        ),
        "bold": Key(values.FLAG, "Whether all of the text is bold.", False, is_common=True),
        "italic": Key(values.FLAG, "Whether all of the text is italic.", False, is_common=True),
        "colour": COLOUR,
        "stroke": STROKE,
        "line": LINE,
        "min_size": Key(
            _TYPE_SIZE,
            "The smallest size that text may shrink to.",
            SMALLEST_TYPE,
            label="Smallest type",
        ),
        "align": common(ALIGN),
        "valign": Key(
            values.one_of(_DOWN),
            "Where text lies up and down the box.",
            "top",
            label="Up and down",
            blank="As usual",
            is_common=True,
        ),
        "mark_6_and_9": Key(
            values.FLAG, "Whether a number that reads as another upside down is underlined.", False
        ),
        "blank": Key(
            values.TEXT,
            "In a row of cells such as $attack-$move, what keeps a blank one's place.",
            "",
            label="For a blank cell",
        ),
    },
    read=_read,
)
