"""A colour and a mark for each kind of card, so that kinds differ in greyscale too."""

import re
import zlib
from collections.abc import Iterable, Sequence
from itertools import cycle

from printkit.model.cards import MARKS
from printkit.model.colours import Colour, chroma_and_hue, lightness, parse_colour, tone
from printkit.model.frozen import frozen
from printkit.model.names import fold
from printkit.model.problems import BadValue

NEUTRAL = "#41607d"
_DISTINCT = 8  # the first so many colours and marks differ most, and are handed out first
_STRONGEST = 0.14  # the chroma of a frame whose colour is given by name
_COLOURS = {
    "blue": "#2b66a8",
    "red": "#b8392f",
    "green": "#3a7d44",
    "yellow": "#eab832",
    "purple": "#71479c",
    "orange": "#e8873a",
    "teal": "#16777f",
    "pink": "#e58fb1",
    "brown": "#80563a",
    "sky": "#8cc6e8",
    "lime": "#a9c654",
    "wine": "#84284f",
    "grey": "#69727d",
    "navy": "#26386b",
    "sand": "#d9bf8f",
    "mint": "#8fd3b9",
    "lilac": "#b7a4e0",
}
_ONLY_BY_NAME = {"black": "#33323a", "white": "#ece7d8", "silver": "#bcc3cb"}
# The colour and the mark that a kind's name suggests, in English, French, German and Spanish.
# An element or a colour comes first, and wins where two kinds would be alike.
_SUGGESTED = (
    ("red", "flame", "fire flame lava feu feuer fuego"),
    ("blue", "drop", "water aqua eau wasser agua"),
    ("blue", "waves", "sea ocean river island mer meer mar"),
    ("brown", "peak", "earth rock stone mountain terre erde tierra"),
    ("sky", "spiral", "air wind sky luft aire viento vent"),
    ("sky", "snowflake", "ice frost snow winter glace eis hielo"),
    ("green", "leaf", "nature forest plant grass wood forêt natur wald naturaleza bosque"),
    ("yellow", "bolt", "lightning electric thunder energy storm foudre blitz rayo"),
    ("yellow", "bolt", "electricity électrique elektro eléctrico electricidad"),
    ("green", "leaf", "plante pflanze planta"),
    ("yellow", "sun", "light sun holy day summer lumière licht luz soleil sonne sol"),
    ("black", "moon", "dark darkness shadow night moon ombre schatten sombra nuit nacht noche"),
    ("black", "skull", "death undead curse mort tod muerte"),
    ("lime", "flask", "poison acid gift veneno"),
    ("silver", "gear", "metal steel iron machine métal metall"),
    ("red", "heart", "heart hearts cœur coeur herz corazones"),
    ("red", "diamond", "diamond diamonds carreau karo diamantes"),
    ("black", "spade", "spade spades pique pik picas"),
    ("black", "club", "club clubs trèfle kreuz tréboles"),
    ("red", "", "red rouge rot rojo roja"),
    ("blue", "", "blue bleu bleue blau azul"),
    ("green", "", "green vert verte grün verde"),
    ("yellow", "", "yellow gold jaune gelb amarillo amarilla oro"),
    ("purple", "", "purple violet violett lila morado violeta"),
    ("orange", "", "orange naranja"),
    ("pink", "", "pink rose rosa"),
    ("brown", "", "brown bronze marron brun braun marrón"),
    ("grey", "", "grey gray gris grau colourless colorless neutral"),
    ("black", "", "black noir noire schwarz negro negra"),
    ("white", "", "white blanc blanche weiss blanco blanca"),
    ("silver", "", "silver argent silber plata"),
)
# These are only likely, and give way to those above and to each other.
_LIKELY = (
    ("red", "sword", "attack weapon combat attaque arme angriff waffe ataque arma"),
    ("blue", "shield", "defence defense armour armor défense verteidigung defensa"),
    ("purple", "star", "spell magic sorcery sort magie zauber hechizo magia"),
    ("green", "paw", "creature beast animal monster créature monstre kreatur tier criatura"),
    ("blue", "person", "character hero ally person personnage héros held personaje héroe"),
    ("orange", "bolt", "event événement ereignis evento"),
    ("teal", "arrow", "action move movement aktion acción"),
    ("brown", "tower", "building location place land bâtiment lieu gebäude ort edificio lugar"),
    ("yellow", "diamond", "treasure money trésor schatz tesoro"),
    ("sand", "gear", "item equipment tool objet gegenstand objeto"),
    ("teal", "flask", "potion science trank poción"),
    ("pink", "heart", "heal healing health life love"),
    ("wine", "eye", "trap secret piège falle trampa"),
    ("yellow", "crown", "victory leader noble king queen"),
    ("navy", "flag", "quest goal objective mission quête misión"),
)
# "Creature — Goblin" is a kind of creature.
_SUBKIND = re.compile(r"\s[-–]\s|\s?[—:(]")


