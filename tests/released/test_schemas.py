"""The JSON Schemas that `init` writes still know every key, and take every saved file."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from released.recorded import FIRST, SECOND
from support.running import run


def key_paths(schema, root, above=""):
    """Such as `/tiles/hexes/gas`, however the schema is put together."""
    if not isinstance(schema, dict):
        return set()
    parts = [schema.get("items")]
    for keyword in ("anyOf", "oneOf", "allOf"):
        parts += schema.get(keyword, [])
    if "$ref" in schema:
        target = root
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        parts.append(target)
    paths = {path for part in parts for path in key_paths(part, root, above)}
    for key, inner in schema.get("properties", {}).items():
        paths |= {f"{above}/{key}", *key_paths(inner, root, f"{above}/{key}")}
    return paths


def schemas(release, kind):
    """The release's, and today's."""
    assert run("init", "new").status == 0
    folders = (release / "files" / "init", Path("new"))
    return [json.loads((each / ".schemas" / f"{kind}.json").read_text("utf-8")) for each in folders]


KINDS = ["tiles", "map", "cards", "template", "printer"]
each_kind = pytest.mark.parametrize(
    ("release", "kind"),
    [(FIRST, kind) for kind in KINDS] + [(SECOND, kind) for kind in [*KINDS, "game"]],
    ids=lambda value: getattr(value, "name", value),
)


@each_kind
def test_no_key_is_lost(release, kind):
    old, new = schemas(release, kind)
    assert {"/kind", "/format"} < key_paths(old, old) <= key_paths(new, new)


@each_kind
def test_a_file_that_was_valid_still_is(release, kind):
    old, new = map(jsonschema.Draft7Validator, schemas(release, kind))
    texts = [path.read_text("utf-8") for path in sorted(release.rglob("*.yaml"))]
    saved = [yaml.safe_load(text) for text in texts if f"kind: {kind}\n" in text]
    valid = list(filter(old.is_valid, saved))
    assert valid
    assert [error.message for each in valid for error in new.iter_errors(each)] == []
