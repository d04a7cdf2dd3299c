"""The auto template for counters: a name, a symbol and big numbers, on the colour of a side.

One table may hold units, and markers that are only a word or a number. So the template has a set
of boxes for each of those cases, with the conditions that tell them apart.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from printkit.formats.auto_layout.counter_cells import CounterCells
from printkit.formats.auto_layout.counter_plan import CounterPlan, counter_plan
from printkit.formats.auto_layout.faces import Face, Rect, centred, placed
from printkit.formats.auto_layout.kind_styles import distinct
from printkit.formats.auto_layout.measures import lines_needed, text_width
from printkit.formats.auto_layout.plan import longest
from printkit.formats.auto_layout.whole_pictures import WholePicture
from printkit.formats.auto_layout.yaml_lines import Value, blank, cell, entry, filled, named
from printkit.model.cards import SMALLEST_COUNTER_TYPE, Column
from printkit.model.lengths import PT, Pair
from printkit.model.names import fold
from printkit.tables.cell_kinds import is_nothing

_USUAL = 12.7  # the counter that lengths and type sizes here are for
_GAP_SIGN = "•"  # keeps the place of a blank among the numbers
_FRAME_SHAPE = 1.483  # a unit symbol's width over its height
_FRAME_SHAPE_WITH_SIZE = 1.107
_LEAN = 0.93  # small type is this much narrower than `lines_needed` allows for
_MOST_LINES = 3
_LEAST_PART = 1.9  # the height in mm under which a symbol or the numbers would be lost

_Feet = dict[tuple[str, ...], str]  # the text along the foot, by any further conditions


def counter_safe_zone(size: Pair) -> float:
    """Letters keep further in than this. The foot's figures have no tails, and need the room."""
    return round(min(size) * 0.05, 1)


@dataclass(frozen=True)
class _Case:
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


def counter(columns: Sequence[Column], face: Face) -> list[str]:
    """The template's `by`, its boxes and its back."""
    plan = counter_plan(columns)
    cells = CounterCells(plan, {each.key for each in columns})
    boxes = _Boxes(plan, cells, face)
    ground = entry(2, shape="rectangle", fill=named(cells.colour))
    lines = [*cells.lines(), "", "boxes:", ground]
    whole = _whole_picture(plan, cells)
    for case in _front_cases(plan, cells, whole):
        lines += boxes.of(case)
    if whole:
        lines += whole.boxes(face, named(cells.colour), boxes.type_size(5.5))
    lines += ["", "# The side's colour, and the reduced side of a counter that has one.", "back:"]
    lines.append(ground)
    for case in _reduced_cases(plan, cells):
        lines += boxes.of(case)
    return lines


def _whole_picture(plan: CounterPlan, cells: CounterCells) -> WholePicture | None:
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


