"""A template that is `like` another: what it takes over, and what it adds."""

from dataclasses import replace

from printkit.documents.schema import Fields
from printkit.model.cards import Template


def built_on(base: Template, own: Template, fields: Fields) -> Template:
    """`own` drawn over `base`. Its `fields` say which keys it gives, and so doesn't inherit.

    Boxes know the size that they were measured on, so only the base's lines are stretched here.
    """
    outline = own.outline if fields.given("outline") else base.outline
    if base.corners and not fields.given("outline"):
        outline = tuple(base.stretched(corner, own.size) for corner in base.corners)
    folds = tuple((base.stretched(a, own.size), base.stretched(b, own.size)) for a, b in base.folds)
    safe_zone = base.safe_zone * min(1, *base.stretched((1, 1), own.size))
    return replace(
        own,
        boxes=base.boxes + own.boxes,
        back=own.back if fields.given("back") else base.back,
        outline=outline,
        radius=own.radius if fields.given("radius") else base.radius,
        folds=own.folds if fields.given("folds") else folds,
        optional=base.optional + own.optional,
        fillings=own.fillings.over(base.fillings),
        safe_zone=own.safe_zone if fields.given("safe_zone") else safe_zone,
        fonts={**base.fonts, **own.fonts},
        icons={**base.icons, **own.icons},
        place=own.place if fields.given("outline") else base.place,
    )
