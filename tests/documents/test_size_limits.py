"""A YAML or JSON file that is over a limit is refused, and the rest of it is never read."""

import json
from importlib import import_module
from pathlib import Path

import pytest
import yaml

from printkit.documents import json_files, yaml_files
from printkit.model import limits
from printkit.model.problems import Failure, Log
from support.running import run, write

CARD = {"name": "Wolf, the {grey}: [1]", "cost": 0}
WIDE = {f"key {n}": "a" for n in range(10)}
WRITERS = {
    "block.yaml": lambda content: yaml.safe_dump(json.loads(json.dumps(content))),
    "flow.yaml": json.dumps,
    "list.json": json.dumps,
}
each_writer = pytest.mark.parametrize("name", WRITERS)


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    # The range of a count is fixed on import, and mustn't stay small for later tests.
    import_module("printkit.documents.values")
    monkeypatch.setattr(limits, "PIECES", 50)
    monkeypatch.setattr(limits, "ROWS", 100)
    monkeypatch.setattr(limits, "YAML_VALUES", 1000)


def nested(depth):
    return [nested(depth - 1)] if depth else "a"


def parse(name, text):
    parser = json_files.parse_json if name.endswith(".json") else yaml_files.parse_yaml
    return parser(text, Path(name), Log())


@each_writer
@pytest.mark.parametrize(
    ("content", "words"),
    [
        ([CARD] * 101, "100 rows"),
        ({f"Card {n}": "Bites" for n in range(101)}, "100 rows"),
        ([{"name": "Wolf"}] * 51, "50 pieces"),
        ({"cards": [{"name": "Wolf"}] * 51}, "50 pieces"),
        ([WIDE] * 48, "1,000 values"),
        ([nested(40)], "40 levels"),
        ([{"text": "a" * 1_000_001}], "20,000 characters"),
    ],
    ids=range(7),
)
def test_parsing_stops_at_a_limit_and_never_meets_the_broken_end(name, content, words):
    with pytest.raises(Failure, match=words):
        parse(name, WRITERS[name](content) + "\n]]")


@each_writer
@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(
    "content",
    [
        [CARD] * 51,
        {"cards": [CARD | {"count": 2}] * 26, "kind": "cards", "template": "auto"},
        {
            "tiles": [
                {"name": f"T{n}", "hexes": [{"at": [0, 0], "terrain": "high"}]} for n in range(51)
            ],
            "kind": "tiles",
        },
    ],
    ids=range(3),
)
def test_too_many_pieces_are_refused(name, command, content):
    result = run(command, write(name, WRITERS[name](content)))
    assert result.status == 2 and "50 pieces" in result.err


@each_writer
@pytest.mark.parametrize(
    "content",
    [
        [CARD] * 100,
        {f"Card {n}": "Bites" for n in range(100)},
        [nested(39)],
        [*[WIDE] * 47, [",:,:"] * 11],  # exactly 1,000 values
    ],
    ids=range(4),
)
def test_a_file_at_a_limit_is_read_whole(name, content):
    assert len(parse(name, WRITERS[name](content)).value) == len(content)


def test_aliases_count_as_what_they_stand_for():
    with pytest.raises(Failure, match="1,000 values"):
        parse("a.yaml", f"a: &a {json.dumps(WIDE)}\nb: [{'*a, ' * 48}]")


def test_json_keeps_its_lines_past_comments_and_last_commas():
    text = '// cards\n[\n {"a": "x//y", // why\n  "B":\n   1.10, "c": null,},\n\n true, // last\n]'
    first, second = parse("a.json", text).value
    assert first.plain() == {"a": "x//y", "b": "1.10", "c": ""} and second.value == "true"
    number = first.value["b"]
    assert [p.line for p in (first.place, number.key_place, number.place, second.place)] == [
        3,
        4,
        5,
        7,
    ]


def test_json_is_parsed_once_whatever_words_it_has(monkeypatch):
    monkeypatch.setattr(yaml, "parse", None)
    source = write("a.json", json.dumps({"cards": [{"kind": "Beast"}] * 101}))
    assert "over the limit" in run("check", source).err


def test_json_infinity_is_no_blank():
    assert parse("a.json", "[Infinity, NaN]").plain() == ["Infinity", ""]
