"""Files for a print shop: a page for each piece, or the card images that a service asks for."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from printkit.build.outputs import FOR_SHEETS, SHOPS, Output, OutputFile
from printkit.model.frozen import frozen
from printkit.model.names import ascii_slug, counted, listing
from printkit.model.print_services import (
    DPI,
    NEAR,
    PIXEL,
    PRODUCT_NAMES,
    SERVICES,
    Product,
    Service,
)
from printkit.model.problems import Log, Mention, Phrase, Problem, Words, unusable
from printkit.model.settings import Choice, Control, Flag, Need, Setting

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.outputs.rendering import Rendering
    from printkit.build.parts import Part
    from printkit.build.plan.kinds import Printable
    from printkit.model.cards import Deck
    from printkit.sheets.sheet import Sheet

_CARD_FILE = re.compile(r"-cards/\d{3,}-(front|back)-[^/]*$")


@frozen
class OnePerPageOptions:
    one_per_page: Annotated[
        bool,
        Setting(
            Flag(),
            "A page for each piece, for a print shop.",
            clashes=FOR_SHEETS,
            control=Control("A page for each piece", SHOPS),
        ),
    ] = False


def _lay_one_per_page(printable: Printable, log: Log) -> list[Sheet]:
    from printkit.sheets.one_per_page import single_sheets

    options = printable.options
    if not printable.is_cut:
        from printkit.build.plan.paper import paper_for
        from printkit.sheets.backs import with_duplex_backs

        pages = printable.fronts(paper_for(options, log), log)
        if options.duplex:
            return list(with_duplex_backs(pages, options.paper, options.backs))
        return pages
    if printable.deck:
        _note_shapes(printable.deck, log)
    return list(single_sheets(printable.pieces(log), options.bleed, options.with_backs))


@frozen
class ServiceOptions:
    service: Annotated[
        str,
        Setting(
            Choice(list(SERVICES), {key: each.name for key, each in SERVICES.items()}),
            "Write an image of each card for this print service.",
            clashes=(Mention("one_per_page"), *FOR_SHEETS),
            only_with=(Mention("format", "pdf"), Mention("format", "png")),
            control=Control("Card service", SHOPS, hint="An image of each card, to upload there."),
        ),
    ] = ""
    product: Annotated[
        str,
        Setting(
            Choice(PRODUCT_NAMES),
            "The service's card to make them for.",
            default_words="the nearest in size",
            needs=Need("service", "names one of a print service's cards"),
            control=Control(
                "The service's card",
                SHOPS,
                blank="The nearest in size",
                hint="Order the same one.",
            ),
        ),
    ] = ""


def _note_shapes(deck: Deck, log: Log) -> None:
    """A shop must be told of outlines and folds, since its files can't show them."""
    templates = {card.template or deck.template for card in deck.cards if card.count}
    if any(each.shaped or each.folds for each in templates):
        fact = f"These files don't show where to cut or fold the pieces of {deck.name}."
        remedy = (
            "Order pieces of that shape, or also send the shop an ordinary build with ",
            Mention("cut", "svg"),
            ".",
        )
        log.add(Problem("shop-shape", "note", fact, remedy, deck.place))


def _decks_only(parts: Sequence[Part], log: Log) -> list[Part]:
    decks = [part for part in parts if part.printable.deck]
    report = log.warn if decks else log.unusable
    for other in (part.source.content for part in parts if part not in decks):
        fault = (Mention("service"), f" makes images of cards only, so not of {other.name}.")
        remedy = ("For a print shop, build it with ", Mention("one_per_page"), ".")
        report("bad-option", fault, remedy, other.place)
    return decks


def _lay_for_service(printable: Printable, log: Log) -> list[Sheet]:
    from printkit.sheets.one_per_page import single_sheets

    content, options = printable.deck, printable.options
    assert content
    chosen = options.own(ServiceOptions)
    _note_shapes(content, log)
    product = _product(content, SERVICES[chosen.service], chosen.product, log)
    short, long = product.size
    # The services take upright images only.
    is_upright = content.size[0] <= content.size[1]
    size = (short, long) if is_upright else (long, short)
    is_near = product.misfit(content.size) <= NEAR
    deck = replace(content, size=size) if is_near else content.laid_out_for(size)
    cards = replace(printable, content=deck).with_options(bleed=product.bleed).pieces(log)
    sheets = single_sheets(cards, product.bleed, options.with_backs, 0 if is_upright else 90)
    return [_cropped(sheet, product) for sheet in sheets]


