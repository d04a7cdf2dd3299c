"""Telling when a # in a YAML file has cut a card's sentence short, so that the build must stop."""

import re

from printkit.documents.nodes import Node
from printkit.documents.yaml_files import Comment
from printkit.model.names import fold

_CLOSED = re.compile(r"""[.!?…。)"”»]['*_]*$""")


def cuts_a_sentence(comment: Comment, document: Node) -> bool:
    """Whether the value is a card's text with no full stop, and the comment after it has one."""
    if not comment.text.endswith((".", "。")) or _CLOSED.search(comment.value):
        return False
    if not _is_on_a_card(comment, document):
        return False
    # Imported late, to keep the check of a map quick.
    from printkit.tables.heading_words import hinted_role

    role = hinted_role(comment.keys[-1]) if comment.keys else "text"
    # A count, a type or a title has no full stop either, but is short.
    return role in ("text", "flavour") or len(comment.value.split()) >= (5 if role else 3)


def _is_on_a_card(comment: Comment, document: Node) -> bool:
    keys = document.as_dict
    kind = keys["kind"].value if "kind" in keys else None
    if not isinstance(kind, str):
        return True  # a file with no kind is a list of cards
    return fold(kind) == "cards" and comment.keys[:1] in (("cards",), ("by",))
