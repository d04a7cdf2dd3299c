"""Each print service's products, measured in the images."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.running import build, deck, run, write

CARDS = [{"name": "A"}]
# Each product's card in mm, and its image in pixels at The Game Crafter and at MakePlayingCards.
ROWS = [
    ("poker", 63.5, 88.9, "825 × 1125", "822 × 1122"),
    ("euro-poker", 63.0, 87.9, "825 × 1125", "816 × 1110"),
    ("us-game", 55.9, 87.1, "750 × 1125", "732 × 1101"),
    ("bridge", 57.1, 88.9, "750 × 1125", "747 × 1122"),
    ("skat", 58.9, 90.9, "", "768 × 1146"),
    ("business", 50.8, 88.9, "675 × 1125", "672 × 1122"),
    ("mint-tin", 52.1, 87.1, "750 × 1125", ""),
    ("domino", 44.5, 88.9, "600 × 1125", "597 × 1122"),
    ("divider", 76.2, 88.9, "975 × 1125", ""),
    ("tarot", 69.8, 120.7, "900 × 1500", "897 × 1497"),
    ("jumbo", 88.9, 127.0, "", "1122 × 1572"),
    ("3.5x5.5in", 88.9, 139.7, "1125 × 1725", ""),
    ("mini", 44.5, 63.5, "600 × 825", "597 × 822"),
    ("mini-american", 40.9, 63.0, "", "555 × 816"),
    ("mini-european", 43.9, 67.1, "", "591 × 864"),
    ("micro", 31.8, 44.5, "450 × 600", "447 × 597"),
    ("square", 69.8, 69.8, "900 × 900", "897 × 897"),
    ("small-square", 63.5, 63.5, "825 × 825", ""),
    ("small-square", 50.8, 50.8, "", "672 × 672"),
    ("large-square", 88.9, 88.9, "1125 × 1125", "1122 × 1122"),
]
# A black face that fills the cut, with a white square in the middle of a card 60 × 90 mm.
TARGET = """kind: template
size: 60x90
boxes:
  - {shape: rectangle, at: [0, 0], size: [60, 90], fill: black}
  - {shape: rectangle, at: [15, 15], size: [30, 60], fill: white}
"""


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("L"))


def first_image(result):
    return pixels(result.json["files"][0]["path"])


@pytest.mark.parametrize(
    ("size", "product", "gamecrafter", "makeplayingcards"),
    [
        ("poker", "poker", (825, 1125), (822, 1122)),
        ("american", "us-game", (750, 1125), (732, 1101)),
        ("bridge", "bridge", (750, 1125), (747, 1122)),
        ("square", "square", (900, 900), (897, 897)),
        ("mini", "mini", (600, 825), (597, 822)),
        ("2x3.5in", "business", (675, 1125), (672, 1122)),
        ("3.5x5.5in", "3.5x5.5in", (1125, 1725), None),
        ("2.5x2.5in", "small-square", (825, 825), None),
        ("2x2in", "small-square", None, (672, 672)),
        ("jumbo", "jumbo", None, (1122, 1572)),
        ("mini american", "mini-american", None, (555, 816)),
        ("mini european", "mini-european", None, (591, 864)),
    ],
)
def test_a_size_gets_its_own_product(size, product, gamecrafter, makeplayingcards):
    for service, wanted in (("gamecrafter", gamecrafter), ("makeplayingcards", makeplayingcards)):
        result = build(deck(CARDS, size=size), "--service", service)
        (said,) = (each for each in result.json["problems"] if each["code"] == "service-size")
        if wanted:
            assert first_image(result).shape[::-1] == wanted
            assert f"'s {product} cards" in said["message"]
        else:
            assert said["level"] == "warning"


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_the_card_is_centred_and_true_to_the_products_size(row):
    product, width, height, *images = row
    source = deck(CARDS, template=str(write("target.yaml", TARGET)), size=f"{width}x{height}")
    for service, image in zip(("gamecrafter", "makeplayingcards"), images, strict=True):
        if not image and sum(each[0] == product for each in ROWS) > 1:
            continue  # this service's is another size, in another row
        result = run("build", source, "--service", service, "--product", product, "--json")
        if not image:
            assert result.status == 2 and "poker" in result.err
            continue
        grey = first_image(result)
        assert "{1} × {0}".format(*grey.shape) == image
        for axis, white in ((0, width / 2), (1, height * 2 / 3)):
            (lit,) = np.nonzero((grey > 128).any(axis))
            assert len(lit) * 25.4 / 300 == pytest.approx(white, abs=0.2)
            assert lit.mean() + 0.5 == pytest.approx(grey.shape[1 - axis] / 2, abs=1)


def test_a_product_of_another_size_is_warned_of_and_needs_a_service():
    result = build(deck(CARDS), "--service", "gamecrafter", "--product", "tarot")
    assert first_image(result).shape == (1500, 900)
    assert any("stretched" in each["message"] for each in result.json["problems"])
    assert "--service" in run("build", deck(CARDS), "--product", "tarot").err


@pytest.mark.parametrize(("product", "size"), [("mini", "44.45x63.5"), ("micro", "31.75x44.45")])
def test_the_auto_template_is_laid_out_afresh_for_a_small_product(product, size):
    table = write("deck.csv", "name,type,cost,text\nWolf,Beast,2,Howls.\nBolt,Spell,1,Hurts.")
    sized = write(
        "sized.yaml", f"kind: cards\nname: deck\ntemplate: auto\nsize: {size}\ncards: deck.csv"
    )
    options = "--service", "gamecrafter", "--product", product, "--backs", "long-edge"
    asked, direct = (
        [pixels(each["path"]).astype(int) for each in build(source, *options).json["files"]]
        for source in (table, sized)
    )
    assert len(asked) > 2
    assert all(abs(one - other).mean() < 1 for one, other in zip(asked, direct, strict=True))


def test_a_back_that_cards_share_is_also_written_once():
    for colour in ("red", "blue"):
        Image.new("RGB", (750, 1050), colour).save(f"{colour}.png")
    options = "--service", "gamecrafter", "--backs", "long-edge"
    result = run("build", deck([{"name": "A", "count": 2}, {"name": "B"}]), *options)
    assert "6 images" in result.out and "deck-back.png" in result.out
    assert (pixels("output/deck-back.png") == pixels("output/deck-cards/003-back-b.png")).all()
    cards = [{"name": "A", "back": "red.png"}, {"name": "B", "back": "blue.png", "count": 2}]
    build(deck(cards), *options, "-o", "two")
    (shared,) = Path("two").glob("*.png")
    assert shared.name == "deck-back-like-002.png"
    assert (pixels(shared) == pixels("two/deck-cards/003-back-b.png")).all()
