"""Holding a large YAML file to the limits, before any nodes are made of it."""

import re
from contextlib import suppress
from typing import Any

import yaml

from printkit.documents import bulk, limits
from printkit.model.problems import BadValue, Place

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Enough of a file to hold too many values, unless they are long ones.
_SAMPLE = 16_000_000
# Where a list or mapping without brackets may start: after a dash, or on the line below a key.
_AFTER_A_DASH = re.compile(r"- +(?=- |[^\s{\[][^\n:]{0,200}:)")
_BELOW = re.compile(r"[:-] *(?:[&#!].*)?\n")


def check_yaml_bulk(text: str, file: str) -> None:
    """Broken syntax is left for the composer to explain."""
    if not bulk.is_bulky(text):
        return
    if bulk.may_have_too_many_values(text) and _fewest_values(text) > limits.YAML_VALUES:
        raise bulk.refusal_at(bulk.too_many_values(), Place(file))
    tally = bulk.Tally()
    sizes: dict[str, int] = {}
    anchors = []
    event: Any
    with suppress(yaml.YAMLError):
        for event in iter(LOADER(text).get_event, None):
            kind = type(event)
            try:
                if kind is yaml.ScalarEvent:
                    tally.scalar(event.value)
                elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                    tally.open(is_list=kind is yaml.SequenceStartEvent)
                    anchors.append(event.anchor)
                elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                    sizes[anchors.pop()] = tally.close()
                elif kind is yaml.AliasEvent:
                    tally.scalar(event.anchor, sizes.get(event.anchor, 1))
            except BadValue as error:
                raise bulk.refusal_at(error, Place(file, event.start_mark.line + 1)) from None


def _fewest_values(text: str) -> int:
    """libyaml counts its events five times as fast as it hands them over.

    Each value is one event, but a list or mapping has a second for its end.
    """
    if len(text) > _SAMPLE:
        text = text[: text.rfind("\n", 0, _SAMPLE) + 1]
    loader: Any = LOADER(text)
    try:
        events: int = loader.raw_parse() if hasattr(loader, "raw_parse") else 0
    except yaml.YAMLError:
        return 0
    bare = len(_AFTER_A_DASH.findall(text)) + len(_BELOW.findall(text))
    # The stream and the document have a start and an end each, and the root may have an end.
    return events - 5 - bare - text.count("[") - text.count("{")
