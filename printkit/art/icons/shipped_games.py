"""The icons of the built-in games' badges, cards and maps."""

from printkit.art.icons.strokes import BLUE, GOLD, GREEN, RED, STEEL, WOOD, Drawer, detail, inked
from printkit.model.colours import INK, WHITE, Colour, shade
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import ellipse, hexagon, star, trace

# The outlines of the five badges differ, so that they can be told apart without colour.
BADGE_OUTLINES = {
    "limit": trace("M-4 -4.5 L4 -4.5 4 .8 Q4 3.4 0 4.8 Q-4 3.4 -4 .8 Z"),
    "minerals": trace("M0 -4.9 L4.1 -2.2 3.3 2.6 0 4.9 -3.3 2.6 -4.1 -2.2 Z"),
    "gas": trace(
        "M.9 -4.9 C.7 -3 4.1 -2 4.1 1.1 C4.1 6 -4.1 6 -4.1 1.1 Q-4.1"
        " -.9 -2.9 -2.5 L-2.2 -1.7 Q-1.8 -4 .9 -4.9 Z"
    ),
    "points": star(4.95, 3.5, 8),
    "strategic": ellipse(0, 0, 4.6),
}


def _badge(name: str, fill: Colour, *details: Item) -> list[Item]:
    outline = BADGE_OUTLINES[name]
    return [Shape(outline, fill), *details, Shape(outline, stroke=INK, width=0.4)]


def _limit() -> list[Item]:
    pawn = [
        Shape(ellipse(0, -3.65, 0.42) + trace("M-.75 -2.3 C-.75 -3.5 .75 -3.5 .75 -2.3 Z"), WHITE)
    ]
    head = Shape(trace("M-4 -4.5 L4 -4.5 4 -2 -4 -2 Z"), "#343b4a")
    return _badge("limit", WHITE, head, *(put(pawn, x) for x in (-2.1, 0, 2.1)))


def _minerals() -> list[Item]:
    return _badge(
        "minerals",
        BLUE,
        Shape(trace("M0 -4.9 L-4.1 -2.2 -3.3 2.6 -2.3 1.9 -2.7 -1.6 0 -3.3 Z"), "#a9dcff"),
        Shape(trace("M0 -4.9 L4.1 -2.2 2.7 -1.6 0 -3.3 Z"), "#5fb4f5"),
        Shape(
            trace("M4.1 -2.2 L3.3 2.6 0 4.9 -3.3 2.6 -2.3 1.9 0 3.5 2.3 1.9 2.7 -1.6 Z"), "#144b8c"
        ),
    )


def _gas() -> list[Item]:
    core = trace(
        "M.1 -3.2 C.6 -1.8 3 -1.1 3 1.2 C3 4.7 -3 4.7 -3 1.2 Q-3"
        " .2 -2.6 -.6 L-1.6 -.2 Q-1.4 -2.2 .1 -3.2 Z"
    )
    return _badge("gas", "#9be36a", Shape(core, GREEN))


def _points() -> list[Item]:
    return _badge("points", "#e59a17", Shape(ellipse(0, 0, 3.1), "#ffe27a"))


def _strategic() -> list[Item]:
    sight = Shape(ellipse(0, 0, 2.4), stroke=WHITE, width=0.6)
    ticks = detail("M0 -3.7 L0 -1.6 M0 3.7 L0 1.6 M-3.7 0 L-1.6 0 M3.7 0 L1.6 0", WHITE, 0.6)
    return _badge("strategic", RED, sight, ticks, Shape(ellipse(0, 0, 0.65), WHITE))


def _gold() -> list[Item]:
    return [
        inked(ellipse(0, 0, 4.4), GOLD),
        Shape(ellipse(0, 0, 3.1), shade(GOLD, 0.08), shade(GOLD, -0.22), 0.4),
        Shape(
            trace("M-1.9 1.4 L-2.1 -1.3 -.9 -.1 0 -1.8 .9 -.1 2.1 -1.3 1.9 1.4 Z"),
            shade(GOLD, -0.25),
        ),
    ]


