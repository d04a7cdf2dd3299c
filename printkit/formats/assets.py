"""The fonts, icons and pictures that a file names. Drawing opens them."""

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Key, Kind, names_for, record
from printkit.model.assets import Asset, FontFamily
from printkit.model.problems import Log

ASSET = Kind(lambda node, _: Asset(values.text_of(node), node.place), {"type": "string"})
FONT_KEYS = {
    "regular": Key(ASSET, "A .ttf, .otf or .ttc file, or the name of an installed font."),
    "bold": Key(ASSET, "The same for bold text.", None),
    "italic": Key(ASSET, "The same for italic text.", None),
    "bold_italic": Key(ASSET, "The same for text that is both.", None),
}
_FAMILY = record("font", FONT_KEYS)


def _font(node: Node, log: Log) -> FontFamily:
    if isinstance(node.value, str):
        return FontFamily(ASSET.read(node, log))
    fields = _FAMILY.read(node, log)
    return FontFamily(fields["regular"], fields["bold"], fields["italic"], fields["bold_italic"])


_FONT = Kind(_font, {"anyOf": [ASSET.schema, _FAMILY.schema]})
ASSET_KEYS = {
    "fonts": Key(names_for(_FONT), "Your own fonts, each under a name for boxes to use.", {}),
    "icons": Key(
        names_for(ASSET), "Your own icons, each a picture under a name for text to use.", {}
    ),
}
