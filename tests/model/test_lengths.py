"""Lengths as people read them off a ruler."""

import pytest

from printkit.model.lengths import length, size
from printkit.model.problems import BadValue


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        ('5/8"', 0.625),
        ("3/4in", 0.75),
        ("1 1/4 in", 1.25),
        ("1-1/4”", 1.25),
        ("1¼ Inches", 1.25),
        ("¾\N{DOUBLE PRIME}", 0.75),
        ("-1 1/2in", -1.5),
        ('2.5"', 2.5),
        ("25,4", 1),
    ],
)
def test_inches_may_be_fractions(text, inches):
    assert length(text, -100, 100) == pytest.approx(inches * 25.4)


def test_one_inch_mark_serves_both_sides_of_a_size():
    assert size('2 1/2 x 3½"', {}, 1, 100) == pytest.approx((63.5, 88.9))


@pytest.mark.parametrize("text", ["1/0in", "1 1/in", "1.5/2in", '"', "1 2in", "5'"])
def test_what_is_no_fraction_is_refused(text):
    with pytest.raises(BadValue):
        length(text, 0, 1000)
