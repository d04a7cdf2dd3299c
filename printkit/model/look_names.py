"""The names of the looks that terrains and sides can have, and the look that a name suggests.

The names of the palettes, homes and landmarks that a game file may choose are here too.
"""

import re
from collections.abc import Collection
from contextlib import suppress

from printkit.model.colours import Colour, ends_in_colour_name, parse_terrain_colour
from printkit.model.frozen import frozen
from printkit.model.names import fold
from printkit.model.problems import BadValue

# Each look, with the other words that suggest it. A phrase has _ between its words.
SYNONYMS = {
    "clear": "clearing glade open lawn",
    "meadow": "grass grassland flower garden heath heather moor lea park valley vale",
    "pasture": "sheep wool grazing paddock ranch cattle fold",
    "field": "farm wheat grain corn crop barley rye rice paddy harvest acre arable hay",
    "orchard": "fruit apple vineyard plantation grove",
    "plains": "plain steppe prairie savanna savannah veld veldt pampas scrub brush bush flat",
    "forest": "wood tree timber lumber taiga pine fir oak copse thicket wooded forested",
    "jungle": "rainforest rain_forest tropic tropical bamboo palm",
    "swamp": "marsh bog fen mire wetland bayou mangrove morass quagmire mud reed",
    "hills": "hill foothill downs knoll upland highland ridge slope mound rough",
    "mountain": "mount peak alp alpine summit crag rock stone ore range mountainous",
    "high": "plateau cliff height high_ground",
    "low": "basin hollow lowland low_ground",
    "cavern": "cave grotto underground tunnel underdark lair chasm",
    "goldmine": "mine gold gold_field treasure",
    "clay": "brick quarry pit clay_pit earth dirt soil",
    "desert": "sand dune sahara arid erg",
    "badlands": "badland canyon mesa butte gorge ravine outback",
    "wasteland": "waste barren blight ash wild wilderness scorched dead desolation",
    "beach": "coast shore seashore seaside coastal coastline strand sandbank",
    "island": "isle islet atoll archipelago",
    "lake": "pond pool loch mere tarn lagoon oasis spring reservoir",
    "water": "sea river stream bay gulf strait channel shallow reef fjord",
    "ocean": "deep abyss deep_sea deep_water open_sea high_sea trench",
    "snow": "tundra arctic polar winter snowfield",
    "ice": "glacier frost frozen icy floe iceberg glacial",
    "lava": "magma fire flame molten inferno hell ember",
    "volcano": "volcanic caldera",
    "town": "village hamlet settlement castle keep fort fortress citadel stronghold capital "
    "house home market port harbour harbor outpost",
    "city": "urban metropolis downtown building suburb district industry industrial factory",
    "ruins": "ruin ruined rubble temple tomb ancient relic graveyard cemetery",
    "objective": "goal flag shrine monument altar sanctuary henge stone_circle",
    "dungeon": "floor room corridor hall crypt vault cellar chamber flagstone paving courtyard",
    "space": "void star starfield vacuum cosmos galaxy deep_space night",
    "nebula": "gas_cloud dust_cloud anomaly plasma wormhole",
    "asteroids": "asteroid meteor meteorite debris comet",
    "planet": "world homeworld gas_giant orbit system",
    "moon": "crater lunar regolith",
    "blank": "empty none nothing",
}
LOOK_NAMES = tuple(SYNONYMS)
PLANET_PALETTES = (
    *("volcanic", "badlands", "steppe", "jungle", "scorched", "shipyard", "meadow", "desert"),
    *("lagoon", "city", "fungal", "glacier", "ember", "midnight", "sulphur", "fen", "copper"),
    "asteroid",
)
PALETTE_NAMES = ("any", "kingdom", *PLANET_PALETTES)
# The look that gives way to the players' own homes, and the ways in which those can be built.
HOME_LOOK = "town"
VILLAGE_NAMES = ("village", "hamlet")  # on a board, a few houses among trees
BLANK_LOOK = "blank"
# The icon for a settlement that stands on another terrain, by the look that its name suggests.
SETTLEMENT_ICONS = {"town": "house", "city": "crown"}
HOME_NAMES = ("castle", "stockade", "crypt", "grove")
LANDMARK_NAMES = ("crystals", "geyser", "beacon", "dish")

