"""Tiles and the sets they come in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.assets import Asset
from printkit.model.cards import Template
from printkit.model.frozen import frozen
from printkit.model.games import WATER_TERRAIN, Game, Terrains
from printkit.model.hexes import Hex
from printkit.model.names import fold
from printkit.model.problems import NOWHERE, Place

WATER_NAME = "Water"
Value = int | bool | str
# The features on each of a hex's six sides, clockwise from the east.
Features = tuple[frozenset[str], ...]
NO_FEATURES: Features = (frozenset(),) * 6
# The sides that one stretch of a feature joins within a hex, as indexes into DIRECTIONS.
Strand = frozenset[int]


def compared(value: Value | None) -> Value | None:
    """The value in the form in which it is compared, which for text is folded."""
    return fold(value) if isinstance(value, str) else value


class Side(NamedTuple):
    """All that a hex shows to the neighbour on one side of it."""

    terrain: str
    features: frozenset[str] = frozenset()
    loose: bool = False


# A hex's six sides, clockwise from the east.
Sides = tuple[Side, ...]


@frozen
class TileHex:
    at: Hex
    terrain: str  # its main one, if it has several
    values: tuple[tuple[str, Value], ...] = ()  # the properties that it has, in the game's order
    features: Features = NO_FEATURES
    image: Asset | None = None
    loose: bool = False
    label: str = ""
    split: tuple[str, ...] = ()  # the terrain on each side, unless all show the main one
    # Each feature that has more than one strand here, with all of them. `features` has their sides.
    separate: tuple[tuple[str, tuple[Strand, ...]], ...] = ()

    @property
    def side_terrains(self) -> tuple[str, ...]:
        return self.split or (self.terrain,) * 6

    @property
    def terrains(self) -> list[str]:
        """All of its terrains, the main one first. That one may show on no side."""
        return list(dict.fromkeys([self.terrain, *self.split]))

    def value(self, name: str) -> Value | None:
        """A property's value, or None if the hex doesn't have it."""
        return next((value for key, value in self.values if key == name), None)

    def amount(self, name: str) -> int:
        """How many the hex has of a property. A flag that is set, or any text, counts as one."""
        value = self.value(name)
        return 1 if isinstance(value, str) else int(value or 0)

    def ways(self, feature: str) -> list[int]:
        """The sides that have the feature, as indexes into DIRECTIONS."""
        return [way for way, each in enumerate(self.features) if feature in each]

    def strands(self, feature: str) -> tuple[Strand, ...]:
        """The feature's strands on this hex, in the file's order. The first runs into any stop."""
        if separate := dict(self.separate).get(feature):
            return separate
        ways = self.ways(feature)
        return (frozenset(ways),) if ways else ()

    def sides(self, turn: int = 0) -> Sides:
        """Its sides once its tile is turned: one step takes the east side to the south-east."""
        east = -turn % 6
        return self._sides[east:] + self._sides[:east]

    @cached_property
    def _sides(self) -> Sides:
        pairs = zip(self.side_terrains, self.features, strict=True)
        return tuple(Side(terrain, features, self.loose) for terrain, features in pairs)


@frozen
class Tile:
    """Joined hexes cut out as one piece. Their order gives the numbers printed on them."""

    name: str
    hexes: tuple[TileHex, ...]
    expansion: str = ""
    count: int = 1
    palette: str = ""
    place: Place = NOWHERE
    image: Asset | None = None
    copies: tuple[int, ...] = ()  # which of its copies these are, if not simply the first ones
    # A tile has this if it is named after what is on it, such as "Forest (roll 3)".
    printed_name: str = ""
    also_called: tuple[str, ...] = ()
    # What is on its back, in place of the set's: a template or picture, or another tile's name.
    back: Template | str | None = None
    back_as_typed: Asset | None = field(default=None, compare=False)  # for saving it again

    @property
    def title(self) -> str:
        """What is printed on it. Its art is seeded by this, which other tiles never change."""
        return self.printed_name or self.name

    @property
    def terrain(self) -> dict[Hex, str]:
        """The main terrain of each of its hexes."""
        return {each.at: each.terrain for each in self.hexes}

    def just(self, copies: Sequence[int]) -> "Tile":
        """The tile with only those of its copies."""
        return replace(self, count=len(copies), copies=tuple(copies))

    @property
    def is_loose(self) -> bool:
        """Whether this stands for a set's loose water, and not for a real tile."""
        return self.hexes[0].loose


# A loose water hex is laid and printed like a tile, but to the rules it is none.
WATER = Tile(WATER_NAME, (TileHex((0, 0), WATER_TERRAIN, loose=True),))


@frozen
class TokenSupply:
    """A set's loose tokens of one property. Each gives its value to the hex that it lies on."""

    name: str  # the property's
    values: tuple[Value, ...]  # one for each token
    terrains: Terrains  # the main terrains that they may lie on
    place: Place = NOWHERE

    @cached_property
    def counts(self) -> Counter[Value | None]:
        """How many there are of each value, in the form in which it is compared."""
        return Counter(map(compared, self.values))


@frozen
class TileSet:
    """`tiles`, `water` and `tokens` are all that the set has, with whatever it includes."""

    kind: ClassVar[Literal["tiles"]] = "tiles"

    name: str
    game: Game
    hex_size: float
    tiles: tuple[Tile, ...]
    water: int = 0
    order_size: float | None = None
    place: Place = NOWHERE
    access: Access = field(default=BUILT_INS_ONLY, compare=False)  # where its pictures may be
    back: Template | None = None  # the same on every tile; without it, each has its own
    only_samples: bool = False  # the tiles were made up, to show what a game file gives
    own: tuple[Tile, ...] = ()  # the tiles that its own file gives, in that file's order
    included: tuple[Tile, ...] = ()  # the tiles of the sets that it includes, replaced ones too
    # The keys that its file gives, other than `tiles`, as they were typed: for saving it again.
    as_typed: Mapping[str, object] = field(default_factory=dict, compare=False)
    tokens: tuple[TokenSupply, ...] = ()  # at most one for each property
    version: str = ""  # of the project that it is printed in, for its templates

    @cached_property
    def by_name(self) -> dict[str, Tile]:
        """The tiles under all of their names, folded."""
        others = {fold(name): tile for tile in self.tiles for name in tile.also_called}
        return others | {fold(tile.name): tile for tile in self.tiles}

    def supply_of(self, name: str) -> TokenSupply | None:
        return next((each for each in self.tokens if each.name == name), None)

    def own_name(self, name: str) -> str:
        """The name of the tile that is also called that. Any other name stays as it is."""
        return self.by_name[fold(name)].name if fold(name) in self.by_name else name

    @property
    def credit(self) -> str:
        return self.game.credit
