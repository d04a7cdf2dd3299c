"""What grows, grazes or lies about in open country."""

from random import Random

from printkit.art.brush import WOOD, inked, inked_line, shadow
from printkit.art.nature import leaf, puff
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.buildings import DARK, RED
from printkit.art.tiles.scenery.plants import crown
from printkit.model.colours import WHITE, shade, tone
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import bow, ellipse, joined, polar, polygon, star, trace

_HAY = tone(0.8, 0.13, 84)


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
