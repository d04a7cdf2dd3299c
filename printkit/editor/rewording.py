"""Advice for someone who types a deck or a template, as every tab of the page gives it instead."""

import re

_IN_TEMPLATE = (
    'Give it a box in Template, or choose its use or "Hidden" under its heading in Cards.'
)
_REWORDED = {
    r"start a game with printkit init --from": "start a game from this file in Game",
    r"(For a layout with every column, write|To print it, write columns:).*": _IN_TEMPLATE,
    r"Place it in that, or write auto there for every column\.": _IN_TEMPLATE,
    r"Add it, or list it under optional\.": "Add it in Cards, or stop using it in Template.",
    r"If it is now (.+), give the deck columns: \{(.+?): .*": (
        r'If it is now \1, choose "\2" under that heading in Cards.'
    ),
    r"under by, so it gets the defaults\. Add a line for it there;.*": (
        'yet, so it gets the defaults. Add it in Template, under "Cells by another column".'
    ),
    r'^There is no role (".+?")\.( Did you mean ".+?"\?)?.*': (
        r"A column is used as \1, which the template doesn't have.\2"
        ' In Cards, choose "Automatic" under its heading.'
    ),
    r"For italics and new lines, write markup: rich.*": (
        'To use them, tick "Rich text" in the deck\'s settings.'
    ),
    r"Give the deck size: template, or size: poker to keep it so": (
        'Choose a "Size" in the deck\'s settings'
    ),
}


def reworded(message: str) -> str:
    for pattern, words in _REWORDED.items():
        message = re.sub(pattern, words, message)
    return message
