"""A card template drawn on a hex, as a terrain or as the back of a tile."""

from collections.abc import Collection, Mapping

from shapely import affinity

from printkit.art import lattice
from printkit.art.cards.assets import CardAssets
from printkit.art.cards.boxes import TemplateBoxes
from printkit.model.access import Access
from printkit.model.cards import Card, Template, column_name
from printkit.model.names import listing, nearest, quoted
from printkit.model.problems import Log, Place
from printkit.scene.items import CardFace, Group, Item, put


class HexTemplate:
    """The template is stretched over the box round the hex, whose corners are cut off."""

    def __init__(
        self, template: Template, hex_size: float, bleed: float, access: Access, log: Log
    ) -> None:
        hexagon = lattice.outline([(0, 0)], hex_size)
        left, top, right, bottom = hexagon.bounds
        assets = CardAssets(template.fonts, template.icons, access, log)
        self._boxes = TemplateBoxes(
            template,
            (right - left, bottom - top),
            affinity.translate(hexagon, -left, -top),
            # A hex's point reaches further into the bleed than its sides do.
            bleed * 1.3,
            assets,
            log,
            piece="hex",
        )
        self._template = template
        self._face = CardFace(hexagon, on_paper=False)
        self._corner = left, top
        self._log = log
        self._drawn: dict[tuple[str, ...], Group] = {}

    def drawn(self, fields: Mapping[str, str], place: Place) -> Group:
        """The template filled in, on the origin. A box that fails is logged and left out."""
        card = Card({column_name(name): text for name, text in fields.items()}, place=place)
        key = tuple(card.cells.get(column, "") for column in self._template.columns)
        if key not in self._drawn:
            items: list[Item] = []
            for box in self._template.boxes:
                if box.shows_on(card):
                    with self._log.carrying_on():
                        items += self._boxes.paint(box, card)
            self._drawn[key] = Group((put(items, *self._corner),), reusable=True, face=self._face)
        return self._drawn[key]


def report_unknown_fields(template: Template, known: Collection[str], what: str, log: Log) -> None:
    """A field that nothing fills would print as a blank. `what` is what has the fields."""
    fields = {column_name(name) for name in known} | set(template.optional)
    for box in template.boxes:
        tested = (each.column for each in box.conditions if each.as_column not in fields)
        for column in (*box.columns, *tested):
            if column not in fields:
                remedy = f"Use {listing((f'${name}' for name in known), 'or', most=24)}."
                if meant := nearest(column, known):
                    remedy = f"Did you mean {quoted(meant)}?"
                fault = f"{what} has no field {quoted(column)}."
                log.unusable("missing-column", fault, remedy, box.place)
