"""Faulty YAML gets its line and a remedy."""

from pathlib import Path

import pytest

from printkit.documents.nodes import node_of
from printkit.editor.files import as_typed
from printkit.model.problems import Log, Place
from support.reading import Pdf
from support.running import build, run, write

TILES = "kind: tiles\ntiles:\n  - name: Ridge\n    hexes:\n      - {at: [0, 0], terrain: low}\n"
BOXES = "kind: template\nboxes:\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "empty"),
        ("# only a comment\n", 1, "empty"),
        ("name: Mine", 1, "kind: tiles"),
        ("kind: tile", 1, 'Did you mean "tiles"?'),
        ("kind: tiles\nformat: 2\nnovelty: 1", 2, "format 2"),
        ("kind: tiles\nname: A\nname: B", 3, "given twice"),
        ("kind: tiles\nname: [A\nwater: 2", 2, "not valid YAML"),
        ("kind: tiles\n\tname: A", 2, "spaces"),
        ("kind: tiles\nname: A\x01", 2, "U+0001"),
        ("kind: tiles\nname: !important one", 2, "quotes"),
        ("kind: tiles\nname: *star", 2, "refers to nothing"),
        ("kind: tiles\nwater: 1\n---\nkind: cards", 4, "second document"),
        ("kind: tiles\nhex_sise: 60", 2, 'Did you mean "hex_size"?'),
        ("kind: tiles\nhex_size: 5mm", 2, "12 to 500"),
        ("kind: tiles\nwater: six", 2, '"six" is not a whole number'),
        ("kind: tiles\nname: " + "[" * 60 + "]" * 60, 2, "limit of 40"),
        ("kind: tiles\nname: " + "[" * 5000, 2, "nesting depth"),
        (TILES + "      - {at: [1, 0], terrain: hihg}", 6, 'Did you mean "high"?'),
        (TILES + "      - {at: [1, 0], terrain: water}", 6, "Water can't be part"),
        (TILES + "      - {at: [1, 0], terrain: forest}", 6, "rules: naval"),
        (TILES + "      - {at: [2, 0], terrain: low}", 6, "not joined"),
        (TILES + "      - {at: [0, 0], terrain: low}", 6, "two hexes at [0, 0]"),
        (TILES + "      - {at: [1], terrain: low}", 6, "must be a pair"),
        (TILES + "      - {terrain: low}", 6, 'no "at"'),
        (TILES + "  - {name: ridge, hexes: [{at: [0, 0], terrain: low}]}", 6, "already a tile"),
        ("kind: cards\nsize: pokre\ncards: []", 2, 'Did you mean "poker"?'),
        ("kind: cards\ntemplate: basik\ncards: []", 2, 'Did you mean "basic"?'),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_fault_is_reported_once_at_its_line(text, line, words):
    result = run("build", write("mine.yaml", text))
    assert result.status == 2
    (message,) = result.err.splitlines()
    assert message.startswith(f"mine.yaml:{line}: error: ") and words in message


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ("{at: [1, 1]}", "nothing in it"),
        ("{shape: polygon, points: [[1, 1]]}", "at least 3 points"),
        ("{shape: rectangle, fill: gren}", 'Did you mean "green"?'),
        ("{icon: glod}", 'Did you mean "gold"?'),
        ("{drawing: ship, level: 4}", "1, 2 or 3"),
        ("{text: Hi, font_size: 4}", "4.5 to 300 pt"),
    ],
)
def test_a_faulty_box_is_reported_in_its_template(box, words):
    write("look.yaml", f"{BOXES}- {box}")
    result = run(
        "build", write("deck.yaml", "kind: cards\ntemplate: look.yaml\ncards: [{name: A}]")
    )
    assert result.status == 2
    assert result.err.startswith("look.yaml:3: error") and words in result.err


def test_aliases_cant_blow_up():
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    result = run("build", write("bomb.yaml", bomb))
    assert result.status == 2 and "limit" in result.err


