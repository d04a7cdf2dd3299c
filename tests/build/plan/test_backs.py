"""Backs behind fronts, and the calibration that keeps them there."""

import cmath
import json
import math
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image
from shapely import affinity

from printkit.model.bundled import BUILT_INS
from support.reading import Pdf, polygon
from support.running import build, deck, run, tile_set, write

PISTOL = [(0, 0), (0, 1), (0, 2), (1, 0)]
# The paper, the edge, and whether left and right change places.
FLIPS = [
    ("210x297", "long-edge", True),
    ("210x297", "short-edge", False),
    ("297x210", "long-edge", False),
    ("297x210", "short-edge", True),
]


def seen_through(shape, size, sideways):
    return affinity.scale(
        shape, *((-1, 1) if sideways else (1, -1)), origin=(size[0] / 2, size[1] / 2)
    )


def sources():
    cards = [{"name": f"Card {n}"} for n in range(11)]
    return deck(cards, name="Omens.yaml"), tile_set(
        {"Pistol": PISTOL, "Bar": PISTOL[:2]}, hex_size=40, water=1
    )


@pytest.mark.parametrize(("paper", "edge", "sideways"), FLIPS)
def test_every_back_is_behind_its_front_in_the_answer_and_in_ink(paper, edge, sideways):
    result = build(*sources(), "--paper", paper, "--backs", edge, "--bleed", "0.5")
    for number, file in enumerate(result.json["files"]):
        pdf, pages = Pdf(file["path"]), result.pages(number)
        assert len(pdf) == len(pages) == 4
        assert pdf.structure.trailer["/Root"]["/ViewerPreferences"][
            "/Duplex"
        ].lower() == "/duplexflip" + edge.replace("-", "")
        for page in (0, 2):
            raster = pdf.raster(page + 1, 10)
            for front, back in zip(pages[page], pages[page + 1], strict=True):
                behind = seen_through(polygon(front), pdf.size(), sideways)
                assert (
                    back["name"] == front["name"]
                    and behind.hausdorff_distance(polygon(back)) < 0.01
                )
                assert raster.within(behind.buffer(0.4).difference(behind)).max() < 200
                assert ("Omens", front["name"])[number] in pdf.text_within(page + 1, behind)
            inked = shapely.union_all([polygon(each) for each in pages[page + 1]])
            assert (
                raster.within(inked.buffer(1.2).difference(inked.buffer(0.75))) < 250
            ).mean() < 0.03


@pytest.mark.parametrize(("paper", "edge", "sideways"), FLIPS)
def test_a_cards_back_is_upright_when_it_is_turned_over_like_a_page(paper, edge, sideways):
    build(deck([{"name": "X"}], name="Q.yaml"), "--paper", paper, "--backs", edge)
    pdf = Pdf("output/Q.pdf")
    front, back = (next(e.angle for e in pdf.letters(n) if e.text == t) for n, t in enumerate("XQ"))
    assert math.cos(math.radians(front + back)) == pytest.approx(1 if sideways else -1)


def test_a_fold_has_fronts_and_backs_on_either_side():
    result = build(*sources(), "--backs", "fold")
    for pieces in result.pages(0) + result.pages(1):
        half = len(pieces) // 2
        for front, back in zip(
            map(polygon, pieces[:half]), map(polygon, pieces[half:]), strict=True
        ):
            folded = [affinity.scale(front, *way, origin=(105, 145)) for way in ((-1, 1), (1, -1))]
            assert min(each.hausdorff_distance(back) for each in folded) < 0.01
            assert front.distance(back) > 4
    assert len(result.names(0)) == 22 and "fold on the dashes" in Pdf("output/Omens.pdf").text(0)


def test_tiles_too_large_to_fold_are_refused_with_a_way_out():
    result = run("build", "battlefield", "--backs", "fold")
    assert result.status == 1 and "one side of a fold" in result.err and "long-edge" in result.err


@pytest.mark.parametrize("name", BUILT_INS)
def test_every_built_in_has_a_designed_back(printed, name):
    pdf, pages = printed(name, "--backs", "long-edge")
    for page in range(1, len(pdf), 2):
        raster = pdf.raster(page, 2)
        assert [each["name"] for each in pages[page]] == [each["name"] for each in pages[page - 1]]
        assert all(raster.within(polygon(each)).std() > 10 for each in pages[page])
        assert min(each.points for each in pdf.letters(page)) > 6.49
    if name == "battlefield":
        assert all(words in pdf.text(19) for words in ("Moria", "Battlefield · Brood War"))


def test_a_deck_gives_a_back_for_all_cards_or_for_one():
    Image.new("RGB", (756, 1056), "lime").save("all.png")
    write(
        "own.yaml",
        json.dumps({"kind": "template", "boxes": [{"shape": "rectangle", "fill": "$tint"}]}),
    )
    cards = [{"name": "A"}, {"name": "B", "back": "own.yaml", "tint": "blue"}]
    result = build(deck(cards, back="all.png"), "--backs", "long-edge")
    raster = Pdf("output/deck.pdf").raster(1)
    colours = [raster.colour(*polygon(each).centroid.coords[0]) for each in result.pages()[1]]
    assert colours == [(0, 255, 0), (0, 0, 255)] and result.codes == set()


def test_a_setup_sheet_gets_a_blank_back_that_keeps_the_rest_in_step():
    pages = build("map-duel", "--backs", "long-edge").pages()
    assert list(map(len, pages[::2])) == list(map(len, pages[1::2])) and pages[1] == []


