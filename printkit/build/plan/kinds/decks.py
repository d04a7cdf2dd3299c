"""How a deck is built: its cards, their sheets, and what `only` and `changed` do with them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Self

from printkit.art.cards.drawing import draw_cards
from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.plan.kinds import (
    Candidate,
    Description,
    Layout,
    Printable,
    other_sides_left_out,
    template_pictures,
)
from printkit.build.plan.paper import (
    front_areas,
    packer_for,
    room_name,
    too_large_remedy,
    with_backs_if_folded,
)
from printkit.build.plan.paper_advice import sections_of
from printkit.formats.answers import kept_in
from printkit.model.assets import Asset
from printkit.model.cards import DECK_COLUMN, VERSION_COLUMN, Card, Deck, is_counter
from printkit.model.frozen import frozen
from printkit.model.names import counted, listing
from printkit.model.problems import Log, Mention, Problem, refusal
from printkit.sheets.sheet import Paper, Sheet
from printkit.sheets.splitting import split
from printkit.sheets.straight_cuts import straight_layout
from printkit.tables.reading import is_workbook

Drawn = tuple[Card, Piece]


@frozen(eq=False)
class PrintableDeck(Printable):
    content: Deck

    def times(self, copies: int) -> Self:
        return self._with_cards(replace(c, count=c.count * copies) for c in self.content.cards)

    def counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for card in self.content.cards:
            counts[card.name] += card.count
        return counts

    def pieces(self, log: Log) -> list[Piece]:
        return _copies(self._drawn(log))

    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        """Each section of the deck starts on a sheet of its own."""
        sections: dict[str, list[Drawn]] = {}
        for card, piece in self._drawn(log):
            sections.setdefault(card.section, []).append((card, piece))
        sheets = []
        for section, drawn in sections.items():
            sheets += _section_sheets(self.content, section, drawn, paper, self.options, log)
        return sheets

    def _wanted(self) -> list[Card]:
        return [card for card in self.content.cards if card.count and self.options.wants(card.name)]

    def _drawn(self, log: Log) -> list[Drawn]:
        """Each card that is wanted, with the one piece that stands for all of its copies."""
        cards, options = self._wanted(), self.options
        shown = cards
        if options.version and not any(VERSION_COLUMN in c.cells for c in self.content.cards):
            shown = [replace(c, cells={VERSION_COLUMN: options.version, **c.cells}) for c in cards]
        pieces = draw_cards(self.content, shown, options.bleed, log, options.with_backs)
        return list(zip(cards, pieces, strict=True))

    def refit(self, fronts: Sequence[Sheet], paper: Paper) -> list[Sheet]:
        """The cards are not drawn again. If any doesn't fit, there are no sheets."""
        packer = packer_for(self.content.size, paper, self.options)
        runs = {section: packer.pack(pieces) for section, pieces in sections_of(fronts).items()}
        if not all(runs.values()):
            return []
        return [sheet for section in runs for run in runs[section] for sheet in run.sheets(section)]

    def quick_layout(self, pieces: Sequence[Piece]) -> Layout:
        def packed(cards: Sequence[Piece], paper: Paper, options: Options) -> list[Sheet]:
            runs = packer_for(self.content.size, paper, options).pack(cards)
            return [sheet for run in runs for sheet in run.sheets("")]

        return packed

    def remarks(self) -> Iterator[Problem]:
        deck = self.content
        counters = self._wanted() if is_counter(deck.size) else ()
        two_sided = [card for card in counters if _has_reduced_side(card, deck)]
        if not self.options.with_backs:
            yield from other_sides_left_out((c.name for c in two_sided), self.options, deck.place)
        elif covered := [c.name for c in two_sided if c.back or not deck.back.by_default]:
            names = listing(dict.fromkeys(covered), most=5)
            fault = f"The back that is named takes the place of the reduced side of {names}."
            remedy = "To print that side, name no other back."
            yield Problem("no-backs", "warning", fault, remedy, deck.place)

    @property
    def has_own_backs(self) -> bool:
        return True

    def keeping_answers(self, file: Path, log: Log) -> AbstractContextManager[None]:
        return kept_in(file, self.content.access, log)

    def piles(self) -> list[str]:
        return [
            card.section or card.cells.get(DECK_COLUMN) or self.content.name
            for card in self._wanted()
            for _ in range(card.count)
        ]

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        pieces = [piece for sheet in sheets for piece in sheet.fronts]
        width, height = self.content.size
        size = f"{width:.4g} mm" if width == height else f"{width:.4g} × {height:.4g} mm"
        is_small = is_counter(self.content.size)
        cutting = "Cut from mark to mark, with a knife and a ruler."
        if any((card.template or self.content.template).outline for card in self.content.cards):
            cutting = "Cut round each outline."
        noun = "counter" if is_small else "card"
        if any(piece.folds for piece in pieces):
            noun, cutting = "piece", f"{cutting} Fold on the dashes."
        count = f"{counted(len(pieces), noun)} of {size}"
        return Description(count, cutting, is_mounted=is_small)

    def candidates(self) -> list[Candidate]:
        return [candidate for card, candidate in _as_candidates(self.content) if card.count]

    def picked(self, is_picked: Callable[[Candidate], bool]) -> Self:
        # Names alone won't do: two cards may share one, and differ in their numbers or cells.
        cards = [card for card, each in _as_candidates(self.content) if is_picked(each)]
        return self._with_cards(cards)._wanting(card.name for card in cards)

    def keeping(self, pieces: Sequence[Piece], is_kept: Sequence[bool]) -> Self:
        copies = iter(is_kept)
        cards = (card for card in self.content.cards if self.options.wants(card.name))
        return self._with_cards(replace(c, count=sum(islice(copies, c.count))) for c in cards)

    def _with_cards(self, cards: Iterable[Card]) -> Self:
        return replace(self, content=replace(self.content, cards=tuple(cards)))

    def names(self) -> Iterator[str]:
        return (card.name for card in self.content.cards)

    def pictures(self) -> Iterator[Asset]:
        yield from self.content.icons.values()
        for template in self.content.templates:
            yield from template_pictures(template)
        for card in self.content.cards:
            yield from (Asset(cell, card.place) for cell in (*card.cells.values(), *card.hidden))

    def piece_files(self) -> set[Path]:
        return set(map(Path, {card.place.file for card in self.content.cards if card.place.file}))

    def tabs_and_columns(self) -> set[Mention]:
        reading = self.options.reading
        tabs = reading.sheet if any(map(is_workbook, self.piece_files())) else ()
        return {
            *(Mention("sheet", t) for t in tabs),
            *(Mention("column", h) for h in reading.headings),
        }

    @property
    def count_columns(self) -> tuple[str, ...]:
        return self.content.count_columns

    @property
    def deck(self) -> Deck:
        return self.content


