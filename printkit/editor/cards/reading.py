"""The deck that the page holds, read as far as it can be: one bad value doesn't hide the rest."""

from dataclasses import dataclass
from pathlib import Path

from printkit.documents.paths import BUILT_IN_SOURCES
from printkit.editor.project import Project
from printkit.editor.requests import Declined
from printkit.formats.answers import kept_in
from printkit.formats.deck import DeckDetails, read_deck
from printkit.formats.plain import Plain
from printkit.formats.python_data import node_of_data
from printkit.model.cards import Deck
from printkit.model.problems import Log, Problem


@dataclass(frozen=True)
class Draft:
    keys: Plain
    path: Path
    deck: Deck | None
    details: DeckDetails
    problems: tuple[Problem, ...]

    @property
    def follows(self) -> bool:
        """Whether its cards are in another file."""
        return isinstance(self.keys.get("cards"), str)


def path_of(project: Project, name: str) -> Path:
    """Where the deck's file is, or with no name where it would be. Its paths start from there."""
    path = BUILT_IN_SOURCES.get(name) or project.folder / (name or "Untitled.yaml")
    if "\0" in name or not project.access.allows(path):
        raise Declined("The editor opens only what is inside its folder.", "Move the deck in.")
    return path


def read_draft(project: Project, keys: Plain, path: Path) -> Draft:
    log, details, deck = Log(), DeckDetails(), None
    with log.carrying_on(), kept_in(path, project.access, log):
        node = node_of_data(keys, path)
        deck = read_deck(node, path, project.access, log, details=details)
    return Draft(keys, path, deck, details, log.problems)
