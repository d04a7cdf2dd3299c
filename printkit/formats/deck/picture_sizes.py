"""The size of the pieces that finished pictures were made for, and the bleed that they bring."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from printkit.formats.deck.settings import USUAL_SIZE
from printkit.model.frozen import frozen
from printkit.model.lengths import CARD_SIZES, INCH, PIECE_SIDES, Pair, size_as_typed
from printkit.model.names import listing, quoted
from printkit.model.print_services import DPI, NEAR, product_of_picture
from printkit.model.problems import Answer, Log, Mention, Place, answer, unusable
from printkit.tables.reading import Reading

_SLIVER = 0.015  # shapes this near are the same: cutting takes as much
_SAME_SHAPE = 0.006
_USUAL_BLEEDS = 3.0, 3.175, 2.0, 1.5, 2.5, 4.0, 5.0
_LEAST_SIDE, _MOST_SIDE = PIECE_SIDES


@frozen
class FinishedPicture:
    """Its sides are given the shorter first, since it can be turned."""

    path: Path
    pixels: Pair
    stated: Pair | None  # its size in mm, if the file tells
    is_wide: bool

    @property
    def name(self) -> str:
        return quoted(self.path.name)

    def has_shape(self, size: Pair, bleed: float = 0, within: float = _SLIVER) -> bool:
        short, long = (side + 2 * bleed for side in sorted(size))
        return abs(self.pixels[0] / self.pixels[1] * long / short - 1) < within

    def service_size(self, card: Pair) -> Pair | None:
        """The size of the card, if it has the very pixels that a print service asks for."""
        product = product_of_picture(self.pixels, card)
        if not product:
            return None
        return _upright(card) if product.misfit(card) <= NEAR else product.size

    def fits(self, size: Pair, bleed: float | None) -> bool:
        """Whether it fills such a card with no more than a sliver lost."""
        trim = self.service_size(size) if bleed is None else None
        if trim and abs(trim[0] / trim[1] * max(size) / min(size) - 1) < _SLIVER:
            return True
        return self.has_shape(size, bleed or 0) or self.has_shape(size, within=_SAME_SHAPE / 2)


def size_and_bleed(
    fronts: Sequence[FinishedPicture], reading: Reading, place: Place, log: Log
) -> tuple[Pair, float | None]:
    """The size, either way up, of the commonest shape. A bleed of None is a print service's."""
    usual = commonest(fronts)
    bleed, asked = reading.has_bleed, reading.size
    if bleed is None and (size := usual.service_size(asked or USUAL_SIZE)):
        return asked or size, None
    if bleed is None:
        _ask_about_bleed(usual, asked, place, log)
    if asked:
        return asked, bleed
    if usual.stated:
        size = _less(usual.stated, bleed or 0)
        if min(size) < _LEAST_SIDE or max(size) > _MOST_SIDE:
            fault = f"By its resolution, {usual.name} would be a piece of {in_mm(size)}."
            raise unusable("picture-size", fault, ("Give its ", Mention("size"), "."), place)
        _ask_about_other_sizes(fronts, usual, usual.stated, bleed or 0, place, log)
        return size, bleed or 0
    if usual.has_shape(USUAL_SIZE, bleed or 0):
        fact = f"The pictures don't tell their size, and print as cards of {in_mm(USUAL_SIZE)}."
        log.note("picture-size", (f"{fact} For another, use ", Mention("size"), "."), place)
        return USUAL_SIZE, bleed
    fault = f"The pictures don't tell their size: {usual.name} is {in_pixels(usual)}."
    log.ask("picture-size", fault, _likely_sizes(usual, bleed), place, "Any size can be given.")
    return USUAL_SIZE, bleed


def commonest(pictures: Sequence[FinishedPicture]) -> FinishedPicture:
    """One of the shape that most have, and if possible one that tells its size."""
    groups: list[list[FinishedPicture]] = []
    for picture in pictures:
        group = next((each for each in groups if picture.has_shape(each[0].pixels)), None)
        if group is None:
            groups.append(group := [])
        group.append(picture)
    largest = max(groups, key=len)
    return min(largest, key=lambda each: not each.stated)


