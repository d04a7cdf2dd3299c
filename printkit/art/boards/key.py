"""A board's key: its terrains, side features and badges, and what they mean for a move."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from printkit.art.boards.badges import BadgeArtist
from printkit.art.boards.features import BoardFeatures
from printkit.art.boards.ground import terrain_sample
from printkit.art.lattice import Grid
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.badges import badges_on
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import INK
from printkit.model.frozen import frozen
from printkit.model.games import Game, Mode
from printkit.model.look_names import BLANK_LOOK
from printkit.model.names import exactly
from printkit.model.tiles import TileHex
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import polygon, rectangle

SYMBOL = 8.0  # the height of a symbol, in mm
_MOST_MOVES = 4


@frozen
class Entry:
    name: str
    detail: str
    symbol: Callable[[], list[Item]] | None  # paints it about the origin


@frozen
class Key:
    entries: Sequence[Entry] = ()
    note: str = ""  # says which moves the costs are for


def board_key(
    hexes: Sequence[TileHex],
    style: TileStyle,
    features: BoardFeatures,
    badges: BadgeArtist,
    pictures: Pictures,
    shows_terrain: bool,
) -> Key:
    """Without `shows_terrain`, as over the user's own picture, only terrains' costs are listed."""
    game = style.game
    present = {name for each in hexes for name in (each.terrain, *each.split)} - {BLANK_LOOK}
    on_sides = {name for sides in {each.features for each in hexes} for f in sides for name in f}
    terrains = game.in_order(present)
    named = [each.name for each in game.features if each.name in on_sides]
    moves = _moves(game, terrains, named)

    def terrain(name: str) -> Entry:
        detail = _by_move(moves, [_cost_to_enter(mode, name) for mode in moves])
        return Entry(
            name, detail, (lambda: _swatch(name, style, pictures)) if shows_terrain else None
        )

    def feature(name: str) -> Entry:
        detail = _by_move(moves, [_effect(mode, name) for mode in moves])
        return Entry(name, detail, lambda: _stretch(name, features))

    entries = [*map(terrain, terrains), *map(feature, named), *_badges(hexes, game, badges)]
    return Key([each for each in entries if each.symbol or each.detail], _note(moves))


def _moves(game: Game, terrains: Sequence[str], features: Sequence[str]) -> list[Mode]:
    """The usual move and then others, unless nothing on the board makes a difference to any."""

    def is_affected(mode: Mode) -> bool:
        costs = (_cost_to_enter(mode, name) for name in terrains)
        return any(cost != "costs 1" for cost in costs) or any(_effect(mode, f) for f in features)

    affected = [mode for mode in game.moves if is_affected(mode)]
    usual = [mode for mode in game.moves if mode.name == game.usual_move]
    return list(dict.fromkeys([*usual, *affected]))[:_MOST_MOVES] if affected else []


def _cost_to_enter(mode: Mode, terrain: str) -> str:
    if terrain not in mode.enter:
        return "no entry"
    cost = f"costs {exactly(dict(mode.costs).get(terrain, 1))}"
    return cost if terrain in mode.stop else f"{cost}, no stopping"


def _effect(mode: Mode, feature: str) -> str:
    if feature in mode.not_across:
        return "no crossing"
    effects = ["must be followed"] if feature in mode.along else []
    effects += [f"{exactly(cost)} along it" for name, cost in mode.by if name == feature]
    effects += [f"+{exactly(toll)} to cross" for name, toll in mode.tolls if name == feature]
    return ", ".join(effects)


def _by_move(moves: Sequence[Mode], facts: Sequence[str]) -> str:
    """One fact if it holds for every move, and otherwise a line for each."""
    if len(set(facts)) == 1:
        return facts[0]
    pairs = zip(moves, facts, strict=True)
    return "\n".join(f"{mode.name}: {fact.removeprefix('costs ')}" for mode, fact in pairs if fact)


def _note(moves: Sequence[Mode]) -> str:
    each = [f"{m.name} ({exactly(m.steps)} to spend)" if m.steps else m.name for m in moves]
    return f"Costs for each hex entered: {', '.join(each)}" if moves else ""


def _swatch(terrain: str, style: TileStyle, pictures: Pictures) -> list[Item]:
    """The middle of a hex of it, since on a whole one the scenery would be too small to know."""
    size = SYMBOL * (1 if style.game.tops == "flat" else 0.9)
    edge = polygon(*Grid(size, style.game.tops).corners((0, 0)))
    scale = min(1, 1.35 * size / style.hex_size) if style.hex_size > size else size / style.hex_size
    sample = put([terrain_sample(terrain, style, pictures)], scale=scale)
    return [clipped([sample], edge), Shape(edge, stroke=INK, width=0.18)]


def _stretch(feature: str, features: BoardFeatures) -> list[Item]:
    length, scale = 1.1 * SYMBOL, min(1, 0.3 / features.unit)
    window = rectangle(-length / 2, -SYMBOL / 2, length, SYMBOL)
    return [clipped([put(features.sample(feature, length / scale), scale=scale)], window)]


def _badges(hexes: Sequence[TileHex], game: Game, artist: BadgeArtist) -> Iterator[Entry]:
    """Each property, with the badge of the first hex that has it."""
    values = dict(reversed([pair for each in hexes for pair in each.values]))
    for badge in badges_on(TileHex((0, 0), "", tuple(values.items())), game, artist.icons):
        mark = artist.mark(badge)
        _, _, across, down = mark.footprint.bounds
        scale = min(1, 0.58 * SYMBOL / across, 0.5 * SYMBOL / down)
        yield Entry(badge.title, "", partial(_scaled, mark.items, scale))


def _scaled(items: Sequence[Item], scale: float) -> list[Item]:
    return [put(items, scale=scale)]
