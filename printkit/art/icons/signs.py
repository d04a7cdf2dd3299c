"""Icons that stand for what a place is or does: danger, shelter, rank and the like."""

from printkit.art.icons.strokes import (
    BLUE,
    GOLD,
    RED,
    STEEL,
    WOOD,
    Drawer,
    detail,
    inked,
    rod,
    shaded,
)
from printkit.model.colours import INK, WHITE
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import ellipse, joined, line, polar, rectangle, star, trace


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
    "crown": _crown,
    "flag": _flag,
    "flame": _flame,
    "heart": _heart,
    "house": _house,
    "key": _key,
    "moon": _moon,
    "person": _person,
    "shield": _shield,
    "skull": _skull,
    "snow": _snow,
    "star": _star,
    "sun": _sun,
    "sword": _sword,
}
