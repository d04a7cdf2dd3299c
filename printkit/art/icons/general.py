"""Icons for any game: goods that players trade, and signs for danger, shelter and the like."""

from printkit.art.icons.strokes import (
    BLUE,
    GOLD,
    GREEN,
    RED,
    STEEL,
    WOOD,
    Drawer,
    detail,
    inked,
    rod,
    shaded,
)
from printkit.model.colours import INK, WHITE, shade
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import ellipse, joined, line, polar, polygon, rectangle, star, trace


def _brick() -> list[Item]:
    corners = [(-4.5, 1.3), (0, 1.3), (-2.25, -1.3)]
    bricks = [inked(rectangle(x, y, 4.5, 2.6, 0.3), "#c9603c") for x, y in corners]
    shine = [detail(f"M{x + 0.8} {y + 0.75} h2.9", "#eb9a72", 0.45) for x, y in corners]
    return [put([*bricks, *shine], 0, -1.3)]


def _coin() -> list[Item]:
    dark = shade(GOLD, -0.18)
    pile: list[Item] = []
    for y in (3, 1.5, 0, -1.5, -3):
        pile.append(inked(trace(f"M-4.5 {y} v.9 a2.9 1.1 0 0 0 5.8 0 v-.9 Z"), dark))
        pile.append(inked(ellipse(-1.6, y, 2.9, 1.1), GOLD))
    face = [inked(ellipse(1.9, 1.9, 2.8), GOLD), Shape(star(1.7, 0.75, 5, (1.9, 2)), dark)]
    return [put([*pile, *face], 0, -0.3)]


def _drop() -> list[Item]:
    drop = "M0 -4.7 C1 -2.4 3.4 -.8 3.4 1.4 A3.4 3.3 0 0 1 -3.4 1.4 C-3.4 -.8 -1 -2.4 0 -4.7 Z"
    return [inked(trace(drop), "#4aa6ea"), detail("M-2 1.2 Q-2 2.9 -.5 3.3", WHITE, 0.7)]


def _fish() -> list[Item]:
    return [
        inked(trace("M1.8 0 L4.7 -2.4 Q3.8 0 4.7 2.4 Z M-1.6 -2 L.4 -3.6 1.2 -1.2 Z"), "#3f86b8"),
        inked(trace("M-4.8 0 C-3 -3.4 1 -3 2.8 0 C1 3 -3 3.4 -4.8 0 Z"), "#9fd3ea"),
        detail("M-1.9 -1.6 Q-.9 0 -1.9 1.6"),
        Shape(ellipse(-3, -0.4, 0.45), INK),
    ]


def _food() -> list[Item]:
    apple = "M0 -2 C3 -4 5.2 -1 3.7 2.2 Q2.4 5.2 0 4.2 Q-2.4 5.2 -3.7 2.2 C-5.2 -1 -3 -4 0 -2 Z"
    return [
        inked(trace(apple), RED),
        detail("M0 -1.6 Q0 -3.2 -.9 -4.2", width=0.65),
        inked(trace("M.1 -2.9 Q.8 -5 3.1 -4.5 Q2.3 -2.5 .1 -2.9 Z"), "#6cbb4a"),
        detail("M-2.8 .7 Q-3 -.8 -1.9 -1.2", "#ffb9a8", 0.65),
    ]


def _gear() -> list[Item]:
    tooth = [(3.4, -14), (4.6, -9), (4.6, 9), (3.4, 14)]
    rim = [polar(radius, way + aside) for way in range(0, 360, 45) for radius, aside in tooth]
    return [inked(polygon(*rim), "#a9b2c0"), inked(ellipse(0, 0, 1.5), WHITE)]


def _gem() -> list[Item]:
    return shaded(
        "M-2.5 -3.5 L2.5 -3.5 4.7 -.9 0 4.4 -4.7 -.9 Z",
        "#b565d8",
        ("M-2.5 -3.5 L2.5 -3.5 4.7 -.9 -4.7 -.9 Z", "#d9a6f0"),
        ("M0 -3.5 L1.8 -.9 -1.8 -.9 Z", "#f8e9ff"),
        ("M1.8 -.9 L4.7 -.9 0 4.4 Z", "#7c35a3"),
        ("M-1.8 -.9 L1.8 -.9 0 4.4 Z", "#c987e6"),
    )


def _grain() -> list[Item]:
    seed = [inked(trace("M0 0 C-1.5 -.9 -1 -2.4 0 -3.2 C1 -2.4 1.5 -.9 0 0 Z"), GOLD)]
    pairs = [put(seed, 0, y, lean) for y in (-1.2, 0.9, 3) for lean in (-48, 48)]
    ear = [*rod(trace("M0 5.4 L0 -2"), "#c99a2e", 0.35), put(seed, 0, -2.6), *pairs]
    return [put(ear, turn=30)]


