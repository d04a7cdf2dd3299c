"""Trees and other plants, and what grazes or lies about among them in open country."""

from dataclasses import replace
from random import Random

from printkit.art.brushes import BONE, WOOD, inked, inked_line, leaf, puff, shadow
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.buildings import DARK, RED
from printkit.model.colours import WHITE, at_lightness, mix, shade, tone
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import (
    Path,
    Point,
    bow,
    ellipse,
    joined,
    line,
    polar,
    polygon,
    star,
    trace,
)

_HAY = tone(0.8, 0.13, 84)


def crown(rng: Random, at: Point, rx: float, ry: float, colour: str) -> list[Item]:
    x, y = at
    return [
        inked(puff(rng, at, rx, ry, 9), shade(colour, -0.1)),
        Shape(puff(rng, (x - rx * 0.13, y - ry * 0.17), rx * 0.76, ry * 0.72), colour),
        Shape(
            puff(rng, (x - rx * 0.3, y - ry * 0.38), rx * 0.42, ry * 0.38, 6), shade(colour, 0.11)
        ),
    ]


def tree(rng: Random, palette: Palette) -> list[Item]:
    colour = shade(palette.leaf, rng.uniform(-0.03, 0.1))
    return [
        shadow(3.2),
        inked(trace("M-.8 .2 Q-.3 -1 -.4 -3 L.4 -3 Q.3 -1 .8 .2 Z"), WOOD),
        *crown(rng, (rng.uniform(1, 1.6), -3.4), 2.2, 1.8, shade(colour, -0.04)),
        *crown(rng, (-0.4, -4.4), 3, 2.7, colour),
    ]


def blossom(rng: Random, palette: Palette) -> list[Item]:
    return tree(rng, replace(palette, leaf=at_lightness(palette.glow, 0.76, 0.7)))


def acacia(rng: Random, palette: Palette) -> list[Item]:
    limbs = trace("M0 0 Q.2 -2 -1.6 -4.2 M0 -1.4 Q.8 -2.6 2 -3.4")
    return [
        shadow(3.6),
        *inked_line(limbs, WOOD, 0.45),
        *crown(rng, (2, -3.9), 2.3, 1.1, palette.leaf),
        *crown(rng, (-1, -5.1), 3.2, 1.4, shade(palette.leaf, 0.06)),
    ]


def conifer(rng: Random, palette: Palette) -> list[Item]:
    colour = shade(palette.leaf, rng.uniform(-0.14, -0.04))
    items: list[Item] = [shadow(2.5), inked(trace("M-.4 .1 L-.4 -2 .4 -2 .4 .1 Z"), WOOD)]
    for w, y, h in ((2.5, -1.1, 4), (1.95, -3.1, 3.5), (1.35, -5.1, 3)):
        hem = [(-w, y - 0.1), (-w / 2, y - 0.25), (-w / 4, y + 0.3), (w / 8, y - 0.1)]
        items += [
            inked(polygon((0, y - h), *hem, (w / 2, y + 0.25), (w, y - 0.1)), colour),
            Shape(
                polygon((-0.03, y - h + 0.3), (-w + 0.25, y - 0.25), (-0.2, y - 0.6)),
                shade(colour, 0.17),
            ),
        ]
    return items


def palm(rng: Random, palette: Palette) -> list[Item]:
    top = (rng.uniform(-1.6, 1.6), -rng.uniform(4.6, 5.8))
    green = mix(palette.leaf, tone(0.6, 0.15, 142), 0.85)
    items = [shadow(2.7, 0.7), *inked_line(bow((0, 0), (-top[0] * 0.3, -3), top), "#a97f4f", 0.55)]
    for n, angle in enumerate((130, 48, 168, 10, 208, 332, 252, 292)):
        tip = polar(rng.uniform(2.9, 3.7) - n * 0.1, angle + rng.uniform(-8, 8), top)
        way = 1 if tip[0] > top[0] else -1
        items.append(
            inked(leaf(top, tip, 0.55 * way, -0.02 * way), shade(green, n * 0.028 - 0.08), 0.14)
        )
    return items


