"""Short values with their labels: as rows of panels, or run together where room is short."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.art.cards.stack.blocks import Block, BlockContext, Squeeze
from printkit.art.icons import icon_for_heading
from printkit.art.icons.unknown import no_icon
from printkit.formats.template.box_kinds.stack import Part, Stat
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, Colour
from printkit.model.conditions import bare_condition
from printkit.model.lengths import PT, Rect
from printkit.model.names import fold, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Group, Item, Shape, put, put_shared, reusable
from printkit.scene.paths import joined, line, rectangle
from printkit.scene.text import LEADING, Passage
from printkit.tables.cell_kinds import is_number

# In mm.
_PANEL_GAP = 1.1  # between panels
_PADDING = 0.9
_WIDEST = 17.0  # a panel grows no further than this unless it must
_RUN_GAP = 2.4
# In ems of the value.
_ICON_ROOM = 1.12
_LABEL_SIZE = 0.52
_WORDS_SIZE = 0.72  # for a value that is more than a number
_NUMBER_LENGTH = 4
_TICK = line((-0.34, 0.02), (-0.1, 0.27), (0.36, -0.27))
_CROSS = joined([line((-0.25, -0.25), (0.25, 0.25)), line((-0.25, 0.25), (0.25, -0.25))])


class ShownStat(NamedTuple):
    """A stat on one card. A flag has no value."""

    text: str  # as the template has it
    value: str
    label: str
    icon: Group | None
    crossed: bool = False  # for a flag that is false


class _Grid(NamedTuple):
    across: int
    width: float  # of a panel
    heights: tuple[float, ...]  # of each row
    size: float
    label_size: float


def shown_stats(part: Part, shared: BlockContext) -> list[ShownStat]:
    card = shared.context.card
    shown = []
    for stat in part.stats:
        value = card.in_words(stat.value).strip()
        label = card.in_words(stat.label).strip()
        original = card.fill_in(stat.value).strip()  # ticks and icons are the same in any language
        if stat.flag and bare_condition("flag").holds({"flag": original}):
            shown.append(ShownStat("", "", label, None))
        elif stat.flag and stat.cross and value:
            shown.append(ShownStat("", "", label, None, crossed=True))
        elif value and not stat.flag:
            icon = _icon(stat, card.fill_in(stat.label).strip(), original, shared)
            shown.append(ShownStat(stat.value, value, label, icon))
    return shown


def _icon(stat: Stat, label: str, value: str, shared: BlockContext) -> Group | None:
    icons = shared.context.assets.icons
    name = fold(shared.context.card.fill_in(stat.icon)).strip("{}")
    if not stat.icon and "{" not in value and (len(value) <= _NUMBER_LENGTH or is_number(value)):
        return icons.get(fold(label)) or icons.get(icon_for_heading(label))
    if name in ("", "none"):
        return None
    if name not in icons:
        raise BadValue(no_icon(name), suggestion(name, icons))
    return icons[name]


class StatsBlock(Block):
    def __init__(self, part: Part, stats: Sequence[ShownStat], shared: BlockContext) -> None:
        self.part = part
        self._stats = stats
        self._shared = shared
        context, width, lettering = shared.context, shared.width, shared.lettering
        self._values = [lettering.text(each.text, part, width, context) for each in stats]
        self._labels = [lettering.label(each.label, part, width, context) for each in stats]
        # Cards with the same values have the same grids.
        key = part, width, *stats, *self._values
        self._grids: dict[Squeeze, _Grid | None] = shared.grids.setdefault(key, {})

    def height(self, squeeze: Squeeze) -> float:
        if squeeze.bare:
            return max(y + height for _, (_, y, _, height) in self._run_together(squeeze))
        if not (grid := self._grid(squeeze)):
            return math.inf
        return sum(grid.heights) + _PANEL_GAP * (len(grid.heights) - 1)

    def paint(self, x: float, y: float, squeeze: Squeeze, brief: bool) -> list[Item]:
        items: list[Item] = []
        grid = None if squeeze.bare else self._grid(squeeze)
        if not grid:
            size = self._run_size(squeeze)
            for passage, (left, top, width, height) in self._run_together(squeeze):
                items += passage.set((x + left, y + top, width, height), size, INK, 0.5)
            return items
        for index in range(len(self._stats)):
            row, column = divmod(index, grid.across)
            in_row = min(grid.across, len(self._stats) - row * grid.across)
            if self._labels[0].is_right_to_left:
                column = in_row - 1 - column
            indent = (self._shared.width + _PANEL_GAP - in_row * (grid.width + _PANEL_GAP)) / 2
            left = x + indent + column * (grid.width + _PANEL_GAP)
            top = y + sum(grid.heights[:row]) + row * _PANEL_GAP
            items.append(put_shared(self._stored_panel(index, grid), left, top))
        return items

    def _grid(self, squeeze: Squeeze) -> _Grid | None:
        """The fewest rows in which every value is on one line and every label on two."""
        if squeeze in self._grids:
            return self._grids[squeeze]
        self._grids[squeeze] = None
        # Values are large to start with, so they give way faster than text does.
        size = self._shared.type_size(self.part.font_size * squeeze.scale**0.7, squeeze)
        label_size = max(SMALLEST_TYPE, min(size * _LABEL_SIZE, 6 + size / 8))
        count = len(self._stats)
        needed = max(self._value_width(index, size) for index in range(count))
        roomy = max(needed, *(label.width(label_size) for label in self._labels)) + 3 * _PADDING
        two_lines = (1 + LEADING) * label_size * PT
        for across in dict.fromkeys(math.ceil(count / rows) for rows in range(1, count + 1)):
            widest = max(_WIDEST * (1 if across == count else 1.4), roomy, 1.6 * size * PT)
            width = min((self._shared.width + _PANEL_GAP) / across - _PANEL_GAP, widest)
            inside = width - 2 * _PADDING
            if needed <= inside and all(
                label.fit(inside, two_lines, label_size, label_size) for label in self._labels
            ):
                labels = [label.height(label_size, inside) for label in self._labels]
                heights = tuple(
                    size * PT * 1.05
                    + max(labels[first : first + across])
                    + 1.6 * _PADDING
                    + _air(size)
                    for first in range(0, count, across)
                )
                self._grids[squeeze] = _Grid(across, width, heights, size, label_size)
                break
        return self._grids[squeeze]

    def _value_size(self, index: int, size: float) -> float:
        value = self._stats[index].value
        is_short = len(value) <= _NUMBER_LENGTH and not (value.isalpha() and len(value) > 1)
        return size if is_short or is_number(value) else max(SMALLEST_TYPE, size * _WORDS_SIZE)

    def _value_width(self, index: int, size: float) -> float:
        icon = _ICON_ROOM * size * PT if self._stats[index].icon else 0
        return icon + self._values[index].width(self._value_size(index, size))

    def _stored_panel(self, index: int, grid: _Grid) -> Group:
        shared = self._shared
        colour = shared.context.colour(self.part.colour) or INK
        room = grid.width, grid.heights[index // grid.across], grid.size
        key = self.part, self._stats[index], room, colour, shared.accents
        if key not in shared.panels:
            shared.panels[key] = reusable(self._panel(index, grid, colour))
        return shared.panels[key]

    def _panel(self, index: int, grid: _Grid, colour: Colour) -> list[Item]:
        stat, accents = self._stats[index], self._shared.accents
        em = grid.size * PT
        height = grid.heights[index // grid.across]
        top = _PADDING * 0.9
        outline = rectangle(0, 0, grid.width, height, 1.4)
        items: list[Item] = [Shape(outline, accents.panel, accents.line, 0.2, saving="panel")]
        used = self._value_width(index, grid.size)
        left = (grid.width - used) / 2
        if stat.icon:
            items.append(put([stat.icon], left + em / 2, top + em / 2, scale=em))
        if not stat.value:
            mark = Shape(
                _CROSS if stat.crossed else _TICK, stroke=accents.label, width=0.16, saving="dark"
            )
            items.append(put([mark], left, top + em / 2, scale=em))
        size = self._value_size(index, grid.size)
        items += self._values[index].set((left, top, used + 0.01, em), size, colour, 1, 0.5)
        under = _PADDING, top + em * 1.1, grid.width - 2 * _PADDING, height
        return items + self._labels[index].set(under, grid.label_size, accents.label, 0.5)

    def _run_size(self, squeeze: Squeeze) -> float:
        return self._shared.type_size(self.part.font_size * _WORDS_SIZE, squeeze)

    def _run_together(self, squeeze: Squeeze) -> Iterator[tuple[Passage, Rect]]:
        """Each stat as "Label: value", with its place. They fill centred lines, as words do."""
        room, context = self._shared.width, self._shared.context
        size = self._run_size(squeeze)
        rows: list[list[tuple[Passage, float]]] = []
        for stat in self._stats:
            text = "×" if stat.crossed else stat.text
            passage = self._shared.lettering.run_in(stat.label, text, self.part, room, context)
            width = min(passage.width(size) + 0.01, room)
            if not rows or _row_width(rows[-1]) + _RUN_GAP + width > room:
                rows.append([])
            rows[-1].append((passage, width))
        y = 0.0
        for row in rows:
            x = (room - _row_width(row)) / 2
            for passage, width in row[:: -1 if rows[0][0][0].is_right_to_left else 1]:
                height = math.inf if passage.too_wide(size, width) else passage.height(size, width)
                yield passage, (x, y, width, height)
                x += width + _RUN_GAP
            y += height + size * PT * 0.3


def _air(size: float) -> float:
    """What a panel needs below its label, beyond the usual, to balance a very large value."""
    return max(0, size - 16) * PT * 0.15


def _row_width(row: Sequence[tuple[Passage, float]]) -> float:
    return sum(width + _RUN_GAP for _, width in row) - _RUN_GAP
