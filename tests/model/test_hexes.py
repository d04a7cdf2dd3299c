import pytest

from printkit.model.hexes import neighbours, shape_of, touching_groups, turned
from printkit.model.lengths import CARD_SIZES, length, size
from printkit.model.problems import BadValue


def test_one_turn_is_sixty_degrees_clockwise():
    assert [turned((1, 0), n) for n in range(7)] == [*neighbours((0, 0)), (1, 0)]
    assert turned((2, 1), 1) == (-1, 3)
    assert turned((2, 1), -1) == turned((2, 1), 5)


def test_polyhexes_come_in_the_known_numbers_up_to_rotation():
    shapes, counts = {((0, 0),)}, []
    for _ in range(5):
        counts.append(len(shapes))
        shapes = {
            shape_of({*s, n}) for s in shapes for at in s for n in neighbours(at) if n not in s
        }
    assert counts == [1, 1, 3, 10, 33]


def test_groups_come_largest_first():
    assert touching_groups([(9, 9), (0, 0), (1, 0)]) == [[(0, 0), (1, 0)], [(9, 9)]]


@pytest.mark.parametrize(
    ("text", "mm"), [("75", 75), (" 7.5 CM", 75), ("3in", 76.2), ("72pt", 25.4), ("1,5mm", 1.5)]
)
def test_lengths(text, mm):
    assert length(text, 0, 100) == pytest.approx(mm)


@pytest.mark.parametrize("text", ["", "nan", "inf", "-1", "1e3", "5 furlongs", "101"])
def test_what_is_not_a_length(text):
    with pytest.raises(BadValue):
        length(text, 0, 100)


@pytest.mark.parametrize(
    ("text", "mm"),
    [("2.5x3.5in", (63.5, 88.9)), ("6cm × 80mm", (60, 80)), ("Mini-American", (41, 63))],
)
def test_sizes(text, mm):
    assert size(text, CARD_SIZES, 10, 1000) == pytest.approx(mm)