def _section_sheets(
    deck: Deck, section: str, drawn: Sequence[Drawn], paper: Paper, options: Options, log: Log
) -> list[Sheet]:
    copies = _copies(drawn)
    if options.straight_cuts and any((card.template or deck.template).shaped for card, _ in drawn):
        rooms = front_areas(paper, options)
        if lattice := straight_layout(copies, rooms, options.bleed):
            return with_backs_if_folded(lattice.sheets(section, copies), lattice.area, paper)
        fact = " is for hexes of one size that fit the paper, so these pieces lie as usual."
        log.note("not-straight", (Mention("straight_cuts"), fact), deck.place)
    # An outline that is given corner by corner may be intricate, and scissors need room for that.
    roomy = all((card.template or deck.template).corners for card, _ in drawn)
    packer = replace(packer_for(deck.size, paper, options), roomy=roomy)
    if runs := packer.pack(copies):
        return [sheet for run in runs for sheet in run.sheets(section)]
    if options.split:
        return [
            replace(part, section=" · ".join(filter(None, [section, part.section])))
            for card in copies
            for part in split(card, paper.area, options.bleed)
        ]
    size = "{:g} × {:g} mm".format(*deck.size)
    fault = f"The cards of {deck.name} are {size}, too large for {room_name(paper, options)}."
    remedy = too_large_remedy(["less ", Mention("margin"), " or ", Mention("bleed")], options)
    raise refusal("too-large", fault, remedy, deck.place)


def _has_reduced_side(card: Card, deck: Deck) -> bool:
    """Whether the back of its template prints any of the counter's own cells."""
    template = card.template or deck.template
    filled = replace(card, cells=template.fillings.filled(card.cells))
    shown = (box for box in template.back if box.kind == "text" and box.shows_on(filled))
    return any(box.subject != DECK_COLUMN and card.cells.get(box.subject) for box in shown)


def _copies(drawn: Sequence[Drawn]) -> list[Piece]:
    return [piece for card, piece in drawn for _ in range(card.count)]


def _as_candidates(deck: Deck) -> Iterator[tuple[Card, Candidate]]:
    blanks = dict.fromkeys((column for card in deck.cards for column in card.cells), "")
    for card in deck.cards:
        row = {"sheet": card.section, **blanks, **card.cells}
        yield card, Candidate(card.name, [row], _number(card))


def _number(card: Card) -> int | None:
    """What $number prints, which a column of that name may give."""
    given = card.cells.get("number", str(card.number))
    return int(given) if re.fullmatch("[0-9]{1,9}", given) else None
