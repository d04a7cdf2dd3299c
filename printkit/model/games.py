"""A game as one frozen description: its moves, checks, terrains, properties and units.

Everything that differs between games is read from here.
"""

import re
from collections.abc import Iterable
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from typing import Literal

from printkit.model.assets import Asset, Reference
from printkit.model.cards import Template
from printkit.model.colours import Colour
from printkit.model.frozen import frozen
from printkit.model.hexes import SIDES, Tops
from printkit.model.names import fold, listing
from printkit.model.problems import NOWHERE, Level, Place

Terrains = frozenset[str]
# Fractions keep sums exact: three steps of 1/3 cost just 1.
Cost = int | Fraction
Halt = Literal["enemy units", "enemy base", "enemy outpost"]

# The terrain of loose water hexes, in every game that has them.
WATER_TERRAIN = "water"
UNNAMED = Reference()
PLAYER_COLOURS = {
    "blue": "#2f7fe0",
    "red": "#d6382e",
    "yellow": "#f5cf2e",
    "purple": "#8a4fc0",
    "green": "#2f9a4d",
    "orange": "#f08a24",
    "pink": "#f08fc0",
    "brown": "#8a5a34",
}


@frozen
class Mode:
    """One way of moving: what a single move may do. Groups have been spelt out as terrains."""

    name: str
    who: str  # the subject of a sentence about it: "ground units"
    enter: Terrains
    stop: Terrains
    start: Terrains
    costs: tuple[tuple[str, Cost], ...] = ()  # of stepping onto a terrain, where that is not 1
    steps: Cost | None = None  # the most that the costs may add up to
    crossings: int | None = None
    across: Literal["connection", "touch"] = "connection"
    along: tuple[str, ...] = ()
    not_across: tuple[str, ...] = ()
    # One hex of these may lie between two tiles, and still take only one crossing.
    hops: Terrains = frozenset()
    halted_by: tuple[Halt, ...] = ()
    only_tagged: str = ""  # enemy units halt the move only if they have this tag,
    except_on: Terrains = frozenset()  # and never from these terrains
    barred_by: str = ""  # a player's flag, which closes the hexes of that player's bases
    lost_to: str = ""  # the tag of enemy units that destroy the mover where it ends
    loss: str = ""  # a sentence that says so
    rides: bool = False  # it may go aboard the player's ship
    escorted: bool = False  # it enters a hostile hex only to join other units
    by: tuple[tuple[str, Cost], ...] = ()  # the whole cost of a step that follows a feature
    tolls: tuple[tuple[str, Cost], ...] = ()  # added to any other step, across a side with one

    @property
    def has_costs(self) -> bool:
        """Whether its steps may cost other than 1."""
        return bool(self.costs or self.by or self.tolls)

    @property
    def follows(self) -> tuple[str, ...]:
        """The features that it must go along, or that change its cost where it does."""
        return (*self.along, *dict(self.by))


@frozen
class Wanted:
    """What one property must be for a hex to be chosen."""

    name: str
    values: tuple[int | bool | str, ...]  # 0 and false stand for a hex without it; text is folded
    some: bool = False  # any value but none will do too


@frozen
class HexFilter:
    """The hexes that show one of these terrains on a side, and meet everything that is wanted.

    Where a check asks what such a hex touches, only the sides that show those terrains count.
    """

    terrains: Terrains
    wanted: tuple[Wanted, ...] = ()
    features: tuple[tuple[str, bool], ...] = ()  # each with whether the hex must have it or lack it


@frozen
class Reachable:
    moves: tuple[str, ...]
    among: Terrains


@frozen
class Apart:
    hexes: HexFilter
    same: str = ""  # a property or "terrain": only hexes that are alike in it must be apart


@frozen
class EachTouches:
    each: HexFilter
    touches: HexFilter


@frozen
class Joined:
    hexes: HexFilter


@frozen
class BasesOn:
    terrains: Terrains


@frozen
class Edge:
    """Each chosen hex has a side that faces the bare table or, if not `outside`, has none."""

    hexes: HexFilter
    outside: bool


@frozen
class Faces:
    """Every side with the feature faces a chosen hex."""

    feature: str
    hexes: HexFilter


@frozen
class Network:
    """All of the feature's strands are joined."""

    feature: str


@frozen
class Corners:
    """The hexes round a corner have at most this much of the property's worth."""

    name: str
    most: float


Rule = Reachable | Apart | EachTouches | Joined | BasesOn | Edge | Faces | Network | Corners


