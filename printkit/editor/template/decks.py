"""A deck with a draft in place of its template's file.

Reading a deck takes longer than drawing one card, and most edits don't bear on it. So a deck is
read again only when its files change, or the columns that the draft names.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.editor.cards.drafts import has_own_size
from printkit.editor.requests import Declined
from printkit.editor.template.drafts import SIDES, TemplateDraft, sample_cells
from printkit.editor.workspace import Recent, Workspace
from printkit.formats.answers import kept_in
from printkit.formats.deck import DeckDetails, bare_deck, read_deck
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.sources import read_contents
from printkit.formats.template.reading import Backs, Drafting
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.cards import Card, Deck, Template
from printkit.model.frozen import frozen
from printkit.model.problems import Failure, Log, Place, Problem
from printkit.tables.cell_kinds import is_picture
from printkit.tables.heading_words import hinted_role
from printkit.tables.reading import AS_FOUND, Reading

_MOST_VALUES = 40  # of a column, to offer in a condition
_LONGEST_VALUE = 40


@frozen
class PreviewDeck:
    """Those of a deck's cards that the draft affects. `read_with` is the draft as it was then."""

    deck: Deck
    read_with: Template
    # "front" or "back" where the deck uses the template so, "tried" where it doesn't, or "sample".
    use: str

    columns: dict[str, list[str]]  # each with some of its values
    pictures: tuple[str, ...] = ("image",)  # the columns that name pictures
    problems: tuple[Problem, ...] = ()
    files: frozenset[Path] = frozenset()
    stamp: str = ""

    def cards(
        self, draft: Template, side: str | None = None, span: slice = slice(None)
    ) -> list[Card]:
        """The cards with the draft as it is now. With `side`, the other side is left empty."""

        @cache
        def front_for(template: Template) -> Template:
            front = draft if self.use == "tried" else _swapped(template, self.read_with, draft)
            is_unseen = side == "back" or (side is not None and self.use == "back")
            return replace(front, boxes=()) if is_unseen else front

        @cache
        def back_for(template: Template) -> Template:
            if self.use != "back" and (side == "back" or template.by_default):
                return replace(template, by_default=True)
            return _swapped(template, self.read_with, draft)

        return [
            replace(
                card,
                template=front_for(card.template or self.deck.template),
                back=back_for(card.back or self.deck.back),
            )
            for card in self.deck.cards[span]
        ]


_RECENT: Recent[PreviewDeck] = Recent(8)


def preview_deck(
    workspace: Workspace,
    deck_name: str,
    reading: Reading,
    draft: TemplateDraft,
    typed: Mapping[str, str],
    log: Log,
) -> PreviewDeck:
    """The deck of that name if it can be read and has cards, and otherwise one sample card."""
    if deck_name:
        with log.carrying_on():
            path = workspace.find(deck_name)
            key = workspace.folder, path, reading, draft.path, _deck_inputs(draft)
            found = _RECENT.get(key)
            if not found or found.stamp != workspace.stamp_of(found.files):
                found = _read_with_draft(workspace, path, reading, draft)
            _RECENT.put(key, found)
            if found.deck.cards:
                log.add(*found.problems)
                return found
    template, cells = draft.template, sample_cells(draft, typed)
    back = Backs(workspace.access, log).default(template)
    cards = (Card(cells, unnamed="Sample"),)
    place = Place(str(draft.path), key_path=())
    deck = Deck("", template.size, template, back, cards, {}, {}, place, workspace.access, "rich")
    return PreviewDeck(deck, template, "sample", {column: [] for column in cells})


def lenient_deck(
    path: Path,
    access: Access,
    log: Log,
    reading: Reading = AS_FOUND,
    details: DeckDetails | None = None,
) -> Deck:
    """The deck, even if some of its rows have faults."""
    found = read_contents(path, reading, access, log)
    if isinstance(found, list):
        return bare_deck(found, path, reading, access, log)
    keys = found.value if isinstance(found, Node) and isinstance(found.value, dict) else {}
    if not isinstance(found, Node) or str(keys.get("kind", found).value).lower() != "cards":
        raise Declined(f"{path.name} is not a deck.")
    with kept_in(path, access, log):
        return read_deck(found, path, access, log, reading, details)


