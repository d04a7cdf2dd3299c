"""The pictures on the naval cards: each race's ship, under its own sky."""

from random import Random

from printkit.art.brushes import BONE, halo, inked, inked_line, leaf, puff
from printkit.art.drawings.request import DrawingRequest
from printkit.model.colours import Colour, at_lightness, mix, shade
from printkit.model.frozen import frozen
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Gradient, Item, Shape, clipped, put
from printkit.scene.paths import (
    CLOSE,
    Path,
    bow,
    ellipse,
    joined,
    line,
    polygon,
    quadratic,
    rectangle,
    star,
    trace,
)

_GOLD = "#eec45a"
_CANVAS = "#f7f0dc"
_DARK = "#1d1820"
_ROPE = "#33281f"
TIMBER = {"human": "#96643a", "orc": "#5c3a26", "undead": "#4a4654", "night elf": "#6d5568"}
# By level: half the hull's length, its height above the water, and each mast's place and height.
_HULLS = {
    1: (11.5, 3.4, ((0.5, 23.0),)),
    2: (15.5, 4.4, ((-5.0, 22.5), (6.0, 26.0))),
    3: (20.0, 5.8, ((-11.5, 24.5), (11.0, 25.5), (-0.3, 30.0))),
}
_CRESTS = {
    "human": star(1, 0.45, 8),
    "orc": joined(leaf((x + 0.35, -0.95), (x - 0.35, 0.95), 0.16, 0.16) for x in (-0.55, 0, 0.55)),
    "undead": trace(
        "M-.45 .9 L-.5 .4 C-1.5 -1.35 1.5 -1.35 .5 .4 L.45 .9 Z M-.1 -.15 L-.55 -.3 -.4 .15 Z"
        " M.1 -.15 L.4 .15 .55 -.3 Z M0 .2 L-.12 .5 .12 .5 Z"
    ),
    "night elf": trace("M.5 -.85 C-1.4 -1.2 -1.4 1.2 .5 .85 C-.6 .7 -.6 -.7 .5 -.85 Z")
    + star(0.36, 0.13, 4, (0.4, 0)),
}

_HORIZON = -5.5
# The sky from the top down, the sun or moon, and the sea.
_WEATHER = {
    "human": (("#4f9be0", "#a6d4f5", "#fdf3d6"), "#fffbe2", "#2a78b8"),
    "orc": (("#6a2a3a", "#e8793c", "#ffd684"), "#fff0bd", "#35526e"),
    "undead": (("#1c1838", "#4c5476", "#a6d3ae"), "#e6f7cf", "#28424f"),
    "night elf": (("#1b2a5e", "#6274b8", "#e8c3dd"), "#f6f4ff", "#21607a"),
}
_COLOURS = {"human": "#2763b8", "orc": "#b92f28", "undead": "#7440a5", "night elf": "#2b8a4b"}
# What must show of each level's ship, across and down.
_VIEWS = {1: (38.0, 33.0), 2: (46.0, 35.0), 3: (55.0, 38.5)}


