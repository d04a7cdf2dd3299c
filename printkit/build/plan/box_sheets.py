"""A deck's tuck boxes as sheets: one for bare cards and one for sleeved, to choose between."""

import io
import math
from dataclasses import replace

from PIL import Image as Pillow
from shapely import affinity

from printkit.art.cards.drawing import draw_cards
from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.art.tuck_box import TuckBox
from printkit.model.cards import Deck
from printkit.model.colours import Colour, at_lightness, chroma_and_hue
from printkit.model.frozen import frozen
from printkit.model.names import counted
from printkit.model.problems import Log, Mention, refusal
from printkit.scene.items import Image, Item, Shape, leaves
from printkit.sheets.sheet import Area, Laid, Paper, Sheet

_SLACK = 1.5  # round the cards, for the box's own thickness and for a cut that strays
_SHALLOWEST, _DEEPEST = 6.0, 70.0
_NARROWEST = 28.0  # a smaller box can't be folded
_USUAL_COLOUR = "#2c526d"


@frozen
class _Wrapping:
    """What is round each card, and the mm that it adds."""

    name: str
    sides: float
    thickness: float


_WRAPPINGS = (_Wrapping("without sleeves", 0, 0), _Wrapping("in sleeves", 4, 0.3))


def box_sheets(deck: Deck, thickness: float, paper: Paper, bleed: float, log: Log) -> list[Sheet]:
    """The sheets of each box. A deck too thick for one box on this paper gets several."""
    cards = [card for card in deck.cards if card.count]
    total = sum(card.count for card in cards)
    # The card is only decoration here. Its faults are reported where it is printed.
    (sample,) = draw_cards(deck, cards[:1], 0, Log(), backs=True)
    sheets: list[Sheet] = []
    choices = []
    for wrapping in _WRAPPINGS:
        width, height = (max(n + wrapping.sides + _SLACK, _NARROWEST) for n in sorted(deck.size))
        shape = TuckBox(width, height, _SHALLOWEST, deck.name, "", _colour_of(sample), sample)
        if not _laid(shape, paper.area, bleed):
            fault = f"A box for {deck.name} {wrapping.name} is too large for {paper.room_name}."
            remedy = ("Use a larger ", Mention("paper"), ".")
            if not sheets:
                raise refusal("too-large", fault, remedy, deck.place)
            log.warn("too-large", fault, remedy, deck.place)
            continue
        own = _sheets(shape, total, thickness + wrapping.thickness, paper.area, bleed)
        sheets += [replace(each, section=f"{wrapping.name}, {each.section}") for each in own]
        first = len(sheets) - len(own) + 1
        pages = f"sheet {first}" if len(own) == 1 else f"sheets {first} to {len(sheets)}"
        choices.append(f"{pages} for cards {wrapping.name}")
    log.note("box", f"Of the box, print {', or '.join(choices)}, on one side.", deck.place)
    return sheets


def _sheets(shape: TuckBox, total: int, thickness: float, area: Area, bleed: float) -> list[Sheet]:
    """As few boxes of that width and height as hold the cards and fit the area."""
    boxes = math.ceil(total * thickness / _DEEPEST)
    while True:
        most = math.ceil(total / boxes)
        box = replace(shape, depth=max(most * thickness + _SLACK, _SHALLOWEST))
        if _laid(box, area, bleed):
            break
        boxes += 1
    size = f"{box.width:.1f} × {box.height:.1f} × {box.depth:.1f} mm"
    sheets = []
    for number in range(1, boxes + 1):
        caption = counted(total, "card") + (f", box {number} of {boxes}" if boxes > 1 else "")
        parts = _laid(replace(box, caption=caption), area, bleed)
        sheets += [Sheet(size, (each,)) for each in parts]
    return sheets


def _laid(box: TuckBox, area: Area, bleed: float) -> list[Laid]:
    """The box in as few parts as fit, each in the middle of the area. None may fit."""
    for count in (1, 2):
        parts = [_centred(part, area, bleed) for part in box.parts(count, bleed)]
        if all(parts):
            return [each for each in parts if each]
    return []


def _centred(part: Piece, area: Area, bleed: float) -> Laid | None:
    rim = 2 * max(1.5 * bleed, 0.3)  # a corner's bleed reaches further than a side's
    for turn in (0, 90):
        left, top, right, bottom = affinity.rotate(part.outline, turn, (0, 0)).bounds
        if right - left + rim <= area.width and bottom - top + rim <= area.height:
            x = area.x + (area.width - left - right) / 2
            laid = Laid(part, x, area.y + (area.height - top - bottom) / 2, turn)
            if area.is_clear_of(grown(laid.outline, rim / 2)):
                return laid
    return None


def _colour_of(card: Piece) -> Colour:
    """The first real colour on the card's back, dark enough for pale letters."""
    colours = filter(None, map(_main_colour, leaves([card.back.drawing])))
    found = next((each for each in colours if chroma_and_hue(each)[0] > 0.03), _USUAL_COLOUR)
    return at_lightness(found, 0.42)


def _main_colour(item: Item) -> Colour | None:
    if isinstance(item, Image):
        with Pillow.open(io.BytesIO(item.data)) as picture:
            return (
                "#" + picture.convert("RGB").resize((1, 1), Pillow.Resampling.BOX).tobytes().hex()
            )
    if not isinstance(item, Shape) or not item.fill:
        return None
    return (item.fill if isinstance(item.fill, str) else item.fill.colours[0])[:7]
