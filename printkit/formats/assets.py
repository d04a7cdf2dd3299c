"""The fonts, icons and pictures that a file names. Drawing opens them."""

from dataclasses import replace
from pathlib import Path

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import FileName, Key, Kind, names_for, naming_a_file, offered, record
from printkit.model.assets import Asset, FontFamily
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.problems import Log

ASSET = Kind(
    lambda node, _: Asset(values.text_of(node), node.place), {"type": "string"}, FileName()
)
TEMPLATE_FILE = offered(
    naming_a_file(ASSET, unless=lambda name: name in BUILT_IN_TEMPLATES),
    "template",
    list(BUILT_IN_TEMPLATES),
)
# A built-in icon's name has no ending.
ICON_FILE = offered(naming_a_file(ASSET, unless=lambda name: not Path(name).suffix), "icon")
# Where there is no such file, it is the name of an installed font.
_FONT_FILE = replace(
    ASSET, refers_to=FileName(lambda name, exists: name if exists(name) else None), control="font"
)
FONT_KEYS = {
    "regular": Key(
        _FONT_FILE,
        "A .ttf, .otf or .ttc file, or the name of an installed font.",
        label="Font file",
    ),
    "bold": Key(_FONT_FILE, "The same for bold text.", None),
    "italic": Key(_FONT_FILE, "The same for italic text.", None),
    "bold_italic": Key(_FONT_FILE, "The same for text that is both.", None),
}
_FAMILY = record("font", FONT_KEYS)


def _font(node: Node, log: Log) -> FontFamily:
    if isinstance(node.value, str):
        return FontFamily(ASSET.read(node, log))
    fields = _FAMILY.read(node, log)
    return FontFamily(fields["regular"], fields["bold"], fields["italic"], fields["bold_italic"])


_FONT = Kind(
    _font, {"anyOf": [ASSET.schema, _FAMILY.schema]}, _FONT_FILE.refers_to, under=_FAMILY.under
)
ASSET_KEYS = {
    "fonts": Key(
        offered(names_for(_FONT), "fonts"),
        "Your own fonts, each under a name for boxes to use.",
        {},
    ),
    "icons": Key(
        offered(names_for(ASSET), "icons"),
        "Your own icons, each a picture under a name for text to use.",
        {},
    ),
}