def _product(deck: Deck, service: Service, name: str, log: Log) -> Product:
    """The product named, or else the nearest. The user is told which, to order the same."""
    card = "{:g} × {:g} mm".format(*sorted(deck.size))
    known = listing(service.images, most=100)
    if name and name not in service.images:
        fault = f"printkit knows no {name} cards at {service.name}."
        raise unusable("bad-option", fault, ("For ", Mention("product"), f", it has {known}."))
    product = service.product(name) if name else service.nearest(deck.size)
    if product is None:
        fault = f"printkit knows no card of {card} at {service.name}."
        kept = "The images keep that size, with its usual bleed. To stretch them, give "
        remedy: Words = kept, Mention("product"), f" one of {known}."
        log.warn("service-size", fault, remedy, deck.place)
        return service.made_to_measure(deck.size)
    size = "{:.1f} × {:.1f} mm".format(*product.size)
    fact = f"Made for {service.name}'s {product.name} cards, {size}."
    is_far = product.misfit(deck.size) > NEAR
    if is_far and all((card.template or deck.template).afresh for card in deck.cards):
        fact += f" The deck's are {card}, and are laid out afresh for that."
        log.warn("service-size", fact, "Look at the images before you order.", deck.place)
    elif is_far:
        fact += f" The deck's are {card}, and are stretched to that."
        check = "Look at the images, in which pictures may be cropped."
        size = "{:.1f}x{:.1f}mm".format(*product.size)
        resize = Phrase("set-deck-size", f"give the deck size: {size}", (size,))
        remedy = f"{check} To lay them out afresh, ", resize, "."
        log.warn("service-size", fact, remedy, deck.place)
    elif product.name == "poker" and not name:
        other = "For its 63 × 88 mm cards, use ", Mention("product", "euro-poker"), "."
        log.add(Problem("service-size", "note", fact, other, deck.place))
    else:
        log.note("service-size", fact, deck.place)
    return product


def _cropped(sheet: Sheet, product: Product) -> Sheet:
    """The page cut to the product's image, whose bleed may be narrower one way than the other."""
    assert sheet.own_size
    (laid,) = sheet.pieces
    width, height = (side * PIXEL for side in product.image)
    x = laid.x - (sheet.own_size[0] - width) / 2
    y = laid.y - (sheet.own_size[1] - height) / 2
    return replace(sheet, pieces=(replace(laid, x=x, y=y),), own_size=(width, height))


def _service_files(rendering: Rendering) -> Iterator[OutputFile]:
    from hashlib import blake2b

    from printkit.sheets.pages import sheet_numbers
    from printkit.write.png import png_pages

    job = rendering.job
    numbers = sheet_numbers(job.sheets)
    digits = max(3, len(str(numbers[-1])))
    images = png_pages(rendering.pdf, DPI)
    sheets = rendering.log.track(job.sheets, "Writing images")
    alike: dict[bytes, list[tuple[int, Sheet]]] = defaultdict(list)  # backs, by their digest
    shared: dict[bytes, bytes] = {}
    for sheet, number, image in zip(sheets, numbers, images, strict=True):
        side = "back" if sheet.back else "front"
        # The folder and the number keep names apart. The card's name only helps the eye.
        card = ascii_slug(sheet.pieces[0].piece.name, 40) or "card"
        yield OutputFile(f"{job.name}-cards/{number:0{digits}}-{side}-{card}.png", image, [sheet])
        if sheet.back:
            digest = blake2b(image).digest()
            if alike[digest]:
                shared[digest] = image
            alike[digest].append((number, sheet))
    # These lie beside the folder, so that all of it can still be uploaded as it is.
    for digest, image in shared.items():
        number, sheet = alike[digest][0]
        name = "back" if len(alike) == 1 else f"back-like-{number:0{digits}}"
        yield OutputFile(f"{job.name}-{name}.png", image, [sheet])


def _service_summary(written: Sequence[Written]) -> list[str]:
    backs = [each.path for each in written if not _CARD_FILE.search(each.path.as_posix())]
    folders = Counter(each.path.parent for each in written if each.path not in backs)
    lines = [f"{folder}: {counted(images, 'image')}" for folder, images in folders.items()]
    return lines + [f"{path}: a back that cards share, to upload once" for path in backs]


OUTPUTS = (
    Output(Mention("one_per_page"), settings=OnePerPageOptions, lay=_lay_one_per_page),
    Output(
        Mention("service"),
        _service_files,
        settings=ServiceOptions,
        lay=_lay_for_service,
        takes=_decks_only,
        summary=_service_summary,
        replaces_formats=True,
    ),
)
