"""The boxes of one kind of counter: where its name, its symbol and its numbers go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from printkit.formats.auto_layout.counters.cases import Case
from printkit.formats.auto_layout.counters.cells import CounterCells
from printkit.formats.auto_layout.counters.plan import CounterPlan
from printkit.formats.auto_layout.faces import Face, centred, placed
from printkit.formats.auto_layout.kind_styles import distinct
from printkit.formats.auto_layout.measures import lines_needed, text_width
from printkit.formats.auto_layout.plan import longest
from printkit.formats.auto_layout.yaml_lines import Value, blank, cell, entry, filled, named
from printkit.model.cards import SMALLEST_COUNTER_TYPE
from printkit.model.frozen import frozen
from printkit.model.lengths import PT, Rect
from printkit.model.names import fold

_USUAL = 12.7  # the counter that lengths and type sizes here are for
_GAP_SIGN = "•"  # keeps the place of a blank among the numbers
_FRAME_SHAPE = 1.483  # a unit symbol's width over its height
_FRAME_SHAPE_WITH_SIZE = 1.107
_LEAN = 0.93  # small type is this much narrower than `lines_needed` allows for
_FIGURES_RISE = 0.065  # of the type's size
_MOST_LINES = 3
_LEAST_PART = 1.9  # the height in mm under which a symbol or the numbers would be lost


def _usual_foot_size(case: Case) -> float:
    """The reduced side's figures are smaller, to keep clear of their stripe's edges."""
    size = 11.5 if case.middle else 15 if case.name else 26
    return size * 0.88 if case.is_reduced else size


@frozen
class Boxes:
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

    @cached_property
    def long_names(self) -> list[dict[str, str]]:
        """The names that leave a symbol less room, in groups that take the same.

        Each group has every name as it prints, by the cell that it is a translation of or is.
        """
        name = self.plan.name
        if not name:
            return []
        usual = self._room_for("")
        groups: dict[tuple[float, ...], dict[str, str]] = {}
        originals = self._with_middle(name.untranslated)
        printed = dict(zip(map(fold, originals), self._with_middle(name.values), strict=True))
        for each in distinct(originals):
            if (room := self._room_for(printed[fold(each)])) != usual:
                groups.setdefault(room, {})[each] = printed[fold(each)]
        return [groups[room] for room in sorted(groups)]

    def _room_for(self, name: str) -> tuple[float, ...]:
        """What a name's length decides, on a counter with numbers and on one without."""
        plain = Case("", (), name="name", middle="sign", sample_name=name)
        shares = (self._share(each, False) for each in (replace(plain, feet={(): "1"}), plain))
        widths = [self.face.middle(share, self._margin)[2] for share in shares]
        return *widths, *(self._height_of([name], 5.5, width) for width in widths)

    def of(self, case: Case) -> list[str]:
        """Counters with long names have boxes of their own, so that no other has to change."""
        if not (case.name and case.middle and self.long_names):
            return self._lines(case)
        lines = self._lines(replace(case, when=(*case.when, blank(self.cells.name_room))))
        for number, names in enumerate(self.long_names, 1):
            when = *case.when, f"{blank(self.cells.name_room)} {number}"
            about, sample = f"{case.about}, for a long name", next(iter(names.values()))
            lines += self._lines(replace(case, about=about, when=when, sample_name=sample))
        return lines

    def _lines(self, case: Case) -> list[str]:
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
            # Figures have no tails, so they stand above the middle of their box.
            _, top, _, deep = rows["foot"]
            middle = (
                top
                + deep / 2
                - _FIGURES_RISE * min(deep, _usual_foot_size(case) * self._scale * PT)
            )
            deep += 0.1 * self._scale
            stripe = 0, middle - deep / 2, self.face.width, deep
            fill = named(self.cells.stripe)
            boxes.append({"shape": "rectangle", **placed(stripe), "fill": fill})
            ink = f"on {fill}"
        is_alone = not (case.name or case.middle)
        for when, text in case.feet.items():
            size = _usual_foot_size(case)
            gaps: dict[str, Value] = {"blank": _GAP_SIGN} if "-$" in text else {}
            turns: dict[str, Value] = {"mark_6_and_9": True} if is_alone else {}
            boxes.append(self._text(text, rows["foot"], size, ink) | gaps | turns | {"if_": when})
        lines = [f"  # {case.about}."]
        for box in boxes:
            own = box.pop("if_", ())
            shown: Value = (*case.when, *own) if isinstance(own, tuple) else case.when
            lines.append(entry(2, **box, if_=shown or None, unless=case.unless or None))
        return lines

    def _rows(self, case: Case) -> dict[str, Rect]:
        """The box of each part that the case has. The one that matters most takes what is left."""
        is_alone = sum(map(bool, (case.name, case.middle, case.feet, case.small_print))) == 1
        _, top, width, height = self.face.middle(self._share(case, is_alone), self._margin)
        drop = 0.3 * self._scale if case.feet and not is_alone else 0
        height += drop
        heights: dict[str, float | None] = {}
        if case.name:
            own_height = self._height_of([case.sample_name], 5.5, width)
            heights["name"] = own_height if case.middle else None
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

    def _share(self, case: Case, is_alone: bool) -> float:
        """Of a shaped counter's height. Rows nearer its rim are narrower, so few rows keep in."""
        if is_alone:
            return 0.66
        widest = text_width(case.sample_name, SMALLEST_COUNTER_TYPE * _LEAN)
        shares = (0.82, 0.77, 0.72) if case.feet and case.middle else (0.74,)
        roomy = (each for each in shares if self.face.middle(each, self._margin)[2] >= widest)
        return next(roomy, shares[-1])

    def _with_middle(self, names: Sequence[str]) -> list[str]:
        """Those of the counters with something in the middle. A marker's name has more room."""
        plan = self.plan
        pictures = plan.picture.values if plan.picture else ("",) * len(names)
        symbols = plan.symbol.untranslated if plan.symbol else ("",) * len(names)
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
        self, case: Case, row: Rect | None, ink: str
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

    def _middle(self, case: Case, row: Rect, ink: str) -> Iterator[dict[str, Value]]:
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
