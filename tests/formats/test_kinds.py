"""The table of kinds names its code as text, which no type checker follows."""

from pkgutil import resolve_name

import pytest

from printkit.formats.kinds import FILE_KINDS


@pytest.mark.parametrize("name", FILE_KINDS)
def test_a_kind_has_its_own_keys_and_schema_and_code_that_exists(name):
    kind = FILE_KINDS[name]
    keys = kind.schema()["properties"]
    assert keys.keys() == kind.keys.keys()
    assert name in str(keys["kind"])
    assert all(callable(resolve_name(at)) for at in (kind.reader_at, kind.starter_at) if at)