def mushroom(rng: Random, palette: Palette) -> list[Item]:
    cap = shade(mix(palette.leaf, palette.glow, rng.uniform(0, 0.6)), 0.04)
    spots = joined(
        ellipse(x + rng.uniform(-0.2, 0.2), y, r, r * 0.7)
        for x, y, r in ((-1.6, -4.6, 0.45), (0, -5.5, 0.55), (1.5, -4.5, 0.4), (-0.1, -4.2, 0.28))
    )
    return [
        shadow(2.8),
        inked(trace("M-1 0 Q-.3 -1.6 -.6 -3.8 L.6 -3.8 Q.4 -1.6 1.1 0 Q0 .6 -1 0 Z"), BONE),
        Shape(trace("M-.5 -3.4 L.5 -3.4 .5 -2.3 -.45 -2.7 Z"), shade(BONE, -0.22)),
        inked(trace("M-3 -3.8 C-2.6 -7.3 2.6 -7.3 3 -3.8 Q0 -2.4 -3 -3.8 Z"), cap),
        Shape(
            trace("M2.85 -3.85 Q0 -2.55 -2.85 -3.85 Q2 -3.2 2 -5.5 Q2.7 -4.8 2.85 -3.85 Z"),
            shade(cap, -0.12),
        ),
        Shape(spots, BONE),
    ]


def cactus(rng: Random, palette: Palette) -> list[Item]:
    left, right, top = rng.uniform(1.6, 2.4), rng.uniform(2.4, 3.2), rng.uniform(5, 6.2)
    arms = bow((0, -left), (-1.8, -left + 0.3), (-1.6, -left - 1.9))
    arms += bow((0, -right), (1.8, -right + 0.3), (1.6, -right - 1.6))
    return [
        shadow(2, 0.7),
        *inked_line(line((0, -0.2), (0, -top)) + arms, palette.leaf, 0.95),
        Shape(line((-0.2, -0.3), (-0.2, -top)), stroke=shade(palette.leaf, 0.16), width=0.25),
    ]


def _branches(
    rng: Random, start: Point, angle: float, size: float, depth: int
) -> list[tuple[int, Path, Point]]:
    end = polar(size, angle, start)
    found = [(depth, bow(start, polar(size / 2, angle + rng.uniform(-28, 28), start), end), end)]
    for way in (-1, 1) if depth else ():
        found += _branches(
            rng, end, angle + way * rng.uniform(18, 42), size * rng.uniform(0.6, 0.85), depth - 1
        )
    return found


def _limbs(
    branches: list[tuple[int, Path, Point]], colour: str, thin: float, step: float
) -> list[Item]:
    layers = [
        inked_line(
            joined(path for at, path, _ in branches if at == depth), colour, thin + step * depth
        )
        for depth in sorted({depth for depth, _, _ in branches})
    ]
    return [edge for edge, _ in layers] + [core for _, core in layers]


def snag(rng: Random, palette: Palette) -> list[Item]:
    branches = _branches(rng, (0, 0), -90 + rng.uniform(-8, 8), 2.7, 3)
    return [shadow(2.1, 0.6), *_limbs(branches, at_lightness(palette.rock, 0.58), 0.06, 0.2)]


def coral(rng: Random, palette: Palette) -> list[Item]:
    colour = shade(mix(palette.leaf, "#f2a65a", rng.uniform(0, 0.6)), 0.1)
    branches = [each for angle in (-122, -62) for each in _branches(rng, (0, 0), angle, 2.1, 2)]
    tips = joined(ellipse(*end, 0.33) for depth, _, end in branches if not depth)
    return [
        shadow(2.6, 0.2),
        *_limbs(branches, colour, 0.42, 0.2),
        Shape(tips, shade(colour, 0.22)),
    ]