_LOOK_OF = {
    word.replace("_", " "): look
    for look, words in SYNONYMS.items()
    for word in (look, *words.split())
}
TERRAIN_LOOK_WORDS = tuple(_LOOK_OF)
# These give way to any other word of the name: a lava field is lava, and a deep wood a wood.
_VAGUE = {"field", "plain", "plains", "flat", "floor", "pit", "pool", "range", "deep", "high"}
_VAGUE |= {"low", "open", "clear", "empty", "waste", "wild", "dead", "gold", "valley", "vale"}
_DEPTHS = {"dark": -1, "deep": -1, "dense": -1, "heavy": -1, "light": 1, "pale": 1, "shallow": 1}
_ENDINGS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("y", ""), ("land", ""), ("lands", ""))


@frozen
class Hint:
    """What a name says of how its terrain looks. It may say nothing."""

    look: str = ""
    colour: Colour = ""
    lighter: int = 0  # 1 if lighter than the look usually is, and -1 if darker


def hint_in(name: str) -> Hint:
    words = re.findall(r"[^\W\d_]+", fold(name))
    whole = " ".join(words)
    if known := _known_form(whole):
        return Hint(_LOOK_OF[known])
    if colour := _colour(whole):
        return Hint(colour=colour)
    # The last word says what a thing is, unless it follows "of": a pine hill, a sea of stars.
    cut = words.index("of") if "of" in words else len(words)
    words = [*reversed(words[:cut]), *reversed(words[cut:])]
    found = [(word, known) for word in words if (known := _known_form(word) or _known_end(word))]
    word, known = min(found, key=lambda each: each[1] in _VAGUE, default=("", ""))
    others = [other for other in words if other != word]
    colours = (_colour(other) for other in others if not _known_form(other))
    lighter = next((_DEPTHS[other] for other in others if other in _DEPTHS), 0)
    return Hint(_LOOK_OF.get(known, ""), next(filter(None, colours), ""), lighter)


def _known_form(word: str) -> str:
    """The word as the table has it, such as "marsh" for marshes, marshy and marshland."""
    forms = (word.removesuffix(end) + instead for end, instead in _ENDINGS if word.endswith(end))
    return next((form for form in forms if form in _LOOK_OF), "")


def _known_end(word: str) -> str:
    """The known word that a compound ends in, such as "wood" in Blackwood.

    Short ends are left alone, or a palace of justice would be ice.
    """
    ends = (_known_form(word[start:]) for start in range(3, min(len(word), 40)))
    return next((end for end in ends if len(end) > 3 and end != "port"), "")


def _colour(words: str) -> Colour:
    # Only names count: a word such as "facade" is a colour's number by chance.
    if ends_in_colour_name(words):
        with suppress(BadValue):
            return parse_terrain_colour(words)
    return ""


# Each look of a side feature, with the other words that suggest it.
_SIDE_SYNONYMS = {
    "road": "street highway lane avenue motorway route",
    "trail": "path footpath pathway",
    "rail": "railway railroad track train tram tramway",
    "river": "stream brook creek water waterway",
    "canal": "channel moat ditch aqueduct",
    "line": "",
    "plain track": "",
    "pier": "harbour harbor dock jetty wharf quay port",
    "wall": "rampart battlement barrier",
    "door": "doorway gate portal hatch",
    "fence": "palisade stockade",
    "hedge": "hedgerow",
    "cliff": "ridge crag escarpment",
    "coast": "shore shoreline coastline beach sea",
}
SIDE_LOOK_NAMES = tuple(_SIDE_SYNONYMS)
# The properties that are taken for stops, in tiles that have strands but no game yet.
STOP_NAMES = ("city", "town", "station", "stop", "village", "halt", "depot")
LYING_LOOKS = ("wall", "door", "fence", "hedge", "cliff", "coast")  # the others run between sides
STREAM_NAMES = ("stream", "brook", "creek")  # thinner than a river of the same game
WATERWAY_LOOKS = ("river", "canal")
_SIDE_LOOK_OF = {
    word: look for look, words in _SIDE_SYNONYMS.items() for word in (look, *words.split())
}
SIDE_LOOK_WORDS = tuple(_SIDE_LOOK_OF)


def words_in(name: str) -> list[str]:
    return name.replace("_", " ").replace("-", " ").split()


def is_one_of(words: Collection[str], name: str) -> bool:
    """Whether a folded name ends in one of the words or its plural, as "mill streams" does."""
    return any(last.removesuffix("s") in words for last in words_in(name)[-1:])


def suggested_side_look(name: str) -> str | None:
    """The look that a folded name suggests. The last word tells most: a sea wall is a wall."""
    words = reversed(words_in(name))
    looks = (_SIDE_LOOK_OF.get(word) or _SIDE_LOOK_OF.get(word.removesuffix("s")) for word in words)
    # A railway line is a railway, and a canal dock a canal.
    return min(filter(None, looks), key=lambda look: look in ("line", "pier"), default=None)
