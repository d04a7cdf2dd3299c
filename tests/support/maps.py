"""Small maps, written as a row of hexes."""

import json

import printkit
from support.running import write


def save(tiles, laid, name="map.yaml", rules="battlefield", supply=9, **keys):
    own = {"kind": "tiles", "rules": rules, "water": supply, "tiles": tiles}
    write("set.yaml", json.dumps(own))
    keys.setdefault("players", [{"name": "Me"}, {"name": "Foe"}])
    return write(name, json.dumps({"kind": "map", "tileset": "set.yaml", "tiles": laid, **keys}))


def row(text, worth=None, **keys):
    """Hexes from [0, 0] eastwards. | parts the tiles A, B, C; ~ is loose water, and . a gap.

    Every hex has a limit of 2. `worth` gives further keys, by q.
    """
    tiles, water, q = [], keys.pop("water", []), 0
    for part in text.split("|"):
        hexes = []
        for word in part.split():
            if word == "~":
                water = [*water, [q, 0]]
            elif word != ".":
                hexes.append(
                    {"at": [q, 0], "terrain": word, "limit": 2, **(worth or {}).get(q, {})}
                )
            q += 1
        tiles += [{"name": chr(65 + len(tiles)), "hexes": hexes}] if hexes else []
    laid = [{"name": name, "at": [0, 0]} for name in keys.pop("order", [t["name"] for t in tiles])]
    return printkit.load_map(save(tiles, laid, water=water, **keys))


def force(player, q, *units, base=False):
    return {"player": player, "at": [q, 0], "units": list(units), "base": base}


def bases(*qs, anti_air=False):
    return [
        {"name": name, "anti_air": anti_air} | ({} if q is None else {"base": [q, 0]})
        for name, q in zip(("Me", "Foe"), qs, strict=True)
    ]


def move(board, start, end, mode, via=()):
    return printkit.find_path(board, (start, 0), (end, 0), mode, "Me", [(q, 0) for q in via])


def reach(board, start, mode):
    return [q for q in range(10) if move(board, start, q, mode).found]


def codes(board):
    return {problem.code for problem in printkit.check_map(board).problems}
