"""The designer's forms, from the tables of keys. A key not named here gets a plain control."""

from collections.abc import Mapping

from printkit.art.drawings.catalogue import DRAWINGS
from printkit.art.drawings.diagrams import DIAGRAMS
from printkit.art.drawings.ships import TIMBER
from printkit.art.icons import icons
from printkit.documents.schema import Key
from printkit.editor.project import Project
from printkit.editor.requests import PageRequest, Routes
from printkit.formats.assets import FONT_KEYS
from printkit.formats.plain import Plain
from printkit.formats.template.box_kinds import ColumnKey
from printkit.formats.template.box_kinds.stack import PART_KEYS, PART_KINDS, STAT_KEYS
from printkit.formats.template.boxes import BOX_KINDS, KEYS_OF_EVERY_BOX
from printkit.formats.template.reading import TEMPLATE_KEYS
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import MARKS
from printkit.model.lengths import CARD_SIZES, MM_PER

_LABELS = {
    "at": "Position",
    "if": "Show only if",
    "unless": "Hide if",
    "image": "Picture",
    "stroke": "Edge colour",
    "line": "Edge width",
    "radius": "Round corners",
    "font_size": "Type size",
    "min_size": "Smallest type",
    "align": "Across",
    "valign": "Up and down",
    "has_bleed": "Its own bleed",
    "repeat": "How many",
    "stack": "Parts",
    "pin": "Stays at",
    "run_in": "Label on the first line",
    "height": "Greatest height",
    "flag": "As a tick",
    "cross": "A cross for no",
    "like": "Built on",
    "optional": "Optional columns",
    "by": "Cells by another column",
    "defaults": "Cells still blank",
}
# The keys with a control of their own, which the page knows by the key's name or by this one.
_CONTROLS = {
    **{name: name for name in ("text", "image", "icon", "drawing", "style", "font", "fill")},
    **{name: name for name in ("stack", "stats", "like", "outline", "fonts", "icons", "by")},
    **{"colour": "colour", "stroke": "colour", "if": "conditions", "unless": "conditions"},
    "defaults": "cells",
}
_COMMON = {
    "text": ("font", "font_size", "bold", "italic", "colour", "align", "valign"),
    "icon": ("colour", "repeat"),
    "image": ("fit", "radius"),
    "shape": ("fill", "stroke", "line", "radius"),
    "drawing": ("colour", "style"),
    "stack": ("colour",),
}
_COMMON_TO_BOXES = ("at", "size", "if")
_COMMON_TO_PARTS = {
    "text": ("label", "font", "font_size", "bold", "italic", "colour", "align", "pin"),
    "image": ("height", "pin"),
    "stats": ("font_size", "pin"),
    "drawing": ("style", "colour"),
}
_COMMON_TO_CARDS = ("size", "outline", "radius", "safe_zone", "by", "defaults")
_STYLES = {
    "mark": MARKS,
    "medallion": MARKS,
    "rosette": ["round"],
    "ship": TIMBER,
    "diagram": DIAGRAMS,
}


def _control(name: str, key: Key) -> str:
    schema = key.kind.schema
    if name in _CONTROLS:
        return _CONTROLS[name]
    if "enum" in schema:
        return "choice"
    if schema.get("type") == "boolean":
        return "flag"
    if "examples" in schema:
        return "card size"
    depth = 0
    while schema.get("type") == "array":
        depth += 1
        is_pair, schema = schema.get("maxItems") == 2, schema["items"]
    if depth:
        return {1: "pair", 2: "points", 3: "lines"}[depth] if is_pair else "words"
    return "number" if key.default is None or isinstance(key.default, int | float) else "word"


def _field(name: str, key: Key, is_common: bool) -> Plain:
    default = key.default
    shown = default if isinstance(default, str) else ""
    if isinstance(default, int | float):
        shown = str(default).lower() if isinstance(default, bool) else f"{default:g}"
    return {
        "name": name,
        "label": _LABELS.get(name, name.replace("_", " ").capitalize()),
        "help": key.help,
        "control": _control(name, key),
        "choices": [each for each in key.kind.schema.get("enum", ()) if each != "center"],
        "default": shown,
        "columns": isinstance(key, ColumnKey) or name in ("label", "value"),
        "common": is_common,
    }


def _form(keys: Mapping[str, Key], common: tuple[str, ...]) -> list[Plain]:
    names = dict.fromkeys([*(name for name in common if name in keys), *keys])
    return [_field(name, keys[name], name in common) for name in names]


def forms(project: Project, request: PageRequest) -> Plain:
    of_parts = {name: key for name, key in PART_KEYS.items() if name not in PART_KINDS}
    elsewhere = ("kind", "format", "boxes", "back")
    return {
        "boxes": {
            name: _form(
                {name: kind.naming_key, **kind.keys, **KEYS_OF_EVERY_BOX},
                (name, *_COMMON.get(name, kind.keys), *_COMMON_TO_BOXES),
            )
            for name, kind in BOX_KINDS.items()
        },
        "parts": {
            name: _form(
                {name: PART_KEYS[name], **of_parts}, (name, *_COMMON_TO_PARTS.get(name, ()))
            )
            for name in PART_KINDS
        },
        "stat": _form(STAT_KEYS, tuple(STAT_KEYS)),
        "font": _form(FONT_KEYS, ()),
        "card": _form(
            {k: v for k, v in TEMPLATE_KEYS.items() if k not in elsewhere}, _COMMON_TO_CARDS
        ),
        "icons": sorted(icons()),
        "drawings": {name: list(_STYLES.get(name, ())) for name in DRAWINGS},
        "sizes": CARD_SIZES,
        "units": MM_PER,
        "built_ins": list(BUILT_IN_TEMPLATES),
    }


ROUTES: Routes = {"GET /template/forms": forms}
