"""The icon that a column's heading suggests, in English, French, German and Spanish."""

import re
from functools import lru_cache

from printkit.art.icons import suggested_icon
from printkit.model.names import fold

_HEADINGS = {
    "bolt": "energie énergie energía initiative speed vitesse tempo velocidad",
    "coin": "gold coins value buy sell coût cout prix kosten preis coste costo precio oro geld",
    "heart": "hp hit toughness vie leben lebenspunkte vida salud",
    "potion": "mp magie magia",
    "shield": "def block défense armure verteidigung abwehr rüstung defensa armadura",
    "star": "points point pts victory vps xp prestige punkte siegpunkte puntos victoire victoria",
    "sword": "atk att damage dmg strength attaque dégâts force angriff schaden stärke ataque daño"
    " fuerza",
    "wood": "bois holz madera",
    "stone": "pierre stein piedra",
}
_MEANINGS = {word: icon for icon, words in _HEADINGS.items() for word in words.split()}
# These icons belong to the shipped games, and would mislead on another's cards.
_NOT_GENERAL = {"air", "base", "capacity", "gas", "ground", "limit", "no", "order", "wing", "yes"}


@lru_cache(maxsize=1024)
def icon_for_heading(heading: str) -> str:
    """The icon of the first word that has one, so that "Wood cost" is wood; or else blank."""
    words = re.findall(r"[^\W\d_]+", fold(heading))
    for word in words if len(words) <= 3 else ():
        icon = _MEANINGS.get(word) or suggested_icon(word)
        if icon and icon not in _NOT_GENERAL:
            return icon
    return ""
