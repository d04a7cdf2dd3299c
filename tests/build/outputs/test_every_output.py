"""Options about how pieces look hold for each kind of output, and not only for the PDF."""

import re

import numpy as np
import pytest
from PIL import Image

from support.games import game, laid, singles
from support.reading import Pdf
from support.running import build, deck, write

PICTURE_OUTPUTS = [
    "--format png --paper 90x120",
    "--pieces",
    "--tabletop tts",
    "--cutter cricut",
    "--service gamecrafter",
]


def red_share(path):
    with Image.open(path) as picture:
        pixels = np.asarray(picture.convert("RGBA").reduce(4), int)
    is_red = (abs(pixels[..., :3] - (255, 0, 0)) < 40).all(axis=2)
    return is_red[pixels[..., 3] == 255].mean()


@pytest.mark.parametrize("output", PICTURE_OUTPUTS)
def test_the_ink_saver_whitens_a_background_in_every_picture(output):
    write("look.yaml", "kind: template\nboxes: [{shape: rectangle, fill: '#ff0000'}]")
    source = deck([{"name": "A"}], template="look.yaml")

    def reddest(folder, *options):
        files = build(source, "-o", folder, *output.split(), *options).json["files"]
        return max(
            red_share(each["path"]) for each in files if each["path"].endswith(("png", "jpg"))
        )

    assert reddest("saving", "--ink-saver") < reddest("full") / 3


def test_a_setup_sheets_table_space_is_for_the_hex_size_that_is_printed():
    game("terrains: [blank]")
    singles({"A": "terrain: blank", "B": "terrain: blank"})
    result = build(laid([("A", 0, 0), ("B", 1, 0)]), "--setup-only", "--hex-size", 30)
    assert re.search("Table space: 60 × 3[45] mm", Pdf(result.json["files"][0]["path"]).text())
