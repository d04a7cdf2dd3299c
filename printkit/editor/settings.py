"""The settings that the page has controls for: their form, their keys and their names."""

from collections.abc import Mapping

from printkit.build.generating import GENERATE_SETTINGS
from printkit.build.options import BUILD_SETTINGS
from printkit.files.plain import Plain
from printkit.files.schema import Key
from printkit.files.settings import setting_keys
from printkit.model.names import quoted
from printkit.model.problems import Mention, Words, as_flag
from printkit.model.settings import ANY_VALUE, Choice, Control, File, Flag, Setting, Size

_SETTINGS = {each.key: each for each in (*BUILD_SETTINGS.values(), *GENERATE_SETTINGS.values())}
_CONTROLS = {key: setting.control for key, setting in _SETTINGS.items() if setting.control}
# The Reach tool's choice of player is part of a question, and so has no declaration.
_CONTROLS["player"] = Control("Player", mentions={"": "the Player list"})


def control_keys(settings: Mapping[str, Setting]) -> dict[str, Key]:
    """The keys that a request may have for these settings."""
    return setting_keys(each for each in settings.values() if each.control)


def form_json(settings: Mapping[str, Setting]) -> list[Plain]:
    """The sections of a form, each with its controls, in the order of their declarations."""
    sections: dict[str, list[Plain]] = {}
    for setting in settings.values():
        if control := setting.control:
            named = {"name": setting.name, "label": control.label, "help": setting.help}
            sections.setdefault(control.section, []).append(named | _widget(setting, control))
    return [{"title": title, "controls": controls} for title, controls in sections.items()]


def _widget(setting: Setting, control: Control) -> Plain:
    kind = setting.kind
    if isinstance(kind, Flag):
        return {"type": "tick", "inverted": control.inverted}
    if isinstance(kind, File):
        return {"type": "file", "kind": kind.kind, "blank": control.blank}
    if isinstance(kind, Choice):
        choices = [(each, kind.labels.get(each, each.capitalize())) for each in kind.choices]
    elif isinstance(kind, Size) and kind.named:
        choices = [(name, name.capitalize()) for name in kind.named]
    else:
        widget = "lines" if setting.repeats else "text"
        return {"type": widget, "blank": control.blank or setting.default_text}
    if setting.repeats:
        return {"type": "ticks", "choices": choices, "initial": setting.default_text}
    if not setting.default:
        choices.insert(0, ("", control.blank or "None"))
    return {"type": "choice", "choices": choices, "initial": setting.default_text}


def fixes(remedy: Words) -> list[Plain]:
    """Each value that the remedy suggests for a setting, for the page to offer as a button."""
    found: list[Plain] = []
    for mention in (part for part in remedy if isinstance(part, Mention)):
        setting = _SETTINGS.get(mention.setting)
        if setting is None or setting.control is None:
            continue
        label = quoted(setting.control.label)
        if mention.value and not mention.value.isupper():
            wording = f"Set {label} to {mention.value}"
            found.append({"name": setting.name, "value": mention.value, "label": wording})
        elif isinstance(setting.kind, Flag):
            wording = f"{'Untick' if setting.control.inverted else 'Tick'} {label}"
            found.append({"name": setting.name, "value": True, "label": wording})
    return found


def as_control(mention: Mention) -> str:
    """The editor's wording. A setting that the page has no control for goes by its flag."""
    control = _CONTROLS.get(mention.setting)
    mentions = control.mentions if control else {}
    if mention.value in mentions:
        return mentions[mention.value]
    if mention.value and ANY_VALUE in mentions:
        return mentions[ANY_VALUE].format(mention.value)
    if control and not mentions and not control.inverted:
        label = quoted(control.label)
        return f"{label} set to {mention.value}" if mention.value else label
    return as_flag(mention)