def filters_of(rule: Rule) -> list[HexFilter]:
    return [each for each in vars(rule).values() if isinstance(each, HexFilter)]


@frozen
class Check:
    """One entry of a game's `checks`. `message` is what its designer wrote for when it fails."""

    rule: Rule
    level: Level = "error"
    message: str = ""
    place: Place = NOWHERE


@frozen
class Named:
    """Something of a game's that can be renamed, and still print as it did."""

    name: str
    formerly: tuple[str, ...] = field(default=(), kw_only=True)  # the earliest name first

    @property
    def first_name(self) -> str:
        """The name that suggests its look and seeds its art."""
        return self.formerly[0] if self.formerly else self.name


@frozen
class Terrain(Named):
    """One kind of hex, and how it is printed."""

    look: Reference = UNNAMED  # without one, its name suggests one
    colour: Colour = ""
    image: Asset | None = None
    template: Template | None = None
    worth: float = 0  # what a hex of it counts for in fairness
    called: str = ""  # in a sentence, if not by its name: "low ground"
    loose: bool = False  # it comes only as loose hexes, and is never part of a tile
    must_match: bool = False  # a side that shows it must meet its like on the next tile
    place: Place = NOWHERE


@frozen
class Property(Named):
    """Something that a hex may have, such as a resource. It is printed as a badge."""

    type: Literal["number", "flag", "text"] = "number"
    title: str = ""  # in the editor's form
    least: int = 0
    most: int = 99
    worth: float = 0  # what one of it counts for in fairness
    worths: tuple[tuple[int | str, float], ...] = ()  # or else what each value of it counts for
    counts_as: str = ""  # the resource that it adds to in fairness, if not its own
    badge: Literal["icon", "token", "stop", "none"] = "icon"
    icon: Asset | None = None  # a built-in icon's name, or a picture
    colour: Colour = ""
    highlight: tuple[int | str, ...] = ()  # values that stand out in print; text is folded
    # With "given" or "always", a hex that says 0 differs from one that says nothing.
    shown: Literal["nonzero", "given", "always"] = "nonzero"
    landmark: Reference = UNNAMED  # scenery that stands on a hex for each one of it
    columns: tuple[str, ...] = ()  # other headings that it may have in a spreadsheet
    place: Place = NOWHERE


# What fairness counts on a hex.
Counted = Property | Terrain


@frozen
class Feature(Named):
    """Something that a hex's side may have, such as a road or a wall."""

    look: Reference = UNNAMED  # without one, its name suggests one
    colour: Colour = ""
    must_match: bool = False
    connects: bool = False
    along_sides: bool = False  # it lies along its sides, though its look usually runs between them
    says_how_it_lies: bool = False  # if not, that was told from how the game uses it
    place: Place = NOWHERE


@frozen
class Unit:
    name: str
    moves: str = ""  # the mode that says where it may stand
    tags: frozenset[str] = frozenset()
    icon: str = ""


@frozen
class Seat:
    """A player's usual name, the colour that goes with it on a map, and how its home is built."""

    name: str
    colour: str = ""
    home: str = ""


@frozen
class PlayerFlag:
    """A key that a map's players may set to true, and what a sentence calls it."""

    name: str
    called: str


@frozen
class Style:
    """How the game's tiles are decorated, apart from their terrain."""

    font: str = "fantasy"
    name_size: float = 14  # in points, on hexes of 75 mm
    large_names: bool = False  # on banners, where a tile has room for them
    palette: Reference = UNNAMED  # of a tile that names none
    back: str = "cloth"
    border: Literal["double", "single", "none"] = "double"
    names: bool = True  # whether a tile shows its name, and which way is up
    labels: bool = True  # whether a hex shows its number and terrain
    order_hexagon: bool = False
    ramps: tuple[str, ...] = ()  # the upper and the lower terrain that a ramp joins
    place: Place = NOWHERE