def reeds(rng: Random, palette: Palette) -> list[Item]:
    green = tone(0.76, 0.12, 116)
    tips = [
        (n * 0.75 + rng.uniform(-0.3, 0.3), -rng.uniform(3, 4.6) + abs(n) * 0.4)
        for n in range(-3, 4)
    ]
    blades = [leaf((x * 0.3, 0), (x, y), -0.07 * x - 0.08, 0.07 * x - 0.1) for x, y in tips]
    heads = [(rng.uniform(-1.2, -0.4), -5), (rng.uniform(0.5, 1.3), -4.4)]
    return [
        shadow(1.8, 0.2),
        Shape(joined(line((0, 0), head) for head in heads), stroke=green, width=0.18),
        Shape(joined(blades[::2]), shade(green, -0.12), shade(green, -0.2), 0.08),
        Shape(joined(blades[1::2]), green, shade(green, -0.1), 0.08),
        inked(joined(ellipse(x, y, 0.3, 0.8) for x, y in heads), "#d39a55", 0.12),
    ]


def ribs(rng: Random, palette: Palette) -> list[Item]:
    items = [shadow(3.8, 0.1), *inked_line(bow((-4, 0.2), (0, -1), (3.8, -0.2)), BONE, 0.4)]
    for n in range(5):
        x, tall = n * 1.35 - 2.8, 4.2 - abs(n - 1.5) * 0.7 + rng.uniform(-0.3, 0.3)
        items.append(
            inked(leaf((x, 0.3), (x + 1.3, -tall), 0.5, -0.22), shade(BONE, -0.02 * n), 0.14)
        )
    return items


def bush(rng: Random, palette: Palette) -> list[Item]:
    colour = shade(palette.leaf, rng.uniform(0, 0.08))
    return [
        shadow(2.6, 0.25),
        *crown(rng, (1.2, -0.9), 1.5, 1.2, shade(colour, -0.04)),
        *crown(rng, (-0.6, -1.3), 2, 1.6, colour),
    ]


def fruit_tree(rng: Random, palette: Palette) -> list[Item]:
    fruit = [polar(rng.uniform(1.3, 2), 60 * n + rng.uniform(-15, 15), (0, -4.2)) for n in range(6)]
    return [
        shadow(2.8),
        inked(trace("M-.7 .2 Q-.3 -1 -.4 -3 L.4 -3 Q.3 -1 .7 .2 Z"), WOOD),
        *crown(rng, (0, -4.2), 3, 2.7, shade(palette.leaf, 0.05)),
        inked(joined(ellipse(x, y, 0.43) for x, y in [*fruit, (0, -4.2)]), shade(RED, 0.05), 0.1),
    ]


def wildflowers(rng: Random, palette: Palette) -> list[Item]:
    heads = [(x + rng.uniform(-0.3, 0.3), y) for x, y in ((-1.6, -2), (0, -3.2), (1.6, -2.2))]
    stems = joined(bow((x * 0.2, 0), (x * 0.3, y * 0.6), (x, y)) for x, y in heads)
    leaves = leaf((0, 0), (-2, -0.7), 0.25, 0.2) + leaf((0, 0), (2, -0.8), 0.25, 0.2)
    petals = [WHITE, "#f4a9c6", "#ffe066", WHITE]
    rng.shuffle(petals)
    return [
        Shape(stems, stroke=shade(palette.leaf, -0.08), width=0.2),
        Shape(leaves, palette.leaf),
        *(inked(puff(rng, at, 0.9, 0.85, 5), c, 0.1) for at, c in zip(heads, petals, strict=False)),
        Shape(joined(ellipse(x, y, 0.28) for x, y in heads), "#d98a1f"),
    ]


def tussock(rng: Random, palette: Palette) -> list[Item]:
    tips = [(n * 0.7 + 0.9, -rng.uniform(2.4, 3.4) + abs(n) * 0.4) for n in range(-3, 4)]
    blades = joined(bow(((x - 0.9) * 0.35, 0), ((x - 0.9) * 0.5, y * 0.7), (x, y)) for x, y in tips)
    return [Shape(blades, stroke=tone(rng.uniform(0.52, 0.62), 0.085, 100), width=0.19)]


