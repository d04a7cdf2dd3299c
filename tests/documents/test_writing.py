"""The writer: what it writes reads back the same, and all else in a file stays as it was typed."""

import copy
import random
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.documents.edit.data import typed
from printkit.documents.edit.writing import new_yaml, updated_yaml
from printkit.documents.yaml_files import parse_yaml
from printkit.model.bundled import LAYOUTS
from printkit.model.names import fold
from printkit.model.problems import Failure, Log

AWKWARD = [
    *["+1", "True", "?x", "007", "no", "~", "#1", "a #b", "1.10", "1e3", "=", "<<x", "-", "- a"],
    *["", " ", " a", "a ", "a: b", "a:", "a, b", "{gold}", "[x]", "*a", "&a", "!a", "|", "---"],
    *["...", "%a", "@a", "`a", "'", '"', "\\", "a\tb", "a\nb", "a\nb\n", "a\n\n", "\na", "a\n #b"],
    *["a\r\nb", "\x85", "\u2028", "\ufeffa", "\0", "é🐺", "a\xa0", "__proto__", "12:30", "3"],
]
ODD = """\
%YAML 1.1
---
# Größe 🐺
Kind:\tcards   # after a tab
blank:
quoted: 'it''s'
"folded": >-   # on a bar
    one
    two

kept: |+
  end

plain: runs
  on
base: &base {a: 1, b: [x, y], c: , ? d : 2}
cards:
- &first   # anchored
  name: &word Wolf
  text: |
    Howls.
    # not a comment
  # about the cost
  cost: !!str 3

# A heading

-   <<: *first
    name: Bear   # merged
    # left over
- {<<: [*base, *first], name: *word,   # wrapped
   more: [a: b]}
-
  - - deep
    - deeper
  -
- *first
rows: [   # opening
  [0, 1],  # one
  # above two
  [2, 3], [4, 5],
  {"json":"like"},
]
last: [a,  # first
       b]  # second
---
"""


def read(text):
    log = Log()
    with log.stage():
        return typed(parse_yaml(text, Path("x.yaml"), log))


def edited(text, change):
    old = read(text)
    new = copy.deepcopy(old)
    change(new)
    result = updated_yaml(text, old, new)
    assert read(result) == new
    return result


words = st.sampled_from(AWKWARD) | st.text(max_size=12)


def mappings(values):
    pairs = st.lists(st.tuples(words, values), max_size=4, unique_by=lambda pair: fold(pair[0]))
    return pairs.map(dict).filter(lambda keys: "<<" not in keys)


