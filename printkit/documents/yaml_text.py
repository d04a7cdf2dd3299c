"""Users' text within a YAML file that is written line by line, for the sake of its comments."""

import sys

import yaml


def scalar(text: str) -> str:
    """The text as a key or value that reads back the same, within braces too."""
    style = None if text.isprintable() else '"'
    listed = yaml.safe_dump(
        [text], default_flow_style=True, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return listed.strip()[1:-1]
