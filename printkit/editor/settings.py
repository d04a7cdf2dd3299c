"""The settings that the page has controls for: their keys and their names."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from printkit.build.options import BUILD_SETTINGS
from printkit.build.options.generating import GENERATE_SETTINGS
from printkit.build.outputs import FILES
from printkit.documents.nodes import Node
from printkit.documents.schema import Key, Kind, read_value
from printkit.documents.settings import setting_keys
from printkit.formats.plain import Plain
from printkit.model.names import quoted
from printkit.model.problems import Log, Mention, Words, mentions_in
from printkit.model.settings import ANY_VALUE, Choice, Control, Flag, Setting, Text

_OUTPUT = Setting(
    Text("folder"),
    "The folder to write into.",
    control=Control("Output folder", FILES, hint="Inside your own folder. It is made if need be."),
    key="output",
    name="output",
    default="output",
)
# What the Print tab can set. The command and the function take the output folder by itself.
PRINT_SETTINGS = {**BUILD_SETTINGS, _OUTPUT.name: _OUTPUT}
# A project may give these to a deck, in place of the deck's own.
SIZE_AND_SHAPE = setting_keys(BUILD_SETTINGS[name] for name in ("size", "shape"))
_SETTINGS = {each.key: each for each in (*GENERATE_SETTINGS.values(), *PRINT_SETTINGS.values())}
_CONTROLS = {key: setting.control for key, setting in _SETTINGS.items() if setting.control}
# The Reach tool's choice of player is part of a question, and so has no declaration.
_CONTROLS["player"] = Control("Player", mentions={"": "the Player list"})


def control_keys(settings: Mapping[str, Setting]) -> dict[str, Key]:
    """The keys that a request may have for these settings. A bad value goes by its control."""
    controls = {name: each.control for name, each in settings.items() if each.control}
    keys = setting_keys(settings[name] for name in controls)
    return {name: _labelled(key, controls[name].label) for name, key in keys.items()}


def _labelled(key: Key, label: str) -> Key:
    def read(node: Node, log: Log) -> object:
        return read_value(key.kind, node, log, label)

    return replace(key, kind=Kind(read))


def _shown_value(mention: Mention) -> str:
    """The value as its control shows it. A word that only stands for one gives a blank."""
    setting = _SETTINGS.get(mention.setting)
    if mention.value and setting and isinstance(setting.kind, Choice):
        return quoted(setting.kind.label_of(mention.value))
    is_stand_in = mention.value in ("HEADING", "ROLE=HEADING")
    return "" if is_stand_in else mention.value


def _controls_in(words: Words) -> Iterator[tuple[Mention, Setting, Control]]:
    for mention in mentions_in(words):
        setting = _SETTINGS.get(mention.setting)
        if setting and setting.control:
            yield mention, setting, setting.control


def fixes(remedy: Words) -> list[Plain]:
    """Each value that the remedy suggests for a setting, for the page to offer as a button."""
    found: list[Plain] = []
    for mention, setting, control in _controls_in(remedy):
        label = quoted(control.label)
        if value := _shown_value(mention):
            wording = f"Add {value} to {label}" if setting.repeats else f"Set {label} to {value}"
            found.append({"name": setting.name, "value": mention.value, "label": wording})
        elif isinstance(setting.kind, Flag):
            wording = f"{'Untick' if control.inverted else 'Tick'} {label}"
            found.append({"name": setting.name, "value": True, "label": wording})
    return found


def undoings(fault: Words) -> list[Plain]:
    """For each setting that the fault blames, a fix that puts it back to its default."""
    found: dict[str, Plain] = {}
    for _, setting, control in _controls_in(fault):
        verb = "Reset"
        if isinstance(setting.kind, Flag):
            verb = "Tick" if control.inverted else "Untick"
        wording = f"{verb} {quoted(control.label)}"
        found[setting.name] = {"name": setting.name, "value": "", "label": wording}
    return list(found.values())


def by_label(mention: Mention) -> str:
    """The wording for a fault, which is the control's name."""
    control = _CONTROLS.get(mention.setting) or Control(
        mention.setting.replace("_", " ").capitalize()
    )
    label = quoted(control.label)
    if value := _shown_value(mention):
        return f"{label} set to {value}"
    return f"{label} unticked" if control.inverted else label


def as_kept(mention: Mention) -> str:
    """The wording for an answer that a file keeps."""
    if mention.setting == "column":
        role, _, heading = mention.value.partition("=")
        return f"The column for {role}: {heading}"
    kind = _SETTINGS[mention.setting].kind
    value = kind.label_of(mention.value) if isinstance(kind, Choice) else mention.value
    return f"{_CONTROLS[mention.setting].label}: {value}"


def as_control(mention: Mention) -> str:
    """The wording for a remedy, where a control may have a phrase that reads better."""
    control = _CONTROLS.get(mention.setting)
    mentions = control.mentions if control else {}
    if mention.value in mentions:
        return mentions[mention.value]
    if mention.value and ANY_VALUE in mentions:
        return mentions[ANY_VALUE].format(mention.value)
    return by_label(mention)
