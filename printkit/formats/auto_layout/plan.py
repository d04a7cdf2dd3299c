"""Where each column goes on the card, judged by its role and by what it holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from printkit.formats.auto_layout.built_in_art import Art, art_of
from printkit.formats.auto_layout.kind_styles import distinct, written_colour
from printkit.model.cards import Column
from printkit.model.conditions import bare_condition
from printkit.model.names import fold

_TICKS = {"true", "yes", "y", "x", "✓", "✔", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "si"}
_LONGEST_STAT = 14  # in letters; a longer value needs a line to itself
_LONGEST_COST = 3
_LONGEST_IN_A_SERIES = 80
_NUMBERED = re.compile(r"(\D*?) ?\d{1,2}|(?:(.*) )?[a-h]")
_COLOUR = {"colour", "color", "couleur", "farbe"}
_RANKS = {"rank", "value", "level", "rang", "valeur", "niveau", "wert", "stufe", "valor", "nivel"}
_ICON = re.compile(r"\{[^{}]+\}")


@dataclass
class Plan:
    title: Column | None = None
    cost: Column | None = None  # or a rank, in a badge beside the title
    colour: Column | None = None
    types: list[Column] = field(default_factory=list)
    images: list[Column] = field(default_factory=list)
    texts: list[Column] = field(default_factory=list)
    phrases: list[Column] = field(default_factory=list)  # each after its label, on a line
    flavours: list[Column] = field(default_factory=list)
    stats: list[Column] = field(default_factory=list)
    footers: list[Column] = field(default_factory=list)
    art: Art | None = None  # the icons or the terrains that stand for pictures

    @property
    def kinds(self) -> Column | None:
        """The column that sorts the cards into kinds."""
        varied = (each for each in self.types if len(distinct(each.values)) > 1)
        return next(varied, None) or self.colour or next(iter(self.types), None)

    @property
    def words(self) -> list[Column]:
        return [*self.texts, *self.phrases, *self.flavours]

    @property
    def body(self) -> list[Column]:
        """What takes up the middle of the card."""
        return [*self.images, *([self.art.column] if self.art else []), *self.words, *self.stats]

    def cost_as_stat(self) -> None:
        """For a card that has no place for a badge."""
        if self.cost:
            self.add_short(self.cost, first=True)
        self.cost = None

    def add_short(self, column: Column, first: bool = False) -> None:
        printed = (_ICON.sub("##", value) for value in set(column.values))
        group = self.stats if all(len(each) <= _LONGEST_STAT for each in printed) else self.phrases
        group.insert(0 if first else len(group), column)


def plan_for(columns: Sequence[Column]) -> Plan:
    art = art_of(columns)
    if art and not art.is_printed:
        columns = [each for each in columns if each is not art.column]

    def having(*roles: str) -> list[Column]:
        return [column for column in columns if column.role in roles]

    colours = having("colour") + [each for each in having("stat") if each.key in _COLOUR]
    plan = Plan(
        title=next(iter(having("name")), None),
        colour=next(iter(colours), None),
        types=having("type"),
        images=having("image"),
        flavours=having("flavour"),
        footers=having("footer"),
        art=art,
    )
    if art:
        _place_words_of(art, plan)
    if plan.colour and not _is_only_a_colour(plan.colour):
        plan.types.append(plan.colour)
    others = [each for each in having("text", "stat", "colour") if each is not plan.colour]
    listed = _in_series(others)
    for column in others:
        if column in listed:
            plan.phrases.append(column)
        elif column.role == "text":
            plan.texts.append(column)
        else:
            plan.add_short(column)
    _place_costs(having("cost"), plan)
    if not plan.title and not plan.body:
        # What is all that a card says belongs in its middle.
        for column in filter(None, [plan.cost, *plan.footers]):
            plan.add_short(column)
        plan.cost, plan.footers = None, []
    return plan


def _place_words_of(art: Art, plan: Plan) -> None:
    """A resource is the title of a card that has none, and a word that names no art is printed."""
    if art.kind == "icon" and not plan.title and art.column in plan.types:
        plan.title = art.column
        plan.types.remove(art.column)
    if not art.is_printed and not all(art.names.values()):
        plan.footers.append(art.unknown_words)


def _is_only_a_colour(column: Column) -> bool:
    """Whether the frame says it all. A word such as "Grün" or "Spy" must be printed too."""
    return column.role == "colour" and all(map(written_colour, distinct(column.values)))


def _in_series(columns: Sequence[Column]) -> list[Column]:
    """Columns of words such as A, B, C or Clue 1, Clue 2, Clue 3, which must print alike."""
    series: dict[str, list[Column]] = {}
    for column in columns:
        if found := _NUMBERED.fullmatch(column.key):
            series.setdefault(found[1] or found[2] or "", []).append(column)
    return [
        column
        for members in series.values()
        if len(members) > 2 and 4 < max(map(longest, members)) <= _LONGEST_IN_A_SERIES
        for column in members
    ]


def _place_costs(costs: list[Column], plan: Plan) -> None:
    if len(costs) == 1 and longest(costs[0]) <= _LONGEST_COST:
        plan.cost = costs.pop()
    for column in reversed(costs):
        plan.add_short(column, first=True)
    # With no cost, the corner that shows in a hand of cards is free for what ranks them.
    ranks = [each for each in plan.stats if each.key in _RANKS and longest(each) <= _LONGEST_COST]
    if ranks and not plan.cost and (plan.texts or plan.images):
        plan.cost = ranks[0]
        plan.stats.remove(ranks[0])


def longest(column: Column) -> int:
    return max(map(len, column.values), default=0)


def usual_length(columns: Sequence[Column]) -> int:
    """The number of letters in these columns that four cards in five don't exceed."""
    rows = zip(*(column.values for column in columns), strict=False)
    lengths = sorted(filter(None, (sum(map(len, row)) for row in rows)))
    return lengths[len(lengths) * 4 // 5] if lengths else 0


def title_font(column: Column) -> str | None:
    """The fantasy font's figures look like small letters, so it won't do where numbers matter."""
    titles = distinct(column.values)
    numbered = sum(any(map(str.isdigit, title)) for title in titles)
    return None if numbered > len(titles) / 10 else "fantasy"


def is_flag(column: Column) -> bool:
    """Whether the column only says yes or no. A capital X is a value, as in "Damage X"."""
    holds = bare_condition(column.key).holds
    ticked = {value for value in set(column.values) if holds({column.key: value})}
    return bool(ticked) and "X" not in ticked and set(map(fold, ticked)) <= _TICKS