@frozen
class KindStyle:
    colour: Colour
    mark: str


def distinct(values: Iterable[str]) -> list[str]:
    """The values that aren't blank, each once whatever its letter case, in their order."""
    found: dict[str, str] = {}
    for value in dict.fromkeys(values):
        found.setdefault(fold(value), " ".join(value.split()))
    return [value for value in found.values() if value]


def styles_of(values: Iterable[str]) -> dict[str, KindStyle]:
    """No two kinds have the same mark until the marks run out, and then their colours differ."""
    kinds = {value: fold(_SUBKIND.split(value)[0]) for value in distinct(values)}
    if len(set(kinds.values())) == 1:
        kinds = {value: fold(value) for value in kinds}
    names = sorted(set(kinds.values()))
    colours: dict[str, Colour] = {}
    marks: dict[str, str] = {}
    for table in (_SUGGESTED, _LIKELY):
        for name in names:
            colour, mark = _suggested(name, table)
            if colour and (table is _SUGGESTED or colour not in colours.values()):
                colours.setdefault(name, colour)
            if mark and mark not in marks.values():
                marks.setdefault(name, mark)
    _hand_out(names, list(_COLOURS.values()), colours)
    _hand_out(names, MARKS, marks)
    return {value: KindStyle(colours[name], marks[name]) for value, name in kinds.items()}


def written_colour(text: str) -> Colour | None:
    """The colour that a cell spells out: as a template would, or as three numbers."""
    if found := re.fullmatch(r"(?:rgb)?\(?(\d{1,3})[,; ]+(\d{1,3})[,; ]+(\d{1,3})\)?", fold(text)):
        return "#" + "".join(f"{min(int(number), 255):02x}" for number in found.groups())
    return parse_colour(text) if is_colour(text) else None


def frame_colour(text: str) -> Colour | None:
    """As `written_colour`, but a name such as blue means a printer's blue, not a screen's."""
    colour = written_colour(text)
    if not colour or not is_colour_name(text):
        return colour
    if own := (_COLOURS | _ONLY_BY_NAME).get(fold(text).replace("gray", "grey")):
        return own
    chroma, hue = chroma_and_hue(colour)
    return tone(lightness(colour), _STRONGEST, hue) if chroma > _STRONGEST else colour


def is_colour_name(text: str) -> bool:
    return text.replace(" ", "").isalpha() and is_colour(text)


def is_colour(text: str) -> bool:
    """Whether a template takes the text for a colour."""
    try:
        parse_colour(text)
    except BadValue:
        return False
    return True


def _suggested(name: str, table: Sequence[tuple[str, str, str]]) -> tuple[Colour | None, str]:
    for word in re.findall(r"\w+", name):
        for colour, mark, words in table:
            if {word, word.removesuffix("s")} & set(words.split()):
                return (_COLOURS | _ONLY_BY_NAME)[colour], mark
    return (frame_colour(name) if is_colour_name(name) else None), ""


def _hand_out(names: Sequence[str], stock: Sequence[str], given: dict[str, str]) -> None:
    """Gives each name that has nothing one of the stock, starting with what is unused.

    The name's own letters pick it, so that it stays as other rows come and go.
    """

    def wishes(name: str) -> list[str]:
        first = zlib.crc32(name.encode()) % _DISTINCT
        return [*stock[first:_DISTINCT], *stock[:first], *stock[_DISTINCT:]]

    taken = set(given.values())
    spares = cycle(stock)
    # First wishes are all met first, so that one clash doesn't set off others.
    for most in (1, len(stock)):
        for name in [each for each in names if each not in given]:
            if free := next((each for each in wishes(name)[:most] if each not in taken), None):
                given[name] = free
                taken.add(free)
    given.update({name: next(spares) for name in names if name not in given})
