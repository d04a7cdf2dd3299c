"""Every file that the release wrote or accepted still opens whole."""

from pathlib import Path

import pytest

from printkit.tables.reading import is_spreadsheet
from released.recorded import answer_to, as_far_as, each_record, printed_pieces

pytestmark = pytest.mark.usefixtures("saved_files")


def without_order(piece):
    """The art may move a tile's labels about, and so change the order in which they are read."""
    return piece | {"area": pytest.approx(piece["area"], abs=1), "text": sorted(piece["text"])}


def named_as_often(old, new):
    """A larger planet's name is printed a second time now, facing the other way."""
    twice = old["text"] + old["name"].replace(" ", "")
    return old | {"text": twice} if len(new["text"]) == len(twice) else old


@each_record("builds")
def test_it_prints_the_same_pieces_with_the_same_outlines_and_words(record):
    # A bare file's markup is rich now. A deck file's must stay basic unasked.
    is_bare = is_spreadsheet(Path(record["args"][0]))
    pieces, pdf = printed_pieces(*record["args"], *["--markup", "basic"] * is_bare)
    assert [piece | {"text": sorted(piece["text"])} for piece in pieces] == [
        without_order(named_as_often(old, new))
        for old, new in zip(record["pieces"], pieces, strict=True)
    ]
    text = pdf.text()
    assert [word for word in record["words"] if word not in text] == []
    assert len(pdf) <= record["pages"]
    assert pdf.size() == pytest.approx(record["paper"], abs=0.1)


@each_record("checks")
def test_it_checks_as_it_did(record):
    assert as_far_as(record["answer"], answer_to(record)) == record["answer"]


@each_record("paths")
def test_its_forces_move_as_they_did(record):
    assert as_far_as(record["answer"], answer_to(record)) == record["answer"]