def _ask_about_bleed(usual: FinishedPicture, asked: Pair | None, place: Place, log: Log) -> None:
    """Asks if the picture is a card with a margin all round: the one asked for, or a named one."""
    cards: Iterable[Pair] = [asked] if asked else CARD_SIZES.values()
    likely = []
    if usual.stated:
        margins = [
            [(own - side) / 2 for own, side in zip(usual.stated, _upright(card), strict=True)]
            for card in cards
        ]
        if any(max(map(abs, each)) < 0.5 for each in margins):
            return
        even = (min(each) for each in margins if abs(each[0] - each[1]) < 0.3)
        likely = [round(each * 2) / 2 for each in even if 1.4 < each < 5.1]
    if asked and not usual.has_shape(asked):
        likely += (each for each in _USUAL_BLEEDS if usual.has_shape(asked, each, _SAME_SHAPE))
    if likely:
        bleed = min(likely, key=lambda each: abs(each - _USUAL_BLEEDS[0]))
        fault = f"{usual.name} seems to have bleed, which would print inside the cut."
        answers = (
            answer(f"cut {bleed:g} mm off each side", "has_bleed", f"{bleed:g}mm"),
            answer("the pictures end at the cut", "has_bleed", "0"),
        )
        log.ask("has-bleed", fault, answers, place)


def _ask_about_other_sizes(
    fronts: Sequence[FinishedPicture],
    usual: FinishedPicture,
    stated: Pair,
    bleed: float,
    place: Place,
    log: Log,
) -> None:
    """A deck has one size, and a picture that states another must not be scaled unasked."""
    others = [
        each
        for each in fronts
        if each.stated and each.has_shape(usual.pixels)
        if abs(each.stated[1] - stated[1]) > NEAR
    ]
    if others:
        names = listing(each.name for each in others)
        fault = f"{usual.name} is {in_mm(stated)}, unlike {names}."
        sizes = dict.fromkeys(
            _less(each.stated, bleed) for each in (usual, others[0]) if each.stated
        )
        answers = [
            answer(f"print all at {in_mm(each)}", "size", size_as_typed(each)) for each in sizes
        ]
        log.ask("picture-size", fault, answers, place, "Or give each size a folder of its own.")


def _likely_sizes(usual: FinishedPicture, bleed: float | None) -> list[Answer]:
    answers = [
        answer(f"{name} cards, {in_mm(size)}", "size", name)
        for name, size in CARD_SIZES.items()
        if usual.has_shape(size, bleed or 0)
    ]
    if bleed is None and usual.has_shape(USUAL_SIZE, _USUAL_BLEEDS[0], _SAME_SHAPE):
        settings = Mention("size", "poker"), Mention("has_bleed", f"{_USUAL_BLEEDS[0]:g}mm")
        answers.insert(0, Answer("poker cards with bleed", settings))
    width, height = (side / DPI * INCH for side in usual.pixels)
    size = _less((width, height), bleed or 0)
    if min(size) < _LEAST_SIDE or max(size) > _MOST_SIDE:
        scaled = round(USUAL_SIZE[1] * width / height, 1), USUAL_SIZE[1]
        return [
            *answers,
            answer(f"as tall as a card, {in_mm(scaled)}", "size", size_as_typed(scaled)),
        ]
    return [*answers, answer(f"{in_mm(size)}, which is {DPI} dpi", "size", size_as_typed(size))]


def _less(size: Pair, bleed: float) -> Pair:
    return round(size[0] - 2 * bleed, 1), round(size[1] - 2 * bleed, 1)


def _upright(size: Pair) -> Pair:
    return min(size), max(size)


def in_mm(size: Pair) -> str:
    return "{:g} × {:g} mm".format(*_less(size, 0))


def in_pixels(picture: FinishedPicture) -> str:
    sides = picture.pixels[::-1] if picture.is_wide else picture.pixels
    return "{:g} × {:g} pixels".format(*sides)