@frozen
class Game:
    """The order of `terrains` is the order of painting, so it is part of the art's seed."""

    name: str
    terrains: tuple[Terrain, ...]
    # Every pair of terrains that forms a connection, both ways round.
    connects: frozenset[tuple[str, str]]
    moves: tuple[Mode, ...]
    groups: tuple[tuple[str, Terrains], ...] = ()
    properties: tuple[Property, ...] = ()
    features: tuple[Feature, ...] = ()
    checks: tuple[Check, ...] = ()
    # With "touch", tile borders play no part: loose water holds the map together as a tile does.
    joined_by: Literal["connection", "touch"] = "connection"
    usual_move: str = ""
    units: tuple[Unit, ...] = ()
    seats: tuple[Seat, ...] = ()
    player_flags: tuple[PlayerFlag, ...] = ()
    style: Style = Style()
    parts: str = ""  # the name under which its Python parts are registered, if it has any
    credit: str = ""  # for the footer of its sheets
    tops: Tops = "pointed"
    has_sets_tops: bool = False  # while a set is read whose `side_names` says other tops
    place: Place = NOWHERE

    @property
    def side_names(self) -> tuple[str, ...]:
        """What its files call each of DIRECTIONS."""
        return SIDES[self.tops]

    @cached_property
    def terrain(self) -> dict[str, Terrain]:
        return {each.name: each for each in self.terrains}

    @cached_property
    def property_named(self) -> dict[str, Property]:
        return {each.name: each for each in self.properties}

    @cached_property
    def group(self) -> dict[str, Terrains]:
        return dict(self.groups)

    @cached_property
    def mode(self) -> dict[str, Mode]:
        return {each.name: each for each in self.moves}

    @cached_property
    def unit(self) -> dict[str, Unit]:
        """The game's units, by folded name."""
        return {fold(each.name): each for each in self.units}

    @cached_property
    def tile_terrains(self) -> list[str]:
        """The names of the terrains that a tile's hexes may have."""
        return [each.name for each in self.terrains if not each.loose]

    @cached_property
    def renamed_terrains(self) -> dict[str, str]:
        """Each terrain's name, by those that it had before and that no other has now."""
        former = {old: each.name for each in self.terrains for old in each.formerly}
        return {old: name for old, name in former.items() if old not in self.terrain}

    @cached_property
    def matching_features(self) -> frozenset[str]:
        return frozenset(each.name for each in self.features if each.must_match)

    @cached_property
    def matching_terrains(self) -> Terrains:
        return frozenset(each.name for each in self.terrains if each.must_match)

    @cached_property
    def connecting_features(self) -> frozenset[str]:
        return frozenset(each.name for each in self.features if each.connects)

    @cached_property
    def followed_features(self) -> frozenset[str]:
        """Those that some move follows, and which therefore run from hex to hex."""
        return frozenset(name for mode in self.moves for name in mode.follows)

    @cached_property
    def barring_flags(self) -> list[PlayerFlag]:
        """The players' flags that bar some move. No other makes a difference on a map."""
        names = {mode.barred_by for mode in self.moves}
        return [each for each in self.player_flags if each.name in names]

    @cached_property
    def any_touch_connects(self) -> bool:
        """Whether two tiles connect wherever they touch, so that connections need no showing."""
        names = self.tile_terrains
        pairs = ((one, other) for one in names for other in names)
        return self.joined_by == "touch" or self.connects.issuperset(pairs)

    @cached_property
    def counted(self) -> tuple[Counted, ...]:
        """The properties and terrains that have a worth."""
        properties = (each for each in self.properties if each.worth or each.worths)
        return (*properties, *(each for each in self.terrains if each.worth))

    @cached_property
    def resources(self) -> dict[str, tuple[Counted, ...]]:
        """What fairness shares out: each resource, with all that counts towards it."""
        found: dict[str, tuple[Counted, ...]] = {}
        for each in self.counted:
            resource = each.name if isinstance(each, Terrain) else each.counts_as or each.name
            found[resource] = (*found.get(resource, ()), each)
        return found

    def seat_of(self, player: str) -> Seat | None:
        """The usual player that a name stands for, as "Orcs" and "Ann (Orc)" do for Orc."""
        if exact := next((each for each in self.seats if fold(each.name) == fold(player)), None):
            return exact
        words = f" {_singular_words(player)} "
        found = [each for each in self.seats if f" {_singular_words(each.name)} " in words]
        return found[0] if len(found) == 1 else None

    def in_order(self, terrains: Iterable[str]) -> list[str]:
        """Those terrains in the order of the game's file, for a message."""
        wanted = set(terrains)
        return [name for name in self.terrain if name in wanted]

    def named(self, terrains: Terrains) -> str:
        """Those terrains for a message: by the name of their group, or else one by one."""
        group = next((name for name, members in self.groups if members == terrains), None)
        return group or listing(self.in_order(terrains), "or")

    def called(self, terrain: str) -> str:
        """What a sentence calls the terrain."""
        return self.terrain[terrain].called or terrain


def _singular_words(name: str) -> str:
    words = re.findall(r"\w+", fold(name))
    return " ".join(re.sub("ves$", "f", word).removesuffix("s") for word in words)
