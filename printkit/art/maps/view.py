"""The marks on a map's picture: its tokens, players, forces, problems and paths.

None covers a name, a label or a badge. Each takes the best spot that is still free, so they are
asked for in order of importance.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import fmean

import shapely

from printkit.art.annotations import PATH, cross, link, tag, token
from printkit.art.icons import icons
from printkit.art.maps.backdrops import SMALLEST_LABELLED, Backdrop, Miniatures, area_of
from printkit.art.maps.placing import Placer
from printkit.art.maps.routes import Route
from printkit.art.tiles.marks import PLATE, Mark, hex_label, in_a_row, outline_of
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.direction import isolated
from printkit.model.games import PLAYER_COLOURS, Cost, Mode, Unit
from printkit.model.hexes import Hex, direction
from printkit.model.icon_names import ICON_NAMES
from printkit.model.maps import Force, Map, Player
from printkit.model.names import exactly, fold
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.connections import connections
from printkit.rules.move_queries import Move
from printkit.rules.movement import Land
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.geometry import box_round, lines_of
from printkit.scene.items import Group, Item, Shape, apply, placement
from printkit.scene.paths import (
    Path,
    Point,
    between,
    ellipse,
    from_geometry,
    joined,
    line,
    polar,
    polygon,
)
from printkit.scene.text import label

_ANY_UNIT = "ground"  # the icon of a unit that has none of its own

LEVEL_COLOURS = {"error": "#e01e1e", "warning": "#ffb000", "note": "#2f7fe0"}
_TOKEN = 0.42  # a loose token's share of a hex. It may be smaller in print, but must be read here.
_TAG_OVERHANG = 1.15  # how many hexes wide a tag may be, and still be seen to belong to one
_SHRINKING = (1, 0.85, 0.7, 0.55)  # the sizes at which a mark is tried
_IN_REACH = "#2fd060"


def player_colours(map: Map) -> dict[Player, Colour]:
    """A player with a colour's name, or a usual one of the game's, gets that colour."""
    seats = {player: map.tile_set.game.seat_of(player.name) for player in map.players}
    named = {player: (seat and seat.colour) or fold(player.name) for player, seat in seats.items()}
    spare = [name for name in PLAYER_COLOURS if name not in named.values()] or list(PLAYER_COLOURS)
    others = [player for player in map.players if named[player] not in PLAYER_COLOURS]
    named |= {player: spare[n % len(spare)] for n, player in enumerate(others)}
    return {player: PLAYER_COLOURS[name] for player, name in named.items()}


def figures_by_hex(board: Board) -> dict[Hex, list[tuple[str, Colour, str]]]:
    """The bases and units on each hex: an icon, its player's colour, and how many if several."""
    colours = player_colours(board.map)
    rows: defaultdict[Hex, list[tuple[str, Colour, str]]] = defaultdict(list)
    for player, at in board.all_bases():
        rows[at].append(("base", colours[player], ""))
    for force in board.map.forces:
        for icon, count in Counter(map(unit_icon, force.units)).items():
            rows[force.at].append((icon, colours[force.player], str(count) if count > 1 else ""))
    return rows


def unit_icon(unit: Unit) -> str:
    """The unit's own icon, or else one that has the name of the unit or of its move."""
    if unit.icon in icons():
        return unit.icon
    return next((name for name in (unit.name, unit.moves) if name in ICON_NAMES), _ANY_UNIT)


def has_centre_badge(board: Board, at: Hex) -> bool:
    """Whether a number or a stop is printed in the hex's middle, where a piece would hide it."""
    cell = board.cells.get(at)
    if not cell:
        return False
    printed = board.pieces[cell.piece].tile.hexes[cell.number - 1]
    badges = (each for each in board.game.properties if each.badge in ("token", "stop"))
    return any(printed.value(each.name) is not None for each in badges)


def force_words(force: Force) -> str:
    units = Counter(unit.name for unit in force.units)
    counts = ((isolated(name), count) for name, count in units.items())
    words = [name if count == 1 else f"{count} × {name}" for name, count in counts]
    if force.base:
        words.insert(0, "base")
    return ", ".join(words)