def _leaf() -> list[Item]:
    return [
        inked(trace("M-3 3 C-5.4 -2 -1 -4.4 4.2 -4.2 C4.4 1 2 5.4 -3 3 Z"), "#6cbb4a"),
        detail("M-1.2 1.2 L-1.5 -1.5 M-1.2 1.2 L1.5 1.5 M.6 -.6 L.5 -2.5 M.6 -.6 L2.5 -.5", GREEN),
        detail("M-4.2 4.2 L2.2 -2.2", width=0.5),
    ]


def _ore() -> list[Item]:
    ingot = shaded(
        "M-2.5 1.5 L-1.8 -1.5 1.8 -1.5 2.5 1.5 Z",
        "#7d8798",
        ("M-2 -.5 L-1.8 -1.5 1.8 -1.5 2 -.5 Z", STEEL),
    )
    return [put(ingot, x, y, 0, 0.98) for x, y in ((-2.4, 1.4), (2.4, 1.4), (0, -1.55))]


def _potion() -> list[Item]:
    flask = "M-1.1 -3.2 L1.1 -3.2 1.1 -1.6 A3.25 3.25 0 1 1 -1.1 -1.6 Z"
    return [
        inked(rectangle(-0.8, -4.7, 1.6, 1.6, 0.3), "#c8914f"),
        *shaded(flask, "#e8f4f8", ("M-3.1 .5 L3.1 .5 A3.25 3.25 0 1 1 -3.1 .5 Z", "#c03fa0")),
        detail("M-1.6 -3.2 L1.6 -3.2", width=0.7),
        Shape(ellipse(-1, 2.4, 0.55) + ellipse(0.9, 1.7, 0.35), WHITE),
    ]


def _stone() -> list[Item]:
    boulder = shaded(
        "M-4.6 3.2 L-4 -.8 -1.6 -3.6 1.8 -3.2 3.8 -.4 4 3.2 Z",
        "#a3a7ad",
        ("M-4 -.8 L-1.6 -3.6 1.8 -3.2 .6 -.6 Z", "#dcdee0"),
        ("M1.8 -3.2 L3.8 -.4 4 3.2 1.2 3.2 .6 -.6 Z", "#73787f"),
    )
    return [*boulder, inked(trace("M.9 3.8 L1.5 1.7 3.4 1.1 4.7 2.4 4.6 3.8 Z"), "#c3c6ca")]


def _wool() -> list[Item]:
    puffs = [polar(2.3, way) for way in range(0, 360, 45)]
    fleece = joined(ellipse(0.7 + x * 1.1, y * 0.75 - 0.6, 1.3) for x, y in puffs)
    return [
        detail("M-.8 2 L-.8 3.9 M2.2 2 L2.2 3.9", width=0.9),
        Shape(fleece, stroke=INK, width=0.9),
        Shape(fleece + ellipse(0.7, -0.6, 2), WHITE),
        Shape(ellipse(-3.2, -0.7, 1.3, 1.7) + ellipse(-3.2, -1.7, 1.9, 0.5), "#3a3634"),
        Shape(ellipse(-3.7, -0.9, 0.25) + ellipse(-2.7, -0.9, 0.25), WHITE),
    ]


def _anchor() -> list[Item]:
    iron = trace(
        "M0 -2.3 L0 4 M-1.9 -1.2 L1.9 -1.2 M-3.5 1.2 Q-3 3.8 0 4 Q3 3.8 3.5 1.2"
        " M-4.1 2 L-3.5 1 -2.4 1.6 M4.1 2 L3.5 1 2.4 1.6"
    )
    return rod(iron + ellipse(0, -3.3, 1), "#7f9cba", 0.6)


def _bolt() -> list[Item]:
    return [inked(trace("M-.6 -4.6 L2.8 -4.6 .8 -1.2 3.3 -1.2 -1.8 4.8 -.5 .7 -3 .7 Z"), GOLD)]


def _crown() -> list[Item]:
    tips = [(-4, -2), (0, -3.3), (4, -2)]
    return [
        inked(trace("M-3.3 2.2 L-4 -2 -1.8 0 0 -3.3 1.8 0 4 -2 3.3 2.2 Z"), GOLD),
        inked(rectangle(-3.4, 2.1, 6.8, 1.5, 0.3), "#e59a17"),
        *(inked(ellipse(x, y, 0.7), RED) for x, y in tips),
    ]


def _flag() -> list[Item]:
    cloth = "M-2.8 -3.7 C-.5 -5 1.5 -2.4 4.2 -3.6 L4.2 .8 C1.5 2 -.5 -.6 -2.8 .7 Z"
    return [inked(trace(cloth), RED), *rod(trace("M-3.1 -4.1 L-3.1 4.3"), WOOD, 0.45)]


def _flame() -> list[Item]:
    return shaded(
        "M.2 -4.8 C.4 -2.4 3.6 -1.6 3.6 1.4 C3.6 5.7 -3.6 5.7 -3.6 1.4 Q-3.6 -.6 -2.4 -2.2"
        " L-1.6 -.8 Q-1.8 -3.4 .2 -4.8 Z",
        "#ee6420",
        ("M.2 -.8 C.4 .6 1.9 1.2 1.9 2.5 C1.9 4.6 -1.8 4.6 -1.8 2.5 Q-1.6 .6 .2 -.8 Z", "#ffd94a"),
    )


