"""Where each column goes on a counter, judged by its heading and by what it holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from printkit.formats.auto_layout.built_in_art import art_of, icon_in, look_in
from printkit.formats.auto_layout.kind_styles import distinct, is_colour_name
from printkit.formats.auto_layout.plan import is_flag, longest
from printkit.model.cards import CHOOSING_ROLES, Column
from printkit.model.frozen import frozen
from printkit.model.icon_names import suggested_unit_symbol, unit_size_named, unit_symbol_named
from printkit.model.names import fold
from printkit.tables.cell_kinds import is_nothing, share
from printkit.tables.heading_words import hinted_role, words_of

# What a column may be said to be on a counter, beside the roles that a card has.
COUNTER_USES = ("side", "symbol", "size", "numbers", "small print")
# Of several such columns, the one whose word comes first here gives the colour.
_SIDES = (
    *("side", "nation", "nationality", "country", "faction", "player", "team", "owner", "army"),
    *("camp", "seite", "partei", "bando", "joueur", "spieler", "jugador"),
)
_COLOURS = ("colour", "color", "couleur", "farbe")
_SYMBOLS = ("symbol", "icon", "type", "branch", "arm", "kind", "class", "typ", "tipo")
_SIZES = ("size", "echelon")
_REDUCED = {"reduced", "back", "backside", "reverse", "flip", "flipped", "half", "damaged", "rear"}
_FILLERS = {"full", "front", "side", "unit", "counter", "nato"}
_FACTORS = {"attack", "atk", "att", "combat", "strength", "str", "cf", "af", "defence", "defense"}
_FACTORS |= {"defend", "def", "df", "move", "movement", "mov", "mv", "ma", "mp", "mf", "speed"}
_NO_SYMBOL = {"marker", "markers", "token", "counter", "status", "info", "blank"}
_ROW_OF_NUMBERS = re.compile(r"[^\s/–-]{1,4}( ?[/– -] ?[^\s/–-]{1,4}){1,4}")
_MOST_AT_THE_FOOT = 3
_MOST_BESIDE = 4
_MOST_GUESSED_SIDES = 8


@frozen
class Sign:
    kind: str  # unit, icon, terrain, or word for a value that prints as typed
    name: str = ""


@dataclass
class CounterPlan:
    name: Column | None = None
    colours: list[Column] = field(default_factory=list)  # the first that is filled in counts
    picture: Column | None = None
    symbol: Column | None = None
    signs: dict[str, Sign] = field(default_factory=dict)  # by the symbol column's values
    size: Column | None = None
    foot: list[Column] = field(default_factory=list)
    beside: list[Column] = field(default_factory=list)  # short values on either side of the symbol
    small_print: list[Column] = field(default_factory=list)
    reduced: list[Column] = field(default_factory=list)
    # The column that takes each one's place on the reduced side, by the key of that on the front.
    replacing: dict[str, Column] = field(default_factory=dict)
    reduced_foot: list[Column] = field(default_factory=list)  # those that take no one's place
    back_word: Column | None = None  # which a back has alone, as a marker's Dry behind its Well

    @property
    def uses(self) -> dict[str, str]:
        """What each column has become, by its key."""
        columns: dict[str, Sequence[Column | None]] = {
            "colour": self.colours[:-1],
            "side": self.colours[-1:],
            "symbol": [self.symbol],
            "name": [self.name],
            "image": [self.picture],
            "size": [self.size],
            "numbers": [*self.foot, *self.beside],
            "small print": self.small_print,
            "back": [*self.reduced, self.back_word],
        }
        return {each.key: use for use, own in columns.items() for each in own if each}

    @property
    def lookalikes(self) -> list[str]:
        """The types, such as heavy infantry, whose symbol alone would pass for another type's."""
        if self.symbol is self.name:
            return []
        drawn = Counter(sign for sign in self.signs.values() if sign.name)
        return [
            value
            for value, sign in self.signs.items()
            if drawn[sign] > 1 and fold(value)[:3] != sign.name[:3]
        ]


def sorts_counters(heading: str) -> bool:
    """Whether the heading is that of the counters' sides or their types."""
    return _subject(heading) in (*_SIDES, "type", "branch")


