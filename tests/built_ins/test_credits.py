"""What is printed names its game and the variant's author, and a setup sheet shows only a start."""

from itertools import combinations

import numpy as np
import pytest
import yaml

from support.reading import Pdf, polygon
from support.running import ROOT, build, deck, run, tile_set, write

STARCRAFT = "Eric Pietrocupo’s unofficial variant for StarCraft: The Board Game"
WARCRAFT = "Toco’s unofficial variant for WarCraft: The Board Game"
BOTH = "Unofficial variants by Eric Pietrocupo (StarCraft) and Toco (WarCraft)"


def printed(*args):
    result = build(*args)
    return Pdf(result.json["files"][0]["path"]), result.pages()


@pytest.mark.parametrize(
    ("source", "credit"),
    [
        (["battlefield", "--only", "Abaddon"], STARCRAFT),
        (["map-duel", "--setup-only"], STARCRAFT),
        (["event-cards", "--backs", "long-edge"], STARCRAFT),
        (["naval", "--only", "Town"], WARCRAFT),
        (["naval-cards"], WARCRAFT),
        (["ship-pawns"], WARCRAFT),
    ],
)
def test_every_sheet_has_the_credit(source, credit):
    pdf, _ = printed(*source)
    assert all(credit in pdf.text(page) for page in range(len(pdf)))


def test_each_reference_card_has_its_own_variants_credit():
    pdf, pages = printed("reference-cards")
    cards = [pdf.text_within(n, polygon(card)) for n, page in enumerate(pages) for card in page]
    for text in cards:
        assert (WARCRAFT if "Naval" in text else STARCRAFT).replace(" ", "") in text
    (transports,) = (text for text in cards if "Battlefield8/8" in text)
    assert "cavernbase" in transports and "builtthere†" in transports
    assert BOTH in pdf.text(0)


@pytest.mark.parametrize("paper", ["a4", "letter", "148x210", "139x216", "105x148", "85x120"])
@pytest.mark.parametrize("name", ["Deck", "A title that is far too long for any footer, " * 4])
def test_a_credit_fits_any_paper_and_moves_nothing(paper, name):
    cards = [{"name": "A", "count": 3}]
    _, without = printed(deck(cards, "plain.yaml", size="40x60"), "--paper", paper)
    keys = {"kind": "cards", "name": name, "credit": BOTH, "size": "40x60", "cards": cards}
    write("deck.yaml", yaml.safe_dump(keys))
    pdf, pages = printed("deck.yaml", "--paper", paper)
    assert pages == without and BOTH in pdf.text(0)
    pieces = [polygon(piece) for piece in pages[0]]
    boxes = [each.box.buffer(-0.08) for each in pdf.letters(0)]
    footer = [box for box in boxes if not any(piece.contains(box) for piece in pieces)]
    assert not any(box.intersects(piece) for box in footer for piece in pieces)
    assert not any(one.intersects(other) for one, other in combinations(footer, 2))


def test_an_own_game_has_only_the_credit_that_it_gives():
    rules = {"terrains": ["low"], "properties": ["limit"]}
    assert "unofficial" not in printed(tile_set({"A": [(0, 0)]}, rules=rules))[0].text()
    credited = tile_set({"A": [(0, 0)]}, rules=rules | {"credit": "By Ann & Bo"})
    assert "By Ann & Bo" in printed(credited)[0].text()


def test_the_naval_starting_map_is_a_legal_start():
    keys = yaml.safe_load((ROOT / "layouts" / "map-naval-start.yaml").read_text("utf-8"))
    assert keys["setup"] and "forces" not in keys
    assert run("check", "map-naval-start", "--json").json["problems"] == []


@pytest.mark.parametrize("name", ["map-naval", "map-mid-game"])
def test_a_setup_sheet_shows_no_forces(name):
    keys = yaml.safe_load((ROOT / "layouts" / f"{name}.yaml").read_text("utf-8"))
    forces = keys.pop("forces")
    # A set of one's own has no share code, which would hold the forces.
    keys["tileset"] = str(write("set.yaml", f"kind: tiles\ninclude: {keys['tileset']}"))
    bare = write("bare.yaml", yaml.safe_dump(keys))
    playing = write("playing.yaml", yaml.safe_dump(keys | {"forces": forces}))
    one, other = (printed(each, "--setup-only")[0].raster().rgb for each in (bare, playing))
    assert np.array_equal(one, other)
