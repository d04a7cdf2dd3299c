"""Games with coasts, tokens, loops and split hexes, of any size. Each is known to have a map."""

from random import Random

from printkit.model.hexes import SIDES, direction, distance, neighbours, opposite
from support.planted import save, single

ROLLS = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]
FERTILE = ["forest", "meadow", "fields", "hills", "mountain"]
COLOURS = ["red", "blue", "yellow"]


def island(land=19, sea=18, harbours=9, most=13, tops="pointed"):
    """A sea coast, harbours that face the land, and a token for all but one desert in 19."""
    pips = {roll: 6 - abs(7 - roll) for roll in ROLLS}
    game = {
        "tops": tops,
        "terrains": [*FERTILE, "desert", "sea"],
        "groups": {"fertile": FERTILE, "land": [*FERTILE, "desert"]},
        "properties": {"roll": {"badge": "token", "worth": pips}},
        "sides": {"pier": {}},
        "moves": {"walk": {"enter": "land"}},
        "checks": [
            {"outside": {"terrain": "sea"}},
            {"inside": {"terrain": "land"}},
            {"side": "pier", "faces": {"terrain": "land"}},
            {"apart": {"pier": "some"}},
            {"apart": {"roll": [6, 8]}},
            {"apart": {"roll": "some"}, "same": "roll"},
            {"corners": "roll", "most": most},
            {"bases_on": "land"},
        ],
    }
    fertile = land - land // 19
    tiles = [
        single(name.title(), name, len(range(n, fertile, len(FERTILE))))
        for n, name in enumerate(FERTILE)
    ]
    tiles += [single("Desert", "desert", land // 19), single("Sea", "sea", sea - harbours)]
    tiles.append(single("Harbour", "sea", harbours, pier="se"))
    values = [ROLLS[7 * n % len(ROLLS)] for n in range(fertile)]
    tokens = {"roll": {"values": values, "terrain": "fertile"}}
    return save(game, [tile for tile in tiles if tile["count"]], tokens=tokens)


def _ring(rng, count):
    """So many hexes, each touching the next and the last the first."""
    ring = [(0, 0), (1, 0), (0, 1)]
    while len(ring) < count:
        n = rng.randrange(len(ring))
        detours = set(neighbours(ring[n - 1])) & set(neighbours(ring[n])) - set(ring)
        ring[n:n] = sorted(detours)[:1]
    return ring


def loop(seed, count=10, colour="red", tops="pointed"):
    """Tiles with three coloured lines that must match, of which one must make a closed loop."""
    rng, others = Random(seed), [each for each in COLOURS if each != colour]
    while True:
        ring, shown = _ring(rng, count), {}
        for n, at in enumerate(ring):
            own = {direction(at, ring[n - 1]), direction(at, ring[(n + 1) % count])}
            met = {w: shown[to][opposite(w)] for w, to in enumerate(neighbours(at)) if to in shown}
            for _ in range(20):
                rest = iter(rng.sample(others * 2, 4))
                sides = [colour if way in own else next(rest) for way in range(6)]
                if all(sides[way] == each for way, each in met.items()):
                    shown[at] = sides
                    break
        if len(shown) == count:
            break
    game = {
        "tops": tops,
        "terrains": ["meadow"],
        "sides": {each: {"must_match": True} for each in COLOURS},
        "checks": [{"side": colour, "faces": {"terrain": "any"}}, {"network": colour}],
    }
    tiles = [
        single(f"T{n}", **_by_name(sides, rng.randrange(6), tops))
        for n, sides in enumerate(rng.sample(list(shown.values()), count))
    ]
    return save(game, tiles)


def _by_name(sides, turn, tops):
    """The names of the sides that show each thing, once the hex is turned."""
    names = {}
    for way, each in enumerate(sides):
        names.setdefault(each, []).append(SIDES[tops][way - turn])
    return names


def shores(seed, count=60, matching=("water",), checks=(), tops="pointed"):
    """Hexes of two or three terrains, cut out of a round map on which all sides match."""
    rng, terrains = Random(seed), ["water", "forest", "meadow", "marsh"]
    span = range(-count, count + 1)
    hexes = sorted(((q, r) for q in span for r in span), key=lambda at: distance(at, (0, 0)))
    shown = {}
    for at in hexes[:count]:
        one, other = rng.sample(terrains, 2)
        sides, turn = [], rng.randrange(6)
        for way, to in enumerate(neighbours(at)):
            own = one if (way + turn) % 6 < 3 else other
            met = shown[to][opposite(way)] if to in shown else own
            sides.append(met if {met, own} & set(matching) else own)
        shown[at] = sides
    game = {
        "tops": tops,
        "terrains": {name: {"must_match": name in matching} for name in terrains},
        "checks": list(checks),
    }
    tiles = [
        single(f"T{n}", _by_name(sides, rng.randrange(6), tops))
        for n, sides in enumerate(rng.sample(list(shown.values()), count))
    ]
    return save(game, tiles)
