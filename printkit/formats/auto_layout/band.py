"""The top of an auto card: a band of its colour, with the cost, the title and the mark."""

from printkit.formats.auto_layout.colouring import Colouring
from printkit.formats.auto_layout.measures import Measures, TitleBox, text_width
from printkit.formats.auto_layout.plan import Plan, title_font
from printkit.formats.auto_layout.yaml_lines import Value, cell, entry, label
from printkit.model.cards import SMALLEST_TYPE, Column
from printkit.model.lengths import PT

_LABEL_HEIGHT = SMALLEST_TYPE * PT
_COST_WORDS = ("cost", "coût", "cout", "kosten", "coste", "costo")


def band_contents(plan: Plan, card: Measures, title: TitleBox | None) -> float:
    """The height of what is in the band."""
    if title:
        return title.size[1]
    return card.badge if plan.cost else card.mark


def cost_fits(cost: Column, card: Measures) -> bool:
    """Whether the badge can hold every cost, and say what it is if that isn't obvious."""
    widest = max(text_width(value, SMALLEST_TYPE) for value in {"", *cost.values})
    known = cost.role == "cost" or bool(_label(cost, card))
    return (
        known and widest <= card.badge * 0.8 and card.badge > 5 and "\n" not in "".join(cost.values)
    )


def band(
    plan: Plan, card: Measures, title: TitleBox | None, colours: Colouring, unless: Value
) -> list[str]:
    """`unless` are the conditions on which a card does without the title."""
    height = band_contents(plan, card, title)
    lettering = f"on {colours.colour}"
    lines = []
    if title:
        lines += [
            '  # The title. "on" a colour is white or black, whichever reads better there.',
            entry(
                2,
                text=cell(title.column),
                at=(title.left, card.edge),
                size=title.size,
                font=title_font(title.column),
                bold=True,
                font_size=title.font_size,
                colour=lettering,
                align="centre",
                valign="middle",
                unless=unless,
            ),
        ]
    if plan.cost:
        lines += _cost(plan.cost, card, card.edge + (height - card.badge) / 2, colours)
    if plan.kinds or not title:
        left = card.width - card.edge - card.mark - 0.5 if plan.cost else card.edge + 0.5
        if not title and not plan.cost:
            left = (card.width - card.mark) / 2
        lines += [
            "  # The mark, which tells kinds of card apart without colour.",
            entry(
                2,
                if_=cell(plan.kinds) if plan.kinds and title else None,
                drawing="mark",
                style=colours.mark,
                at=(left, card.edge + (height - card.mark) / 2),
                size=(card.mark, card.mark),
                colour=lettering,
            ),
        ]
    return lines


def _label(cost: Column, card: Measures) -> str:
    """What the badge calls the cost, such as Mana for "Mana cost". Blank if there is no room."""
    words = label(cost).split()
    word = " ".join([each for each in words if each.lower() not in _COST_WORDS] or words)
    fits = text_width(word, SMALLEST_TYPE) <= card.badge * 0.92 and card.badge >= 8.5
    return word if fits and word.isalpha() else ""


def _cost(cost: Column, card: Measures, top: float, colours: Colouring) -> list[str]:
    left, badge = card.edge, card.badge
    deep = f"deep {colours.colour}"
    called = _label(cost, card)
    number = badge * (0.56 if called else 0.8)
    lines = [
        "  # The badge in the corner.",
        entry(
            2,
            if_=cell(cost),
            shape="rectangle",
            at=(left, top),
            size=(badge, badge),
            radius=card.mm(2.5),
            fill="white",
            stroke=deep,
        ),
        entry(
            2,
            text=cell(cost),
            at=(left + badge * 0.1, top + badge * 0.1),
            size=(badge * 0.8, number),
            bold=True,
            font_size=card.type_size(15),
            align="centre",
            valign="middle",
        ),
    ]
    if called:
        lines.append(
            entry(
                2,
                if_=cell(cost),
                text=called,
                at=(left, top + badge * 0.66),
                size=(badge, _LABEL_HEIGHT),
                font_size=SMALLEST_TYPE,
                colour=deep,
                align="centre",
            )
        )
    return lines
