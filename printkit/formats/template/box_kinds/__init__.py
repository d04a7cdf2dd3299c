"""The kinds of box that a template can hold: each one's type and keys, in a module named for it.

Every module here defines KIND, and boxes.py finds it. The kind's painter is the module of
the same name in art/cards/painters.

They are apart so that reading a template loads no drawing library.
"""

from collections.abc import Callable, Iterable, Mapping

from printkit.documents import values
from printkit.documents.schema import Fields, Key, list_of, naming_a_file, offered
from printkit.model.direction import Align
from printkit.model.frozen import frozen


class ColumnKey(Key):
    """A key in whose value $name stands for a column."""


@frozen
class BoxKind:
    naming_key: Key  # the key that makes a box this kind; it has the name of the kind's module
    keys: Mapping[str, Key]  # the others that do something on it, besides those of every box
    read: Callable[[Fields], object]  # gives the box's content, in the kind's own type
    # Texts that may name columns, but lie too deep in a key's value for a ColumnKey.
    inner_texts: Callable[[Fields], Iterable[str]] = lambda _: ()


POINT = values.pair(values.length(-1000, 1000), "[x, y], such as [4, 10]")
POINTS = offered(list_of(POINT, "point"), "corners")
# A path that starts with a column starts from the cards' folder, and not from the template's.
PICTURE_FILE = naming_a_file(values.TEXT, unless=lambda name: name.startswith("$"))
PROSE = offered(values.TEXT, "prose")
DRAWING = offered(values.TEXT, "drawing")
_COLOUR = offered(values.TEXT, "colour")

# A key has one meaning in a template, so those that several kinds use are declared here.
RADIUS = Key(
    values.length(0, 500), "How far a box's corners are rounded.", 0.0, label="Round corners"
)
COLOUR = ColumnKey(
    _COLOUR, "The colour of text or an icon, or a drawing's main colour.", "", is_common=True
)
STROKE = ColumnKey(
    _COLOUR, "The colour of a shape's edge, or of an outline round text.", "", label="Edge colour"
)
LINE = Key(values.length(0.05, 50), "The width of that edge or outline.", 0.3, label="Edge width")
STYLE = ColumnKey(
    offered(values.TEXT, "drawing style"),
    "The style of a drawing that has several.",
    "",
    is_common=True,
)
# Each word's share of the way across the box, unless that goes by the text's direction.
ACROSS: dict[str, Align] = {
    "start": "start",
    "left": 0,
    "centre": 0.5,
    "center": 0.5,
    "right": 1,
    "end": "end",
}
ALIGN = Key(
    values.one_of(ACROSS),
    "Where text or icons lie across the box.",
    "start",
    label="Across",
    blank="As usual",
)