class Printer:
    """Where ink lands on the paper, seen from the front, in mm from its centre."""

    def __init__(self, size, sideways, scale=(1, 1), shift=0j, turn=0):
        self.size, self.sideways, self.scale, self.shift = size, sideways, scale, shift
        self.spin = cmath.rect(1, math.radians(turn))

    def front(self, x, y):
        return complex(
            (x - self.size[0] / 2) * self.scale[0], (y - self.size[1] / 2) * self.scale[1]
        )

    def back(self, x, y):
        mirrored = self.front(x, y).conjugate() * (-1 if self.sideways else 1)
        return mirrored * self.spin + self.shift


def darkest_cross(raster, x, y):
    """The centre of the heaviest lines near a spot."""
    left, top = int((x - 7) * raster.per_mm), int((y - 7) * raster.per_mm)
    ink = (
        255.0
        - raster.grey[top : top + int(14 * raster.per_mm), left : left + int(14 * raster.per_mm)]
    )
    found = [
        np.flatnonzero(sums > 0.9 * sums.max()).mean() + 0.5 for sums in (ink.sum(0), ink.sum(1))
    ]
    return (left + found[0]) / raster.per_mm, (top + found[1]) / raster.per_mm


def crosses_on_the_sheet(size, sideways):
    """Where each target is on the calibration sheet's front, and its cross on the back."""
    pdf, (width, height) = Pdf("output/calibration.pdf"), size
    front, back = pdf.raster(0, 20), pdf.raster(1, 20)
    ticks = front.grey[
        int((height / 2 + 80) * front.per_mm), : int((width / 2 + 78) * front.per_mm)
    ]
    line = np.ptp(np.flatnonzero(ticks < 128)) / front.per_mm
    assert line == pytest.approx(150, abs=0.2)
    found = {}
    for name, away in (("a", -60), ("b", 60)):
        target = shapely.Point(width / 2 + away, height / 2 + away)
        cross = seen_through(target, size, sideways)
        found[name] = (
            darkest_cross(front, target.x, target.y),
            darkest_cross(back, cross.x, cross.y),
        )
    return found


@cache
def calibration_sheet(paper, edge, sideways):
    """It is the same whatever the printer's fault, and slow to measure."""
    assert run("calibrate", "--paper", paper, "--backs", edge).status == 0
    return crosses_on_the_sheet(tuple(map(int, paper.split("x"))), sideways)


def readings(printer, crosses):
    """What someone with a ruler and a window reads off the printed calibration sheet."""
    found = {"across": 150 * printer.scale[0], "down": 150 * printer.scale[1]}
    for name, (target, cross) in crosses.items():
        off = printer.back(*cross) - printer.front(*target)
        found[name] = [round(off.real / printer.scale[0], 2), round(off.imag / printer.scale[1], 2)]
    return found


@pytest.mark.parametrize(("paper", "edge", "sideways"), FLIPS)
@pytest.mark.parametrize(
    "fault",
    [
        {"shift": 2},
        {"shift": -2},
        {"shift": 2j},
        {"shift": -2j},
        {"turn": 0.6},
        {"turn": -0.6, "shift": 1 - 1j, "scale": (0.98, 1.01)},
    ],
    ids=str,
)
def test_readings_from_the_sheet_undo_the_printers_fault(paper, edge, sideways, fault):
    printer = Printer(tuple(map(int, paper.split("x"))), sideways, **fault)
    options = ["--paper", paper, "--backs", edge]
    read = readings(printer, calibration_sheet(paper, edge, sideways))
    write("own.yaml", json.dumps({"kind": "printer", "paper": paper, "backs": edge, **read}))
    result = build(deck([{"name": "A", "count": 6}]), *options, "--printer", "own.yaml")
    for front, back in zip(*result.pages(), strict=True):
        corners = [printer.front(*at) for at in front["outline"]]
        assert (
            max(abs(a - printer.back(*b)) for a, b in zip(corners, back["outline"], strict=True))
            < 0.1
        )
        assert sorted(abs(corners[n] - corners[n + 1]) for n in (0, 1)) == pytest.approx(
            [63, 88], abs=0.01
        )
    pdf = Pdf("output/deck.pdf")
    for page, pieces in enumerate(result.pages()):
        raster = pdf.raster(page, 5)
        left, top, right, bottom = raster.ink_bounds()
        assert min(left, top, printer.size[0] - right, printer.size[1] - bottom) > 6.1
        assert all(
            raster.within(polygon(e).buffer(1.2).difference(polygon(e))).mean() < 110
            for e in pieces
        )


def test_calibrate_leaves_a_profile_to_fill_in_and_never_overwrites_one():
    run("calibrate", "--paper", "letter")
    cards = deck([{"name": "A"}])
    assert build(cards, "--paper", "letter", "--printer", "output/printer.yaml").codes == set()
    wrong = run("build", cards, "--printer", "output/printer.yaml", "--backs", "short-edge")
    assert wrong.status == 2 and "--backs long-edge" in wrong.err
    write("output/printer.yaml", "mine")
    assert run("calibrate").status == 0 and Path("output/printer.yaml").read_text() == "mine"


def test_sheets_added_for_a_profile_are_noted():
    profile = write("own.yaml", "kind: printer\na: [3, 0]\nb: [3, 0]")
    result = build(deck([{"name": "A", "count": 9}]), "--backs", "long-edge", "--printer", profile)
    assert "takes 2 sheets rather than 1" in result.err


def test_readings_that_would_put_backs_off_their_fronts_stop_the_build():
    profile = write("p.yaml", "kind: printer\na: [5, 5]\nb: [-5, -5]\n")
    result = run("build", "ship-pawns", "--backs=long-edge", "--printer", profile, "--json")
    assert (result.status, result.codes) == (2, {"odd-readings"})
