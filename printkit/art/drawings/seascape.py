"""A race's ship under its own sky."""

from random import Random

from printkit.art.brush import halo
from printkit.art.drawings.commission import Commission
from printkit.art.drawings.ships import TIMBER, Ship
from printkit.art.nature import puff
from printkit.model.colours import Colour, mix, shade
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Gradient, Item, Shape, put
from printkit.scene.paths import CLOSE, Path, ellipse, joined, polygon, quadratic, rectangle, star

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


def ship_at_sea(commission: Commission) -> list[Item]:
    race = commission.style or "human"
    level = commission.level or "1"
    if race not in TIMBER:
        raise BadValue(f"There is no style of ship {quoted(race)}.", suggestion(race, TIMBER))
    if level not in ("1", "2", "3"):
        raise BadValue(f"There is no ship of level {quoted(level)}.", "Use 1, 2 or 3.")
    across, down = _VIEWS[int(level)]
    scale = min(commission.width / across, commission.height / max(down, 36.5))
    half = commission.width / scale / 2
    top = 6.5 - commission.height / scale
    rng = Random(f"{race} {level}")
    _, _, sea = _WEATHER[race]
    ship = Ship(race, int(level), commission.colour or _COLOURS[race])
    # From the back to the front: the sky, three far waves, the ship and three near waves.
    scene = _sky(race, half, top, rng)
    for n in range(3):
        scene += _swell(half, _HORIZON + 1.3 + n * 1.6, 2.2 + n, shade(sea, 0.1 - n * 0.035), rng)
    scene.append(put(ship.items(), -1.6, 0, -2))
    for n in range(3):
        scene += _swell(half, 0.6 + n * 2.1, 5.2 + n * 1.4, shade(sea, -n * 0.055), rng)
    return [put(scene, commission.width / 2, -top * scale, 0, scale)]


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