def _wood() -> list[Item]:
    log = [
        inked(trace("M-1.2 -1.6 L3.4 -4.2 C5.6 -4.4 6.2 -2 5.2 -1 L1 1.7 Z"), WOOD),
        inked(ellipse(0, 0, 2), "#f0d39c"),
        Shape(ellipse(0, 0, 0.85), stroke=WOOD, width=0.35),
    ]
    return [put(log, x, y, 0, 0.86) for x, y in ((-3, 2.6), (0.2, 2.6), (-1.4, -0.3))]


def _strength() -> list[Item]:
    sword = [
        inked(trace("M0 -6.2 L1 -4.8 .9 2.4 -.9 2.4 -1 -4.8 Z"), STEEL),
        inked(trace("M-.55 3 L.55 3 .7 5.6 -.7 5.6 Z"), WOOD),
        inked(trace("M-2.1 2.2 L2.1 2.2 2.1 3.3 -2.1 3.3 Z"), GOLD),
    ]
    return [put(sword, turn=45), put(sword, turn=-45)]


def _speed() -> list[Item]:
    chevron = [inked(trace("M-2.6 -3.8 L-.2 -3.8 2.7 0 -.2 3.8 -2.6 3.8 .3 0 Z"), "#74c6ee")]
    return [put(chevron, -2), put(chevron, 2)]


def _capacity() -> list[Item]:
    return [
        inked(
            trace("M-2.8 -4.4 L2.8 -4.4 Q4.8 0 2.8 4.4 L-2.8 4.4 Q-4.8 0 -2.8 -4.4 Z"), "#c8914f"
        ),
        detail("M-1 -4.4 Q-1.7 0 -1 4.4 M1 -4.4 Q1.7 0 1 4.4", width=0.28),
        detail("M-3.4 -2.3 L3.4 -2.3 M-3.4 2.3 L3.4 2.3", width=0.9),
    ]


def _victory() -> list[Item]:
    return [
        inked(star(5.1, 2.3, 5, (0, 0.4)), GOLD),
        Shape(star(2.7, 1.2, 5, (0, 0.4)), "#fff0b0"),
    ]


def _ship() -> list[Item]:
    return [
        detail("M0 2 L0 -4.7", width=0.6),
        inked(
            trace("M-2.7 -3.6 L2.3 -3.6 Q3.7 -1.6 2.6 .6 L-2.6 .6 Q-1.6 -1.6 -2.7 -3.6 Z"), WHITE
        ),
        inked(trace("M-4.7 1.2 Q0 2.4 4.8 1 Q4 3.6 2.6 4.4 L-3 4.4 Q-4.3 3.2 -4.7 1.2 Z"), WOOD),
    ]


def _transport() -> list[Item]:
    return [
        inked(
            trace("M-4.6 -.6 L-2.8 -.6 -2.6 4.2 -4.4 4.2 Z M4.6 -.6 L2.8 -.6 2.6 4.2 4.4 4.2 Z"),
            "#f08a24",
        ),
        inked(
            trace("M-1.2 -4.6 L1.2 -4.6 2 -1.6 3 .4 3 2.6 1.4 3.4 -1.4 3.4 -3 2.6 -3 .4 -2 -1.6 Z"),
            STEEL,
        ),
        Shape(trace("M-.8 -3.5 L.8 -3.5 1.1 -2 -1.1 -2 Z"), BLUE),
    ]


def _ground() -> list[Item]:
    return [
        detail("M.5 -2 L4.6 -2.8", width=1),
        inked(trace("M-2.8 .2 L-2.1 -3 1 -3 2 .2 Z"), "#a9b56a"),
        inked(trace("M-3 0 L3 0 C5.4 0 5.2 3.6 3 3.6 L-3 3.6 C-5.2 3.6 -5.4 0 -3 0 Z"), "#7c8750"),
        detail("M-2.7 1.8 L-2.68 1.8 M0 1.8 L.02 1.8 M2.7 1.8 L2.72 1.8", width=1.4),
    ]