@frozen
class Ship:
    """A ship from the side, bow to the right, with the origin amidships on the waterline."""

    race: str
    level: int
    colour: Colour

    @property
    def timber(self) -> Colour:
        return TIMBER[self.race]

    @property
    def trim(self) -> Colour:
        return {"human": _GOLD, "orc": "#9aa0a6", "undead": BONE, "night elf": "#dfe8f0"}[self.race]

    def items(self) -> list[Item]:
        half, side, masts = _HULLS[self.level]
        stays = joined(
            line((x, 2 - tall), (end, -side - 1))
            for x, tall in masts
            for end in (max(x - 11, -half), min(x + 13, half + 2))
        )
        items: list[Item] = [Shape(stays, stroke=_ROPE, width=0.11)]
        for x, tall in masts:
            items.append(put(self._mast(tall, side), x))
        return [
            *items,
            put(self._prow(), half, -side - 1.4),
            *self._castles(half, side),
            *self._hull(half, side),
        ]

    def _mast(self, tall: float, side: float) -> list[Item]:
        pennant = trace("M0 0 Q1.6 -.7 3 .1 Q4.4 .8 6.2 .3 Q4.4 1.7 2.9 1.3 Q1.5 1 0 1.7 Z")
        top = 3.2 - tall
        room = tall - side - 5.6
        wide = 6.4 if self.level == 1 else 5.1
        if self.race == "night elf":
            sails = self._leaf_sail(top, room, wide)
        elif self.level == 1 or tall < 23:
            sails = self._square_sail(top, room, wide, crest=True)
        else:
            sails = self._square_sail(top + room * 0.42, room * 0.58, wide, crest=True)
            sails += self._square_sail(top, room * 0.37, wide * 0.72, crest=False)
        return [
            put([inked(pennant, shade(self.colour, 0.08), 0.14)], 0, 0.3 - tall),
            *inked_line(line((0, -side), (0, -tall)), shade(self.timber, 0.05), 0.5),
            inked(ellipse(0, -tall, 0.45), self.trim, 0.12),
            *sails,
        ]

    def _square_sail(self, top: float, drop: float, wide: float, crest: bool) -> list[Item]:
        cloth = _CANVAS if self.race == "human" else at_lightness(self.colour, 0.56)
        foot = top + drop
        sail: Path = (
            *line((-wide, top + 0.3), (wide, top - 0.3)),
            quadratic(
                (wide, top - 0.3), (wide + drop * 0.3, top + drop * 0.55), (wide + 0.3, foot)
            ),
            *self._hem(wide, foot, drop),
            quadratic((-wide, foot), (-wide + drop * 0.22, top + drop * 0.5), (-wide, top + 0.3)),
            CLOSE,
        )
        seams = [
            bow(
                (x * wide, top - 1),
                (x * wide + drop * 0.28, top + drop * 0.55),
                (x * wide, foot + 1),
            )
            for x in (-1, -0.62, 0, 0.62)
        ]
        stripes = Shape(
            seams[1] + seams[3],
            stroke=self.colour if self.race == "human" else shade(cloth, -0.1),
            width=wide * 0.26,
        )
        shading = [
            stripes,
            Shape(seams[0], stroke=_DARK, width=wide * 0.5, opacity=0.16),
            Shape(seams[2], stroke=shade(cloth, -0.08), width=0.1),
        ]
        items: list[Item] = [
            inked(sail, cloth),
            clipped(shading, sail),
            Shape(sail, stroke=_DARK, width=0.17),
        ]
        if crest:
            items.append(self._crest(drop * 0.13, top + drop * 0.45, min(wide * 0.46, drop * 0.3)))
        yard = line((-wide - 0.6, top + 0.35), (wide + 0.6, top - 0.35))
        return items + inked_line(yard, self.timber, 0.36)

    def _hem(self, wide: float, foot: float, drop: float) -> Path:
        """A square sail's lower edge, from right to left: whole, notched or in tatters."""
        if self.race == "human":
            return (quadratic((wide, foot), (0.6, foot - drop * 0.22), (-wide, foot)),)
        cuts = (
            (0.14, 0, 0.14, 0, 0.14, 0, 0.14, 0)
            if self.race == "orc"
            else (0.3, 0.02, 0.14, 0.05, 0.22, -0.04, 0.36, 0.1, 0.2, 0)
        )
        return tuple(
            ("L", (wide - 2 * wide * n / len(cuts), foot - cut * drop))
            for n, cut in enumerate(cuts, 1)
        )

    def _leaf_sail(self, top: float, drop: float, wide: float) -> list[Item]:
        cloth = at_lightness(self.colour, 0.7)
        stem = (-wide * 0.45, top + drop + 0.6)
        tip = (-wide * 0.1, top - 1.6)
        sail = leaf(stem, tip, wide * 0.55 / drop, wide * 2.5 / drop)
        veins = joined(
            bow(
                (-wide * 0.6, top + drop * share),
                (wide * 0.4, top + drop * share),
                (wide * 1.3, top + drop * (share - 0.3)),
            )
            for share in (0.3, 0.5, 0.7, 0.9)
        )
        return [
            inked(sail, cloth),
            clipped(
                [
                    Shape(leaf(stem, tip, 1, wide * 0.7 / drop), shade(cloth, -0.1)),
                    Shape(veins, stroke=shade(cloth, 0.16), width=0.2),
                ],
                sail,
            ),
            Shape(sail, stroke=_DARK, width=0.17),
            self._crest(wide * 0.36, top + drop * 0.5, wide * 0.4),
        ]

    def _crest(self, x: float, y: float, size: float) -> Item:
        colour = _GOLD if self.race == "human" else BONE
        return put([Shape(_CRESTS[self.race], colour, _DARK, 0.12 / size)], x, y, 0, size)

    def _prow(self) -> list[Item]:
        if self.race == "human":
            return [
                *inked_line(line((-1, 0.8), (5.2, -2.4)), self.timber, 0.5),
                inked(leaf((0, 2.8), (3.2, -0.2), -0.4, 0.1), _GOLD),
            ]
        if self.race == "orc":
            return [
                inked(leaf((-1.6, y), (reach, y - 4.6), -0.5, 0.12), BONE)
                for y, reach in ((4.4, 5), (1.6, 3.4))
            ]
        if self.race == "undead":
            neck = bow((0, 2.4), (3, 0.6), (2.8, -2.6))
            skull = put(
                [Shape(ellipse(0, 0, 0.62), "#7dff9a"), inked(_CRESTS["undead"], BONE, 0.08)],
                3,
                -3.6,
                12,
                2.1,
            )
            return [
                *inked_line(neck, BONE, 0.8),
                Shape(neck, stroke=_DARK, width=0.8, dash=(0.1, 0.7), sharp=True),
                skull,
            ]
        curl = trace("M-.5 2.4 C3.6 0 4.6 -3 3.4 -5 C2.2 -6.6 .2 -5.4 .9 -4 Q1.5 -3.2 2.2 -4")
        return [
            inked(leaf((2.8, -0.8), (5.8, -2.4), 0.35, 0.35), shade(self.colour, 0.15)),
            *inked_line(curl, self.trim, 0.65),
        ]

    def _castles(self, half: float, side: float) -> list[Item]:
        """The raised decks: one at the stern from level 2, and two more at level 3."""
        decks: list[tuple[float, float, float]] = []  # each one's left end, length and height
        if self.level > 1:
            decks.append((-half - 0.9, 7.5, 3.6))
        if self.level > 2:
            decks += [(-half - 1.3, 5, 6), (half - 6, 6, 3.2)]
        items: list[Item] = []
        for x, length, tall in sorted(decks, key=lambda deck: -deck[2]):
            top = -side - tall
            glow = "#8dffa4" if self.race == "undead" else "#ffe28a"
            panes = joined(
                rectangle(x + 1.1 + n * 1.6, top + 0.9, 0.85, 1.15, 0.35)
                for n in range(int(length / 1.8))
            )
            items += [
                inked(
                    polygon(
                        (x, top),
                        (x + length, top),
                        (x + length - 0.3, -side + 1),
                        (x + 0.9, -side + 1),
                    ),
                    shade(self.timber, 0.06),
                ),
                inked(panes, glow, 0.12),
                *inked_line(line((x - 0.2, top), (x + length + 0.2, top)), self.trim, 0.3),
            ]
        return items

    def _hull(self, half: float, side: float) -> list[Item]:
        def sheer(down: float) -> Path:
            """The curve of the rail from stern to bow, lowered by that much."""
            return bow(
                (-half - 1, -side - 1.8 + down),
                (0, -side + 2 + down),
                (half + 1.2, -side - 1.8 + down),
            )

        bow_top = half + 1.2, -side - 1.8
        hull: Path = (
            *sheer(0),
            quadratic(bow_top, (half - 0.6, 1), (half - 5, 3)),
            ("L", (-half + 3.5, 3)),
            quadratic((-half + 3.5, 3), (-half, 0.6), (-half - 1, -side - 1.8)),
            CLOSE,
        )
        planks = [
            Shape(sheer(side + 2), stroke=shade(self.timber, -0.09), width=5, saving="drop"),
            Shape(
                joined(sheer(n * 0.85) for n in range(3, 11)),
                stroke=shade(self.timber, -0.17),
                width=0.1,
            ),
            Shape(sheer(1.2), stroke=self.colour, width=1.9),
            Shape(sheer(2.2), stroke=self.trim, width=0.22),
        ]
        return [
            inked(hull, self.timber),
            clipped(planks, hull),
            Shape(hull, stroke=_DARK, width=0.2),
            *inked_line(sheer(0), self.trim, 0.32),
            *self._armament(half, side),
        ]

    def _armament(self, half: float, side: float) -> list[Item]:
        """Shields along the rail at level 1, a row of guns at level 2, and two rows at level 3."""
        shield = [
            inked(ellipse(0, 0, 1.05), self.colour),
            inked(ellipse(0, 0, 0.35), self.trim, 0.1),
        ]
        gun = [
            Shape(rectangle(-0.65, -0.6, 1.3, 1.2), _DARK, self.trim, 0.16),
            Shape(ellipse(0.05, 0.05, 0.34), _DARK, "#aaaabb", 0.16),
        ]
        fang = [inked(leaf((0, 0.6), (-0.9, -2), -0.36, 0.02), BONE, 0.12)]
        rows = []  # what each is a row of, and how far below the rail it runs
        if self.race in ("orc", "undead"):
            rows.append((fang, 0.0))
        if self.level == 1:
            rows.append((shield, 0.9))
        else:
            rows.append((gun, 1.25))
        if self.level == 3:
            rows.append((gun, 3.5))
        count = int(half / 3.3) - 1
        return [
            put(item, x, -side + 0.1 - 1.9 * (x / (half + 1)) ** 2 + down)
            for item, down in rows
            for x in (n * 3.2 for n in range(-count, count + 1))
        ]


