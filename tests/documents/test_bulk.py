"""A YAML or JSON file that is over a limit is refused before any nodes are made of it."""

import json
from pathlib import Path

import pytest
import yaml

from printkit.documents import json_files, limits, yaml_files
from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Failure, Log
from support.running import write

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
    monkeypatch.setattr(limits, "PIECES", 50)
    monkeypatch.setattr(limits, "ROWS", 100)
    monkeypatch.setattr(limits, "YAML_VALUES", 1000)


def nested(depth):
    return [nested(depth - 1)] if depth else "a"


@each_writer
@pytest.mark.parametrize(
    ("content", "words"),
    [
        ([CARD] * 51, "50 pieces"),
        ({"cards": [CARD | {"count": 2}] * 26, "kind": "cards"}, "50 pieces"),
        ({"tiles": [{"hexes": [{"at": [0, 0]}]}] * 51, "kind": "tiles"}, "50 pieces"),
        ([CARD | {"count": 0}] * 101, "100 rows"),
        ({f"Card {n}": "Bites" for n in range(101)}, "100 rows"),
        ([WIDE] * 48, "1,000 values"),
        ([*[CARD] * 40, nested(41)], "40 levels"),
        ([{"text": "a" * 1_000_001}], "20,000 characters"),
    ],
    ids=range(8),
)
def test_each_limit_is_met_before_a_node_is_made(name, content, words, monkeypatch):
    path = write(name, WRITERS[name](content))
    made = []
    for reader in (yaml_files, json_files):
        monkeypatch.setattr(reader, "Node", lambda *parts: made.append(parts))
    with pytest.raises(Failure, match=words):
        read_source(str(path), ANYTHING, Log())
    assert not made


@each_writer
@pytest.mark.parametrize(
    "content",
    [
        [CARD] * 50,
        [CARD] * 50 + [CARD | {"qty": 0}] * 50,
        [["name", "text"], *[["Wolf", "Bites"]] * 50],
        [*[WIDE] * 47, [",:,:"] * 11],  # exactly 1,000 values
    ],
    ids=range(4),
)
def test_a_file_at_a_limit_is_read_whole(name, content):
    parse = json_files.parse_json if name.endswith(".json") else yaml_files.parse_yaml
    assert len(parse(WRITERS[name](content), Path(name), Log()).value) == len(content)


def test_aliases_count_as_what_they_stand_for(monkeypatch):
    monkeypatch.delattr(yaml_files, "Node")
    text = f"a: &a {json.dumps(WIDE)}\nb: [{'*a, ' * 48}]"
    with pytest.raises(Failure, match="1,000 values"):
        yaml_files.parse_yaml(text, Path("a.yaml"), Log())