def _front_cases(
    plan: CounterPlan, cells: CounterCells, whole: WholePicture | None
) -> Iterator[_Case]:
    full = _Case(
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


def _markers(full: _Case, plan: CounterPlan, cells: CounterCells) -> Iterator[_Case]:
    """What would stand beside a unit's symbol is a marker's big number."""
    feet: _Feet = {(): " ".join(full.beside)} if full.beside else {}
    marker = replace(full, beside=(), feet=feet)
    no_more = _nothing_more(plan, cells)
    if plan.name:
        when = *full.when, filled(plan.name)
        yield _Case("A name alone", (*when, *no_more), name=full.name)
        if no_more:
            yield replace(marker, about="A name and a little more", when=when, unless=no_more)
    if no_more:
        when = (*full.when, blank(plan.name)) if plan.name else full.when
        yield replace(marker, about="A marker with no name", when=when, name="")


def _reduced_cases(plan: CounterPlan, cells: CounterCells) -> Iterator[_Case]:
    if not plan.reduced:
        return

    def on_back(key: str) -> str:
        return cell(plan.replacing[key]) if key in plan.replacing else named(key)

    # A dash, where a counter has no reduced side, is as good as a blank.
    rows = zip(*(each.values for each in plan.reduced), strict=True)
    firsts = [(row[0], all(not each or is_nothing(each) for each in row)) for row in rows]
    dashes = {first for first, is_none in firsts if first and is_none}
    dashes -= {first for first, is_none in firsts if not is_none}
    no_dash = tuple(f"{filled(plan.reduced[0])} {each}" for each in sorted(dashes))
    for middle, when in _middles(plan, cells).items():
        yield _Case(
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
    has_one = list(map(any, zip(*(each.values for each in plan.reduced), strict=True)))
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


@dataclass(frozen=True)
class _Boxes:
    plan: CounterPlan
    cells: CounterCells
    face: Face

    @property
    def _scale(self) -> float:
        return self.face.across / _USUAL * (0.88 if self.face.is_shaped else 1)

    @property
    def _margin(self) -> float:
        return self.face.across * 0.075

    def type_size(self, usual: float) -> float:
        return max(SMALLEST_COUNTER_TYPE, round(usual * self._scale**0.8 * 2) / 2)

    def of(self, case: _Case) -> list[str]:
        rows = self._rows(case)
        ink = f"on {named(self.cells.colour)}"
        boxes: list[dict[str, Value]] = []
        main = next((each for each in ("middle", "name", "foot") if each in rows), "")
        if case.beside or (case.middle and self.cells.has_marks):
            rows[main or "middle"], boxes = self._beside(case, rows.get(main), ink)
        if case.name:
            size = 5.5 if case.middle else 7.5 if case.feet else 12
            boxes.append(self._text(case.name, rows["name"], size, ink))
        if case.middle:
            boxes += self._middle(case, rows["middle"], ink)
        if case.small_print:
            boxes.append(self._text(case.small_print, rows["small print"], 4.5, ink))
        if case.is_reduced and case.feet:
            top = rows["foot"][1] - 0.4 * self._scale
            stripe = 0, top, self.face.width, rows["foot"][3] + 0.15 * self._scale
            fill = named(self.cells.stripe)
            boxes.append({"shape": "rectangle", **placed(stripe), "fill": fill})
            ink = f"on {fill}"
        is_alone = not (case.name or case.middle)
        for when, text in case.feet.items():
            size = 26 if is_alone else 11.5 if case.middle else 15
            gaps: dict[str, Value] = {"blank": _GAP_SIGN} if "-$" in text else {}
            turns: dict[str, Value] = {"mark_6_and_9": True} if is_alone else {}
            boxes.append(self._text(text, rows["foot"], size, ink) | gaps | turns | {"if_": when})
        lines = [f"  # {case.about}."]
        for box in boxes:
            own = box.pop("if_", ())
            shown: Value = (*case.when, *own) if isinstance(own, tuple) else case.when
            lines.append(entry(2, **box, if_=shown or None, unless=case.unless or None))
        return lines

    def _rows(self, case: _Case) -> dict[str, Rect]:
        """The box of each part that the case has. The one that matters most takes what is left."""
        is_alone = sum(map(bool, (case.name, case.middle, case.feet, case.small_print))) == 1
        _, top, width, height = self.face.middle(self._share(case, is_alone), self._margin)
        drop = 0.3 * self._scale if case.feet and not is_alone else 0
        height += drop
        heights: dict[str, float | None] = {}
        if case.name:
            names = self.plan.name.values if self.plan.name else ()
            heights["name"] = (
                self._height_of(self._with_middle(names), 5.5, width) if case.middle else None
            )
        if case.middle:
            heights["middle"] = None
        if case.small_print:
            heights["small print"] = self._height_of(
                self.cells.small_texts,
                4.5,
                self.face.row(top + height * 0.7, 0)[2] if case.feet else width,
            )
        gap = 0.3 * self._scale
        # Rather than crush the symbol and the numbers, text gets one line, and is reported.
        least = _LEAST_PART * (bool(case.middle) + bool(case.feet)) + gap * (len(heights) + 1)
        for part in ("small print", "name"):
            if heights.get(part) and height - sum(filter(None, heights.values())) < least:
                heights[part] = self._height_of((), 4.5, width)
        if case.feet:
            left = height - sum(each + gap for each in heights.values() if each)
            most = (3.3 if case.middle else 4.6) * self._scale
            heights["foot"] = min(most, max(1.5, left * 0.46)) if case.name or case.middle else None
        spare = height - sum(filter(None, heights.values())) - gap * (len(heights) - 1)
        spare -= gap * bool(drop)
        rows = {}
        for part, own in heights.items():
            # Where too little is left, it is the text that is reported, and no box's size.
            top += gap * (part == "foot" and not is_alone)
            deep = own or max(spare, 1)
            _, _, wide, _ = self.face.row(top, deep - drop * (part == "foot"), self._margin)
            wide = min(wide, self.face.row(top, deep)[2])
            rows[part] = (self.face.width - wide) / 2, top, wide, deep
            top += rows[part][3] + gap
        return rows

    def _share(self, case: _Case, is_alone: bool) -> float:
        """Of a shaped counter's height. Rows nearer its rim are narrower, so few rows keep in."""
        if is_alone:
            return 0.66
        names = self._with_middle(self.plan.name.values) if self.plan.name else []
        widest = max((text_width(n, SMALLEST_COUNTER_TYPE * _LEAN) for n in names), default=0)
        shares = (0.82, 0.77, 0.72) if case.feet and case.middle else (0.74,)
        roomy = (each for each in shares if self.face.middle(each, self._margin)[2] >= widest)
        return next(roomy, shares[-1])

    def _with_middle(self, names: Sequence[str]) -> list[str]:
        """Those of the counters with something in the middle. A marker's name has more room."""
        plan = self.plan
        pictures = plan.picture.values if plan.picture else ("",) * len(names)
        symbols = plan.symbol.values if plan.symbol else ("",) * len(names)
        signs = set(map(fold, plan.signs))
        rows = zip(names, pictures, symbols, strict=False)
        return [name for name, picture, symbol in rows if picture or fold(symbol) in signs]

    def _height_of(self, texts: Sequence[str], usual: float, width: float) -> float:
        """Room for one line at its full size, or for the longest text at a smaller one."""
        size = self.type_size(usual)
        least = max(SMALLEST_COUNTER_TYPE, size * 0.75)
        count = max(lines_needed(each, least * _LEAN, width) for each in ["", *distinct(texts)])
        return max(size * 0.92, least * (1.2 * min(count, _MOST_LINES) - 0.28)) * PT

    def _beside(
        self, case: _Case, row: Rect | None, ink: str
    ) -> tuple[Rect, list[dict[str, Value]]]:
        """What is left of the row, and the boxes at its ends: right, left, and then below those."""
        x, y, width, height = row = row or self.face.middle(0.6)
        is_slim = not self.cells.has_marks and all(longest(e) < 2 for e in self.plan.beside)
        across = max(1.8, 2.1 * self._scale) * (0.65 if is_slim else 1)
        texts: list[str | None] = list(case.beside)
        if case.middle and self.cells.has_marks and len(texts) < 4:
            texts.insert(1, None) if texts else texts.extend(["", None])
        boxes = []
        for n, text in enumerate(texts):
            deep = height / len(texts[n % 2 :: 2])
            spot = x if n % 2 else x + width - across, y + n // 2 * deep, across, deep
            if text is None:
                mark = placed(centred(spot, across * 0.8, min(deep, across * 0.8)))
                style = named(self.cells.mark)
                keys: dict[str, Value] = {"drawing": "mark", "style": style, **mark, "colour": ink}
                boxes.append(keys | {"if_": (filled(self.cells.mark),)})
            elif text:
                boxes.append(self._text(text, spot, 6.5, ink))
        return centred(row, max(1, width - 2.2 * across), height), boxes

    def _middle(self, case: _Case, row: Rect, ink: str) -> Iterator[dict[str, Value]]:
        plan, cells = self.plan, self.cells
        if case.middle == "picture" and plan.picture:
            yield {"image": cell(plan.picture), **placed(row), "fit": "contain", "colour": ink}
            return
        sign = named(cells.sign)
        for kind in dict.fromkeys(each.kind for each in plan.signs.values()):
            keys: dict[str, Value]
            if kind == "unit":
                shape = _FRAME_SHAPE_WITH_SIZE if plan.size else _FRAME_SHAPE
                width = min(
                    row[2], row[3] * shape * 0.96, (6.6 if case.feet else 8.6) * self._scale
                )
                level = cell(plan.size) if plan.size else None
                keys = {"drawing": "unit", "style": sign, "level": level}
                keys |= placed(centred(row, width, width / shape)) | {"colour": named(cells.colour)}
            elif kind == "terrain":
                keys = {"drawing": "terrain", "style": sign, **placed(row), "radius": 0.6}
            elif kind == "icon":
                across = min(row[2:]) * (1 if case.feet or case.name else 0.92)
                keys = {"icon": sign, **placed(centred(row, across, across))}
            else:
                keys = self._text(cell(plan.symbol) if plan.symbol else "", row, 7, ink)
            yield keys | {"if_": (f"{named(cells.shows)} = {kind}",)}

    def _text(self, text: str, rect: Rect, usual: float, ink: str) -> dict[str, Value]:
        size = self.type_size(usual) if usual < 10 else round(usual * self._scale * 2) / 2
        return {
            "text": text,
            **placed(rect),
            "bold": True,
            "font_size": size,
            "min_size": SMALLEST_COUNTER_TYPE,
            "colour": ink,
            "align": "centre",
            "valign": "middle",
        }