def ship_at_sea(request: DrawingRequest) -> list[Item]:
    race = request.style or "human"
    level = request.level or "1"
    if race not in TIMBER:
        raise BadValue(f"There is no style of ship {quoted(race)}.", suggestion(race, TIMBER))
    if level not in ("1", "2", "3"):
        raise BadValue(f"There is no ship of level {quoted(level)}.", "Use 1, 2 or 3.")
    across, down = _VIEWS[int(level)]
    scale = min(request.width / across, request.height / max(down, 36.5))
    half = request.width / scale / 2
    top = 6.5 - request.height / scale
    rng = Random(f"{race} {level}")
    _, _, sea = _WEATHER[race]
    ship = Ship(race, int(level), request.colour or _COLOURS[race])
    # From the back to the front: the sky, three far waves, the ship and three near waves.
    scene = _sky(race, half, top, rng)
    for n in range(3):
        scene += _swell(half, _HORIZON + 1.3 + n * 1.6, 2.2 + n, shade(sea, 0.1 - n * 0.035), rng)
    scene.append(put(ship.items(), -1.6, 0, -2))
    for n in range(3):
        scene += _swell(half, 0.6 + n * 2.1, 5.2 + n * 1.4, shade(sea, -n * 0.055), rng)
    return [put(scene, request.width / 2, -top * scale, 0, scale)]