documents = mappings(
    st.recursive(words, lambda v: st.lists(v, max_size=4) | mappings(v), max_leaves=8)
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(documents, documents)
def test_any_document_reads_back_the_same_afresh_and_over_any_other(one, other):
    text = new_yaml(one, "Mine")
    assert read(text) == one
    changed = updated_yaml(text, one, other)
    assert read(changed) == other and changed.startswith("# Mine\n")


@pytest.mark.parametrize("word", [each for each in AWKWARD if each != "3"])
def test_other_programs_read_text_as_text_too(word):
    document = {"a": word, "b": [word], "c": [{word: word}]}
    assert yaml.safe_load(new_yaml(document)) == document


def collections(value):
    if not isinstance(value, str):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from collections(each)


def meddle(document, chance):
    """One edit of any sort, anywhere."""
    part = chance.choice(list(collections(document)))
    word = chance.choice(AWKWARD)
    value = chance.choice([word, word, word, [], {}, [word, "1"], {"k": word}, [{"name": word}]])
    places = list(part) if isinstance(part, dict) else range(len(part))
    deed = chance.choice(["set", "set", "add", "delete", "move"]) if places else "add"
    if deed == "set":
        part[chance.choice(places)] = value
    elif deed == "delete":
        del part[chance.choice(places)]
    else:
        value = part.pop(chance.choice(places)) if deed == "move" else value
        if isinstance(part, list):
            part.insert(chance.randint(0, len(part)), value)
        elif fold(word) not in map(fold, part):
            part[word] = value


SHIPPED = ["event-cards", "map-mid-game", "starter/template", "starter/tiles", "games/millbrook"]


@pytest.mark.parametrize("name", ["odd", *SHIPPED])
def test_any_edits_to_a_file_read_back_and_are_made_in_place(name):
    text = ODD if name == "odd" else (LAYOUTS / f"{name}.yaml").read_text("utf-8")
    # A file that had to be written afresh would lose this line's spacing.
    text = re.sub(r"(?m)^(?=[Kk]ind:)", "witness:    here\n", text)
    chance = random.Random(name)

    def change(document):
        for _ in range(chance.randint(1, 4)):
            meddle(document, chance)
        document["witness"] = "here"

    for _ in range(400 if name == "odd" else 40):
        assert "witness:    here\n" in edited(text, change)


def test_one_new_key_leaves_every_other_letter_of_every_file():
    for text in [ODD, *(file.read_text("utf-8") for file in LAYOUTS.rglob("*.yaml"))]:
        assert edited(text, lambda keys: keys.update(z="z")).replace("z: z\n", "") == text


TILES = """\
tiles:
  # The west

  # about A
  - name: A  # first
    hexes: [x]
    # hexes: [y]
  - name: B  # second
    hexes: [z]
"""
A = "  # about A\n  - name: A  # first\n    hexes: [x]\n    # hexes: [y]\n"
B = "  - name: B  # second\n    hexes: [z]\n"
WATER = "water:\n  - [0, 1]  # lake\n  - [2, 2]  # pond\n"
ROWS = "water: [  # wet\n  [0, 1],  # lake\n  # small\n  [2, 2],  # pond\n]\n"
SNUG = "water: [[0, 1],  # lake\n        [2, 2]]  # pond\n"
LAID = "tiles:\n- {name: A, at: [0, 0], turn: 0}  # a\n- {name: B, at: [1, 0], turn: 0}  # b\n"
SHARED = "cards:\n- &c\n  name: A\n  cost: 1\n- <<: *c\n  name: B\n"
CARD = "cards:\n- name: A  # mine\n  text: old  # short\n"


@pytest.mark.parametrize(
    ("text", "new", "expected"),
    [
        (TILES, "[{name: B, hexes: [z]}, {name: A, hexes: [x]}]", TILES.replace(A + B, B + A)),
        (TILES, "[{name: B, hexes: [z]}]", TILES.replace(A, "  # about A\n\n")),
        (TILES, "[{name: C, hexes: [x]}]", TILES.replace(B, "").replace(": A", ": C")),
        (WATER, "[[5, 5], [2, 2]]", WATER.replace("0, 1", "5, 5")),
        (WATER, "[[2, 2], [5, 5]]", "water:\n  - [2, 2]  # pond\n  - [5, 5]  # lake\n"),
        (ROWS, "[[0, 1], [2, 3]]", ROWS.replace("2, 2", "2, 3")),
        (ROWS, "[[2, 2]]", ROWS.replace("  [0, 1],  # lake\n", "")),
        (ROWS, "[[0, 1], [2, 2], [3, 3]]", ROWS.replace("pond\n", "pond\n  [3, 3],\n")),
        (SNUG, "[[2, 2], [0, 1]]", "water: [[2, 2],  # pond\n        [0, 1]]  # lake\n"),
        (SNUG, "[[0, 1]]", "water: [[0, 1]]  # lake\n"),
        (
            LAID,
            "[{name: A, at: [0, 0], turn: 0}, {name: C, at: [4, 0], turn: 0}]",
            LAID.replace("B, at: [1", "C, at: [4").replace("  # b", ""),
        ),
        (SHARED, "[{name: C, cost: 1}, {name: B, cost: 1}]", SHARED.replace("A", "C")),
        (
            SHARED,
            "[{name: A, cost: 2}, {name: B, cost: 1}]",
            SHARED.replace("1", "2") + "  cost: 1\n",
        ),
        (CARD, "[{name: Z, text: new}]", CARD.replace("A", "Z").replace("old", "new")),
        (CARD, "[{Title: A, text: old}]", CARD.replace("name", "Title")),
        (CARD, "[{text: old, name: A}]", "cards:\n- text: old  # short\n  name: A  # mine\n"),
        (
            CARD,
            '[{name: A, text: "a\\nb"}, {name: B}]',
            CARD.replace("old", "|-") + "    a\n    b\n- name: B\n",
        ),
    ],
    ids=range(17),
)
def test_comments_stay_with_their_entries(text, new, expected):
    (key,) = old = read(text)
    assert updated_yaml(text, old, {key: yaml.safe_load(new)}) == expected


def test_a_comment_below_does_not_become_part_of_a_longer_text():
    text = "a: one\n     # far in\nb: two\n"
    assert "# far in" in edited(text, lambda keys: keys.update(a="x\ny"))


def test_a_text_that_is_past_reading_still_gives_its_comments():
    text = updated_yaml("# Mine\na: [1  # open\n", None, {"a": 2})
    assert text == "# Mine\n# open\na: 2\n"


@pytest.mark.parametrize("card", [{"Cost": "1", "cost": "2"}, {"<<": "1"}])
def test_names_that_no_file_can_hold_are_refused_by_name(card):
    with pytest.raises(Failure) as refusal:
        updated_yaml("cards: []\n", None, {"cards": [card]})
    assert next(iter(card)) in refusal.value.problems[0].message