def counter_plan(columns: Sequence[Column]) -> CounterPlan:
    free = [each for each in columns if each.role not in CHOOSING_ROLES]
    chosen = [each for each in free if each.use in (*COUNTER_USES, "back")]
    free = [each for each in free if each not in chosen]
    plan = CounterPlan()

    def said(use: str) -> list[Column]:
        return [each for each in chosen if each.use == use]

    def first_said(use: str) -> Column | None:
        return next(iter(said(use)), None)

    def take(found: Sequence[Column | None]) -> Column | None:
        column = next((each for each in found if each in free), None)
        if column:
            free.remove(column)
        return column

    def headed(words: Sequence[str]) -> list[Column]:
        return [each for word in words for each in free if _subject(each.heading) == word]

    plan.name = take([each for each in free if each.role == "name"])
    plan.picture = take([each for each in free if each.role == "image"])
    plan.reduced = [each for each in free if _is_reduced(each, columns)]
    plan.reduced += said("back")
    free = [each for each in free if each not in plan.reduced]
    colour = take([*(each for each in free if each.role == "colour"), *headed(_COLOURS)])
    sides = [*headed(_SIDES), *(each for each in free if not colour and _is_of_colours(each))]
    side = first_said("side") or take(sides)
    sizes = [each for each in headed(_SIZES) if _share(unit_size_named, each) == 1]
    plan.size = first_said("size") or take(sizes)
    drawn = [each for each in (*headed(_SYMBOLS), *free) if _share(_drawn, each) >= 0.5]
    art = art_of(free)
    symbols = [*drawn, art.column if art else None, *headed(_SYMBOLS)]
    plan.symbol = first_said("symbol") or take(symbols)
    if not (side or colour) and (plan.name or plan.symbol or plan.picture):
        side = take([each for each in free if _is_of_sides(each)])
    plan.colours = [each for each in (colour, side) if each]
    if plan.symbol:
        is_land = bool(art and art.kind == "look" and art.column is plan.symbol)
        plan.signs = _signs(plan.symbol, is_land)
    elif plan.name and not plan.picture and _share(_exactly_drawn, plan.name) > 0.5:
        plan.symbol = plan.name
        signs = _signs(plan.name, False).items()
        plan.signs = {value: sign for value, sign in signs if _exactly_drawn(value)}
    has_units = any(each.kind == "unit" for each in plan.signs.values())
    if plan.size and not (has_units and _share(unit_size_named, plan.size) == 1):
        free.append(plan.size)
        plan.size = None
    numbers = [each for each in free if each.role != "footer" and _is_of_numbers(each)]
    plan.foot = said("numbers")[:_MOST_AT_THE_FOOT] or _foot(numbers)
    free += said("numbers")
    free = [each for each in free if each not in plan.foot]
    plan.name = plan.name or take([each for each in free if not is_flag(each)])
    short = [each for each in free if longest(each) <= 2 and not is_flag(each)]
    plan.beside = short[:_MOST_BESIDE]
    plan.small_print = [each for each in free if each not in plan.beside]
    _pair_reduced(plan)
    # A second side or symbol has no place of its own, and is small print too.
    plan.small_print += [e for e in chosen if e.key not in plan.uses and e not in plan.reduced]
    _find_back_word(plan)
    return plan


def rows_of(columns: Sequence[Column]) -> Iterator[tuple[str, ...]]:
    return zip(*(each.values for each in columns), strict=True)


def _is_of_sides(column: Column) -> bool:
    """Whether most counters have one of a few words there, which are no types or sizes of unit."""
    if column.role not in ("type", "stat") or is_flag(column):
        return False
    words, filled = distinct(column.values), sum(map(bool, column.values))
    return (
        2 <= len(words) <= min(_MOST_GUESSED_SIDES, filled / 1.5)
        and filled > len(column.values) * 0.6
        and all(len(each) > 1 and each[0].isalpha() and len(each.split()) <= 3 for each in words)
        and _share(lambda word: suggested_unit_symbol(word) or unit_size_named(word), column) < 0.5
    )


def _find_back_word(plan: CounterPlan) -> None:
    if word := next((each for each in plan.reduced_foot if not _is_of_numbers(each)), None):
        plan.back_word = word
        plan.reduced.remove(word)
        plan.reduced_foot.remove(word)
    elif len(plan.reduced) == 1 and plan.foot:
        rows = rows_of([*plan.reduced, *plan.foot])
        if any(back[:1].isalpha() and not any(front) for back, *front in rows):
            plan.back_word = plan.reduced[0]


def _subject(heading: str) -> str:
    """The heading without words that say which side of the counter it is on."""
    words = words_of(heading)
    return " ".join([word for word in words if word not in _FILLERS | _REDUCED] or words)


def _share(test: Callable[[str], object], column: Column) -> float:
    values = [each for each in distinct(column.untranslated) if not _is_no_symbol(each)]
    return share(lambda value: bool(test(value)), values)