def test_scalars_stay_as_typed_and_keywords_match_in_any_case():
    build(write("flags.yaml", "KIND: ' Cards '\ncards:\n- {Name: NO, text: 1.10}\n- {name: 007}"))
    assert "NO 1.10 007" in Pdf("output/flags.pdf").text()


def test_text_that_yaml_takes_for_a_comment_is_not_lost_silently():
    result = build(write("deck.yaml", "kind: cards\ncards:\n- name: Rule #1"))
    assert "deck.yaml:3: warning" in result.err and '"#1"' in result.err


@pytest.mark.parametrize("card", ["text: Move, then attack", "text: Move, then attack, cost: 1"])
def test_text_cut_short_by_a_comma_is_refused(card):
    result = run("build", write("deck.yaml", f"kind: cards\ncards:\n- {{name: A, {card}}}"))
    assert result.status == 2 and 'deck.yaml:3: error: The comma before "then attack"' in result.err
    assert (
        build(write("deck.yaml", "kind: cards\ncards: [{name: A, text: , cost: ''}]")).codes
        == set()
    )


@pytest.mark.parametrize("start", ["", "kind: cards\ncards:\n"])
@pytest.mark.parametrize(
    "line",
    [
        "text: Go to room #3 and rest.",
        "text: Gain gold equal to the # of cards.",
        "Effect: Roll\n    the # dice.",
        "flavour: #1 in the land.",
        "on death: Go to room #3.",
        "abilities:\n    - Take #2.",
    ],
)
def test_a_cards_sentence_that_a_hash_cuts_short_stops_the_build(start, line):
    text = f"{start}- name: Wolf\n  {line}"
    result = run("build", write("mine.yaml", text), "--json")
    (problem,) = (each for each in result.json["problems"] if each["code"] == "comment")
    assert result.status == 2 and "quotes" in problem["message"]
    assert problem["line"] == text.count("\n") + 1


def test_other_comments_stay_comments():
    text = """kind: cards
name: My very own first deck  # The title of the sheets.
cards:  # One for each beast.
- name: Big Bad Wolf  # The boss.
  count: 2  # Two are enough.
  text: Bites.  # Too strong.
- name: Ox
  text: Pulls a cart  # reword this
  # A line of its own.
- name: Hen
  text: "Lays egg #1"  # In quotes.
"""
    result = build(write("mine.yaml", text))
    assert not result.codes and "Lays egg #1" in Pdf("output/mine.pdf").text()


def test_the_editor_opens_a_cut_sentence_and_keeps_its_end():
    text = "kind: cards\ncards:\n- name: Wolf\n  text: Go to room #3 and rest.\n"
    keys = as_typed.keys_in(text, Path("mine.yaml"), log := Log())
    assert log.errors == 1
    keys["cards"][0]["name"] = "Fox"
    saved = as_typed.text_of(node_of(keys, Place()), text, Path("mine.yaml"))
    assert saved == text.replace("Wolf", "Fox")


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.yaml", "- name: Tides\n  tags: [sea]\n  text: High.\n  Tags: [{}]\n"),
        ("a.json", '[{{"name": "Tides", "tags": ["sea"], "text": "High.", "tags": ["{}"]}}]'),
    ],
)
def test_a_key_may_come_twice_only_with_the_same_value(name, form):
    assert build(write(name, form.format("sea"))).names() == ["Tides"]
    assert "duplicate-key" in run("build", write(name, form.format("moon")), "--json").codes


def test_an_edit_of_a_repeated_key_leaves_a_sound_file():
    text = "kind: cards\nname: A\ncards: [{name: Wolf}]\nname: A\n"
    keys = as_typed.keys_in(text, Path("mine.yaml"), Log()) | {"name": "B"}
    saved = as_typed.text_of(node_of(keys, Place()), text, Path("mine.yaml"))
    assert as_typed.keys_in(saved, Path("mine.yaml"), Log()) == keys
