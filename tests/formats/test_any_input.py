"""No input produces a traceback: `run` lets any exception through."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.formats.deck.settings import DECK_KEYS
from printkit.formats.game import keys as game_keys
from printkit.formats.game.opening import built_in_game
from printkit.formats.map.reading import MAP_KEYS
from printkit.formats.template.reading import BOX_KEYS, TEMPLATE_KEYS
from printkit.formats.tiles.set_files import TILE_SET_KEYS
from printkit.formats.tiles.tiles import hex_keys, tile_keys
from support.running import ROOT, deck, survives, write
from support.workbooks import workbook

HEX_KEYS = hex_keys(built_in_game("battlefield"))
TILE_KEYS = tile_keys(built_in_game("battlefield"))
WORDS = [
    "",
    "0",
    "-1",
    "1e9",
    "2.5",
    "low",
    "Torus",
    "$name",
    "{gold}",
    "**",
    "red",
    "..",
    "a\0b",
    "\ud800",
]
SCALARS = st.sampled_from([*WORDS, 1, 40, True, None]) | st.text(max_size=6)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SCALARS, inner, max_size=2),
    max_leaves=4,
)
PIECES = [
    "name",
    "terrain",
    "tile",
    "q",
    "r",
    "count",
    "image",
    "back",
    *',,;\t\n\n""',
    "low",
    "1",
    "\x00",
]


def spoilt(good, keys):
    return st.dictionaries(st.sampled_from(list(keys)), VALUES, max_size=1).map(
        lambda bad: good | bad
    )


@settings(max_examples=150)
@given(
    st.binary(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=20).map("".join),
    st.booleans(),
)
def test_any_bytes(content, as_csv):
    survives("check", write("any.csv" if as_csv else "any.yaml", content))


@settings(max_examples=150)
@given(st.data())
def test_any_tile_set(data):
    hexes = [data.draw(spoilt({"at": [0, 0], "terrain": "low"}, HEX_KEYS))]
    tile = data.draw(spoilt({"name": "A", "hexes": hexes}, TILE_KEYS))
    whole = data.draw(spoilt({"kind": "tiles", "tiles": [tile]}, TILE_SET_KEYS))
    survives("check", write("any.yaml", json.dumps(whole)))


@settings(max_examples=150)
@given(spoilt({"name": "A"}, ["name", "text", "count", "image", "back", "cost"]), st.data())
def test_any_deck(card, data):
    whole = data.draw(spoilt({"kind": "cards", "cards": [card]}, DECK_KEYS))
    survives("check", write("any.yaml", json.dumps(whole)))


@settings(max_examples=200)
@given(
    st.sampled_from(
        [{"text": "$name"}, {"shape": "ellipse"}, {"drawing": "emblem"}, {"icon": "gold"}]
    ),
    st.data(),
)
def test_any_template(box, data):
    boxes = [data.draw(spoilt(box | {"at": [9, 9], "size": [30, 30]}, BOX_KEYS))]
    write(
        "look.yaml",
        json.dumps(data.draw(spoilt({"kind": "template", "boxes": boxes}, TEMPLATE_KEYS))),
    )
    survives("build", deck([{"name": "A"}], template="look.yaml"))


@settings(max_examples=150)
@given(
    spoilt({"name": "Torus", "at": [0, 0]}, ["name", "at", "turn"]),
    spoilt({"name": "A"}, ["name", "base"]),
    st.data(),
)
def test_any_map(tile, player, data):
    force = data.draw(spoilt({"player": "A", "at": [0, 0]}, ["player", "at", "units", "base"]))
    good = {
        "kind": "map",
        "tileset": "battlefield",
        "tiles": [tile],
        "players": [player],
        "forces": [force],
    }
    survives("check", write("any.yaml", json.dumps(data.draw(spoilt(good, MAP_KEYS)))))


@settings(max_examples=200)
@given(st.data())
def test_any_game(data):
    def entry(good, keys):
        return data.draw(spoilt(good, keys) if data.draw(st.integers(0, 4)) == 0 else st.just(good))

    good = {
        "terrains": {"low": entry({}, game_keys.TERRAIN_KEYS), "red": {}},
        "properties": {"roll": entry({"worth": 1}, game_keys.PROPERTY_KEYS)},
        "sides": {"road": entry({"must_match": True}, game_keys.FEATURE_KEYS)},
        "moves": {"walk": entry({"steps": 2}, game_keys.MOVE_KEYS)},
        "checks": [entry({"reachable": "walk"}, game_keys.CHECK_KEYS)],
        "style": entry({}, game_keys.STYLE_KEYS),
    }
    hexes = [{"at": [0, 0], "terrain": "low", "roll": 1, "road": "e w"}]
    tiles = [{"name": "A", "count": 2, "hexes": hexes}]
    whole = {"kind": "tiles", "rules": entry(good, game_keys.GAME_KEYS), "tiles": tiles}
    survives("check", write("set.yaml", json.dumps(whole)))
    tiles = [{"name": "A", "at": [q, 0]} for q in (0, 1)]
    players = [{"name": f"P{q}", "base": [q, 0]} for q in (0, 1)]
    laid = {"kind": "map", "tileset": "set.yaml", "tiles": tiles, "players": players}
    survives("check", write("any.yaml", json.dumps(laid)))
    survives("path", "any.yaml", "--from", "0,0")
    if data.draw(st.integers(0, 5)) == 5:  # drawing is slow
        survives("build", "set.yaml", *data.draw(st.sampled_from([(), ("--ink-saver",)])))
        survives("draw", "any.yaml", "-o", "any.svg")


@given(st.floats(0, 1), st.binary(min_size=1, max_size=9))
def test_any_damage_to_a_workbook_or_a_font(where, junk):
    workbook("good.xlsx", Cards=[["name"]])
    for source, name in (
        (ROOT / "fonts" / "Exo2_600SemiBold.ttf", "own.ttf"),
        ("good.xlsx", "bad.xlsx"),
    ):
        with open(source, "rb") as file:  # noqa: PTH123
            data = file.read()
        at = int(where**3 * len(data))
        write(name, data[:at] + junk + data[at + len(junk) :])
    survives("check", "bad.xlsx")
    survives("build", deck([{"name": "A", "text": "Words"}], fonts={"sans": "own.ttf"}))
