"""Forms, from tables of keys and of settings. A field's type is Field in static/types.js.

A `Kind` names its control only where its schema can't tell. `static/ui/form.js` shows the fields
for a subject, which has the values and their faults. The common controls are in
`static/ui/fields.js`, and a subject may bring its own.
"""

from collections.abc import Mapping

from printkit.documents.schema import REQUIRED, FileName, Key, Kind, Name, as_label
from printkit.formats.assets import FONT_KEYS
from printkit.formats.plain import Plain
from printkit.formats.template.box_kinds import ColumnKey
from printkit.model.lengths import size_as_typed
from printkit.model.settings import Choice, Control, File, Flag, Setting, Size

# These controls choose one of printkit's own files, of the kind that has their name.
_FILE_KINDS = ("template", "game")


def form_of(keys: Mapping[str, Key]) -> list[Plain]:
    """A field for each key, in the table's order."""
    return [_key_field(name, key) for name, key in keys.items()]


def sections_of(settings: Mapping[str, Setting]) -> list[Plain]:
    """A field for each setting that has a control, under the title of its section."""
    sections: dict[str, list[Plain]] = {}
    for setting in settings.values():
        if control := setting.control:
            sections.setdefault(control.section, []).append(_setting_field(setting, control))
    return [{"title": title, "controls": fields} for title, fields in sections.items()]


def setting_fields(settings: Mapping[str, Setting]) -> list[Plain]:
    """The same fields, in one list."""
    return [_setting_field(each, each.control) for each in settings.values() if each.control]


def _key_field(name: str, key: Key) -> Plain:
    kind, control = key.kind, _control(key.kind)
    field: Plain = {
        "name": name,
        "label": key.label or as_label(name),
        "help": key.help,
        "control": control,
        "choices": _choices(kind),
        "usual": _typed(key.default),
        "blank": key.blank,
        "is_common": key.is_common,
        "names_file": isinstance(kind.refers_to, FileName),
        "takes_columns": isinstance(key, ColumnKey),
    }
    if control in _FILE_KINDS:
        field |= {"control": "file", "kind": control}
    elif isinstance(kind.refers_to, Name):
        field["kind"] = kind.refers_to.defined_under[0]
    elif kind.schema.get("type") == "integer":
        field["range"] = kind.schema["minimum"], kind.schema["maximum"]
    elif control == "fonts":
        field["fields"] = form_of(FONT_KEYS)
    is_list = field["control"] in ("choice", "name", "file")
    if is_list and not field["usual"] and key.default is not REQUIRED:
        field["blank"] = key.blank or "Not set"
    return field


def _control(kind: Kind) -> str:
    if kind.control:
        return kind.control
    if isinstance(kind.refers_to, FileName):
        return "picture"
    if kind.items:
        return "list"
    if isinstance(kind.refers_to, Name):
        return "name"
    if "enum" in kind.schema:
        return "choice"
    if kind.schema.get("type") in ("integer", "number"):
        return "number"
    return "tick" if kind.schema.get("type") == "boolean" else "text"


def _choices(kind: Kind) -> list[tuple[str, str]]:
    labels = {each: each.capitalize() for each in kind.schema.get("enum", ())} | dict(kind.choices)
    if "centre" in labels:
        labels.pop("center", None)  # it is only another spelling
    return list(labels.items())


def _typed(default: object) -> str:
    """The default as it would be typed, or blank if it is no single value."""
    if isinstance(default, bool):
        return "true" if default else "false"
    if isinstance(default, int | float):
        return f"{default:g}"
    return default if isinstance(default, str) else ""


def _setting_field(setting: Setting, control: Control) -> Plain:
    kind = setting.kind
    field: Plain = {
        "name": setting.name,
        "label": control.label,
        "help": setting.help,
        "control": "lines" if setting.repeats else "text",
        "choices": [],
        "usual": setting.default_text,
        "blank": control.blank,
        "hint": control.hint,
    }
    if need := setting.needs:
        either = [(need.setting, need.value), (need.unless, "")]
        field["needs"] = [pair for pair in either if pair[0]]
    if isinstance(kind, Flag):
        return field | {"control": "tick", "inverted": control.inverted}
    blank = "" if setting.default else control.blank or "None"
    if file := kind.kind if isinstance(kind, File) else control.file:
        built_ins = [(name, name) for name in control.built_ins()]
        return field | {"control": "file", "kind": file, "choices": built_ins, "blank": blank}
    if isinstance(kind, Choice):
        choices = [(each, kind.label_of(each)) for each in kind.choices]
        widget = "ticks" if setting.repeats else "choice"
        return field | {"control": widget, "choices": choices, "blank": blank}
    if isinstance(kind, Size) and kind.named:
        choices = [(name, name.capitalize()) for name in kind.named]
        other = size_as_typed(next(iter(kind.named.values())))
        return field | {"control": "size", "choices": choices, "blank": blank, "other": other}
    return field
