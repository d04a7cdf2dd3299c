"""The styles that a variable font can be set to, each as a value for every axis."""

from typing import Any

import uharfbuzz as hb

from printkit.model.frozen import frozen
from printkit.model.names import fold

REGULAR_WEIGHT = 400
BOLD_WEIGHT = 700
# The four styles that text can ask for, each with its weight.
_USUAL = {
    "Regular": REGULAR_WEIGHT,
    "Bold": BOLD_WEIGHT,
    "Italic": REGULAR_WEIGHT,
    "Bold Italic": BOLD_WEIGHT,
}
# A PDF holds letters that are already placed, so it needs none of the rules for placing them.
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF")


@frozen
class Instance:
    name: str
    axes: dict[str, float]
    weight: float | None = None  # where its name tells that better than its axes do


def instances(face: Any) -> list[Instance]:
    """A variable font's named styles, after any of the usual four that only its axes give."""
    try:
        tags = [axis.tag for axis in face.axis_infos]
    except UnicodeDecodeError:
        # Its list of axes is damaged, but it can still print as an ordinary font.
        return []
    if not tags:
        return []
    named = []
    for each in face.named_instances:
        name = face.get_name(each.subfamily_name_id) or ""
        # Some fonts count weight on a scale of their own, so their "Bold" is taken at its word.
        weight = _USUAL.get(fold(name).title())
        named.append(Instance(name, dict(zip(tags, each.design_coords, strict=True)), weight))
    names = {fold(each.name) for each in named}
    made = [_from_axes(face, name) for name in _USUAL if fold(name) not in names]
    return [each for each in made if each] + named


def _from_axes(face: Any, name: str) -> Instance | None:
    """The usual style of that name, as nearly as the axes reach. None if they can't slant."""
    axes = {axis.tag: axis for axis in face.axis_infos}
    wanted = {"wght": _USUAL[name], "wdth": 100, "ital": 0, "slnt": 0}
    if "Italic" in name:
        if "ital" in axes:
            wanted["ital"] = 1
        elif "slnt" in axes:
            # A forward slant is negative, but some fonts have it the other way round.
            wanted["slnt"] = axes["slnt"].min_value or axes["slnt"].max_value
        else:
            return None
    values = {
        tag: min(max(wanted.get(tag, axis.default_value), axis.min_value), axis.max_value)
        for tag, axis in axes.items()
    }
    return Instance(name, values)


def static_font(face: Any, instance: Instance) -> bytes:
    """A font file with that instance's glyphs and widths. Raises RuntimeError if there is none."""
    request = hb.SubsetInput()
    request.keep_everything()
    for table in _LAYOUT_TABLES:
        request.drop_table_tag_set.add(int.from_bytes(table))
    # Hints suit only the default instance, and printers have no use for them.
    request.flags |= hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.SET_OVERLAPS_FLAG
    for tag, value in instance.axes.items():
        request.pin_axis_location(face, tag, value)
    return bytes(hb.subset(face, request).blob.data)
