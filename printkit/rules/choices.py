"""Which hexes a check's choice takes in, and what a sentence calls them."""

from printkit.model.checks import Choice, Wanted
from printkit.model.games import Game
from printkit.model.names import fold, listing, quoted
from printkit.model.tiles import TileHex


def is_chosen(each: TileHex, choice: Choice) -> bool:
    return each.terrain in choice.terrains and all(_meets(each, want) for want in choice.wanted)


def _meets(each: TileHex, wanted: Wanted) -> bool:
    value = each.value(wanted.name)
    if not value:
        return not all(wanted.values)
    return wanted.some or (fold(value) if isinstance(value, str) else value) in wanted.values


def in_words(game: Game, choice: Choice, noun: str = "hex") -> str:
    """Such as "forest hex with roll 6 or 8". The noun may be "hexes"."""
    words = noun
    if choice.terrains and choice.terrains != set(game.terrain):
        words = f"{game.named(choice.terrains)} {noun}"
    if choice.wanted:
        words += f" with {listing(map(_wanted_in_words, choice.wanted))}"
    return words


def _wanted_in_words(wanted: Wanted) -> str:
    name = wanted.name
    ways = []
    if wanted.some or any(value is True for value in wanted.values):
        ways.append(name)
    elif given := [value for value in wanted.values if value]:
        shown = (quoted(value) if isinstance(value, str) else str(value) for value in given)
        ways.append(f"{name} {listing(shown, 'or')}")
    if not all(wanted.values):
        ways.append(f"no {name}")
    return listing(ways, "or") or name