def fern(rng: Random, palette: Palette) -> list[Item]:
    items: list[Item] = [shadow(2.8, 0.1)]
    for n, angle in enumerate((-90, -122, -58, -152, -28, -180, 0)):
        tip = polar(rng.uniform(3.4, 4.2) - n * 0.1, angle)
        way = 1 if tip[0] > 0 else -1
        colour = shade(palette.leaf, 0.08 + 0.022 * n)
        items.append(inked(leaf((0, 0), tip, 0.42 * way, 0.08 * way), colour, 0.12))
    return items


def snowy_fir(rng: Random, palette: Palette) -> list[Item]:
    green = tone(rng.uniform(0.46, 0.54), 0.07, 175)
    items: list[Item] = [shadow(2.3), inked(trace("M-.4 .1 L-.4 -2 .4 -2 .4 .1 Z"), WOOD)]
    for w, y, h in ((2.6, -1, 4), (2, -3.1, 3.5), (1.4, -5.1, 3)):
        hem = [(-w * 0.75, y - h / 4), (-w / 3, y - 0.5), (0, y - 1.1), (w * 0.4, y - 0.7)]
        items += [
            inked(polygon((0, y - h), (-w, y), (0, y + 0.35), (w, y)), green),
            inked(polygon((0, y - h), *hem, (w * 0.7, y - h * 0.3)), WHITE, 0.08),
        ]
    return items


def sheep(rng: Random, palette: Palette) -> list[Item]:
    head = rng.choice((-2.3, -1))  # looking up, or grazing
    body = (
        Shape(trace("M-1.1 0 V-1 M-.5 .15 V-1 M.7 0 V-1 M1.2 .1 V-1"), stroke=DARK, width=0.3),
        inked(puff(rng, (0, -1.8), 2.1, 1.35, 10), "#e9e4d8", 0.14),
        Shape(puff(rng, (-0.2, -2.05), 1.6, 0.9), WHITE),
        put(
            [inked(ellipse(0, 0, 0.8, 0.52) + ellipse(-0.55, -0.5, 0.2, 0.4), DARK)], 2.1, head, 35
        ),
    )
    facing = -1 if head < -2 else 1
    return [shadow(2.1, 0.15), Group(body, (facing, 0, 0, 1, 0, 0))]


def fence(rng: Random, palette: Palette) -> list[Item]:
    slope = rng.uniform(-0.25, 0.25)
    rails = joined(trace(f"M-4.4 {y - 4.4 * slope} L4.4 {y + 4.4 * slope}") for y in (-0.7, -1.6))
    posts = joined(trace(f"M{x} {x * slope} v-2.2") for x in (-3.8, -1.3, 1.3, 3.8))
    return [*inked_line(rails, shade(WOOD, 0.26), 0.24), *inked_line(posts, shade(WOOD, 0.2), 0.36)]


def haystack(rng: Random, palette: Palette) -> list[Item]:
    straws = trace("M-1.7 -.2 L-1.3 -1.7 M-.5 .2 L-.4 -1.2 M-.7 -2.2 L-.3 -3.3 M1.3 0 L1 -1.6")
    return [
        shadow(2.7),
        inked(
            trace("M-2.4 0 C-2.4 -2.6 -1 -3.8 0 -4.2 C1 -3.8 2.4 -2.6 2.4 0 Q0 1.3 -2.4 0 Z"), _HAY
        ),
        Shape(trace("M.1 -4 C1 -3.6 2.3 -2.5 2.3 0 L.7 .5 Q1.2 -2 .1 -4 Z"), shade(_HAY, -0.13)),
        Shape(straws, stroke=shade(_HAY, -0.25), width=0.14),
        Shape(trace("M0 -4.1 V-5.1"), stroke=WOOD, width=0.3),
    ]


def starfish(rng: Random, palette: Palette) -> list[Item]:
    colour = tone(0.7, 0.15, rng.uniform(20, 55))
    arms = [inked(star(2, 0.75), colour, 0.12), Shape(star(1.2, 0.2), shade(colour, 0.18))]
    return [put(arms, turn=rng.uniform(0, 72))]