def _air() -> list[Item]:
    plane = (
        "M0 -4.8 L1.1 -1.4 4.7 1.8 4.7 3 1.1 1.9 1.9 4.5 0 3.7"
        " -1.9 4.5 -1.1 1.9 -4.7 3 -4.7 1.8 -1.1 -1.4 Z"
    )
    return [inked(trace(plane), "#a9d8f5")]


def _melee() -> list[Item]:
    helm = "M-3.4 3.6 L-3.6 -1 C-3.4 -5.8 3.4 -5.8 3.6 -1 L3.4 3.6 0 4.7 Z"
    visor = "M-2.6 -.9 L2.6 -.9 2.4 .4 .6 .6 .5 3.2 -.5 3.2 -.6 .6 -2.4 .4 Z"
    return [
        inked(trace(helm), STEEL),
        detail("M0 -4.3 L0 -1.2", GOLD, 1),
        Shape(trace(visor), INK),
    ]


def _wing() -> list[Item]:
    wing = (
        "M-4.2 3.6 C-4.8 -2 -1 -2.2 4.6 -4.4 Q4.6 -2.2 2.8 -1.4 L3.8 -1.2 Q3.4 .6 1.4 1 L2.2 1.4"
        " Q1.4 2.8 -.4 2.8 L0 3.4 Q-2 4.6 -4.2 3.6 Z"
    )
    return [
        inked(trace(wing), "#fdf6e0"),
        detail("M2.8 -1.4 L-1.4 -.2 M1.4 1 L-1.8 1.2", width=0.3),
    ]


def _base() -> list[Item]:
    return [
        inked(trace("M-4.6 4 L-3.8 .2 -2.8 .2 C-2.8 -4.4 2.8 -4.4 2.8 .2 L3.8 .2 4.6 4 Z"), STEEL),
        detail("M-2.8 .2 L2.8 .2 M0 -3.2 L0 -4.6"),
        Shape(trace("M-1.2 4 L-1 1.6 1 1.6 1.2 4 Z"), INK),
    ]


def _worker() -> list[Item]:
    pick = [
        inked(trace("M-.6 -3.6 L.6 -3.6 .7 5.4 -.7 5.4 Z"), WOOD),
        inked(trace("M-4.8 -1.8 Q0 -7.4 4.8 -1.8 Q0 -3.8 -4.8 -1.8 Z"), STEEL),
    ]
    return [put(pick, turn=35)]


def _order() -> list[Item]:
    return [
        put([inked(hexagon(8.2), "#4a5568"), Shape(hexagon(5), stroke=WHITE, width=0.5)], turn=30)
    ]


def _yes() -> list[Item]:
    return [inked(ellipse(0, 0, 4.5), GREEN), detail("M-2.3 .1 L-.7 1.9 2.3 -1.9", WHITE, 1.3)]


def _no() -> list[Item]:
    box = trace("M-2 -4.4 L2 -4.4 4.4 -2 4.4 2 2 4.4 -2 4.4 -4.4 2 -4.4 -2 Z")
    return [inked(box, RED), detail("M-1.8 -1.8 L1.8 1.8 M1.8 -1.8 L-1.8 1.8", WHITE, 1.3)]


DRAWERS: dict[str, Drawer] = {
    "air": _air,
    "base": _base,
    "capacity": _capacity,
    "gas": _gas,
    "gold": _gold,
    "ground": _ground,
    "limit": _limit,
    "melee": _melee,
    "minerals": _minerals,
    "no": _no,
    "order": _order,
    "points": _points,
    "ship": _ship,
    "speed": _speed,
    "strategic": _strategic,
    "strength": _strength,
    "transport": _transport,
    "victory": _victory,
    "wing": _wing,
    "wood": _wood,
    "worker": _worker,
    "yes": _yes,
}