def _deck_inputs(draft: TemplateDraft) -> str:
    """All of the draft that reading a deck depends on."""
    boxes = (*draft.template.boxes, *draft.template.back)
    keys = {key: value for key, value in draft.keys.items() if key not in SIDES}
    return repr((keys, [(box.place, box.columns, box.conditions) for box in boxes]))


def _read_with_draft(
    workspace: Workspace, path: Path, reading: Reading, draft: TemplateDraft
) -> PreviewDeck:
    template = draft.template
    access = Drafting(
        workspace.folder, unsaved=workspace.access.unsaved, drafts={draft.path: template}
    )
    log, details = Log(), DeckDetails()
    try:
        deck = lenient_deck(path, access, log, reading, details)
        use, numbers = _use_in(deck, template)
        if use == "tried":
            log = Log()
            deck = lenient_deck(path, access, log, replace(reading, template=str(draft.path)))
            deck = replace(deck, size=template.size) if has_own_size(template) else deck
            numbers = tuple(range(len(deck.cards)))
    except Failure as failure:
        raise Failure(
            [*(p for p in log.problems if p.level == "error"), *failure.problems]
        ) from None
    finally:
        workspace.access.wanted.update(access.wanted)
    cards = tuple(deck.cards[number] for number in numbers)
    # The rest are the deck's own, and the Cards tab shows them.
    problems = [each for each in log.problems if each.place.is_in_draft]
    if use == "front":
        problems += (p for p in log.problems if p.code == "unused-column" and p.columns)
    columns = _columns(cards)
    for table in details.tables:
        blank = table.headings.keys() - set(table.filled())
        columns |= {key: [] for key in table.columns if key in blank and key not in columns}
    finder = PictureFinder(workspace.access, path.parent)
    files = frozenset({path, *access.wanted})
    return PreviewDeck(
        replace(deck, cards=cards, access=workspace.access),
        template,
        use,
        columns,
        tuple(each for each in columns if _names_pictures(each, cards, finder)),
        tuple(problems),
        files,
        workspace.stamp_of(files),
    )


def _use_in(deck: Deck, draft: Template) -> tuple[str, tuple[int, ...]]:
    fronts = [card.template or deck.template for card in deck.cards]
    backs = [card.back or deck.back for card in deck.cards]
    for use, templates in (("front", fronts), ("back", backs)):
        if numbers := tuple(n for n, each in enumerate(templates) if _is_built_on(each, draft)):
            return use, numbers
    return "tried", ()


def _is_built_on(template: Template, base: Template) -> bool:
    own = [box for box in base.boxes if box.place.is_in_draft]
    return template is base or (bool(own) and own[0] in template.boxes)


def _swapped(template: Template, old: Template, new: Template) -> Template:
    """The template with the new draft's boxes, if it is the old draft or is like it."""
    if template is old:
        return new
    if not _is_built_on(template, old):
        return template
    back = new.back if template.back is old.back else template.back
    return replace(template, boxes=new.boxes + template.boxes[len(old.boxes) :], back=back)


def _names_pictures(column: str, cards: Sequence[Card], finder: PictureFinder) -> bool:
    """A picture's name needs no ending. But a title stays one, though a file is named after it."""
    filled = (Asset(card.cells[column], card.place) for card in cards if card.cells.get(column))
    names = list(islice(filled, _MOST_VALUES))
    if any(is_picture(each.name) for each in names):
        return True
    hint = hinted_role(column)
    if hint == "image":
        return not names or any(map(finder.matches, names))
    return hint is None and bool(names) and all(map(finder.matches, names))


def _columns(cards: tuple[Card, ...]) -> dict[str, list[str]]:
    columns: dict[str, dict[str, None]] = {}
    for card in cards:
        for column, cell in card.cells.items():
            seen = columns.setdefault(column, {})
            if cell and len(cell) <= _LONGEST_VALUE and len(seen) < _MOST_VALUES:
                seen[cell] = None
    return {column: list(seen) for column, seen in columns.items()}
