"""The auto template for counters: a name, a symbol and big numbers, on the colour of a side.

One table may hold units, and markers that are only a word or a number. So the template has a set
of boxes for each of those cases, with the conditions that tell them apart.
"""

from collections.abc import Sequence

from printkit.formats.auto_layout.counters.boxes import Boxes
from printkit.formats.auto_layout.counters.cases import back_cases, front_cases, whole_picture
from printkit.formats.auto_layout.counters.cells import CounterCells
from printkit.formats.auto_layout.counters.plan import counter_plan
from printkit.formats.auto_layout.faces import Face
from printkit.formats.auto_layout.yaml_lines import entry, named
from printkit.model.cards import Column
from printkit.model.lengths import Pair


def counter_safe_zone(size: Pair) -> float:
    """Letters keep further in than this. The foot's figures have no tails, and need the room."""
    return round(min(size) * 0.05, 1)


def counter(columns: Sequence[Column], face: Face) -> list[str]:
    """The template's `by`, its boxes and its back."""
    plan = counter_plan(columns)
    cells = CounterCells(plan, {each.key for each in columns})
    boxes = Boxes(plan, cells, face)
    ground = entry(2, shape="rectangle", fill=named(cells.colour))
    lines = [*cells.lines(boxes.long_names), "", "boxes:", ground]
    whole = whole_picture(plan, cells)
    for case in front_cases(plan, cells, whole):
        lines += boxes.of(case)
    if whole:
        lines += whole.boxes(face, named(cells.colour), boxes.type_size(5.5))
    lines += [
        "",
        "# The side's colour, and a counter's reduced side or its second word.",
        "back:",
    ]
    lines.append(ground)
    for case in back_cases(plan, cells):
        lines += boxes.of(case)
    return lines
