"""The auto template: a layout made for the columns that a deck has, and for what they hold."""

from collections.abc import Sequence

from printkit.files.yaml_text import scalar
from printkit.model.columns import Column
from printkit.model.lengths import Pair


def auto_template(columns: Sequence[Column], size: Pair, picture_shape: float | None = None) -> str:
    """The YAML of a template that prints every column.

    `picture_shape` is the pictures' usual width over their height.
    """
    width, height = size
    lines = ["kind: template", "format: 1", f"size: {width:g}x{height:g}mm", "boxes:"]
    lines.append('  - {shape: rectangle, fill: "#f8f1de"}')
    top = 4.0
    for column in columns:
        if column.role == "image":
            tall = min((width - 8) / (picture_shape or 1.5), height / 3)
            room = f"at: [4, {top:g}], size: [{width - 8:g}, {tall:g}]"
            lines.append(f"  - {{image: {scalar(f'${{{column.key}}}')}, {room}, fit: contain}}")
            top += tall + 1
    unprinted = ("image", "colour", "count", "back", "template")
    text = "\n".join(_worded(column) for column in columns if column.role not in unprinted)
    room = f"at: [4, {top:g}], size: [{width - 8:g}, {height - 4 - top:g}]"
    lines.append(f"  - {{text: {scalar(text or ' ')}, {room}}}")
    return "\n".join(lines) + "\n"


def _worded(column: Column) -> str:
    label = f"{column.heading.replace('$', '$$')}: " if column.role in ("stat", "cost") else ""
    return f"{label}${{{column.key}}}"
