"""The names of the built-in icons and unit symbols, and the other words for what they show."""

import re

from printkit.model.names import fold

ICON_NAMES = (
    *("air", "anchor", "base", "bolt", "brick", "capacity", "coin", "crown", "drop", "fish"),
    *("flag", "flame", "food", "gas", "gear", "gem", "gold", "grain", "ground", "heart", "house"),
    *("key", "leaf", "limit", "melee", "minerals", "moon", "no", "order", "ore", "person"),
    *("points", "potion", "shield", "ship", "skull", "snow", "speed", "star", "stone"),
    *("strategic", "strength", "sun", "sword", "transport", "victory", "wing", "wood", "wool"),
    *("worker", "yes"),
)
# Other words for what an icon shows. A property of that name gets the icon.
_ALSO_CALLED = {
    "anchor": "port harbour harbor dock",
    "bolt": "energy power lightning",
    "brick": "clay",
    "coin": "money cash income cost price treasure tax",
    "crown": "king queen capital throne",
    "drop": "water oasis well rain",
    "flag": "start goal banner control",
    "flame": "fire ember heat",
    "food": "apple fruit supply supplies",
    "gear": "industry production factory tool",
    "gem": "jewel diamond crystal",
    "grain": "wheat corn barley harvest crop",
    "heart": "life lives health",
    "house": "home village settlement inn shelter",
    "leaf": "herb plant nature",
    "moon": "night",
    "ore": "iron metal steel ingot",
    "person": "people population",
    "potion": "magic mana science",
    "shield": "defence defense armour armor cover",
    "skull": "danger death haunted poison curse cursed",
    "snow": "cold frost ice frozen",
    "star": "score vp fame glory bonus",
    "stone": "rock",
    "sun": "day",
    "sword": "attack combat battle",
    "wood": "lumber timber log",
    "wool": "sheep",
}

# Each unit symbol, with the other words for it. A phrase has _ between its words.
UNIT_SYMBOLS = {
    "infantry": "inf foot rifle rifles militia grenadier fusilier musketeer pikemen spearmen "
    "line_infantry infanterie infanteria",
    "cavalry": "cav horse recon recce reconnaissance scout hussar dragoon lancer cuirassier "
    "cavalerie kavallerie caballeria",
    "armour": "armor arm armd armoured armored tank panzer pz",
    "mechanised": "mechanized mech panzergrenadier panzer_grenadier armoured_infantry "
    "armored_infantry mechanised_infantry mechanized_infantry mech_inf mech_infantry",
    "motorised": "motorized mot motor motor_rifle motorised_infantry motorized_infantry mot_inf",
    "armoured-recon": "armored_recon armoured_cavalry armored_cavalry armoured_car armored_car",
    "artillery": "art arty gun cannon howitzer battery field_artillery artillerie artilleria",
    "self-propelled": "self_propelled_artillery sp_artillery spa spg assault_gun "
    "armoured_artillery armored_artillery",
    "anti-tank": "antitank at anti_armour anti_armor tank_destroyer",
    "anti-air": "antiair aa aaa flak anti_aircraft antiaircraft air_defence air_defense",
    "engineers": "engineer eng engr sapper pioneer pionier",
    "airborne": "abn para paratroop paratrooper parachute glider airborne_infantry "
    "parachute_infantry",
    "marines": "marine naval_infantry marine_infantry amphibious",
    "mountain": "mtn alpine mountain_infantry",
    "headquarters": "hq headquarter command commander leader general",
    "supply": "supplies logistics depot wagon truck baggage",
    "medical": "medic hospital ambulance",
    "signals": "signal communications",
    "aircraft": "air plane airplane aeroplane fighter bomber air_force aviation",
    "helicopter": "helo heli rotary_wing",
    "warship": "ship navy naval fleet battleship cruiser destroyer frigate carrier",
    "submarine": "sub u_boat",
}
# Each mark of a unit's size, with the words for it. An o is a dot.
UNIT_SIZES = {
    "o": "squad • ●",
    "oo": "section •• ●●",
    "ooo": "platoon plt ••• ●●●",
    "i": "company coy co battery squadron troop |",
    "ii": "battalion bn btn ||",
    "iii": "regiment rgt regt |||",
    "x": "brigade bde",
    "xx": "division div",
    "xxx": "corps",
    "xxxx": "army",
    "xxxxx": "army_group front",
}


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {
        re.sub("[-_]", " ", word): name
        for name, words in table.items()
        for word in (name, *words.split())
    }


_ICON_OF = _by_word(_ALSO_CALLED) | {name: name for name in ICON_NAMES}
_SYMBOL_OF = _by_word(UNIT_SYMBOLS)
_SIZE_OF = _by_word(UNIT_SIZES)


def suggested_icon(name: str) -> str | None:
    """The icon that a name such as "lumber" or "gems" suggests, if any does."""
    return _ICON_OF.get(name) or _ICON_OF.get(name.removesuffix("s"))


def unit_symbol_named(name: str) -> str | None:
    """The symbol that all of a name, such as "Armor" or "anti tank", stands for."""
    words = " ".join(re.findall(r"[^\W_]+", fold(name)))
    return _SYMBOL_OF.get(words) or _SYMBOL_OF.get(words.removesuffix("s"))


def suggested_unit_symbol(name: str) -> str | None:
    """The same, or else the symbol of its last words that have one: horse artillery is guns."""
    words = re.findall(r"[^\W_]+", fold(name))[-8:]
    runs = (words[start:end] for end in range(len(words), 0, -1) for start in range(end))
    return next(filter(None, (unit_symbol_named(" ".join(run)) for run in runs)), None)


def unit_size_named(name: str) -> str | None:
    return _SIZE_OF.get(fold(name).removesuffix("."))
