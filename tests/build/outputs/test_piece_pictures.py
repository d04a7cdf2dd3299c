"""The pictures that --pieces writes."""

import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.running import build, deck, tile_set, write

PER_MM = 300 / 25.4


def pixels(name):
    with Image.open(f"output/{name}.png") as image:
        assert image.mode == "RGBA"
        return np.asarray(image)


def red(names, size="20x20mm", more=""):
    boxes = "boxes: [{shape: rectangle, fill: '#ff0000'}]\nback: [{shape: rectangle, fill: blue}]"
    write("look.yaml", f"kind: template\nsize: {size}\n{more}\n{boxes}")
    return deck([{"name": name, "count": 2} for name in names], size=size, template="look.yaml")


def test_a_round_card_has_a_soft_edge_with_no_line_and_no_fringe():
    result = build(red(["Coin"], "40x40mm", "outline: circle"), "--pieces", "--bleed", "0")
    front = pixels("deck-pieces/Coin")
    alpha = front[..., 3]
    assert alpha.shape == (472, 472) and len(np.unique(alpha)) > 50
    assert alpha.sum() / 255 == pytest.approx(math.pi * 236**2, rel=2e-3)
    y, x = np.indices(alpha.shape)
    assert (front[np.hypot(x - 236, y - 236) < 246][:, :3] == (255, 0, 0)).all()
    assert result.names(0) == ["Coin", "Coin"] and len(result.json["files"]) == 2


def test_a_tile_has_its_hole_and_its_back_is_its_mirror_image():
    ring = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1), (2, 0)]
    build(tile_set({"Ring": ring}), "--pieces", "--hex-size", "40")
    front, back = (pixels(f"set-pieces/{name}")[..., 3] for name in ("Ring", "Ring-back"))
    assert front.shape[1] == round(160 * PER_MM)
    assert front.sum() / 255 / PER_MM**2 == pytest.approx(7 * 40**2 * math.sqrt(3) / 2, rel=2e-3)
    assert front[len(front) // 2, round(60 * PER_MM)] == 0
    assert np.abs(front[:, ::-1].astype(int) - back).mean() < 0.1


def test_any_name_gives_a_file_of_its_own():
    files = {
        "Wolf": "Wolf",
        "wolf": "wolf-3",
        "Wolf-2": "Wolf-2",
        "Wolf-back": "Wolf-back-2",
        "../up\\down": "up-down",
        'Who? "Me": <1>': "Who Me 1",
        "CON": "CON_",
        "nul.txt": "nul_.txt",
        "Волк": "Волк",
        "...": "piece",
        "я" * 200: "я" * 50,
    }
    result = build(red(files), "--pieces")
    found = {
        each["pages"][0]["pieces"][0]["name"]: Path(each["path"]).stem
        for each in result.json["files"]
        if not each["pages"][0]["pieces"][0].get("back")
    }
    assert found == files
    assert len({each.name.lower() for each in Path("output/deck-pieces").iterdir()}) == 22


def test_a_card_keeps_its_file_when_it_is_picked_alone():
    result = build(red(["Wolf", "Wolf"]), "--pieces", "--only", "2")
    assert Path(result.json["files"][0]["path"]).name == "Wolf-2.png"


def test_a_piece_too_large_for_paper_has_fewer_pixels():
    result = build(red(["Board"], "500x20mm"), "--pieces")
    assert "fewer-pixels" in result.codes and 4000 < pixels("deck-pieces/Board").shape[1] <= 4096


def test_a_dropped_card_is_mentioned_but_not_one_that_was_not_picked():
    build(red(["A", "B"]), "--pieces")
    assert "leftover" not in build("deck.yaml", "--pieces", "--only", "A").codes
    assert "B.png" in build(red(["A"]), "--pieces").err


@pytest.mark.parametrize("online", [["--pieces"], ["--tabletop", "tts"]])
def test_playing_online_does_not_count_as_printing(online):
    build(red(["A"]))
    assert "leftover" not in build(red(["A", "B"]), *online).codes
    assert build("deck.yaml", "--changed").names() == ["B", "B"]
