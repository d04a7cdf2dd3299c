"""A box that shows an icon, or a row of them."""

from pathlib import Path

from printkit.documents import values
from printkit.documents.schema import Fields, naming_a_file, offered
from printkit.formats.template.box_kinds import ACROSS, ALIGN, COLOUR, BoxKind, ColumnKey
from printkit.model import limits
from printkit.model.direction import Align
from printkit.model.frozen import frozen
from printkit.model.names import quoted
from printkit.model.problems import BadValue


@frozen
class IconContent:
    name: str
    colour: str
    repeat: str
    align: Align


def pip_count(text: str) -> int:
    """How many pips a `repeat` asks for, once its cells are filled in. A blank or dash is none."""
    if not text.strip(" -–—"):
        return 0
    try:
        return values.whole_number(text.strip(), 0, limits.PIPS)
    except BadValue:
        fault = f"{quoted(text)} is not a number of pips, from 0 to {limits.PIPS}."
        remedy = "Correct it, or hide the pips on such cards with unless, and print it as text."
        raise BadValue(fault, remedy) from None


def _read(fields: Fields) -> IconContent:
    # Pips go to the start, as text does, but a lone icon is in the middle.
    aligned = fields["repeat"] or fields.given("align")
    return IconContent(
        name=fields["icon"],
        colour=fields["colour"],
        repeat=fields["repeat"],
        align=ACROSS[fields["align"] if aligned else "centre"],
    )


# A built-in icon's name has no ending, and a column's path starts from the cards' folder.
_ICON = naming_a_file(values.TEXT, unless=lambda name: name[:1] == "$" or not Path(name).suffix)
KIND = BoxKind(
    naming_key=ColumnKey(
        offered(_ICON, "icon"), "An icon to draw: its name, or a picture file.", ""
    ),
    keys={
        "colour": COLOUR,
        "align": ALIGN,
        "repeat": ColumnKey(
            values.TEXT,
            "How many of the icon to draw in a row.",
            "",
            label="How many",
            is_common=True,
        ),
    },
    read=_read,
)