def _sky(race: str, half: float, top: float, rng: Random) -> list[Item]:
    """All that is behind the waves, from x = -half to half and from `top` down."""
    colours, orb, sea = _WEATHER[race]
    x = half * 0.66
    y = -11 if race == "orc" else -24
    night = race in ("undead", "night elf")
    star_sizes = [0.25, 0.3, 0.5] * 9 if night else []
    stars = joined(
        star(r, r / 3, 4, (rng.uniform(-half, half), rng.uniform(top, -14))) for r in star_sizes
    )
    clouds = [
        Shape(
            puff(rng, (cx + dx, cy + abs(dx) / 5), 5 - abs(dx) / 3, 1.9 - abs(dx) / 7, 11),
            mix(colours[2], orb),
            opacity=0.2 if night else 0.5,
        )
        for cx, cy in ((-half * 0.7, -22), (half * 0.85, -17), (-half * 0.95, -13))
        for dx in (-4, 0, 4.5)
    ]
    return [
        Shape(
            rectangle(-half, top, 2 * half, _HORIZON - top + 1),
            Gradient(colours, (0, max(top, -38)), (0, _HORIZON)),
        ),
        Shape(stars, orb),
        *halo(x, y, 10, orb),
        Shape(ellipse(x, y, 3.4), orb, orb, 0.1),
        *clouds,
        *(
            Shape(_coast(half, side, rng), mix(colours[1], sea, share))
            for side, share in ((1, 0.3), (-1, 0.55))
        ),
        Shape(rectangle(-half, _HORIZON, 2 * half, 14), mix(shade(sea, 0.12), colours[2], 0.25)),
    ]


def _coast(half: float, side: int, rng: Random) -> Path:
    crags = [
        (side * (half - n * 1.7), _HORIZON - (9 - n) * rng.uniform(0.35, 0.7)) for n in range(9)
    ]
    return polygon((side * half, _HORIZON + 0.2), *crags, (side * (half - 17), _HORIZON + 0.2))


def _swell(half: float, y: float, length: float, colour: Colour, rng: Random) -> list[Item]:
    """A row of waves, hiding everything below it."""
    at = (-half - rng.uniform(0.1, 1) * length, y)
    crest: Path = (("M", at),)
    while at[0] < half:
        end = at[0] + length * rng.uniform(0.8, 1.25), y + rng.uniform(-0.06, 0.06) * length
        crest += (quadratic(at, (at[0] + length * 0.4, y + length * 0.3), end),)
        at = end
    body = (*crest, ("L", (at[0], 9)), ("L", (-half - length, 9)), CLOSE)
    return [
        Shape(body, colour, saving="panel"),
        Shape(crest, stroke=shade(colour, 0.3), width=length * 0.045),
    ]
