"""No mark on a map's picture covers a name, a label or a badge."""

import numpy as np
import pytest
import shapely
from shapely import affinity

from printkit.art.maps import picture
from support.reading import Pdf, difference
from support.running import run, write

BOARD = """\
kind: board
size: 4x3
terrain: clear
rules:
  terrains: [clear, town]
  properties: {points: {icon: star}, roll: {min: 2, max: 12}}
  moves: {march: {steps: 9, costs: {town: 3/2}}}
tokens: {roll: {values: [6]}}
laid: [{at: "0302", roll: 6}]
hexes:
  - {hex: "0102", terrain: town, label: Aldwick, points: 1}
  - {hex: "0202", terrain: town, label: Much Wenlock, points: 2}
  - {hex: "0302", label: The Tor}
players: [{name: Blue, base: "0102"}]
forces: [{player: Blue, at: "0202", units: [infantry, infantry, air]}]
"""


def drawn(monkeypatch, *command):
    """The picture, the same without its marks, and where on the page the art has lettering."""
    real, seen = picture.MapView, []
    monkeypatch.setattr(picture, "MapView", lambda *given: seen.append(given[1]) or real(*given))
    put, placed = picture.put, []
    monkeypatch.setattr(picture, "put", lambda *a, **k: placed.append(put(*a, **k)) or placed[-1])
    assert run(*command, "-o", "marked.pdf").status == 0
    monkeypatch.setattr(picture, "_marks", lambda *given: [])
    run(*command, "-o", "bare.pdf")
    art = next(each for each in placed if seen[0].items[0] in each.items)
    lettering = affinity.translate(shapely.union_all(seen[0].lettering), *art.matrix[4:])
    return Pdf("marked.pdf"), Pdf("bare.pdf"), lettering


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("draw map-switchback", ["-2,0", "2,-2", "Red"]),
        ("path map-mid-game --from Braken:2 --to Torus:2", ["Raynor", "0,-1"]),
        ("path board.yaml --from 0102 --to 0402 --via 0202 --via 0302", ["1.5", "2.5", "3.5"]),
        ("path board.yaml --from 0102", ["1.5", "Blue"]),
    ],
)
def test_marks_are_all_there_and_leave_the_lettering_as_it_was(monkeypatch, command, words):
    write("board.yaml", BOARD)
    marked, bare, lettering = drawn(monkeypatch, *command.split())
    assert all(marked.text().count(word) > bare.text().count(word) for word in words)
    one, other = (pdf.raster().colours_within(lettering.buffer(-0.3)) for pdf in (marked, bare))
    assert np.ptp(other) > 200 and len(other) > 2000
    assert difference(one, other).max() < 40


def test_a_boards_picture_calls_hexes_by_number_and_has_no_free_hexes_round_it():
    run("draw", write("board.yaml", BOARD), "-o", "board.pdf")
    text = Pdf("board.pdf").text()
    assert "base on 0102" in text and "0,0" not in text and "-1" not in text
