"""The auto template: a layout made for the columns that a deck has, and for what they hold."""

from collections.abc import Sequence

from printkit.formats.auto_layout.band import band, band_contents, cost_fits
from printkit.formats.auto_layout.body import body, is_cryptic, stack
from printkit.formats.auto_layout.colouring import Colouring, colouring
from printkit.formats.auto_layout.counters import counter, counter_safe_zone
from printkit.formats.auto_layout.faces import Face
from printkit.formats.auto_layout.kind_styles import NEUTRAL
from printkit.formats.auto_layout.measures import Measures, TitleBox, measures_for, title_box
from printkit.formats.auto_layout.plan import Plan, plan_for
from printkit.formats.auto_layout.resource_cards import resource_card
from printkit.formats.auto_layout.shaped_cards import shaped_card
from printkit.formats.auto_layout.whole_pictures import whole_picture
from printkit.formats.auto_layout.yaml_lines import Value, cell, entry, written
from printkit.model.cards import SHAPES, Column, is_counter
from printkit.model.lengths import Pair, size_as_typed

_LIKE_THE_CARD = 0.06  # a picture whose shape is this near the card's is the whole card


def auto_template(
    columns: Sequence[Column], size: Pair, picture_shape: float | None = None, shape: str = ""
) -> str:
    """The YAML of a template that prints every column.

    `picture_shape` is the pictures' usual width over their height, and `shape` is the pieces'.
    """
    plan = plan_for(columns)
    card = measures_for(plan, size)
    face = Face(*size, shape, counter_safe_zone(size) if is_counter(size) else card.safe_zone)
    lines = [
        "# A layout made for this deck's columns. $name stands for the column called name.",
        "# Lengths are in mm from the card's top left corner, and type sizes in points.",
        "kind: template",
        "format: 1",
        f"size: {size_as_typed(size)}",
        *([f"outline: {SHAPES[shape]}"] if face.is_shaped else []),
        f"safe_zone: {written(face.safe_zone)}",
        "",
    ]
    if is_counter(size):
        return "\n".join([*lines, *counter(columns, face)]) + "\n"
    if face.is_shaped and plan.images[:1] and plan == Plan(images=plan.images[:1]):
        lines += ["boxes:", entry(2, image=cell(plan.images[0]))]
    elif _is_finished_art(plan, size, picture_shape):
        lines += ["boxes:", entry(2, image=cell(plan.images[0]), fit="contain")]
    else:
        colours = colouring(plan, {column.key for column in columns}, plan.art)
        whole = whole_picture(plan, columns)
        unless = whole.conditions if whole else None
        if plan.art and plan.art.kind == "icon":
            front = resource_card(plan, plan.art, card, face, colours)
        elif face.is_shaped:
            front = shaped_card(plan, card, face, colours, picture_shape, unless)
        else:
            front = _front(plan, card, colours, picture_shape, unless)
        if whole:
            front += whole.boxes(face, colours.colour, card.type_size(13))
        lines += [*colours.lines, "", "boxes:", *front]
    return "\n".join([*lines, "", *_back(card, face)]) + "\n"


def _is_finished_art(plan: Plan, size: Pair, picture_shape: float | None) -> bool:
    if len(plan.images) != 1 or plan != Plan(images=plan.images) or not picture_shape:
        return False
    return abs(picture_shape * size[1] / size[0] - 1) < _LIKE_THE_CARD


def _front(
    plan: Plan, card: Measures, colours: Colouring, picture_shape: float | None, unless: Value
) -> list[str]:
    if plan.cost and not cost_fits(plan.cost, card):
        plan.cost_as_stat()
    title = _in_the_band(plan, card)
    panel_top = card.edge + band_contents(plan, card, title) + card.ornament(1.8)
    padding = card.margin - card.frame
    top = panel_top + padding
    room = card.width - 2 * card.margin, card.height - card.margin - top
    frame = [
        "  # The frame, the band across its top, and the white panel.",
        entry(2, shape="rectangle", fill=f"soft {colours.colour}"),
        entry(2, shape="rectangle", size=(card.width, panel_top + card.mm(4)), fill=colours.colour),
        entry(
            2,
            shape="rectangle",
            at=(card.frame, panel_top),
            size=(card.width - 2 * card.frame, card.height - card.frame - panel_top),
            radius=card.mm(2.5),
            fill="white",
            stroke=f"deep {colours.colour}",
            line=0.25,
        ),
        *band(plan, card, title, colours, unless),
    ]
    parts = body(plan, card, room, colours, title.column if title else None, picture_shape)
    if not parts:
        at = card.margin, top
        return [
            *frame,
            entry(
                2, drawing="medallion", style=colours.mark, at=at, size=room, colour=colours.colour
            ),
        ]
    return [
        *frame,
        *stack((card.margin, top, *room), colours.colour, parts, unless),
    ]


def _in_the_band(plan: Plan, card: Measures) -> TitleBox | None:
    """The title, unless that is the card's whole face or too long; or else the type."""
    titles = [plan.title] if plan.title and plan.body else []
    types = [column for column in plan.types[:1] if not is_cryptic(column)]
    boxes = (title_box(column, plan, card) for column in (*titles, *types))
    return next(filter(None, boxes), None)


def _back(card: Measures, face: Face) -> list[str]:
    """No line runs near its edge, where a printer's drift would show."""
    width, height = card.width, card.height
    plate = width * 0.76, max(card.mm(12), min(9, height * 0.4))
    if face.is_shaped:
        plate = min(width, height) * 0.66, plate[1]
    overlap = plate[1] * 0.3
    across = min(width * 0.7, height * 0.62, height - 2 * card.edge - plate[1] + overlap)
    if face.is_shaped:
        across = min(across, min(width, height) * 0.66 - plate[1] + overlap)
    top = (height - across - plate[1] + overlap) / 2
    left, below = (width - plate[0]) / 2, top + across - overlap
    inset = card.mm(1.2)
    return [
        "# The same on every card, so that it gives nothing away. $deck is the deck's name.",
        "back:",
        entry(2, drawing="trellis", colour=NEUTRAL),
        entry(
            2,
            shape="ellipse",
            at=((width - across) / 2, top),
            size=(across, across),
            fill="white",
            stroke=NEUTRAL,
            line=max(0.1, card.mm(0.6)),
        ),
        entry(
            2,
            drawing="medallion",
            at=((width - across) / 2 + inset, top + inset),
            size=(across - 2 * inset, across - 2 * inset),
            colour=NEUTRAL,
        ),
        entry(
            2,
            shape="rectangle",
            at=(left, below),
            size=plate,
            radius=card.mm(3),
            fill=NEUTRAL,
            stroke=NEUTRAL,
        ),
        f"  - at: {written((left + inset, below + inset))}",
        f"    size: {written((plate[0] - 2 * inset, plate[1] - 1.2 * inset))}",
        "    stack:",
        entry(
            6, text="$deck", bold=True, font_size=card.type_size(15), colour="white", align="centre"
        ),
    ]
