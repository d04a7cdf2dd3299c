"""Random games that are known to have a map, since their tiles are cut out of one."""

import json
from itertools import combinations
from pathlib import Path
from random import Random

import printkit
from printkit.model.hexes import SIDES, distance, neighbours, offset, opposite, turned

TERRAINS = ["meadow", "forest", "lava", "ice", "ruins"]


def save(game, tiles, name="set.yaml", **more):
    Path(name).write_text(json.dumps({"kind": "tiles", "rules": game, "tiles": tiles, **more}))
    return name


def single(name, terrain="meadow", count=1, **more):
    return {"name": name, "count": count, "hexes": [{"at": [0, 0], "terrain": terrain, **more}]}


def three_lines(count, seed=0):
    """Single hexes, each with three lines of different colours that must match."""
    rng, colours = Random(seed), ["red", "blue", "yellow"]
    shapes = [[(0, 1), (2, 3), (4, 5)], [(0, 3), (1, 2), (4, 5)], [(0, 3), (1, 5), (2, 4)]]
    shapes.append([(0, 1), (2, 4), (3, 5)])
    tiles = []
    for n in range(count):
        lines = zip(rng.sample(colours, 3), rng.choice(shapes), strict=True)
        tiles.append(
            single(f"T{n}", **{c: [SIDES["pointed"][way] for way in ways] for c, ways in lines})
        )
    return {"terrains": ["meadow"], "sides": {c: {"must_match": True} for c in colours}}, tiles


def _cut(rng, count, largest):
    """The hexes of each tile of a roundish map."""
    owner, pieces = {}, []
    for number in range(count):
        edge = sorted({n for at in owner for n in neighbours(at)} - set(owner)) or [(0, 0)]
        piece = [min(edge, key=lambda at: distance(at, (0, 0)) + rng.random())]
        for _ in range(rng.randrange(largest)):
            if free := [n for at in piece for n in neighbours(at) if n not in (*owner, *piece)]:
                piece.append(min(free, key=lambda at: distance(at, (0, 0)) + 2 * rng.random()))
        owner |= dict.fromkeys(piece, number)
        pieces.append(piece)
    return pieces


def _landscape(rng, cells, terrains, features):
    hexes = {}
    for at in cells:
        near = [hexes[n]["terrain"] for n in neighbours(at) if n in hexes]
        terrain = rng.choice(near if near and rng.random() < 0.5 else terrains)
        hexes[at] = {
            "terrain": terrain,
            "roll": rng.randint(2, 12),
            "gold": rng.choice([0, 0, 1, 2]),
        }
    for name in features:
        density = rng.choice([0.1, 0.25, 0.45])
        for at in cells:
            for way, other in enumerate(neighbours(at)):
                if (way < 3 or other not in hexes) and rng.random() < density:
                    hexes[at].setdefault(name, []).append(way)
                    hexes.get(other, {}).setdefault(name, []).append(opposite(way))
    return hexes


def _rules(rng, terrains, features):
    def some():
        return rng.sample(terrains, rng.randint(2, len(terrains)))

    game = {"terrains": terrains, "properties": {"roll": {}, "gold": {"worth": 1}}}
    game["sides"] = {name: {"must_match": name != "wall"} for name in features}
    pairs = [*combinations(terrains, 2), *((each, each) for each in terrains)]
    if rng.random() < 0.5:
        game["connects"] = [list(pair) for pair in pairs if rng.random() < 0.5]
        if "road" in features:
            game["sides"]["road"]["connects"] = True
            game["connects"] = rng.choice([[], game["connects"]])
    game["moves"] = {
        "walk": {"costs": {rng.choice(terrains): 2}, "steps": 3},
        "ride": {"enter": some()},
        "fly": {"stop": some(), "across": "touch", "steps": 2},
    }
    if "wall" in features:
        game["moves"]["walk"]["not_across"] = "wall"
    if "road" in features:
        game["moves"]["cart"] = {"along": "road"}
    return game


def _checks(rng, game):
    def choice():
        rolls = {"roll": rng.sample(range(2, 13), 2)}
        return rng.choice([{"terrain": rng.choice(game["terrains"])}, rolls, {"gold": 2}])

    for _ in range(6):
        among = rng.choice(["any", *game["terrains"]])
        yield {"reachable": rng.choice(list(game["moves"])), "among": among}
        yield from ({"apart": choice()}, {"joined": choice()})
        yield {"each": choice(), "touches": choice()}


def _is_legal(game, tiles, placements):
    save(game, tiles)
    laid = {"kind": "map", "tileset": "set.yaml", "tiles": placements}
    Path("planted.yaml").write_text(json.dumps(laid))
    return printkit.check_map(printkit.load_map("planted.yaml")).legal


def plant(seed, count):
    """Writes set.yaml, with up to four checks that its map in planted.yaml meets."""
    rng = Random(seed)
    while True:
        terrains = TERRAINS[: rng.randint(3, 5)]
        features = [name for name in ("road", "river", "wall") if rng.random() < 0.5]
        pieces = _cut(rng, count, rng.choice([1, 1, 3, 5]))
        hexes = _landscape(rng, [at for piece in pieces for at in piece], terrains, features)
        tiles, placements = [], []
        for number, piece in enumerate(pieces):
            turn = rng.randrange(6)
            own = [
                hexes[at]
                | {"at": turned(offset(piece[0], at), -turn)}
                | {
                    f: [SIDES["pointed"][way - turn] for way in hexes[at][f]]
                    for f in features
                    if f in hexes[at]
                }
                for at in piece
            ]
            tiles.append({"name": f"T{number}", "hexes": own})
            placements.append({"name": f"T{number}", "at": piece[0], "turn": turn})
        rng.shuffle(tiles)
        game = _rules(rng, terrains, features) | {"checks": []}
        if _is_legal(game, tiles, placements):
            break
    for check in _checks(rng, game):
        more = game | {"checks": [*game["checks"], check]}
        if len(game["checks"]) < 4 and _is_legal(more, tiles, placements):
            game = more
    return save(game, tiles)
