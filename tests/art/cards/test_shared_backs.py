"""A back that cards share tells nothing of the card, though its emblem varies from deck to deck."""

import numpy as np

from support.reading import Pdf
from support.running import build, deck, write


def backs(source, *options):
    result = build(source, "--one-per-page", "--backs", "long-edge", *options)
    pdf = Pdf(result.json["files"][0]["path"])
    return [pdf.raster(page, 2).rgb for page in range(1, len(pdf), 2)]


def test_a_card_that_is_reprinted_alone_has_its_decks_back():
    source = deck([{"name": "Ant"}, {"name": "Cat"}])
    _, in_the_deck = backs(source)
    (alone,) = backs(source, "--only", "Cat")
    assert np.array_equal(alone, in_the_deck)


def test_a_changed_card_has_its_decks_back():
    _, before = backs(deck([{"name": "Ant"}, {"name": "Cat", "text": "Purrs"}]))
    (after,) = backs(deck([{"name": "Ant"}, {"name": "Cat", "text": "Hisses"}]), "--changed")
    assert np.array_equal(after, before)


def test_a_card_with_a_front_of_its_own_has_its_decks_back():
    write("own.yaml", "kind: template\nboxes: [{text: $name, at: [9, 9], size: [40, 9]}]")
    cards = [{"name": "Ant"}, {"name": "Cat", "template": "own.yaml"}]
    usual, own = backs(deck(cards, template="basic"))
    assert np.array_equal(own, usual)


def test_a_card_that_is_added_at_the_top_has_its_decks_back():
    (before,) = backs(deck([{"name": "Ant"}]))
    (added,) = backs(deck([{"name": "Cat"}, {"name": "Ant"}]), "--only", "Cat", "-o", "more")
    assert np.array_equal(added, before)
