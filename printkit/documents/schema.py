"""File formats as tables of keys. One table reads a file, words its errors and describes it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, field, replace
from typing import Any

from printkit.documents.nodes import Node
from printkit.model.assets import Reference
from printkit.model.frozen import frozen
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Failure, Log, Phrase, Place, Problem, unusable

REQUIRED: Any = object()


@frozen
class FileName:
    """Declares that a text names a file, by a path that starts from the document's folder."""

    # The file that a text stands for, if any. It is also given a test of whether a file exists.
    file_in: Callable[[str, Callable[[str], bool]], str | None] = lambda text, _: text


@frozen
class Name:
    """Declares that a text names something, such as a terrain, that is defined under these keys."""

    defined_under: tuple[str, ...]


@frozen
class Kind:
    """A kind of value. `read` raises BadValue; `schema` is the same in JSON Schema's terms.

    The other fields say what a value of each shape refers to, for references.py to follow, and how
    a form offers it. A kind that wraps another keeps them by starting from it with `replace`.
    """

    read: Callable[[Node, Log], Any]
    schema: Mapping[str, Any] = field(default_factory=dict)
    refers_to: FileName | Name | None = None  # as text
    items: "Kind | None" = None  # as a list
    under: "Callable[[str], Kind | None]" = lambda _: None  # as a mapping, by the folded key
    keys_refer_to: Name | None = None  # as a mapping
    is_essential: bool = False  # what holds the value makes no sense without it
    # These two are only for what the schema and `refers_to` can't tell a form.
    control: str = ""  # such as "colour"
    choices: Mapping[str, str] = field(default_factory=dict)  # values to offer, with their labels


# For a value that has to wait, such as a set's tiles, whose keys are for its game to say.
UNREAD = Kind(lambda node, _: node)


@frozen
class Key:
    kind: Kind
    help: str
    default: Any = REQUIRED
    _: KW_ONLY
    label: str = ""  # what a form calls it, if not by its name
    blank: str = ""  # what leaving it empty means, where the default doesn't say
    is_common: bool = False  # a form shows these, and folds the others away


class Fields(dict[str, Any]):
    """A mapping's values by key.

    A faulty value is logged and treated as absent, so that the rest of the file still gets checked.
    An absent key holds its default, or None if it has no default.
    """

    def __init__(self, place: Place, nodes: Mapping[str, Node]) -> None:
        self.place = place
        self.nodes = nodes
        self.faults: list[Problem] = []

    def place_of(self, key: str) -> Place:
        node = self.nodes.get(key)
        return (node.key_place or node.place) if node else self.place

    def given(self, key: str) -> bool:
        return key in self.nodes and not self.nodes[key].blank

    def needed(self, key: str) -> Any:
        """The value of a required key that the reader can't go on without, or else Failure."""
        if self[key] is None:
            raise Failure(self.faults)
        return self[key]


def read_value(kind: Kind, node: Node, log: Log, label: str, in_form: str = "") -> Any:
    """The node's value, or a Failure that gives its place and starts with the label.

    `in_form` is what a form calls it, if that isn't the label in plain words.
    """
    try:
        return kind.read(node, log)
    except BadValue as error:
        subject = node.heading or Phrase("key", label, (in_form or as_label(label),))
        raise unusable(
            "bad-value", (subject, f": {error.fault}"), error.remedy, node.place
        ) from None


def as_label(name: str) -> str:
    """A key's name in plain words, such as "Font size"."""
    return name[:1].upper() + name[1:].replace("_", " ")


def record(what: str, keys: Mapping[str, Key]) -> Kind:
    """A mapping with these keys, read as Fields. Messages call it `what`."""

    def read(node: Node, log: Log) -> Fields:
        if not isinstance(node.value, dict):
            example = ", ".join(f"{name}: …" for name in list(keys)[:2])
            raise BadValue(f"This is not a {what}.", f"Write it with keys, as in {{{example}}}.")
        fields = Fields(node.place, _respelt(node.value, keys))
        hints = _report_unknown_keys(what, keys, fields, log)
        for name, key in keys.items():
            fields[name] = None if key.default is REQUIRED else key.default
            try:
                if fields.given(name):
                    fields[name] = read_value(key.kind, fields.nodes[name], log, name, key.label)
                elif key.default is REQUIRED and quoted(name) not in hints:
                    raise _missing_key(what, name, key, fields.place_of(name))
            except Failure as failure:
                _report(failure, fields, log)
        return fields

    kinds = {name: key.kind for name, key in keys.items()}
    return Kind(read, _record_schema(keys), under=kinds.get)


