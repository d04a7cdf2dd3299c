"""The names of the looks that a side feature can have, and the look that a word suggests."""

# Each look, with the other words that suggest it.
_SYNONYMS = {
    "road": "street highway lane avenue motorway route",
    "trail": "path footpath pathway",
    "rail": "railway railroad track train tram tramway",
    "river": "stream brook creek water waterway",
    "canal": "channel moat ditch aqueduct",
    "line": "",
    "wall": "rampart battlement barrier",
    "door": "doorway gate portal hatch",
    "fence": "palisade stockade",
    "hedge": "hedgerow",
    "cliff": "ridge crag escarpment",
    "coast": "shore shoreline coastline beach sea",
}
SIDE_LOOK_NAMES = tuple(_SYNONYMS)
_LOOK_OF = {word: look for look, words in _SYNONYMS.items() for word in (look, *words.split())}


def words_in(name: str) -> list[str]:
    return name.replace("_", " ").replace("-", " ").split()


def suggested_side_look(name: str) -> str | None:
    """The look that a folded name suggests. The last word tells most: a sea wall is a wall."""
    words = reversed(words_in(name))
    looks = (_LOOK_OF.get(word) or _LOOK_OF.get(word.removesuffix("s")) for word in words)
    # A railway line is a railway.
    return min(filter(None, looks), key=lambda look: look == "line", default=None)
