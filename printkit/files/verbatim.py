"""A ruamel.yaml that writes each value as it was typed.

Left to itself it retypes what looks like a number, flag or date, so `label: +1` would become `1`.
"""

from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.representer import RoundTripRepresenter


@dataclass(frozen=True)
class Verbatim:
    """A value that YAML takes for something other than text. Its tag keeps it out of quotes."""

    text: str
    tag: str

    def __str__(self) -> str:
        return self.text


class _Constructor(RoundTripConstructor):
    """A class of its own, so that what is registered below changes nobody else's YAML."""


class _Representer(RoundTripRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return isinstance(data, Verbatim) or super().ignore_aliases(data)


def _construct(constructor: _Constructor, node: Any) -> Verbatim | None:
    return Verbatim(node.value, node.tag) if node.value else None


def _represent(representer: _Representer, value: Verbatim) -> Any:
    return representer.represent_scalar(value.tag, value.text)


for _kind in ("int", "float", "bool", "null", "timestamp", "value"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_kind}", _construct)
_Representer.add_representer(Verbatim, _represent)


def verbatim_yaml() -> YAML:
    yaml = YAML()
    yaml.Constructor = _Constructor
    yaml.Representer = _Representer
    yaml.preserve_quotes = True
    return yaml
