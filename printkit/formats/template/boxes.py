"""Reading one box of a card template, of whichever kind."""

import pkgutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key, Kind, offered
from printkit.formats.template import box_kinds
from printkit.formats.template.box_kinds import POINT, BoxKind, ColumnKey
from printkit.model.cards import COUNTERS_UNDER, SMALLEST_TYPE, Box, columns_in, is_counter
from printkit.model.conditions import Condition, bare_condition, parse_condition
from printkit.model.lengths import Pair
from printkit.model.names import column_name, listing, quoted
from printkit.model.problems import BadValue, Log, unusable

# Messages, the manual and the JSON Schema list the kinds in the first order, and then their keys
# in the second. A kind that is not named here comes after those that are.
_ORDER_OF_KINDS = ("text", "icon", "image", "shape", "drawing")
_ORDER_OF_THEIR_KEYS = ("shape", "text", "image", "drawing")
# The key that does on a kind what another was probably written for.
_MEANT = {("shape", "colour"): "fill"} | {
    (kind, "fill"): "colour" for kind in ("text", "icon", "drawing")
}


def _find_kinds(first: Sequence[str]) -> dict[str, BoxKind]:
    """Every kind in box_kinds by its name, starting with the `first` ones."""
    found = [module.name for module in pkgutil.iter_modules(box_kinds.__path__)]
    return {name: import_module(f"{box_kinds.__name__}.{name}").KIND for name in (*first, *found)}


def _opacity(text: str) -> float:
    with suppress(ValueError):
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if 0 <= share <= 1:
            return share
    raise BadValue(f"{quoted(text)} is not from 0 to 1.", "Write one such as 0.5, or 50%.")


def _condition(text: str) -> Condition:
    try:
        return parse_condition(text)
    except BadValue:
        # It may be a column such as "<3". If there is none, the deck says so.
        return bare_condition(text)


def _read_conditions(node: Node, log: Log) -> tuple[Condition, ...]:
    entries = node.as_list
    if not all(isinstance(entry.value, str) for entry in entries):
        remedy = "Write one such as type = Spell, or a list such as [rare, cost > 3]."
        raise BadValue("This is not a condition.", remedy)
    conditions = (_condition(values.text_of(entry)) for entry in entries)
    return tuple(each for each in conditions if each.column)


_CONDITIONS = Kind(
    _read_conditions,
    {"anyOf": [values.TEXT.schema, {"type": "array", "items": values.TEXT.schema}]},
    control="conditions",
)
COLUMN_NAME = values.scalar(lambda text: column_name(text.strip("${}")))
_SIZE = offered(values.pair(values.length(0.1, 1000), "[width, height]"), "box size")
_OPACITY = values.scalar(
    _opacity,
    {
        "anyOf": [
            {"type": "number", "minimum": 0, "maximum": 1},
            {"type": "string", "pattern": "%$"},
        ]
    },
)
KEYS_OF_EVERY_BOX = {
    "at": Key(
        offered(POINT, "position"),
        "The box's top left corner.",
        (0.0, 0.0),
        label="Position",
        is_common=True,
    ),
    "size": Key(_SIZE, "The box's width and height; by default the card's.", None, is_common=True),
    "turn": Key(values.number(-360, 360), "Degrees clockwise about the box's centre.", 0),
    "opacity": Key(
        offered(_OPACITY, "number"), "How much the box hides what is behind it, from 0 to 1.", 1.0
    ),
    "if": Key(
        _CONDITIONS,
        "Show the box only where this condition holds, or all in a list.",
        (),
        label="Show only if",
        is_common=True,
    ),
    "unless": Key(
        _CONDITIONS,
        "Hide the box where this condition holds, or all in a list.",
        (),
        label="Hide if",
    ),
}


def _all_keys() -> dict[str, Key]:
    keys = {name: kind.naming_key for name, kind in BOX_KINDS.items()}
    keys.update(KEYS_OF_EVERY_BOX)
    for kind in _find_kinds(_ORDER_OF_THEIR_KEYS).values():
        keys.update(kind.keys)
    return keys


BOX_KINDS = _find_kinds(_ORDER_OF_KINDS)
# Any box may have any of these. One that is not its kind's is checked, reported, and does nothing.
BOX_KEYS = _all_keys()


def read_box(fields: Fields, card_size: Pair, log: Log) -> Box:
    """The box whose BOX_KEYS have been read into the fields."""
    kinds = [name for name in BOX_KINDS if fields.given(name)]
    if len(kinds) != 1:
        fault = f"This box has {listing(kinds) or 'nothing in it'}."
        remedy = f"Give it one of {listing(BOX_KINDS, 'or', most=len(BOX_KINDS))}."
        raise unusable("bad-box", fault, remedy, fields.place)
    (kind,) = kinds
    _report_idle_keys(fields, kind, log)
    if kind == "text" and not is_counter(card_size):
        _refuse_small_type(fields, log)
    return Box(
        kind=kind,
        content=BOX_KINDS[kind].read(fields),
        at=fields["at"],
        size=fields["size"] or card_size,
        measured_on=card_size,
        turn=fields["turn"],
        opacity=fields["opacity"],
        only_if=fields["if"],
        unless=fields["unless"],
        columns=_columns_named(fields, BOX_KEYS),
        place=fields.place,
        subject=next(iter(_columns_named(fields, [kind])), ""),
    )


def _refuse_small_type(fields: Fields, log: Log) -> None:
    for name in ("font_size", "min_size"):
        if fields[name] < SMALLEST_TYPE - 1e-9:
            fault = f"{name}: {fields[name]:g} pt is too small for anything but a counter."
            remedy = f"Use {SMALLEST_TYPE:g} to 300 pt, or a size under {COUNTERS_UNDER:g} mm."
            log.unusable("bad-value", fault, remedy, fields.place_of(name))


def _report_idle_keys(fields: Fields, kind: str, log: Log) -> None:
    for name in filter(fields.given, fields.nodes):
        takers = [each for each in BOX_KINDS if name in BOX_KINDS[each].keys]
        if takers and kind not in takers:
            fault = f"{quoted(name)} does nothing on this {kind} box."
            remedy = f"It is for {listing(takers)} boxes."
            if meant := _MEANT.get((kind, name)):
                remedy += f" Did you mean {quoted(meant)}?"
            # Without the key that was meant, the box would print in the wrong colour.
            tell = log.unusable if meant and not fields.given(meant) else log.warn
            tell("idle-key", fault, remedy, fields.place_of(name))


def _columns_named(fields: Fields, keys: Iterable[str]) -> tuple[str, ...]:
    """The columns in the box's parts and under those keys, even keys that do nothing on it."""
    texts = [text for kind in BOX_KINDS.values() for text in kind.inner_texts(fields)]
    for name in keys:
        if isinstance(BOX_KEYS[name], ColumnKey):
            value = fields[name]
            texts += [value] if isinstance(value, str) else value
    return tuple(dict.fromkeys(column for text in texts for column in columns_in(text)))
