"""A folder of finished pictures as a deck: each picture is one card, at its true size."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.documents.nodes import node_of
from printkit.formats.deck.picture_sizes import (
    FinishedPicture,
    commonest,
    in_mm,
    in_pixels,
    size_and_bleed,
)
from printkit.formats.pictures.finding import PICTURE_SUFFIXES
from printkit.formats.pictures.opening import picture_shape, stated_size
from printkit.formats.pictures.outputs import outputs_among
from printkit.formats.template.reading import Backs, read_template
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.cards import DECK_COLUMN, SHAPES, Card, Deck, Template, bounds_of
from printkit.model.lengths import Pair, size_as_typed
from printkit.model.names import fold, is_text, listing, quoted
from printkit.model.problems import BadValue, Log, Mention, Place, Words, unusable
from printkit.model.projects import PROJECT_FILE
from printkit.tables.reading import Reading

_BACK = "back"
_SIDE = re.compile(r"(.+?)[-_ ]+(front|back)")
# These can't be read. They are surely meant as cards, so they are refused and not passed over.
_UNREAD_PICTURES = (".heic", ".heif", ".avif", ".jxl", ".jfif")
_LITTER = ("thumbs.db", "desktop.ini", "icon")


def deck_of_folder(folder: Path, reading: Reading, access: Access, log: Log) -> Deck:
    place, name = Place(str(folder)), folder.resolve().name
    with log.stage():
        pictures = log.each(_measured, _picture_files(folder, access, log))
    with log.stage():
        fronts, backs = _fronts_and_backs(pictures, place)
        size, bleed = size_and_bleed(fronts, reading, place, log)
    size = _as_cut(size, fronts, reading)
    _refuse_other_shapes(pictures, commonest(fronts), size, bleed, reading, place)
    sides = _Sides(size, reading.shape, folder, access, log)
    usual = sides.front(size[0] > size[1])
    cards = tuple(
        Card(
            # The dot keeps a space at the start of a name, which a template would strip.
            {DECK_COLUMN: name, "image": f"./{picture.path.name}"},
            place=Place(str(picture.path)),
            back=sides.back(own) if (own := backs.get(_card_of(picture))) else None,
            template=sides.front(picture.is_wide) if sides.turns(picture.is_wide) else None,
            number=number,
            unnamed=" ".join(picture.path.stem.split()),
        )
        for number, picture in enumerate(fronts, 1)
    )
    back = sides.back(backs[""]) if "" in backs else Backs(access, log).default(usual)
    return Deck(name, size, usual, back, cards, {}, {}, place, access, has_bleed=bleed)


def _picture_files(folder: Path, access: Access, log: Log) -> list[Path]:
    """In the order of their names as people count, in which 2 comes before 10."""
    place = Place(str(folder))
    try:
        names = [each.name for each in folder.iterdir() if not each.is_dir()]
    except OSError as error:
        fault = f"The folder can't be read: {error.strerror}."
        raise unusable("unreadable", fault, "Check that you may open it.", place) from None
    access.watch(folder)
    outputs = outputs_among(folder, names)
    own = (
        n for n in names if not n.startswith(".") and fold(n) not in _LITTER and n not in outputs
    )
    files = sorted((folder / each for each in own), key=_as_people_count)
    pictures = [f for f in files if f.suffix.lower() in (*PICTURE_SUFFIXES, *_UNREAD_PICTURES)]
    if not pictures:
        fault = f"The folder has no {PROJECT_FILE}, and no pictures to print as cards."
        remedy = "Name a file in it, or put a PNG, JPEG or SVG picture there for each card."
        raise unusable("nothing-to-print", fault, remedy, place)
    if len(pictures) > limits.PIECES:
        fault = f"The folder is over the limit of {limits.PIECES} pictures."
        raise unusable("too-many", fault, "Split it into several folders.", place)
    if others := sorted(set(files) - set(pictures)):
        left = listing((quoted(each.name) for each in others), most=4)
        log.note("left-out", f"Only the folder's pictures print, and not {left}.", place)
    for path in pictures:
        access.watch(path)
        if not is_text(path.name):
            log.unusable("bad-name", "The name is not UTF-8.", "Rename it.", Place(str(path)))
        elif not access.finds(path) or not path.is_file():
            fault = "This leads to no picture that can be opened."
            log.unusable("missing-picture", fault, "Put the picture itself here.", Place(str(path)))
    return [path for path in pictures if access.finds(path) and path.is_file()]


def _as_people_count(path: Path) -> tuple[list[str | int], str]:
    parts = re.split("([0-9]+)", fold(path.stem))
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], path.name


def _measured(path: Path) -> FinishedPicture:
    try:
        shape, stated = picture_shape(path), stated_size(path)
    except BadValue as error:
        fault = f"{quoted(path.name)} {error.fault}"
        raise unusable("bad-picture", fault, error.remedy, Place(str(path))) from None
    stated = stated and (min(stated), max(stated))
    return FinishedPicture(path, (min(shape), max(shape)), stated, shape[0] > shape[1])


def _card_of(front: FinishedPicture) -> str:
    """The name of its card, which is wolf for both wolf.png and wolf-front.png."""
    side = _SIDE.fullmatch(name := fold(front.path.stem))
    return side[1] if side and side[2] != _BACK else name


def _back_of(name: str) -> str:
    """The card that a name such as wolf-back may be the back of. Blank for any other name."""
    side = _SIDE.fullmatch(name)
    return side[1] if side and side[2] == _BACK else ""


def _fronts_and_backs(
    pictures: Sequence[FinishedPicture], place: Place
) -> tuple[list[FinishedPicture], Mapping[str, FinishedPicture]]:
    """Backs go by their cards' names, and the whole deck's by a blank one.

    Fall back.png is a card, unless there is a Fall.png for it to be the back of.
    """
    names = set(map(_card_of, pictures)) - {_BACK}
    cards = {name for name in names if _back_of(name) not in names}
    fronts = []
    backs: dict[str, FinishedPicture] = {}
    for picture in pictures:
        card = _back_of(name := fold(picture.path.stem))
        if card not in cards and name != _BACK:
            fronts.append(picture)
        elif (first := backs.setdefault(card, picture)) is not picture:
            fault = f"Both {first.name} and {picture.name} are named as the same back."
            raise unusable("duplicate-name", fault, "Move one away, or rename it.", place)
    if not fronts:
        remedy = "Put a picture there for each card."
        raise unusable("nothing-to-print", "The folder has a back, but no fronts.", remedy, place)
    return fronts, backs


def _as_cut(size: Pair, fronts: Sequence[FinishedPicture], reading: Reading) -> Pair:
    """The size the way up that most of the pictures are, and round the shape that is asked for."""
    short, long = sorted(size)
    if reading.shape == "hexagon" and not reading.size:
        short = min(short, long * 3**0.5 / 2)  # so that its points stay on the picture
    if reading.shape == "square" and not reading.size:
        long = short
    if not 2 * sum(each.is_wide for each in fronts) > len(fronts):
        return bounds_of((short, long), reading.shape)
    return bounds_of((short, long), reading.shape)[::-1]


def _refuse_other_shapes(
    pictures: Sequence[FinishedPicture],
    usual: FinishedPicture,
    size: Pair,
    bleed: float | None,
    reading: Reading,
    place: Place,
) -> None:
    """Whoever asks for an outline means the pictures to be cut to it, so they need only agree."""
    if SHAPES.get(reading.shape):
        others = [each for each in pictures if not each.has_shape(usual.pixels)]
    else:
        others = [each for each in pictures if not each.fits(size, bleed)]
    if not others:
        return
    names = listing((f"{each.name} ({in_pixels(each)})" for each in others), most=20)
    verb = "don't" if others[1:] else "doesn't"
    fault = f"The pieces are {in_mm(size)}, and {names} {verb} have that shape."
    remedy: Words = "Crop each to that shape, or give it a folder of its own."
    if usual in others:
        remedy = "Give a ", Mention("size"), " of the pictures' shape, or crop them."
    raise unusable("picture-shape", fault, remedy, place)


class _Sides:
    """The templates of one box that show a picture over a whole front or back."""

    def __init__(self, size: Pair, shape: str, folder: Path, access: Access, log: Log) -> None:
        self._size, self._shape, self._folder = size, shape, folder
        self._access, self._log = access, log
        self._fronts = {turn: self._template("$image", turn, folder) for turn in (0, 90)}

    def turns(self, is_wide: bool) -> bool:
        width, height = self._size
        return width != height and is_wide != (width > height)

    def front(self, is_wide: bool) -> Template:
        return self._fronts[90 * self.turns(is_wide)]

    def back(self, picture: FinishedPicture) -> Template:
        """It turns the other way, so that its top is behind the top of a turned front."""
        name = "./" + picture.path.name.replace("$", "$$")
        back = self._template(name, 270 * self.turns(picture.is_wide), picture.path)
        return replace(back, boxes=tuple(replace(each, called="The back") for each in back.boxes))

    def _template(self, image: str, turn: int, file: Path) -> Template:
        width, height = self._size
        box: dict[str, object] = {"image": image}
        if turn:
            at = [f"{(width - height) / 2:.3f}", f"{(height - width) / 2:.3f}"]
            box |= {"at": at, "size": [f"{height:g}", f"{width:g}"], "turn": str(turn)}
        keys: dict[str, object] = {"size": size_as_typed(self._size), "boxes": [box]}
        if outline := SHAPES.get(self._shape):
            keys["outline"] = outline
        return read_template(node_of(keys, Place(str(file))), file, self._access, self._log)
