"""A card to show a template on, where there is no deck."""

from collections.abc import Iterator, Mapping

from printkit.editor.template.drafts import SIDES, Draft
from printkit.model.cards import DECK_COLUMN, columns_in

_ROOM_FOR_A_WORD = 12  # mm
_PROSE = "When you play this card, draw two more and keep **one** of them."
_BY_COLUMN = {
    DECK_COLUMN: "My deck",
    "name": "Card name",
    "text": _PROSE,
    "effect": _PROSE,
    "flavour": "Fortune favours the bold.",
    "cost": "3",
    "strength": "2",
    "value": "5",
    "number": "1",
    "total": "54",
}
# Under these keys, a word that was made up would be a fault.
_BY_KEY = {
    **dict.fromkeys(("colour", "color", "fill", "stroke"), "#2f6f8f"),
    **dict.fromkeys(("image", "drawing", "style", "level"), ""),
    "icon": "star",
    "repeat": "3",
}


def sample_cells(draft: Draft, typed: Mapping[str, str]) -> dict[str, str]:
    """A cell for each column that the template names. Those that the user has typed win."""
    template = draft.template
    boxes = [draft.keys.get(side) for side in SIDES]
    boxes += (keys for side in draft.inherited.values() for _, keys in side)
    conditions = (each for box in (*template.boxes, *template.back) for each in box.conditions)
    cells = {"name": "", DECK_COLUMN: ""} | {each.column: "" for each in conditions}
    uses = list(_uses(boxes, ""))
    cells |= {column: _BY_COLUMN.get(column, "") for column in cells}
    cells |= {
        column: _BY_COLUMN.get(column, "1" if key == "value" else column.capitalize())
        for key, column in uses
    }
    narrow = (box for box in template.boxes if box.subject and box.size[0] < _ROOM_FOR_A_WORD)
    cells |= {box.subject: "1" for box in narrow if box.subject not in _BY_COLUMN}
    cells |= {column: _BY_KEY[key] for key, column in uses if key in _BY_KEY}
    cells |= dict.fromkeys(template.fillings.columns, "")
    cells |= {column: next(iter(table), "") for column, table in template.fillings.by.items()}
    return cells | {column: text for column, text in typed.items() if column in cells}


def _uses(value: object, key: str) -> Iterator[tuple[str, str]]:
    """Each column that is named, with the key that it stands under."""
    if isinstance(value, dict):
        for name, each in value.items():
            if name not in ("if", "unless"):
                yield from _uses(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _uses(each, key)
    elif isinstance(value, str):
        yield from ((key, column) for column in columns_in(value))
