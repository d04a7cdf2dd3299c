"""The kinds of counter that a table may hold, and the conditions that tell them apart."""

from collections.abc import Iterator
from dataclasses import field, replace
from itertools import product

from printkit.formats.auto_layout.counters.cells import CounterCells
from printkit.formats.auto_layout.counters.plan import CounterPlan, rows_of
from printkit.formats.auto_layout.kind_styles import distinct
from printkit.formats.auto_layout.whole_pictures import WholePicture
from printkit.formats.auto_layout.yaml_lines import blank, cell, filled, named
from printkit.model.cards import Column
from printkit.model.frozen import frozen
from printkit.tables.cell_kinds import is_nothing

_Feet = dict[tuple[str, ...], str]  # the text along the foot, by any further conditions


@frozen
class Case:
    """Some of the counters, and what one side of those shows."""

    about: str
    when: tuple[str, ...]
    unless: tuple[str, ...] = ()
    name: str = ""
    middle: str = ""  # picture or sign
    feet: _Feet = field(default_factory=dict)
    beside: tuple[str, ...] = ()
    small_print: str = ""
    is_reduced: bool = False
    sample_name: str = ""  # one that takes as much room as these counters' names do


def whole_picture(plan: CounterPlan, cells: CounterCells) -> WholePicture | None:
    if not plan.picture:
        return None
    others = *map(blank, plan.foot), *_nothing_more(plan, cells)
    # A picture that hid all of the counter would hide its side too.
    conditions = filled(plan.picture), *others, *map(blank, plan.colours)
    return WholePicture({"image": cell(plan.picture)}, plan.name, conditions)


def _nothing_more(plan: CounterPlan, cells: CounterCells) -> tuple[str, ...]:
    """The conditions that a counter has nothing beside its symbol, and no small print."""
    return *map(blank, plan.beside), *map(blank, cells.small_print)


def _middles(plan: CounterPlan, cells: CounterCells) -> dict[str, tuple[str, ...]]:
    """What may be in a counter's middle, and on what conditions. The last is nothing."""
    middles: dict[str, tuple[str, ...]] = {}
    nothing: tuple[str, ...] = ()
    if plan.picture:
        middles["picture"] = (filled(plan.picture),)
        nothing = (blank(plan.picture),)
    if plan.signs:
        middles["sign"] = (*nothing, filled(cells.shows))
        nothing += (blank(cells.shows),)
    return middles | {"": nothing}


def front_cases(
    plan: CounterPlan, cells: CounterCells, whole: WholePicture | None
) -> Iterator[Case]:
    full = Case(
        "",
        (),
        name=cell(plan.name) if plan.name else "",
        feet={(): "-".join(map(cell, plan.foot))} if plan.foot else {},
        beside=tuple(map(cell, plan.beside)),
        small_print=" ".join(map(named, cells.small_print)),
    )
    no_numbers = tuple(map(blank, plan.foot))
    has_name = (filled(plan.name),) if plan.name else ()
    no_name = (blank(plan.name),) if plan.name else ()
    *middles, (_, nothing) = _middles(plan, cells).items()
    for middle, when in middles:
        case = replace(full, middle=middle, when=when)
        if plan.foot:
            yield replace(case, about=f"A {middle} and numbers", unless=no_numbers)
        unless = whole.conditions if whole and middle == "picture" else ()
        case = replace(case, when=(*when, *no_numbers), unless=unless, feet={})
        if plan.name:
            yield replace(case, about=f"A {middle} and a name", when=(*case.when, *has_name))
        yield replace(case, about=f"A {middle} alone", when=(*case.when, *no_name), name="")
    if plan.name and plan.foot:
        yield replace(
            full, about="A name and numbers", when=(*nothing, *has_name), unless=no_numbers
        )
    if plan.foot:
        when = *nothing, *no_name
        yield replace(full, about="Numbers alone", when=when, unless=no_numbers, name="")
    yield from _markers(replace(full, when=(*nothing, *no_numbers)), plan, cells)


