"""An image of each card, at the size and with the bleed that a print service asks for."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

from printkit.build.outputs import FOR_SHEETS, Output, OutputFile
from printkit.model.names import counted
from printkit.model.problems import Log, Mention
from printkit.model.settings import Choice, Setting

if TYPE_CHECKING:
    from printkit.build.options import Options
    from printkit.build.rendering import Rendering
    from printkit.build.writing import Written
    from printkit.files.sources import Content, Source
    from printkit.model.cards import Deck
    from printkit.sheets.sheet import Sheet

_DPI = 300
_PIXEL = 25.4 / _DPI
_NEAR = 2.0  # a card within this many mm of a product is stretched to it
# After the cut, in pixels, with the shorter side first.
_CARDS = {"poker": (750, 1050), "bridge": (675, 1050), "tarot": (825, 1425), "mini": (525, 750)}


@dataclass(frozen=True)
class Service:
    name: str
    bleed_pixels: float
    products: dict[str, tuple[int, int]]

    @property
    def bleed(self) -> float:
        return self.bleed_pixels * _PIXEL

    def fit(self, deck: Deck, log: Log) -> Deck:
        """The deck at the size of the service's nearest product, or else at whole pixels."""
        own = sorted(deck.size)
        for product, pixels in self.products.items():
            if all(abs(side * _PIXEL - mm) <= _NEAR for side, mm in zip(pixels, own, strict=True)):
                short, long = (side * _PIXEL for side in pixels)
                fact = f"Made for {self.name}'s {product} cards, {short:.1f} × {long:.1f} mm."
                log.note("service-size", fact, deck.place)
                upright = deck.size[0] <= deck.size[1]
                return replace(deck, size=(short, long) if upright else (long, short))
        fault = f"printkit knows no card of {own[0]:g} × {own[1]:g} mm at {self.name}."
        products = ", ".join(self.products)
        remedy = f"The images keep that size, with its usual bleed. It has: {products}."
        log.warn("service-size", fault, remedy, deck.place)
        width, height = (round(side / _PIXEL) * _PIXEL for side in deck.size)
        return replace(deck, size=(width, height))


SERVICES = {
    "gamecrafter": Service("The Game Crafter", 37.5, _CARDS | {"3.5x5.5in": (1050, 1650)}),
    "makeplayingcards": Service("MakePlayingCards", 36, _CARDS),
}


@dataclass(frozen=True)
class ServiceOptions:
    service: Annotated[
        str,
        Setting(
            Choice(list(SERVICES)),
            "Write an image of each card for it.",
            clashes=(Mention("one_per_page"), *FOR_SHEETS),
            only_with=(Mention("format", "pdf"), Mention("format", "png")),
        ),
    ] = ""


def _decks_only(sources: Sequence[Source], log: Log) -> list[Source]:
    from printkit.model.cards import Deck

    decks = [source for source in sources if isinstance(source.content, Deck)]
    report = log.warn if decks else log.unusable
    for other in (source.content for source in sources if source not in decks):
        fault = (Mention("service"), f" makes images of cards only, so not of {other.name}.")
        remedy = ("For a print shop, build it with ", Mention("one_per_page"), ".")
        report("bad-option", fault, remedy, other.place)
    return decks


def _lay(content: Content, options: Options, log: Log) -> list[Sheet]:
    from printkit.build.card_sheets import card_pieces
    from printkit.build.shops import note_shapes
    from printkit.model.cards import Deck
    from printkit.sheets.singles import single_sheets

    assert isinstance(content, Deck)
    service = SERVICES[options.own(ServiceOptions).service]
    note_shapes(content, log)
    deck = service.fit(content, log)
    cards = card_pieces(deck, service.bleed, options, log)
    # The services take upright images only.
    turn = 90 if deck.size[0] > deck.size[1] else 0
    return list(single_sheets(cards, service.bleed, options.with_backs, turn))


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.sheets.pages import sheet_numbers
    from printkit.write.png import png_pages

    job = rendering.job
    numbers = sheet_numbers(job.sheets)
    digits = max(3, len(str(numbers[-1])))
    images = png_pages(rendering.pdf, _DPI)
    sheets = rendering.log.track(job.sheets, "Writing images")
    for sheet, number, image in zip(sheets, numbers, images, strict=True):
        side = "back" if sheet.back else "front"
        # The folder and the number keep names apart. The card's name only helps the eye.
        card = _slug(sheet.pieces[0].piece.name)
        yield OutputFile(f"{job.name}-cards/{number:0{digits}}-{side}-{card}.png", image, [sheet])


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:40].strip("-") or "card"


def _summary(written: Sequence[Written]) -> list[str]:
    folders = Counter(each.path.parent for each in written)
    return [f"{folder}: {counted(images, 'image')}" for folder, images in folders.items()]


OUTPUT = Output(
    Mention("service"),
    _files,
    settings=ServiceOptions,
    lay=_lay,
    takes=_decks_only,
    summary=_summary,
    replaces_formats=True,
    rank=7,
)