def address(number: str, at: Hex, scale: float) -> Mark:
    """A hex's number on its tile, as in the "2" of Torus:2, and then its coordinates."""
    return hex_label(number, "{},{}".format(*at), typeface("sans"), scale)


def _pill(text: str, points: float, colour: Colour) -> Mark:
    art = tag(text, (0, 0), max(SMALLEST_TYPE, points), colour)
    _, _, right, radius = box_round(art.items[0]).bounds
    spine = shapely.LineString([(radius - right, 0), (right - radius, 0)])
    return Mark("tag", spine.buffer(radius * 1.04, quad_segs=3), (art,))


def _disc(art: Sequence[Item], diameter: float) -> Mark:
    return Mark("disc", shapely.Point(0, 0).buffer(diameter * 0.53, quad_segs=4), tuple(art))


def _together(*marks: Mark) -> Mark:
    return Mark("group", outline_of(list(marks)), tuple(i for each in marks for i in each.items))


class MapView:
    def __init__(
        self, board: Board, backdrop: Backdrop, shown: Collection[Hex], margin: float = 0
    ) -> None:
        """Only the hexes `shown` are marked. Marks may lie in the `margin` round the backdrop."""
        self._board = board
        self.grid = backdrop.grid
        self._size = self.grid.size
        self._shown = shown
        self._colours = player_colours(board.map)
        page = shapely.box(*backdrop.bounds).buffer(margin, join_style="mitre")
        self._placer = Placer(self.grid, backdrop.lettering, page)
        self._pills: dict[tuple[str, float, Colour], list[Mark]] = {}

    def _at(self, at: Hex, across: float = 0, down: float = 0) -> Point:
        x, y = self.grid.centre(at)
        return x + across * self._size, y + down * self._size

    def _tags(self, text: str, share: float, colour: Colour) -> list[Mark]:
        """A tag in each size. `share` gives the largest in points, for each mm of hex."""
        key = text, share, colour
        if key not in self._pills:
            sizes = (max(SMALLEST_TYPE, share * self._size * each) for each in _SHRINKING)
            text = text if len(text) <= 24 else f"{text[:23]}…"
            self._pills[key] = [_pill(text, points, colour) for points in dict.fromkeys(sizes)]
        return self._pills[key]

    def _tag(
        self, text: str, best: Point, hexes: Sequence[Hex], share: float, colour: Colour
    ) -> list[Item]:
        if self._size < SMALLEST_LABELLED:
            return []
        return self._placer.place(self._tags(text, share, colour), best, hexes)

    def _area(self, hexes: Iterable[Hex]) -> Path:
        return from_geometry(area_of([at for at in hexes if at in self._shown], self.grid))

    def _stroked(self, path: Path, *strokes: tuple[Colour, float]) -> list[Item]:
        """A line that passes under labels, in colours and shares of a hex, the widest first."""
        shapes = [Shape(path, stroke=colour, width=self._size * share) for colour, share in strokes]
        extent = lines_of(path).buffer(shapes[0].width / 2, quad_segs=1)
        return self._placer.under_labels([Group(tuple(shapes), solid=True)], extent)

    def empty_hexes(self) -> list[Item]:
        """The free hexes round the map, where a tile could go next."""
        empty = [at for at in self._shown if at not in self._board.cells]
        grid = joined(polygon(*self.grid.corners(at)) for at in empty)
        items: list[Item] = [Shape(grid, "#f3f1ec", "#d3cfc6", self._size / 120)]
        for at in empty if self._size >= SMALLEST_LABELLED else ():
            points = max(SMALLEST_TYPE, self._size * 0.27)
            words = "{},{}".format(*at)
            items += self._label(words, points, "#7d786e", self._at(at), bold=False)
        return items

    def _label(self, text: str, points: float, colour: Colour, at: Point, bold: bool) -> list[Item]:
        """Words on the bare paper, which marks then keep off."""
        items = label(text, typeface("sans"), points, colour, at, bold=bold)
        self._placer.reserve(box_round(Group(items)))
        return items

    def connections(self) -> list[Item]:
        items: list[Item] = []
        for a, b in () if self._board.overlaps else connections(self._board):
            if a in self._shown and b in self._shown:
                way, middle = self.grid.bearing(direction(a, b)), self._between((a, b))
                ends = [polar(self._size * reach, way, middle) for reach in (-0.06, 0.06)]
                extent = shapely.LineString(ends).buffer(self._size * 0.063, quad_segs=3)
                items += self._placer.under_labels([link(middle, way, self._size * 0.22)], extent)
                self._placer.reserve(extent)
        return items

    def mid_table(self, at: Point) -> list[Item]:
        """A cross on the spot that the first tile's place is measured from."""
        x, y = at
        arms = line((x - 5, y), (x + 5, y)) + line((x, y - 5), (x, y + 5))
        self._placer.reserve(lines_of(arms).buffer(0.65, quad_segs=1))
        strokes = Shape(arms, stroke=WHITE, width=1.3), Shape(arms, stroke=INK, width=0.5)
        return [Group(strokes, solid=True)]

    def coordinates(self) -> list[Item]:
        items: list[Item] = []
        # They lie towards a corner, where no road or track runs.
        aside = polar(0.33, 120) if self.grid.tops == "flat" else (0, 0.27)
        for at, cell in self._board.cells.items():
            if at in self._shown and self._size >= SMALLEST_LABELLED:
                number = str(cell.number) if len(self._board.hexes[cell.piece]) > 1 else ""
                plates = [address(number, at, self._size * 0.032 * each) for each in _SHRINKING[:3]]
                items += self._placer.place(plates, self._at(at, *aside), [at])
        return items

    def names(self, names: Mapping[int, Sequence[str]], miniatures: Miniatures) -> list[Item]:
        """For each tile, the first of its names that there is room for."""
        items: list[Item] = []
        for tile, choices in names.items() if self._size >= SMALLEST_LABELLED else ():
            laid, hexes = self._board.pieces[tile], self._board.hexes[tile]
            if not (visible := [at for at in hexes if at in self._shown]):
                continue
            matrix = placement(*self._at(laid.at), 60 * laid.turn)
            best = apply(matrix, miniatures.name_spot(laid.tile, self.grid))
            if visible != hexes:
                best = self._at(visible[0])
            tags = [each for name in choices for each in self._tags(name, 0.29, PLATE)]
            items += self._placer.place(tags, best, visible)
        return items

    def tokens(self, miniatures: Miniatures) -> list[Item]:
        """The loose tokens, upright. One that can't lie where it does is crossed out."""
        rows: defaultdict[Hex, list[int]] = defaultdict(list)
        for index, each in enumerate(self._board.map.tokens):
            if each.at in self._shown:
                rows[each.at].append(index)
        items: list[Item] = []
        for at, row in rows.items():
            share = min(_TOKEN, 0.76 / len(row))
            for n, index in enumerate(row):
                sizes = [self._token(index, share * each, miniatures) for each in _SHRINKING]
                across = (n - (len(row) - 1) / 2) * share * 1.18
                items += self._placer.place(sizes, self._at(at, across), [at])
        return items

    def _token(self, index: int, share: float, miniatures: Miniatures) -> Mark:
        diameter = share * self._size
        rim = Shape(ellipse(0, 0, diameter * 0.54), WHITE, INK, diameter * 0.02)
        face = miniatures.of_token(self._board.map.tokens[index], diameter)
        mark = _disc([rim, face], diameter * 1.06)
        if index not in self._board.bad_tokens:
            return mark
        wrong = _disc([cross((0, 0), diameter * 0.43, LEVEL_COLOURS["error"])], diameter * 0.45)
        return _together(mark, wrong.moved(*polar(diameter * 0.5, -45)))

    def row_numbers(self, rows: Sequence[Sequence[Hex]]) -> list[Item]:
        """Each row's number, just before its first hex: on its left, or with flat tops above it."""
        back = 270 if self.grid.tops == "flat" else 180
        points = min(11.0, max(SMALLEST_TYPE, self._size * 0.6))
        items: list[Item] = []
        for number, row in enumerate(rows, 1):
            if first := next((at for at in row if at in self._shown), None):
                spot = polar(self._size * 0.56 + points * 0.25, back, self._at(first))
                items += self._label(str(number), points, INK, spot, bold=True)
        return items

    def forces(self) -> list[Item]:
        items: list[Item] = []
        for at, row in figures_by_hex(self._board).items():
            share = min(0.32, 0.72 / max(len(row), 1))
            for n, figure in enumerate(row if at in self._shown else ()):
                sizes = [self._figure(*figure, share * each) for each in _SHRINKING]
                across = (n - (len(row) - 1) / 2) * share * 1.14
                items += self._placer.place(sizes, self._at(at, across), [at])
        return items

    def _figure(self, icon: str, colour: Colour, count: str, share: float) -> Mark:
        size = share * self._size
        mark = _disc([token(icon, colour, (0, 0), size)], size)
        if not count or self._size < SMALLEST_LABELLED:
            return mark
        number = _pill(count, size * 0.62, colour)
        # On a small figure the count moves out, so as not to hide it.
        offset = max(size / 3, number.footprint.bounds[3])
        return _together(mark, number.moved(offset, offset))

    def player_names(self) -> list[Item]:
        items: list[Item] = []
        for player, colour in self._colours.items():
            if (at := player.base) and at in self._shown:
                items += self._tag(player.name, self._at(at, 0, -0.27), [at], 0.25, colour)
        return items

    def start_rings(self) -> list[Item]:
        """An edge in its player's colour round each hex that has a base or a force."""
        board, width = self._board, min(max(0.05, 0.7 / self._size), 0.25)
        owners = {force.at: force.player for force in board.map.forces if force.units}
        owners |= {at: player for player, at in board.all_bases()}
        items: list[Item] = []
        for at, player in owners.items():
            if at in self._shown:
                ring = self._ring(at, 0.93)
                items += self._stroked(ring, (INK, width * 1.5), (self._colours[player], width))
        return items

    def hex_tags(self, words: Mapping[tuple[Player, Hex], str]) -> list[Item] | None:
        """For a board's small hexes: each tag on its own hex, in place of the printed number.

        A base shows under its tag. It is None if the hexes are large, or too small for a tag.
        """
        pills = {s: _pill(text, SMALLEST_TYPE, self._colours[s[0]]) for s, text in words.items()}
        widest = max((2 * each.footprint.bounds[2] for each in pills.values()), default=0)
        if not widest / _TAG_OVERHANG <= self._size < SMALLEST_LABELLED:
            return None
        items: list[Item] = []
        bases = self._board.all_bases()
        for player, at in sorted(pills, key=lambda start: start in bases):
            if (player, at) in bases:
                spot = self._at(at, 0, 0.19)
                items.append(token("base", self._colours[player], spot, 0.5 * self._size))
            tag = pills[player, at].moved(*self._at(at, 0, -0.2))
            self._placer.reserve(tag.footprint)
            items += tag.items
        return items

    def callouts(self, words: Mapping[tuple[Player, Hex], str], reach: float) -> list[Item]:
        """A tag in the player's colour for each hex, bases first.

        For a small hex it lies within `reach` outside, and shows the base that the hex can't.
        """
        items: list[Item] = []
        if self._size >= SMALLEST_LABELLED:
            for (player, at), text in words.items():
                items += self._tag(text, self._at(at, 0, -0.27), [at], 0.4, self._colours[player])
            return items
        for _, at in words:
            self._placer.reserve(self.grid.outline([at]))
        bases = self._board.all_bases()
        for player, at in sorted(words, key=lambda start: start not in bases):
            colour, radius = self._colours[player], self._size / 2
            sizes = [_pill(words[player, at], points, colour) for points in (9, SMALLEST_TYPE)]
            if (player, at) in bases:
                base = _disc([token("base", colour, (0, 0), 5.5)], 5.2)
                sizes = [_together(*in_a_row([base, each], 0)) for each in sizes]
            further = 2 * sizes[0].footprint.bounds[2] if (player, at) in bases else 0
            items += self._placer.beside(sizes, self._at(at), radius + reach + further, radius)
        return items

    def problems(self, problems: Sequence[Problem]) -> tuple[Group, Group]:
        """A wash over each problem's hexes, and their numbers in the list under the picture.

        One that lies on a side or a corner has its number there.
        """
        washes: list[Item] = []
        numbers: list[Item] = []
        tinted: set[Hex] = set()
        for number, problem in enumerate(problems, 1):
            colour = LEVEL_COLOURS[problem.level]
            # A hex is tinted once, or its roads would vanish under several problems' tints.
            fresh = self._area(at for at in problem.hexes if at not in tinted)
            tinted.update(problem.hexes)
            edge = self._stroked(self._area(problem.hexes), (WHITE, 0.075), (colour, 0.045))
            washes[:0] = [Shape(fresh, colour, opacity=0.22), *edge]
            if meetings := [each for each in problem.meetings if each[0] in self._shown]:
                for hexes in meetings:
                    washes += self._stroked(self._meeting(hexes), (WHITE, 0.15), (colour, 0.11))
                    numbers += self._tag(str(number), self._between(hexes), hexes, 0.34, colour)
            elif at := next((at for at in problem.hexes if at in self._shown), None):
                numbers += self._tag(str(number), self._at(at, -0.3, -0.2), [at], 0.4, colour)
        return Group(tuple(washes), solid=True), Group(tuple(numbers), solid=True)

    def _between(self, hexes: Sequence[Hex]) -> Point:
        """The middle of the side where two hexes meet, or the corner where three do."""
        xs, ys = zip(*map(self._at, hexes), strict=True)
        return fmean(xs), fmean(ys)

    def _meeting(self, hexes: Sequence[Hex]) -> Path:
        """The side between two hexes, or a circle on the corner between three."""
        if len(hexes) == 2:
            return line(*self.grid.side(hexes[0], direction(*hexes)))
        return ellipse(*self._between(hexes), self._size * 0.09)

    def reach(self, start: Hex, moves: Mapping[Hex, Move], mode: Mode) -> list[Item]:
        """Pales what is out of reach. Where steps differ in cost, each other hex gets its own."""
        beyond = (at for at in self._board.cells if at not in moves and at != start)
        items: list[Item] = [Shape(self._area(beyond), WHITE, opacity=0.55)]
        if self._board.map.as_board:
            # A board has no tiles' borders to confuse with one line round it all.
            items += self._stroked(self._area([start, *moves]), (INK, 0.08), (_IN_REACH, 0.055))
        else:
            items += self._rings(moves, _IN_REACH)
        items += self._rings([start], PATH)
        for at, move in moves.items() if mode.has_costs else ():
            items += self._cost(move.cost, self._at(at), at)
        return items

    def _cost(self, cost: Cost, best: Point, at: Hex) -> list[Item]:
        return self._tag(exactly(cost), best, [at], 0.36, WHITE) if at in self._shown else []

    def _ring(self, at: Hex, share: float) -> Path:
        return polygon(*(between(self._at(at), corner, share) for corner in self.grid.corners(at)))

    def _rings(self, hexes: Iterable[Hex], colour: Colour) -> list[Item]:
        rings = (self._ring(at, 0.86) for at in hexes if at in self._shown)
        return [i for ring in rings for i in self._stroked(ring, (INK, 0.06), (colour, 0.038))]

    def path(self, path: Sequence[Hex], mode: Mode) -> list[Item]:
        """The line of the move. Where steps differ in cost, each hex has the cost so far."""
        items = self._rings([path[0], path[-1]], PATH)
        if len(path) < 2:
            return items
        route = Route(self.grid, path)
        legs = route.legs()
        extent = shapely.MultiLineString(legs).buffer(0.13 * self._size, quad_segs=2)
        items += self._placer.under_labels([route.drawing()], extent)
        self._placer.reserve(shapely.Point(legs[-1][-1]).buffer(0.02 * self._size))
        steps = list(pairwise(path))
        for number, spot in enumerate(route.numbered_steps(), 1):
            items += self._tag(str(number), spot, steps[number - 1], 0.27, PATH)
        if mode.has_costs:
            land = Land(self._board, mode)
            spots = [*(leg[len(leg) // 2] for leg in legs[1:-1]), self._at(path[-1])]
            costs = accumulate(land.cost(*step) for step in steps)
            for cost, spot, at in zip(costs, spots, path[1:], strict=True):
                items += self._cost(cost, spot, at)
        return items
