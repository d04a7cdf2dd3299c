"""`@frozen` gives what Python's own frozen dataclass does."""

import pickle
from dataclasses import dataclass, field, replace
from itertools import product

import pytest

from printkit.model.frozen import frozen


def declared(decorate):
    @decorate
    class Unit:
        name: str
        cost: int = 1
        note: str = field(default="", compare=False)
        art: bytes = field(default=b"", repr=False)

    @decorate
    class Ship(Unit):
        pass

    orc = Unit("Orc")
    changes = [{}, {"cost": 2}, {"note": "new"}, {"art": b"x"}]
    return [orc, *(replace(orc, **each) for each in changes), Ship("Orc"), ("Orc", 1, b"")]


@pytest.mark.parametrize("eq", [True, False])
def test_values_compare_and_show_as_a_dataclass_does(eq):
    ours, pythons = declared(frozen(eq=eq)), declared(dataclass(frozen=True, eq=eq))
    assert list(map(repr, ours)) == list(map(repr, pythons))
    assert [a == b for a, b in product(ours, ours)] == [
        a == b for a, b in product(pythons, pythons)
    ]
    assert len(set(ours)) == len(set(pythons)) == (5 if eq else 7)


@frozen(slots=True)
class Token:
    roll: int

    def __repr__(self):
        return f"<{self.roll}>"


def test_a_value_keeps_its_own_repr_and_reaches_a_worker_whole():
    copy = pickle.loads(pickle.dumps(Token(6)))
    assert (repr(copy), copy, hash(copy)) == ("<6>", Token(6), hash(Token(6)))
    assert copy != Token(8)