def _markers(full: Case, plan: CounterPlan, cells: CounterCells) -> Iterator[Case]:
    """What would stand beside a unit's symbol is a marker's big number."""
    feet: _Feet = {(): " ".join(full.beside)} if full.beside else {}
    marker = replace(full, beside=(), feet=feet)
    no_more = _nothing_more(plan, cells)
    if plan.name:
        when = *full.when, filled(plan.name)
        yield Case("A name alone", (*when, *no_more), name=full.name)
        if no_more:
            yield replace(marker, about="A name and a little more", when=when, unless=no_more)
    if no_more:
        when = (*full.when, blank(plan.name)) if plan.name else full.when
        yield replace(marker, about="A marker with no name", when=when, name="")


def back_cases(plan: CounterPlan, cells: CounterCells) -> Iterator[Case]:
    reduced = _reduced_cases(plan, cells)
    if word := plan.back_word:
        dashes = [f"{filled(word)} {each}" for each in distinct(word.values) if _is_dash(each)]
        # In a column that holds units' reduced numbers too, the words are the markers'.
        no_numbers = tuple(map(blank, plan.foot if word in plan.reduced else plan.reduced))
        yield Case("A word on the back", (filled(word), *dashes, *no_numbers), name=cell(word))
        if word in plan.reduced:
            reduced = (replace(c, when=(*c.when, filled(word)), unless=no_numbers) for c in reduced)
        elif any(row[0] and any(row[1:]) for row in rows_of([word, *plan.reduced])):
            reduced = (replace(c, small_print=f"{c.small_print} {cell(word)}") for c in reduced)
    yield from reduced


def _is_dash(value: str) -> bool:
    return not any(map(str.isalnum, value)) and is_nothing(value)


def _reduced_cases(plan: CounterPlan, cells: CounterCells) -> Iterator[Case]:
    if not plan.reduced:
        return

    def on_back(key: str) -> str:
        return cell(plan.replacing[key]) if key in plan.replacing else named(key)

    # A dash, where a counter has no reduced side, is as good as a blank.
    rows = rows_of(plan.reduced)
    firsts = [(row[0], all(not each or is_nothing(each) for each in row)) for row in rows]
    dashes = {first for first, is_none in firsts if first and is_none}
    dashes -= {first for first, is_none in firsts if not is_none}
    no_dash = tuple(f"{filled(plan.reduced[0])} {each}" for each in sorted(dashes))
    for middle, when in _middles(plan, cells).items():
        yield Case(
            f"Reduced, with {f'a {middle}' if middle else 'nothing'} in the middle",
            (*when, *no_dash),
            tuple(map(blank, plan.reduced)),
            on_back(plan.name.key) if plan.name else "",
            middle,
            _reduced_feet(plan),
            tuple(on_back(each.key) for each in plan.beside),
            " ".join(map(on_back, cells.small_print)),
            is_reduced=True,
        )


def _reduced_feet(plan: CounterPlan) -> _Feet:
    """A number that the reduced side leaves blank is the same as on the front."""
    if plan.reduced_foot:
        own = [*(plan.replacing.get(each.key) for each in plan.foot), *plan.reduced_foot]
        return {(): "-".join(cell(each) for each in own if each)}
    has_one = list(map(any, rows_of(plan.reduced)))
    choices: list[list[tuple[tuple[str, ...], Column]]] = []
    for front in plan.foot:
        back = plan.replacing.get(front.key, front)
        rows = zip(has_one, front.values, back.values, strict=True)
        if any(is_reduced and before and not after for is_reduced, before, after in rows):
            choices.append([((filled(back),), back), ((blank(back),), front)])
        else:
            choices.append([((), back)])
    return {
        sum((when for when, _ in chosen), ()): "-".join(cell(column) for _, column in chosen)
        for chosen in product(*choices)
        if chosen
    }
