"""Decks whose cards are in several sections, or of several shapes."""

from dataclasses import replace
from itertools import combinations

import pytest

from printkit.build.options import Options
from printkit.build.outputs.rendering import Rendering
from printkit.build.parts import Part
from printkit.build.plan.jobs import plan_parts
from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from support.reading import Pdf
from support.running import deck, write

SHAPES = {"R": "", "r": "radius: 3mm", "C": "outline: circle", "H": "outline: hexagon"}


def printed(rows, size="63x88mm", **settings):
    """The sheets and the PDF of a deck with a row for each (name, section, shape, count)."""
    options, log, cards = Options(**settings), Log(), []
    for name, section, shape, count in rows:
        boxes = "[{text: $name, align: centre, valign: middle}]"
        write("look.yaml", f"kind: template\nsize: {size}\nboxes: {boxes}\n{SHAPES[shape]}")
        path = deck([{"name": name, "count": count}], size=size, template="look.yaml")
        source = read_source(str(path), ANYTHING, log, options.reading)
        (card,) = source.content.cards
        cards.append(replace(card, section=section, template=source.content.template))
    source = replace(source, content=replace(source.content, cards=tuple(cards)))
    (job,) = plan_parts([Part(source, options)], log)
    return job.sheets, Pdf(write("deck.pdf", Rendering(job, log).pdf))


@pytest.mark.parametrize(("backs", "spells"), [("none", 1), ("long-edge", 2), ("fold", 1)])
def test_each_section_has_sheets_of_its_own_with_its_name(backs, spells):
    _, pdf = printed([("Bolt", "Spells", "R", 2), ("Axe", "Items", "R", 3)], backs=backs)
    assert len(pdf) == 2 * spells
    assert pdf.text(0).count("Bolt") == 2 and pdf.text(spells).count("Axe") == 3
    for page in range(len(pdf)):
        assert ("deck · Spells" if page < spells else "deck · Items") in pdf.text(page)


def test_the_parts_of_a_split_card_name_its_section():
    _, pdf = printed([("Board", "Maps", "R", 1)], "250x250mm", split=True)
    assert "deck · Maps · Board, part 1 of 2" in pdf.text(0)


@pytest.mark.parametrize("shapes", ["CHCHCHCH", "RCrHRCrH"])
def test_a_few_pieces_of_several_shapes_share_a_sheet_in_order(shapes):
    rows = [(f"N{n}", "", shape, 1) for n, shape in enumerate(shapes)]
    (sheet,), pdf = printed(rows, "30x30mm")
    outlines = [laid.outline for laid in sheet.pieces]
    assert [pdf.text_within(0, each) for each in outlines] == [name for name, *_ in rows]
    assert min(one.distance(other) for one, other in combinations(outlines, 2)) > 2.99


def test_shapes_are_sorted_where_that_saves_a_sheet():
    _, pdf = printed([("Coin", "", "C", 1), ("Plain", "", "R", 8), ("Round", "", "r", 8)])
    counts = [
        [pdf.text(page).count(name) for name in ("Coin", "Plain", "Round")] for page in (0, 1)
    ]
    assert len(pdf) == 2 and counts == [[0, 8, 1], [1, 0, 7]]
