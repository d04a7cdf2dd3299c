"""The designer's forms, from the tables of keys."""

from dataclasses import replace

from printkit.art.drawings.catalogue import DRAWINGS
from printkit.art.drawings.diagrams import DIAGRAMS
from printkit.art.drawings.ships import TIMBER
from printkit.art.icons import icons
from printkit.documents.schema import common
from printkit.editor.forms import form_of
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.formats.template.box_kinds.stack import PART_KEYS, PART_KINDS, STAT_KEYS
from printkit.formats.template.boxes import BOX_KINDS, KEYS_OF_EVERY_BOX
from printkit.formats.template.reading import TEMPLATE_KEYS
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import MARKS
from printkit.model.icon_names import UNIT_SYMBOLS
from printkit.model.lengths import CARD_SIZES, MM_PER
from printkit.model.look_names import LOOK_NAMES

_STYLES = {
    "mark": MARKS,
    "medallion": MARKS,
    "rosette": ["round"],
    "ship": TIMBER,
    "diagram": DIAGRAMS,
    "terrain": LOOK_NAMES,
    "unit": UNIT_SYMBOLS,
}


def _box_form(name: str) -> list[Plain]:
    kind = BOX_KINDS[name]
    return form_of({name: common(kind.naming_key), **kind.keys, **KEYS_OF_EVERY_BOX})


def _part_form(name: str) -> list[Plain]:
    usual = {each: common(PART_KEYS[each]) for each in (name, *PART_KINDS[name])}
    rest = (each for each in PART_KEYS if each not in usual and each not in PART_KINDS)
    return form_of(usual | {each: replace(PART_KEYS[each], is_common=False) for each in rest})


def forms(workspace: Workspace, request: PageRequest) -> Plain:
    """Its type is Forms in static/template/types.js."""
    elsewhere = ("kind", "format", "boxes", "back")
    return {
        "boxes": {name: _box_form(name) for name in BOX_KINDS},
        "parts": {name: _part_form(name) for name in PART_KINDS},
        "stat": form_of(STAT_KEYS),
        "card": form_of({k: v for k, v in TEMPLATE_KEYS.items() if k not in elsewhere}),
        "icons": sorted(icons()),
        "drawings": {name: list(_STYLES.get(name, ())) for name in DRAWINGS},
        "sizes": CARD_SIZES,
        "units": MM_PER,
        "built_ins": list(BUILT_IN_TEMPLATES),
    }


ROUTES: Routes = {"GET /template/forms": forms}