def _heart() -> list[Item]:
    heart = "M0 4.3 C-8.4 -1.4 -2.6 -6.6 0 -2.2 C2.6 -6.6 8.4 -1.4 0 4.3 Z"
    return [inked(trace(heart), RED), detail("M-3.1 -1 Q-3.1 -2.4 -1.9 -2.4", "#ffb9a8", 0.65)]


def _house() -> list[Item]:
    return [
        inked(rectangle(-3.2, -0.6, 6.4, 4.6), "#f3e3c0"),
        inked(trace("M-4.6 0 L0 -4.4 4.6 0 Z"), "#c4533a"),
        inked(rectangle(-0.9, 1.2, 1.8, 2.8), WOOD),
    ]


def _key() -> list[Item]:
    key = ellipse(0, -3, 1.8) + trace("M0 -1.2 L0 5 M0 4.4 L1.9 4.4 M0 2.5 L1.5 2.5")
    return [put(rod(key, GOLD, 0.8), turn=-45, scale=0.95)]


def _moon() -> list[Item]:
    return [inked(trace("M1 -4.3 A4.35 4.35 0 1 0 4.2 1.6 A3.5 3.5 0 0 1 1 -4.3 Z"), "#f5e39a")]


def _person() -> list[Item]:
    return [
        inked(trace("M-3.7 4.2 C-3.9 -1.6 3.9 -1.6 3.7 4.2 Z"), BLUE),
        inked(ellipse(0, -2.2, 2.2), "#8fc2f0"),
    ]


def _shield() -> list[Item]:
    return shaded(
        "M0 -4.6 Q1.8 -3.4 3.8 -3.4 C4 1 2.8 3.2 0 4.7"
        " C-2.8 3.2 -4 1 -3.8 -3.4 Q-1.8 -3.4 0 -4.6 Z",
        STEEL,
        ("M0 -4.6 Q1.8 -3.4 3.8 -3.4 C4 1 2.8 3.2 0 4.7 Z", BLUE),
    )


def _skull() -> list[Item]:
    bone = "M-2.2 4.3 L-2.2 2.4 C-5.6 1 -4.6 -4.4 0 -4.4 C4.6 -4.4 5.6 1 2.2 2.4 L2.2 4.3 Z"
    holes = ellipse(-1.6, -0.4, 1.1) + ellipse(1.6, -0.4, 1.1) + trace("M0 .8 L.6 2 -.6 2 Z")
    teeth = detail("M-.75 3 L-.75 4.3 M.75 3 L.75 4.3")
    return [inked(trace(bone), WHITE), Shape(holes, INK), teeth]


def _snow() -> list[Item]:
    arms = joined(
        line((0, 0), polar(4.2, way))
        + line(polar(3.7, way - 19), polar(2.4, way), polar(3.7, way + 19))
        for way in range(30, 390, 60)
    )
    return [Shape(arms, stroke="#1c4f80", width=1.05), Shape(arms, stroke="#c9ecff", width=0.45)]


def _star() -> list[Item]:
    middle = 0, 0.4
    facets = joined(
        line(middle, polar(5, way, middle), polar(2.2, way + 36, middle))
        for way in range(-90, 270, 72)
    )
    outline = star(5, 2.2, 5, middle)
    return [Shape(outline, GOLD), Shape(facets, "#dd9412"), Shape(outline, stroke=INK, width=0.45)]


def _sun() -> list[Item]:
    return [inked(star(4.8, 3.1, 10), "#f08a24"), inked(ellipse(0, 0, 2.5), "#ffe27a")]


def _sword() -> list[Item]:
    sword = [
        inked(trace("M0 -6.3 L1.15 -4.6 1 2.4 -1 2.4 -1.15 -4.6 Z"), STEEL),
        detail("M0 -4.2 L0 1.8", "#8a93a3", 0.35),
        inked(rectangle(-0.6, 3, 1.2, 2.2), WOOD),
        inked(rectangle(-2.4, 2.1, 4.8, 1.1, 0.5) + ellipse(0, 5.4, 0.75), GOLD),
    ]
    return [put(sword, turn=45)]


DRAWERS: dict[str, Drawer] = {
    "anchor": _anchor,
    "bolt": _bolt,
    "brick": _brick,
    "coin": _coin,
    "crown": _crown,
    "drop": _drop,
    "fish": _fish,
    "flag": _flag,
    "flame": _flame,
    "food": _food,
    "gear": _gear,
    "gem": _gem,
    "grain": _grain,
    "heart": _heart,
    "house": _house,
    "key": _key,
    "leaf": _leaf,
    "moon": _moon,
    "ore": _ore,
    "person": _person,
    "potion": _potion,
    "shield": _shield,
    "skull": _skull,
    "snow": _snow,
    "star": _star,
    "stone": _stone,
    "sun": _sun,
    "sword": _sword,
    "wool": _wool,
}