def _is_no_symbol(value: str) -> bool:
    return fold(value) in _NO_SYMBOL or is_nothing(value)


def _drawn(value: str) -> str:
    is_short = len(value.split()) <= 3 and fold(value) not in ("yes", "no")
    return (suggested_unit_symbol(value) or icon_in(value)) if is_short else ""


def _exactly_drawn(value: str) -> str:
    return unit_symbol_named(value) or icon_in(value)


def _is_of_colours(column: Column) -> bool:
    return any(column.values) and _share(is_colour_name, column) == 1


def _signs(column: Column, is_land: bool) -> dict[str, Sign]:
    """A word such as ship or armour is a unit among units, and an icon among goods."""
    are_units = _share(suggested_unit_symbol, column) >= _share(_icon_only, column)
    signs = {}
    for value in distinct(column.untranslated):
        unit, icon = suggested_unit_symbol(value), icon_in(value)
        if is_land and look_in(value):
            signs[value] = Sign("terrain", look_in(value))
        elif unit and (are_units or not _icon_only(value)):
            signs[value] = Sign("unit", unit)
        elif not _is_no_symbol(value):
            signs[value] = Sign("icon", icon) if icon else Sign("word")
    return signs


def _icon_only(value: str) -> bool:
    return icon_in(value) not in ("", unit_symbol_named(value))


def is_row_of_numbers(column: Column) -> bool:
    """Whether its cells are such as 4-3-6."""
    return _share(lambda cell: _ROW_OF_NUMBERS.fullmatch(cell) and _has_digit(cell), column) > 0.5


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _is_of_numbers(column: Column) -> bool:
    if not any(column.values):
        return not _FACTORS.isdisjoint(words_of(column.heading))
    is_short = _share(lambda cell: len(cell) <= 5 and _has_digit(cell), column) >= 0.5
    return is_short or is_row_of_numbers(column)


def _foot(numbers: list[Column]) -> list[Column]:
    """Attack, defence and movement, or else the fullest three, in the order of the columns."""
    factors = [each for each in numbers if not _FACTORS.isdisjoint(words_of(each.heading))]
    if rows := [each for each in numbers if is_row_of_numbers(each) and longest(each) > 2]:
        return rows[:1]
    fullest = sorted(numbers, key=lambda each: (each not in factors, each.values.count("")))
    # A number that only markers have would leave gaps in theirs and in the units' rows.
    chosen = [each for each in fullest if _go_together(each, fullest[0])][:_MOST_AT_THE_FOOT]
    return [each for each in numbers if each in chosen]


def _go_together(one: Column, other: Column) -> bool:
    return not any(one.values) or any(map(all, zip(one.values, other.values, strict=True)))


def _is_reduced(column: Column, columns: Sequence[Column]) -> bool:
    words = words_of(column.heading)
    if column.role in ("image", "colour"):
        return False
    if words[:2] in (("other", "side"), ("second", "side")) or words == ("flipside",):
        return True
    second = re.fullmatch(r"(.*\D) ?2", column.key)
    if second and _is_of_numbers(column):
        stem = second[1].strip()
        keys = {each.key.replace(" ", "") for each in columns}
        stem = stem.replace(" ", "")
        return not keys.isdisjoint([stem, f"{stem}1"]) and f"{stem}3" not in keys
    return not _REDUCED.isdisjoint(words) or hinted_role(column.heading) == "back"


def _pair_reduced(plan: CounterPlan) -> None:
    def stem(column: Column) -> str:
        return _subject(column.heading).rstrip("12 ").replace("defense", "defence")

    fronts = [each for each in (plan.name, *plan.foot, *plan.beside, *plan.small_print) if each]
    for column in plan.reduced:
        alike = [each for each in fronts if stem(each) == stem(column)]
        # "Reduced atk" is beside "Attack" for the same reason as "Reduced att" is.
        alike += [each for each in plan.foot if stem(each)[:2] == stem(column)[:2]]
        if front := next((each for each in alike if each.key not in plan.replacing), None):
            plan.replacing[front.key] = column
        else:
            plan.reduced_foot.append(column)
    # With "Strength", "Reduced" and "Move", a reduced unit still moves.
    if plan.foot and len(plan.reduced_foot) == 1 and plan.foot[0].key not in plan.replacing:
        (lone,) = plan.reduced_foot
        if _is_of_numbers(lone) and not is_row_of_numbers(lone):
            plan.replacing[plan.foot[0].key] = plan.reduced_foot.pop()
