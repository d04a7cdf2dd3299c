"""A row that is only a name and a picture: the picture fills the piece, under a label."""

from collections.abc import Sequence

from printkit.formats.auto_layout.faces import Face, placed
from printkit.formats.auto_layout.kind_styles import distinct
from printkit.formats.auto_layout.measures import lines_needed
from printkit.formats.auto_layout.plan import Plan, title_font
from printkit.formats.auto_layout.yaml_lines import Value, blank, cell, entry, filled, named
from printkit.model.cards import CHOOSING_ROLES, Column, is_counter, smallest_type
from printkit.model.frozen import frozen
from printkit.model.lengths import PT

_MOST_LINES = 4


@frozen
class WholePicture:
    picture: dict[str, Value]  # the keys that say what its box shows
    title: Column | None
    conditions: tuple[str, ...]  # all hold on such a row

    def boxes(self, face: Face, colour: str, font_size: float) -> list[str]:
        ink = f"dark {colour}" if "image" in self.picture else None
        lines = [
            "  # A picture fills a piece that has nothing else but its name.",
            entry(2, if_=self.conditions, shape="rectangle", fill=f"soft {colour}"),
            entry(2, if_=self.conditions, **self.picture, colour=ink),
        ]
        return lines + (self._label(self.title, face, colour, font_size) if self.title else [])

    def _label(self, title: Column, face: Face, colour: str, font_size: float) -> list[str]:
        """A band across the foot, as high as the longest name needs."""
        size = face.width, face.height
        least = smallest_type(size)
        _, top, _, height = face.middle(0.76)
        bottom = top + height
        width = face.row(bottom, 0)[2]
        points = max(least, font_size * 0.62)
        count = max(lines_needed(each, points, width) for each in ["", *distinct(title.values)])
        needed = max(font_size * 1.05, min(count, _MOST_LINES) * 1.2 * points) * PT
        text = face.row(bottom - needed, needed)
        start = text[1] - font_size * PT * 0.3
        shown = (*self.conditions, filled(title))
        band = 0, start, face.width, face.height - start
        return [
            entry(2, if_=shown, shape="rectangle", **placed(band), fill=f"dark {colour}"),
            entry(
                2,
                if_=shown,
                text=cell(title),
                **placed(text),
                font=None if is_counter(size) else title_font(title),
                bold=True,
                font_size=font_size,
                min_size=least,
                colour="white",
                align="centre",
                valign="middle",
            ),
        ]


def whole_picture(plan: Plan, columns: Sequence[Column]) -> WholePicture | None:
    """None unless some card of the deck is such a row."""
    picture: dict[str, Value]
    if plan.images:
        source, picture = plan.images[0], {"image": cell(plan.images[0])}
        has_one = filled(source)
    elif plan.art and plan.art.kind == "look" and not plan.art.is_printed:
        source, picture = plan.art.column, {"drawing": "terrain", "style": named(plan.art.cell)}
        has_one = filled(plan.art.cell)
    else:
        return None
    printed = (each for each in columns if each.role not in (*CHOOSING_ROLES, "name"))
    others = [each for each in printed if each is not source]
    rows = zip(source.values, *(each.values for each in others), strict=True)
    if not plan.title or not any(own and not any(rest) for own, *rest in rows):
        return None
    return WholePicture(picture, plan.title, (has_one, *map(blank, others)))
