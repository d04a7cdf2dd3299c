import pytest

from printkit.model.conditions import parse_condition
from printkit.model.problems import BadValue


@pytest.mark.parametrize(
    ("condition", "holding", "failing"),
    [
        ("x", ["0", "yes", "TRUE", "-", "None"], ["", "false", "FALSCH", "Faux", "No", "nein"]),
        ("x = Spell", ["spell", "SPELL"], ["", "Spells"]),
        ("$X==big  cat", ["Big Cat"], ["big"]),
        ('x = "Spell"', ["Spell"], ["Trap"]),
        ("x != Spell", ["", "Trap"], ["spell"]),
        ("x = 3", ["3", "3.0", "3,0", "+3", "03", "٣"], ["", "30", "three"]),
        ("x > 9", ["10", "9,5", "1,000", "50%"], ["", "9", "X", "-10", "nan"]),
        ("x <= -1", ["-1", "\N{MINUS SIGN}2"], ["", "0"]),
        ("x < 2", ["0", "1.5"], ["", "2", "10", "*"]),
        ("x ≥ m", ["M", "zebra"], ["", "Ant"]),
        ("x = >=", [">="], ["=", ">"]),
        ("x = a=b", ["a=b"], ["a"]),
        ("x = true", ["TRUE", "yes", "WAHR"], ["", "no"]),
        ("x =", [""], ["no", "0"]),
        ("x !=", ["no", "0"], [""]),
    ],
)
def test_which_cells_a_condition_holds_for(condition, holding, failing):
    parsed = parse_condition(condition)
    assert parsed.column == "x"
    assert [cell for cell in holding + failing if parsed.holds({"x": cell})] == holding
    assert parsed.holds({}) == ("" in holding)


def test_braces_keep_a_sign_in_a_columns_name():
    assert parse_condition("${a>b} = 2").holds({"a>b": "2"})
    assert parse_condition("${a>b}").holds({"a>b": "x"})


@pytest.mark.parametrize("text", ["", "= 3", "cost >"])
def test_half_a_condition_is_refused(text):
    with pytest.raises(BadValue):
        parse_condition(text)