def _respelt(nodes: Mapping[str, Node], keys: Mapping[str, Key]) -> Mapping[str, Node]:
    """The nodes with `color` taken for `colour`."""
    if "color" not in nodes or "colour" in nodes or "colour" not in keys:
        return nodes
    return {"colour" if name == "color" else name: node for name, node in nodes.items()}


def _missing_key(what: str, name: str, key: Key, place: Place) -> Failure:
    remedy = f"Add {quoted(name)}: {key.help[0].lower()}{key.help[1:]}"
    return unusable("missing-key", f"This {what} has no {quoted(name)}.", remedy, place)


def _report(failure: Failure, fields: Fields, log: Log) -> None:
    fields.faults += failure.problems
    log.add(*failure.problems)


def _report_unknown_keys(what: str, keys: Mapping[str, Key], fields: Fields, log: Log) -> str:
    """Returns the remedies given, so that a misspelt key isn't also reported as missing."""
    hints = ""
    for name in fields.nodes:
        if name not in keys:
            hint = suggestion(name, keys)
            key, colon, value = name.partition(":")
            if colon and key in keys:
                hint = f"Put a space after the colon, as in {quoted(f'{key}: {value}')}."
            hints += hint
            fault = f"A {what} has no key {quoted(name)}."
            _report(unusable("unknown-key", fault, hint, fields.place_of(name)), fields, log)
    return hints


def _record_schema(keys: Mapping[str, Key]) -> dict[str, Any]:
    spelt = {**keys, "color": keys["colour"]} if "colour" in keys else keys
    return {
        "type": "object",
        "properties": {name: {"description": k.help, **k.kind.schema} for name, k in spelt.items()},
        "required": [name for name, key in keys.items() if key.default is REQUIRED],
        "additionalProperties": False,
    }


def essential(kind: Kind) -> Kind:
    """The kind, for a value that takes its record with it when all that it names is removed."""
    return replace(kind, is_essential=True)


def offered(kind: Kind, control: str = "", choices: Iterable[str] = ()) -> Kind:
    """The kind, with its control in a form. `choices` may map each value to its label."""
    labels = choices if isinstance(choices, Mapping) else {each: each for each in choices}
    return replace(kind, control=control, choices=labels)


def common(key: Key) -> Key:
    """The key, for a table in whose form it is not folded away."""
    return replace(key, is_common=True)


def naming_a_file(kind: Kind, unless: Callable[[str], bool] = lambda _: False) -> Kind:
    """The kind, for text that names a file. `unless` gets it folded, and knows the built-ins."""
    return replace(kind, refers_to=FileName(lambda text, _: None if unless(fold(text)) else text))


def located(kind: Kind) -> Kind:
    """The value together with its place."""
    return replace(kind, read=lambda node, log: (kind.read(node, log), node.place))


def list_of(kind: Kind, label: str) -> Kind:
    """Faulty entries are logged and left out, so that the rest still get checked."""

    def read(node: Node, log: Log) -> tuple[Any, ...]:
        if not isinstance(node.value, list):
            raise BadValue("This must be a list.", 'Start each entry on a new line with "- ".')
        return tuple(log.each(lambda entry: read_value(kind, entry, log, label), node.value))

    return Kind(read, {"type": "array", "items": kind.schema}, items=kind)


def one_or_more(kind: Kind, label: str) -> Kind:
    """A list, for which a single value will do."""
    several = list_of(kind, label)

    def read(node: Node, log: Log) -> Any:
        entries = node if isinstance(node.value, list) else replace(node, value=[node])
        return several.read(entries, log)

    return replace(kind, read=read, schema={"anyOf": [kind.schema, several.schema]}, items=kind)


def names_for(kind: Kind, example: str = "{name: file}") -> Kind:
    """A mapping whose keys the user chooses."""

    def read(node: Node, log: Log) -> dict[str, Any]:
        if not isinstance(node.value, dict):
            raise BadValue("Each of these needs a name.", f"Write them as {example}.")
        named = {}
        for name, entry in node.value.items():
            with log.carrying_on():
                named[name] = read_value(kind, entry, log, name)
        return named

    return Kind(read, {"type": "object", "additionalProperties": kind.schema}, under=lambda _: kind)


def keyed_by(kind: Kind, example: str, keys_refer_to: Name | None = None) -> Kind:
    """A mapping whose keys must be looked up later. It is read as pairs of Reference and value."""
    by_name = names_for(kind, example)

    def read(node: Node, log: Log) -> tuple[tuple[Reference, Any], ...]:
        named = by_name.read(node, log)
        places = {name: each.key_place or each.place for name, each in node.as_dict.items()}
        return tuple((Reference(name, places[name]), value) for name, value in named.items())

    return replace(by_name, read=read, keys_refer_to=keys_refer_to)
